//! The short cuts of `Exact`, against big rationals and the standard library's float spelling.

use dashu_ratio::RBig;
use perceptron_core::Exact;
use proptest::{prelude::*, test_runner::RngSeed};

/// Whole numbers of every length.
fn whole() -> impl Strategy<Value = i64> {
    prop_oneof![
        9 => (any::<i64>(), 0..64).prop_map(|(bits, shift)| bits >> shift),
        1 => proptest::sample::select(vec![i64::MIN, i64::MAX, 1 << 31, -1 << 31, (1 << 53) + 1]),
    ]
}

fn fraction() -> impl Strategy<Value = Exact> {
    let denominator = prop_oneof![
        whole().prop_map(|d| d.saturating_abs().max(1)),
        (0..19_u32).prop_map(|places| 10_i64.pow(places)),
    ];
    (whole(), denominator).prop_map(|(n, d)| Exact::ratio(n, d))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn arithmetic_agrees_with_big_rationals(a in fraction(), b in fraction(), c in fraction()) {
        let [x, y, z] = [&a, &b, &c].map(Exact::to_rational);
        prop_assert_eq!((&a * &b + &c).to_rational(), &x * &y + &z);
        prop_assert_eq!(((&a - &b) * &c).clone().to_rational(), (&x - &y) * &z);
        prop_assert_eq!((&a + &a).to_rational(), &x + &x);
        prop_assert_eq!((&a * &b).cmp(&c), (x * y).cmp(&z));
    }

    #[test]
    fn a_fraction_rounds_to_the_nearest_float(a in fraction()) {
        prop_assert_eq!(a.to_f64(), a.to_rational().to_f64().value());
    }

    #[test]
    fn a_decimal_is_written_alike_over_any_denominator(n in whole(), places in 0..18_u32) {
        let decimal = Exact::ratio(n >> 2, 10_i64.pow(places));
        let tripled = Exact::ratio((n >> 2) * 3, 10_i64.pow(places) * 3);
        prop_assert_eq!(decimal.to_string(), tripled.to_string());
    }

    #[test]
    fn a_float_stands_for_its_shortest_spelling(digits in whole(), exponent in -30..12) {
        let float: f64 = format!("{digits}e{exponent}").parse().unwrap();
        let found = Exact::from_shortest(float).unwrap();
        let spelled: Exact = format!("{float:e}").parse().unwrap();
        // Halfway between two shortest spellings, JavaScript takes the even one and Rust does not.
        let halfway = (&found + &spelled).to_rational() == RBig::try_from(2.0 * float).unwrap();
        prop_assert!(found == spelled || halfway, "{found} is not {spelled}");
    }
}

#[test]
fn a_float_that_is_not_finite_has_no_spelling() {
    for float in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert_eq!(Exact::from_shortest(float), None);
    }
}
