#![cfg(not(target_arch = "wasm32"))]

mod support;

use perceptron_core::{
    Exact, Job,
    census::census,
    separability::{Convergence, Problem, Proof, Steps, Threshold, TieRule, convergence, separate},
};
use proptest::{collection::vec, prelude::*, sample::select};
use support::{column, decimals, dot, net, row, rows, seeded};

const SQUARE: &str = "0 0; 0 1; 1 0; 1 1";
const AND: [bool; 4] = [false, false, false, true];

fn tie_is_right(problem: &Problem, positive: bool) -> bool {
    problem.tie == if positive { TieRule::Positive } else { TieRule::Negative }
}

fn sign(positive: bool) -> Exact {
    Exact::integer(if positive { 1 } else { -1 })
}

fn fixed_threshold(problem: &Problem) -> Option<Exact> {
    match &problem.threshold {
        Threshold::Free => None,
        Threshold::Absent => Some(Exact::ZERO),
        Threshold::Frozen(threshold) => Some(threshold.clone()),
    }
}

/// The proof, after checking it by substitution.
fn proof(problem: &Problem) -> Proof {
    let proof = Job::finish(async |pace| separate(problem, pace).await);
    let Problem { points, positive, .. } = *problem;
    let fixed = fixed_threshold(problem);
    match &proof {
        Proof::Separable { weights, needs_ties } => {
            let mut ties = false;
            for (x, &positive) in points.iter().zip(positive) {
                let side = (net(weights, x) * sign(positive)).sign();
                assert!(side.is_gt() || side.is_eq() && tie_is_right(problem, positive));
                ties |= side.is_eq();
            }
            assert_eq!(ties, *needs_ties);
            assert!(fixed.map_or(!ties, |threshold| threshold == weights[0]));
        }
        Proof::Inseparable { multipliers } => {
            assert!(multipliers.iter().all(|share| share.sign().is_ge()));
            let used: Vec<_> = (0..points.len()).filter(|&i| !multipliers[i].is_zero()).collect();
            assert!(used.len() <= points[0].len() + 2);
            let signed: Vec<_> =
                multipliers.iter().zip(positive).map(|(l, &p)| l * sign(p)).collect();
            assert!((0..points[0].len()).all(|j| dot(&signed, &column(points, j)).is_zero()));
            let balance: Exact = signed.into_iter().sum();
            if let Some(threshold) = fixed {
                let strict = used.iter().any(|&i| !tie_is_right(problem, positive[i]));
                let sum = (-threshold * balance).sign();
                assert!(sum.is_lt() || sum.is_eq() && strict);
            } else {
                assert_eq!(
                    (balance, multipliers.iter().cloned().sum()),
                    (0.into(), Exact::from(2))
                );
            }
        }
    }
    proof
}

fn separable(problem: &Problem) -> bool {
    matches!(proof(problem), Proof::Separable { .. })
}

fn theorem(problem: &Problem, start: &[Exact], steps: &Steps) -> Option<Convergence> {
    Job::finish(async |pace| convergence(problem, start, steps, pace).await)
}

/// One sample at a time, with no band.
fn online(step: Exact) -> Steps {
    Steps { least: step.clone(), most: step, band: Exact::ZERO }
}

#[test]
fn gates_get_the_weights_that_a_student_would_write() {
    let square = rows(SQUARE);
    let cases = [(AND, "3 2 2"), ([false, true, true, true], "1 2 2"), ([true; 4], "-1 0 0")];
    for (positive, weights) in cases {
        let expected = Proof::Separable { weights: row(weights), needs_ties: false };
        assert_eq!(proof(&Problem::free(&square, &positive)), expected);
    }
}

#[test]
fn the_diagonals_of_xor_cross_in_the_middle() {
    let proof = proof(&Problem::free(&rows(SQUARE), &[false, true, true, false]));
    assert_eq!(proof, Proof::Inseparable { multipliers: row("0.5 0.5 0.5 0.5") });
}

#[test]
fn without_a_threshold_the_tie_rule_decides_or_and_nothing_gives_and() {
    let points = &rows(SQUARE);
    for tie in [TieRule::Positive, TieRule::Negative, TieRule::Wrong] {
        let problem = |positive| Problem { points, positive, threshold: Threshold::Absent, tie };
        assert_eq!(separable(&problem(&[false, true, true, true])), tie == TieRule::Negative);
        assert!(!separable(&problem(&AND)));
    }
}

