//! A seek replays little, and ends on the bits of an unbroken run.

mod common;

use common::*;
use perceptron_core::Job;
use perceptron_lab::Run;
use serde_json::json;

#[test]
fn a_seek_within_a_long_epoch_replays_only_a_small_part_of_it() {
    let experiment = json!({
        "data": { "generator": { "kind": "circle", "count": 50_000 } },
        "network": { "layers": [{ "activation": "tanh", "units": 24 }, { "activation": "tanh", "units": 1 }] },
        "training": { "rule": "backprop", "order": "shuffled", "momentum": 0.5, "maxEpochs": 2 },
    });
    let checked = checked(&experiment);
    let seek = |run: &Run, step| {
        let mut job = Job::new(async |pace| run.replay.model(step, pace).await);
        let (slices, model) = (1..).find_map(|slices| Some((slices, job.advance()?))).unwrap();
        (slices, json!(checked.network.nest(|place| model.weight(place))))
    };
    let done = finished(Run::new(&checked));
    for step in [31_234, 49_999, 87_654] {
        let ((slices, weights), unbroken) = (seek(&done, step), seek(&Run::new(&checked), step));
        assert_eq!(weights, unbroken.1);
        assert!(slices <= 12 && unbroken.0 > 100, "{slices} slices against {}", unbroken.0);
    }
}
