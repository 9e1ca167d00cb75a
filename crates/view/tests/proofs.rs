//! What the proof panel says, against what the unit really does under each of its conventions.

mod common;

use common::Student;
use perceptron_view::text::Language;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

const RELATIONS: [char; 4] = ['≥', '>', '≤', '<'];

/// The activation, the rule, the output at a tie, the dead band, and the targets that can occur.
type Kind = (&'static str, &'static str, &'static str, f64, &'static [i32]);

const KINDS: [Kind; 11] = [
    ("step", "perceptron", "high", 0.0, &[0, 1]),
    ("step", "perceptron", "low", 0.0, &[0, 1]),
    ("step", "perceptron", "zero", 0.0, &[0, 1]),
    ("step", "perceptron", "zero", 0.5, &[0, 1]),
    ("sign", "perceptron", "high", 0.0, &[-1, 1]),
    ("sign", "perceptron", "zero", 0.0, &[-1, 1]),
    ("sign", "perceptron", "zero", 1.0, &[-1, 1]),
    ("sign", "perceptron", "zero", 0.5, &[-1, 0, 1]),
    ("sign", "perceptron-target", "low", 0.0, &[-1, 1]),
    ("sign", "perceptron-target", "zero", 0.5, &[-1, 1]),
    ("sign", "perceptron-margin", "high", 0.0, &[-1, 1]),
];

prop_compose! {
    /// A few points on a small lattice, where ties, repeats and the origin are common.
    fn experiments()(
        (activation, rule, at_zero, band, classes) in select(&KINDS[..]),
        samples in prop::collection::vec(([-1..=2, -1..=2], 0..6_usize), 1..6),
        bias in select(&["threshold", "bias", "none"][..]),
        start in [-3..=3, -3..=3, -3..=3],
        frozen in select(&[None, None, None, Some(0), Some(0), Some(1)][..]),
        rate in select(&[0.1, 0.5, 3.0][..]),
        (batch, reduce) in select(&[(1, "sum"), (1, "sum"), (2, "sum"), (3, "mean")][..]),
    ) -> Value {
        let target = |pick: usize| [classes[pick % classes.len()]];
        let (inputs, targets): (Vec<_>, Vec<_>) =
            samples.into_iter().map(|(x, pick)| (x, target(pick))).unzip();
        let weights = &start[usize::from(bias == "none")..];
        let mut layer = json!({ "activation": activation, "weights": [weights] });
        if let Some(index) = frozen {
            layer["frozen"] = json!([[0, index]]);
        }
        json!({
            "data": { "inputs": inputs, "targets": targets },
            "network": { "bias": bias, "atZero": at_zero, "band": band, "layers": [layer] },
            "training": {
                "rule": rule, "rate": rate, "batch": batch, "reduce": reduce, "maxEpochs": 3000
            },
        })
    }
}

fn number(text: &str) -> f64 {
    let text = text.replace('−', "-").replace([' ', ',', '(', ')'], "");
    let (above, below) = text.split_once('/').unwrap_or((&text, "1"));
    above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()
}

/// A written inequality's unknown terms on the left and right, its relation, and its constant.
fn parts(inequality: &str) -> ([String; 2], char, f64) {
    let relation = inequality.chars().find(|c| RELATIONS.contains(c)).unwrap();
    let (left, right) = inequality.split_once(relation).unwrap();
    let (thresholds, constant) = right.split_at(right.find('T').map_or(0, |at| at + 1));
    let constant = if constant.is_empty() { 0.0 } else { number(constant) };
    ([left.trim().into(), thresholds.trim().into()], relation, constant)
}

/// Whether the sums on the page are false whatever the weights. One that is left out is 0 ≥ 0.
fn is_contradiction(sums: &[String]) -> bool {
    let side = |relations: &[char]| {
        let sum = sums.iter().map(|sum| parts(sum)).find(|sum| relations.contains(&sum.1));
        sum.unwrap_or((["0".into(), String::new()], relations[0], 0.0))
    };
    let (lower, upper) = (side(&RELATIONS[..2]), side(&RELATIONS[2..]));
    let strict = lower.1 == '>' || upper.1 == '<';
    lower.0 == upper.0 && (lower.2 > upper.2 || (strict && lower.2 == upper.2))
}

fn student(experiment: &Value) -> Student {
    let mut student = Student::new(Language::English);
    student.bench.open(Some("xor"), None, Some(&experiment.to_string()));
    student.wait();
    assert_eq!(student.bench.problem(), None);
    student
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_proof_holds_for_the_unit_that_is_trained(experiment in experiments()) {
        let mut student = student(&experiment);
        let outcome = student.text("#outcome");
        let converged = outcome.starts_with("Converges");
        if student.text(".finding .good").is_empty() {
            prop_assert!(outcome.contains("can never get every sample right"), "{outcome}");
            let sums = student.each(".sums mark", |sum| sum.text().collect::<String>());
            prop_assert!(is_contradiction(&sums), "{sums:?}");
            return Ok(());
        }
        prop_assert!(converged || outcome.contains("do exist"), "{outcome}");
        let bound = student.text("#proof-bound dd");
        if !["", "no bound"].contains(&&*bound) {
            prop_assert!(number(&student.text("#proof-made dd")) <= number(&bound));
            prop_assert!(!outcome.starts_with("Cycles"), "{outcome}");
        }
        student.click("Use these weights");
        prop_assert_eq!(student.text("#outcome strong"), "Converges in epoch 1.");
    }
}