#[test]
fn gaps_too_fine_or_too_large_for_floats_are_decided() {
    for text in ["1; 1.000000000000000000000000000001; 2", "0; 1e-400; 1e300", "-1e308; 0; 1e308"] {
        let points = rows(text);
        assert!(!separable(&Problem::free(&points, &[false, true, false])));
        let problem = Problem::free(&points, &[false, true, true]);
        assert!(separable(&problem));
        let found = theorem(&problem, &row("0 0"), &online(Exact::ONE)).unwrap();
        assert!(found.bound.is_some() && found.margin.is_finite() && found.radius.is_finite());
    }
}

#[test]
fn many_long_decimals_get_short_weights_or_a_mixture() {
    for (count, plane) in [(1000, "0.3 2 -1"), (200, "1 1 -2 3 -4 5 -6 7 -8 9 1")] {
        let plane = row(plane);
        let points = decimals(count, plane.len() - 1, 17);
        let positive: Vec<bool> = points.iter().map(|x| net(&plane, x).sign().is_gt()).collect();
        let Proof::Separable { weights, .. } = proof(&Problem::free(&points, &positive)) else {
            panic!("a plane made the classes");
        };
        assert!(weights.iter().all(|weight| weight.abs() <= 1000.into()), "{weights:?}");
        let alternating: Vec<bool> = (0..count).map(|i| i % 2 == 0).collect();
        assert!(!separable(&Problem::free(&points, &alternating)));
    }
}

#[test]
fn the_census_agrees_with_trying_every_function() {
    for n in 1..=4 {
        let corner = |row: i64| (0..n).map(|i| Exact::integer(row >> i & 1)).collect();
        let corners: Vec<Vec<Exact>> = (0..1 << n).map(corner).collect();
        let outputs = |table: u32| Vec::from_iter((0..corners.len()).map(|r| table >> r & 1 == 1));
        let tables = 0..1 << corners.len();
        let found = Job::finish(async |pace| census(n, pace).await).unwrap();
        assert_eq!(found.functions, tables.len() as u128);
        let count = tables.filter(|&table| separable(&Problem::free(&corners, &outputs(table))));
        assert_eq!(found.separable, count.count() as u128);
    }
}

#[test]
fn the_census_gives_winders_counts() {
    // OEIS A000609.
    let count =
        |n| Job::finish(async |pace| census(n, pace).await).map(|c| (c.functions, c.separable));
    assert_eq!([5, 6].map(count), [Some((1 << 32, 94_572)), Some((1 << 64, 15_028_134))]);
    assert_eq!([0, 7].map(count), [None, None]);
}

#[test]
fn from_zero_the_bound_for_and_is_r_over_gamma_squared() {
    // The shortest weights with every s·net ≥ 1 are (3, 2, 2), so γ² = 1/17, and R² = 3.
    let steps = online(Exact::ratio(1, 10));
    let found = theorem(&Problem::free(&rows(SQUARE), &AND), &row("0 0 0"), &steps).unwrap();
    assert_eq!(found.bound, Some(51.into()));
    assert!((found.margin - 17_f64.sqrt().recip()).abs() < 1e-10);
    assert!((found.direction[0] - 3.0 / 17_f64.sqrt()).abs() < 1e-10);
    assert_eq!(found.radius, 3_f64.sqrt());
}

#[test]
fn a_frozen_threshold_has_a_bound_only_for_small_steps() {
    let (square, start) = (rows(SQUARE), row("0.2 0 0"));
    let threshold = Threshold::Frozen(start[0].clone());
    let problem = Problem { threshold, ..Problem::free(&square, &AND) };
    let large = theorem(&problem, &start, &online(Exact::ONE)).unwrap();
    assert_eq!(large.bound, None);
    assert_eq!(corrections(&problem, &start, &Exact::ONE, 1, &Exact::ZERO, 1000), 1000);
    let small = online(large.safe_step.unwrap() * Exact::ratio(99, 100));
    assert!(theorem(&problem, &start, &small).unwrap().bound.is_some());
}

/// A plain perceptron. It stops after a clean epoch, or at `limit` corrections.
fn corrections(
    problem: &Problem,
    start: &[Exact],
    step: &Exact,
    batch: usize,
    band: &Exact,
    limit: i64,
) -> i64 {
    let fixed = fixed_threshold(problem);
    let mut w = start.to_vec();
    w[0] = fixed.clone().unwrap_or(w[0].clone());
    let samples: Vec<_> = problem.points.iter().zip(problem.positive).collect();
    let (mut count, mut before) = (0, -1);
    while count > before && count < limit {
        before = count;
        for batch in samples.chunks(batch) {
            let old = w.clone();
            for &(x, &positive) in batch {
                let side = net(&old, x) * sign(positive);
                if side < *band || side == *band && !tie_is_right(problem, positive) {
                    count += 1;
                    let change = step * sign(positive);
                    if fixed.is_none() {
                        w[0] = &w[0] - &change;
                    }
                    w[1..].iter_mut().zip(x).for_each(|(w, x)| *w = &*w + &change * x);
                }
            }
        }
    }
    count.min(limit)
}

