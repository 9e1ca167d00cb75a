#![cfg(not(target_arch = "wasm32"))]

mod support;

use perceptron_core::{
    Exact, Job,
    least_squares::{Dependence, ExactSolution, FloatSolution, solve_exact, solve_float},
};
use proptest::{collection::vec, prelude::*};
use support::{column, decimals, dot, row, rows, seeded};

type Rows = Vec<Vec<Exact>>;

fn exact(u: &Rows, t: &Rows) -> ExactSolution {
    Job::finish(async |pace| solve_exact(u, t, pace).await).unwrap()
}

fn floats(rows: &Rows) -> Vec<Vec<f64>> {
    rows.iter().map(|row| row.iter().map(Exact::to_f64).collect()).collect()
}

fn float(u: &[Vec<f64>], t: &[Vec<f64>]) -> Option<FloatSolution> {
    Job::finish(async |pace| solve_float(u, t, pace).await)
}

/// Checks every part of the exact answer against its definition.
fn assert_exact_is_right(u: &Rows, t: &Rows) {
    let solution = exact(u, t);
    let n = u[0].len();
    for (k, w) in solution.weights.iter().enumerate() {
        let residual: Vec<Exact> = u.iter().zip(t).map(|(u, t)| dot(u, w) - &t[k]).collect();
        for j in 0..n {
            assert_eq!(dot(&column(u, j), &residual), Exact::ZERO);
            assert_eq!(solution.moments[j][k], dot(&column(u, j), &column(t, k)));
        }
    }
    for Dependence { column: j, combination } in &solution.dependent {
        // The shortest W has no part along a direction that changes no output.
        for vector in u.iter().chain(&solution.weights) {
            assert_eq!(dot(&vector[..*j], combination), vector[*j]);
        }
    }
    assert_eq!(solution.rank + solution.dependent.len(), n);
    assert_eq!(solution.inverse.is_some(), solution.rank == n);
    for (i, j) in (0..n).flat_map(|i| (0..n).map(move |j| (i, j))) {
        assert_eq!(solution.gram[i][j], dot(&column(u, i), &column(u, j)));
        if let Some(inverse) = &solution.inverse {
            assert_eq!(dot(&inverse[i], &solution.gram[j]), i64::from(i == j).into());
        }
    }
}

fn assert_float_matches_exact(u: &Rows, t: &Rows, tolerance: f64) {
    let (exact, float) = (exact(u, t), float(&floats(u), &floats(t)).unwrap());
    assert_eq!(float.rank, exact.rank);
    assert_eq!(float.dependent, Vec::from_iter(exact.dependent.iter().map(|d| d.column)));
    for (k, (exact, float)) in exact.weights.iter().zip(&float.weights).enumerate() {
        let largest = |values: &[Exact]| values.iter().map(Exact::abs).max().unwrap().to_f64();
        let error = exact.iter().zip(float).map(|(e, &f)| e - Exact::from_shortest(f).unwrap());
        let error: Vec<Exact> = error.collect();
        let output_error: Vec<Exact> = u.iter().map(|u| dot(u, &error)).collect();
        assert!(largest(&error) <= tolerance * largest(exact).max(1e-3), "{exact:?} {float:?}");
        assert!(largest(&output_error) <= tolerance * largest(&column(t, k)), "{float:?}");
    }
}

/// Columns 1, x, … x⁸ at x = step, 2·step, …, and wavy targets.
fn powers(samples: i64, step: &str) -> (Rows, Rows) {
    let powers = |x: Exact| std::iter::successors(Some(Exact::ONE), move |p| Some(p * &x)).take(9);
    let sample =
        |i: i64| (powers(&row(step)[0] * Exact::from(i)).collect(), vec![(i * i % 7).into()]);
    (1..=samples).map(sample).unzip()
}

#[test]
fn the_best_line_for_xor_is_one_half_everywhere() {
    // Goodfellow, Bengio and Courville, Deep Learning, section 6.1.
    let solution = exact(&rows("1 0 0; 1 0 1; 1 1 0; 1 1 1"), &rows("0; 1; 1; 0"));
    assert_eq!(solution.weights, rows("0.5 0 0"));
    assert_eq!(solution.gram, rows("4 2 2; 2 2 1; 2 1 2"));
}

