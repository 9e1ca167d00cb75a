#![cfg(not(target_arch = "wasm32"))]

mod support;

use perceptron_core::{
    Exact, Job,
    recurrent::{Orbit, Wiring, WiringError},
};
use proptest::{collection::vec, prelude::*};
use support::{row, rows, seeded};

fn run(
    weights: Vec<Vec<Exact>>,
    inputs: &str,
    bipolar: bool,
    start: &[bool],
) -> Result<Orbit, WiringError> {
    let wiring = Wiring { weights, inputs: row(inputs), bipolar };
    Job::finish(async |pace| wiring.run(start, pace).await)
}

#[test]
fn a_signal_walks_down_a_chain_and_rests() {
    let orbit = run(rows("0.5 0 0 1; 0.5 1 0 0"), "1", false, &[false, false]).unwrap();
    assert_eq!(orbit.states, [[false, false], [true, false], [true, true]]);
    assert_eq!(orbit.nets, rows("0.5 -0.5; 0.5 0.5; 0.5 0.5"));
    assert_eq!((orbit.cycle_start, orbit.period()), (2, 1));
}

#[test]
fn a_ring_with_one_inhibiting_link_goes_round_twice() {
    let orbit = run(rows("0 0 0 -1; 0 1 0 0; 0 0 1 0"), "", true, &[false; 3]).unwrap();
    assert_eq!((orbit.cycle_start, orbit.period(), orbit.index_at(13)), (0, 6, 1));
}

#[test]
fn a_wiring_of_the_wrong_shape_is_refused() {
    assert_eq!(run(rows("0 1"), "", false, &[]), Err(WiringError::StartLength));
    assert_eq!(run(rows("0 1"), "1", false, &[true]), Err(WiringError::RowLength { unit: 0 }));
    assert_eq!(run(vec![vec![]; 17], "", false, &[true; 17]), Err(WiringError::TooManyUnits));
}

proptest! {
    #![proptest_config(seeded(500))]

    /// Goles and Olivos, 1980.
    #[test]
    fn symmetric_links_end_in_a_period_of_one_or_two(
        links in vec(vec(-3..=3_i64, 6), 6),
        thresholds in vec(-3..=3_i64, 6),
        start in vec(any::<bool>(), 6),
        bipolar: bool,
    ) {
        let unit = |i: usize| {
            let links = (0..6).map(|j| links[i.min(j)][i.max(j)]);
            [thresholds[i]].into_iter().chain(links).map(Exact::from).collect()
        };
        prop_assert!(run((0..6).map(unit).collect(), "", bipolar, &start).unwrap().period() <= 2);
    }
}