type Case = (Vec<Vec<Exact>>, Vec<bool>, Threshold, TieRule);

/// Points on a small lattice, where duplicates, zero vectors and ties are common.
fn cases() -> impl Strategy<Value = Case> {
    let number = || (-2..=2_i64, 1..=2_i64).prop_map(|(n, d)| Exact::ratio(n, d));
    let threshold = prop_oneof![
        Just(Threshold::Free),
        Just(Threshold::Absent),
        number().prop_map(Threshold::Frozen)
    ];
    (1..10_usize, 0..5_usize).prop_flat_map(move |(count, inputs)| {
        let tie = select(&[TieRule::Positive, TieRule::Negative, TieRule::Wrong]);
        (vec(vec(number(), inputs), count), vec(any::<bool>(), count), threshold.clone(), tie)
    })
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn every_proof_holds_by_substitution((points, positive, threshold, tie) in cases()) {
        let problem = Problem { points: &points, positive: &positive, threshold, tie };
        if let Proof::Separable { needs_ties, .. } = proof(&problem) {
            prop_assert_eq!(needs_ties, !separable(&Problem { tie: TieRule::Wrong, ..problem }));
        }
    }

    #[test]
    fn a_perceptron_stays_within_the_bound(
        (points, positive, threshold, tie) in cases(),
        start in vec((-30..=30_i64).prop_map(|n| Exact::ratio(n, 10)), 5),
        step in select(row("0.01 0.1 0.2 1 2")),
        (batch, band) in (1..4_usize, select(row("0 0 0.2"))),
    ) {
        let tie = if band.is_zero() { tie } else { TieRule::Wrong };
        let problem = Problem { points: &points, positive: &positive, threshold, tie };
        let start = &start[..=points[0].len()];
        let steps = Steps { least: step.clone(), most: &step * Exact::from(batch as i64), band };
        let found = theorem(&problem, start, &steps);
        let strict = Problem { tie: TieRule::Wrong, ..problem.clone() };
        prop_assert!(found.is_some() || !separable(&strict));
        match found {
            Some(Convergence { bound: Some(bound), .. }) => {
                let bound = bound.to_integer().unwrap();
                prop_assert!(corrections(&problem, start, &step, batch, &steps.band, bound + 1) <= bound);
            }
            Some(Convergence { safe_step, .. }) => {
                prop_assert!(fixed_threshold(&problem).is_some_and(|t| !t.is_zero()));
                prop_assert!(safe_step.is_none_or(|safe| steps.most >= safe));
            }
            None => {}
        }
    }

    /// The widest margin is the distance from the origin to the hull of the points s X, so no
    /// point of that hull is nearer than γ. Gilbert's method walks towards the nearest.
    #[test]
    fn the_margin_is_the_widest((points, positive, ..) in cases()) {
        let (problem, start) = (Problem::free(&points, &positive), vec![Exact::ZERO; points[0].len() + 1]);
        let Some(found) = theorem(&problem, &start, &online(Exact::ONE)) else {
            return Ok(());
        };
        let signed = |(x, &p): (&Vec<Exact>, _)| {
            [-Exact::ONE].iter().chain(x).map(|x| (x * sign(p)).to_f64()).collect::<Vec<_>>()
        };
        let rows: Vec<Vec<f64>> = points.iter().zip(&positive).map(signed).collect();
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        prop_assert!(rows.iter().all(|row| dot(row, &found.direction) >= found.margin - 1e-12));
        let mut near = rows[0].clone();
        while dot(&near, &near).sqrt() > 1.02 * found.margin {
            let row = rows.iter().min_by(|a, b| dot(a, &near).total_cmp(&dot(b, &near))).unwrap();
            prop_assert!(dot(row, &near) <= 1.001 * found.margin * dot(&near, &near).sqrt());
            let way: Vec<f64> = row.iter().zip(&near).map(|(row, near)| row - near).collect();
            let share = (-dot(&near, &way) / dot(&way, &way)).min(1.0);
            near.iter_mut().zip(way).for_each(|(near, way)| *near += share * way);
        }
    }
}