#[test]
fn a_doubled_column_shares_the_weight_one_to_two() {
    let solution = exact(&rows("-1 1 2; -1 2 4; -1 3 6"), &rows("5; 10; 15"));
    assert_eq!(solution.dependent, [Dependence { column: 2, combination: row("0 2") }]);
    assert_eq!(solution.weights, rows("0 1 2"));
}

#[test]
fn long_decimals_are_solved_exactly() {
    let (mut u, t) = (decimals(60, 6, 17), decimals(60, 1, 17));
    assert_exact_is_right(&u, &t);
    u.iter_mut().for_each(|row| row.push(&row[1] - &row[4]));
    assert_exact_is_right(&u, &t);
}

#[test]
fn endless_fractions_are_left_to_floats() {
    let reciprocal = |row: &Vec<Exact>| vec![Exact::ONE.checked_div(&row[0]).unwrap()];
    let t = decimals(1000, 1, 17);
    let u: Rows = t.iter().map(reciprocal).collect();
    assert_eq!(Job::finish(async |pace| solve_exact(&u, &t, pace).await), None);
}

#[test]
fn floats_stay_right_on_badly_scaled_powers() {
    for (samples, step) in
        [(40, "25"), (40, "0.0001"), (700, "1"), (9, "10"), (5, "20"), (3, "0.01")]
    {
        let (mut u, t) = powers(samples, step);
        assert_float_matches_exact(&u, &t, 1e-7);
        u.iter_mut().for_each(|row| row.extend([&row[8] * Exact::from(3), &row[0] + &row[1]]));
        assert_float_matches_exact(&u, &t, 1e-7);
    }
}

#[test]
fn nearly_parallel_first_columns_do_not_spoil_a_wide_fit() {
    let u = rows("1 1 0 3; 1 1.0000000000001 1 -2");
    assert_float_matches_exact(&u, &rows("1; 2"), 1e-12);
}

#[test]
fn a_dependent_column_is_found_among_many_rows() {
    let x = floats(&decimals(100_000, 2, 3));
    let u: Vec<_> = x.iter().map(|x| vec![-1.0, x[0], 0.1, x[1], x[0] + x[1]]).collect();
    let t: Vec<_> = x.iter().map(|x| vec![3.0 * x[0] + 1.01]).collect();
    let solution = float(&u, &t).unwrap();
    assert_eq!(solution.dependent, [2, 4]);
    for (found, expected) in solution.weights[0].iter().zip([-1.0, 2.0, 0.1, -1.0, 1.0]) {
        assert!((found - expected).abs() < 1e-11, "{solution:?}");
    }
}

#[test]
fn floats_take_extreme_sizes_and_refuse_what_is_not_finite() {
    let w = float(&[vec![1e300, 0.0], vec![0.0, 1e-300]], &[vec![1.0], vec![1.0]]).unwrap().weights;
    assert!((w[0][0] * 1e300 - 1.0).abs() < 1e-14 && (w[0][1] / 1e300 - 1.0).abs() < 1e-14);
    assert_eq!(float(&[vec![f64::NAN]], &[vec![1.0]]), None);
    assert_eq!(float(&[vec![1e-300]], &[vec![1e300]]), None);
    assert_eq!(float(&[], &[]).unwrap().rank, 0);
}

/// Few values in small tables, so that zero and dependent columns are common.
fn tables() -> impl Strategy<Value = (Rows, Rows)> {
    let number = || {
        let fraction = (-3..=3_i64, 1..=3_i64).prop_map(|(n, d)| Exact::ratio(n, d));
        prop_oneof![Just(Exact::ZERO), Just(Exact::ONE), fraction]
    };
    (1..7_usize, 1..7_usize, 1..3_usize)
        .prop_flat_map(move |(m, n, c)| (vec(vec(number(), n), m), vec(vec(number(), c), m)))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_residual_is_orthogonal_and_the_weights_are_shortest((u, t) in tables()) {
        assert_exact_is_right(&u, &t);
    }

    #[test]
    fn floats_agree_with_exact_numbers((u, t) in tables()) {
        assert_float_matches_exact(&u, &t, 1e-9);
    }
}
