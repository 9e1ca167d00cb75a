//! Exercises, against students who work them out here with no help from the engine.

use std::collections::BTreeSet;

use perceptron_core::Exact;
use perceptron_lab::exercise::{
    Answers, Assignment, Kind, Paper, Slip, Variant, Verdict, class_list, identity, limits,
};
use perceptron_lab::spreadsheet::{csv, text_cell};
use serde_json::{Value, json};

const CLASS: u64 = 150;

fn class(kind: Kind) -> impl Iterator<Item = Variant> {
    (0..CLASS).map(move |student| Variant::new(kind, 7 + student % 3, &format!("2027{student:03}")))
}

fn floats(numbers: &[Exact]) -> Vec<f64> {
    numbers.iter().map(Exact::to_f64).collect()
}

fn matrix(rows: Vec<Vec<Exact>>) -> Vec<Vec<f64>> {
    rows.iter().map(|row| floats(row)).collect()
}

fn samples(variant: &Variant) -> Vec<(Vec<f64>, f64)> {
    matrix(variant.inputs()).into_iter().zip(floats(&variant.targets())).collect()
}

/// The values in the order of the cells, to four decimal places.
fn written(variant: &Variant, values: &[f64]) -> Answers {
    let cells = variant.cells.iter().zip(values);
    cells.map(|(cell, value)| (cell.id.clone(), format!("{value:.4}"))).collect()
}

fn key_values(variant: &Variant) -> Vec<f64> {
    let key = variant.key();
    variant.cells.iter().filter_map(|cell| key.get(&cell.id)?.parse().ok()).collect()
}

fn net(weights: &[f64], x0: f64, x: &[f64]) -> f64 {
    let sum = weights[0] * x0 + weights[1..].iter().zip(x).map(|(w, x)| w * x).sum::<f64>();
    (sum * 1e8).round() / 1e8
}

/// `typo` is a cell, and what is added to it. The student goes on from what was written.
fn trace(variant: &Variant, habits: &[Slip], typo: (usize, f64)) -> Vec<f64> {
    let has = |slip| habits.contains(&slip);
    let start = floats(&variant.weights(0)[0]);
    let (mut weights, mut cells) = (start.clone(), Vec::new());
    let mut write = |value: f64| {
        cells.push(value + if cells.len() == typo.0 { typo.1 } else { 0.0 });
        cells[cells.len() - 1]
    };
    let x0 = if has(Slip::ThresholdSign) { 1.0 } else { -1.0 };
    let rate = if has(Slip::NoRate) { 1.0 } else { variant.experiment.training.rate().to_f64() };
    for (x, d) in samples(variant).iter().cycle().take(6) {
        let net = write(net(if has(Slip::StaleWeights) { &start } else { &weights }, x0, x));
        let o = write(if net > 0.0 || (net == 0.0 && !has(Slip::SignOfZero)) { 1.0 } else { -1.0 });
        let mut error = if has(Slip::Reversed) { o - d } else { d - o };
        error /= if has(Slip::MissingTwo) { 2.0 } else { 1.0 };
        let x0 = if has(Slip::FixedThreshold) { 0.0 } else { x0 };
        for (weight, x) in weights.iter_mut().zip([x0, x[0], x[1]]) {
            *weight = write(*weight + rate * error * x);
        }
    }
    cells
}

fn logistic(net: f64) -> f64 {
    1.0 / (1.0 + (-net).exp())
}

/// Each value is rounded as it is written, and used as written.
fn backprop(variant: &Variant, habits: &[Slip], typo: (usize, f64)) -> Vec<f64> {
    let has = |slip| habits.contains(&slip);
    let (hidden, output) = (matrix(variant.weights(0)), floats(&variant.weights(1)[0]));
    let (x, t) = samples(variant).remove(0);
    let mut cells = Vec::new();
    let scale = if has(Slip::Rounding) { 1e2 } else { 1e4 };
    let mut write = |value: f64| {
        cells.push(
            (value * scale).round() / scale + if cells.len() == typo.0 { typo.1 } else { 0.0 },
        );
        cells[cells.len() - 1]
    };
    let x0 = if has(Slip::ThresholdSign) { 1.0 } else { -1.0 };
    let slope = |z: f64| if has(Slip::NoSlope) { 1.0 } else { (z * (1.0 - z) * 1e4).round() / 1e4 };
    let sign = if has(Slip::OppositeDelta) { -1.0 } else { 1.0 };
    let rate = variant.experiment.training.rate().to_f64() * sign;
    let rate = if has(Slip::Reversed) { -rate } else { rate };
    let z = [0, 1].map(|j| write(net(&hidden[j], x0, &x))).map(|a| write(logistic(a)));
    let b = write(net(&output, x0, &z));
    let y = write(logistic(b));
    let delta = write(sign * (y - t) * slope(y));
    let step = |w: &[f64], delta: f64, x: &[f64]| {
        [0, 1, 2].map(|i| w[i] - rate * delta * [x0, x[0], x[1]][i])
    };
    let updated = step(&output, delta, &z);
    let upper = if has(Slip::UpdatedWeights) { &updated[..] } else { &output };
    let deltas = [0, 1].map(|j| write(slope(z[j]) * delta * upper[j + 1]));
    for weight in
        [updated, step(&hidden[0], deltas[0], &x), step(&hidden[1], deltas[1], &x)].concat()
    {
        write(weight);
    }
    cells
}

fn least_squares(variant: &Variant, habits: &[Slip], typo: (usize, f64)) -> Vec<f64> {
    let u0 = if habits.contains(&Slip::ThresholdSign) { 1.0 } else { -1.0 };
    let points = samples(variant);
    let sum =
        |term: &dyn Fn(f64, f64) -> f64| points.iter().map(|(x, t)| term(x[0], *t)).sum::<f64>();
    let cross = sum(&|x, _| u0 * x);
    let mut cells =
        vec![4.0, cross, cross, sum(&|x, _| x * x), sum(&|_, t| u0 * t), sum(&|x, t| x * t)];
    cells.get_mut(typo.0).into_iter().for_each(|cell| *cell += typo.1);
    let [a, b, c, d, p, q] = cells[..] else { unreachable!() };
    let w = [d * p - b * q, a * q - c * p].map(|w| (w / (a * d - b * c) * 1e4).round() / 1e4);
    let half = if habits.contains(&Slip::NoHalf) { 1.0 } else { 0.5 };
    [cells, w.into(), vec![half * sum(&|x, t| (w[0] * u0 + w[1] * x - t).powi(2))]].concat()
}

type Solver = fn(&Variant, &[Slip], (usize, f64)) -> Vec<f64>;
const WORKED: [(Kind, Solver); 3] =
    [(Kind::Trace, trace), (Kind::LeastSquares, least_squares), (Kind::Backprop, backprop)];

#[test]
fn every_key_earns_full_marks_and_a_blank_sheet_none() {
    for variant in Kind::ALL.into_iter().flat_map(class) {
        let marking = variant.mark(&variant.key());
        assert!(marking.verdicts.iter().all(|v| matches!(v, Verdict::Right | Verdict::Unused)));
        assert_eq!((marking.score(), variant.mark(&Answers::new()).score()), (100, 0));
    }
}

#[test]
fn a_hand_calculation_gives_the_key_and_is_right_in_every_cell() {
    for (kind, solve) in WORKED {
        for variant in class(kind) {
            let values = solve(&variant, &[], (0, 0.0));
            let room = if kind == Kind::Backprop { 2.5e-4 } else { 1e-9 };
            assert!(values.iter().zip(key_values(&variant)).all(|(a, b)| (a - b).abs() < room));
            let verdicts = variant.mark(&written(&variant, &values)).verdicts;
            assert_eq!(verdicts, vec![Verdict::Right; values.len()]);
        }
    }
}

#[test]
fn the_backpropagation_key_goes_down_the_measured_slope() {
    for variant in class(Kind::Backprop) {
        let (x, t) = samples(&variant).remove(0);
        let weights = [matrix(variant.weights(1)), matrix(variant.weights(0))].concat().concat();
        let error = |place: usize, nudge: f64| {
            let mut w = weights.clone();
            w[place] += nudge;
            let z = [&w[3..6], &w[6..]].map(|unit| logistic(net(unit, -1.0, &x)));
            (logistic(net(&w[..3], -1.0, &z)) - t).powi(2) / 2.0
        };
        let rate = variant.experiment.training.rate().to_f64();
        for (place, new) in key_values(&variant)[9..].iter().enumerate() {
            let slope = (error(place, 1e-3) - error(place, -1e-3)) / 2e-3;
            assert!((weights[place] - rate * slope - new).abs() < 6e-5);
        }
    }
}

#[test]
fn a_habit_is_named_and_costs_one_mark_however_often_it_shows() {
    use Slip::*;
    let trace =
        [MissingTwo, ThresholdSign, SignOfZero, StaleWeights, Reversed, NoRate, FixedThreshold];
    let backprop = [UpdatedWeights, ThresholdSign, NoSlope, OppositeDelta, Reversed, Rounding];
    for ((kind, solve), habits) in
        WORKED.into_iter().zip([&trace[..], &[ThresholdSign, NoHalf], &backprop])
    {
        for &habit in habits {
            let mut named = 0;
            for variant in class(kind) {
                let marking =
                    variant.mark(&written(&variant, &solve(&variant, &[habit], (0, 0.0))));
                let lost = marking.lines.len() - marking.marks();
                assert!(lost <= 1, "{kind:?} {habit:?} {:?}", marking.verdicts);
                named += u64::from(marking.slips() == [habit] && lost == 1);
            }
            // Only stale weights can leave a whole trace as it should be.
            let least = if habit == StaleWeights { CLASS * 9 / 10 } else { CLASS };
            assert!(named >= least, "{kind:?} {habit:?}: {named}");
        }
    }
}

#[test]
fn two_habits_cost_two_marks_at_most() {
    let habits = [Slip::MissingTwo, Slip::ThresholdSign];
    for variant in class(Kind::Trace) {
        let marking = variant.mark(&written(&variant, &trace(&variant, &habits, (0, 0.0))));
        assert!((4..=5).contains(&marking.marks()), "{:?}", marking.verdicts);
    }
}

#[test]
fn an_arithmetic_error_costs_only_its_own_line() {
    let cells: [&[usize]; 3] =
        [&[0, 2, 3, 9, 10, 14, 22], &[0, 3, 4, 5], &[0, 1, 2, 4, 5, 6, 7, 10]];
    for ((kind, solve), cells) in WORKED.into_iter().zip(cells) {
        for (variant, &cell) in class(kind).zip(cells.iter().cycle()) {
            let typo = (cell, if kind == Kind::LeastSquares { 1.0 } else { 0.07 });
            let marking = variant.mark(&written(&variant, &solve(&variant, &[], typo)));
            let lost: Vec<_> = (0..marking.lines.len()).filter(|&at| !marking.lines[at]).collect();
            assert_eq!(lost, [variant.cells[cell].line], "{kind:?} {:?}", marking.verdicts);
        }
    }
}

#[test]
fn filling_in_one_number_everywhere_does_not_pass_or_panic() {
    for kind in Kind::ALL {
        for text in ["0", "1", "-1", "1e308", "-1e308", "1e-400", "1/3", "1/0", "x"] {
            for variant in class(kind).take(8) {
                let answers = variant.cells.iter().map(|cell| (cell.id.clone(), text.into()));
                let marking = variant.mark(&answers.collect());
                assert_eq!(marking.verdicts.len(), variant.cells.len());
                assert!(marking.score() <= 50 || kind == Kind::Weights, "{kind:?} {text}");
            }
        }
    }
}

#[test]
fn any_spelling_of_the_right_number_passes_and_a_near_one_does_not() {
    for variant in class(Kind::Trace).take(20) {
        let respelt = |spell: &dyn Fn(f64) -> String| {
            let key = variant.key().into_iter();
            variant
                .mark(&key.map(|(id, text)| (id, spell(text.parse().unwrap()))).collect())
                .score()
        };
        assert_eq!(respelt(&|value| format!(" {:.0}/20 ", value * 20.0)), 100);
        assert_eq!(
            respelt(&|value| format!("{value:+.2}").replace('-', "−").replace('.', "。")),
            100
        );
        assert_eq!(respelt(&|value| format!("{:.4}", value + 0.0001)), 0);
    }
}

/// Weights from −2 to 2 in halves, in a scrambled order.
fn guesses(count: usize) -> impl Iterator<Item = Vec<f64>> {
    let digit = |number: u64, place| (number / 9_u64.pow(place as u32) % 9) as f64 / 2.0 - 2.0;
    (0..400).map(move |n| (0..count).map(|place| digit(n * 104_729, place)).collect())
}

fn fires(weights: &[f64], x: &[f64], low: f64) -> f64 {
    if net(weights, -1.0, x) >= 0.0 { 1.0 } else { low }
}

#[test]
fn weights_pass_exactly_when_they_compute_the_table() {
    let mut others_that_pass = 0;
    for (kind, count) in [(Kind::Weights, 4), (Kind::Xor, 6)] {
        for (index, variant) in class(kind).enumerate() {
            let (table, given) = (samples(&variant), floats(&variant.weights(0)[0]));
            let low = table[0].0[0];
            let works = |w: &[f64]| {
                table.iter().all(|(x, d)| match kind {
                    Kind::Xor => {
                        let output =
                            fires(&w[3..], &[fires(&given, x, low), fires(w, x, low)], low);
                        output == *d && (*d == 1.0) == (x[0] != x[1])
                    }
                    _ => fires(w, x, low) == *d,
                })
            };
            assert!(works(&key_values(&variant)));
            for guess in guesses(count).filter(|guess| index < 5 || works(guess)) {
                assert_eq!(variant.mark(&written(&variant, &guess)).score() == 100, works(&guess));
                others_that_pass += usize::from(works(&guess));
            }
            let mut as_biases = key_values(&variant);
            as_biases.iter_mut().step_by(if count == 6 { 3 } else { 4 }).for_each(|t| *t = -*t);
            let slips = variant.mark(&written(&variant, &as_biases)).slips();
            assert!(works(&as_biases) || !slips.is_empty());
        }
    }
    assert!(others_that_pass > 100);
}

fn in_triangle(point: [f64; 2], corners: &[Vec<f64>]) -> bool {
    let side = |a: &[f64], b: &[f64]| {
        (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
    };
    let sides = [0, 1, 2].map(|i| side(&corners[i], &corners[(i + 1) % 3]));
    let within = |axis: usize| {
        corners.iter().any(|c| c[axis] <= point[axis])
            && corners.iter().any(|c| c[axis] >= point[axis])
    };
    (sides.iter().all(|&s| s >= 0.0) || sides.iter().all(|&s| s <= 0.0)) && within(0) && within(1)
}

#[test]
fn separability_needs_a_proof_and_takes_any() {
    let answers = |pairs: Value| serde_json::from_value::<Answers>(pairs).unwrap();
    let mut separable = 0;
    for (index, variant) in class(Kind::Separable).enumerate() {
        let (table, key, values) = (samples(&variant), variant.key(), key_values(&variant));
        let corners =
            |d| table.iter().filter(|row| row.1 == d).map(|row| row.0.clone()).collect::<Vec<_>>();
        let in_both =
            |point| in_triangle(point, &corners(0.0)) && in_triangle(point, &corners(1.0));
        if key["separable"] == "yes" {
            separable += 1;
            assert!(table.iter().all(|(x, d)| fires(&values, x, 0.0) == *d));
        } else {
            assert!(in_both([values[0], values[1]]));
        }
        for point in
            (0..121).map(|n| [n / 11, n % 11].map(|x| f64::from(x) / 2.0)).filter(|_| index < 12)
        {
            let [x1, x2] = point.map(|x| x.to_string());
            let marking = variant.mark(&answers(json!({"separable": "no", "x1": x1, "x2": x2})));
            assert_eq!(marking.score() == 100, in_both(point));
        }
        let bare = variant.mark(&answers(json!({"separable": key["separable"]})));
        assert_eq!((bare.score(), &bare.verdicts[0]), (0, &Verdict::Waiting));
    }
    assert!((CLASS / 3..CLASS * 2 / 3).contains(&separable));
}

#[test]
fn a_class_gets_many_variants_in_small_numbers() {
    for kind in Kind::ALL {
        let mut different = BTreeSet::new();
        for variant in class(kind) {
            let weights =
                (0..variant.experiment.network.layers.len()).flat_map(|l| variant.weights(l));
            let givens = variant.inputs().into_iter().chain(weights).flatten();
            assert!(givens.chain(variant.targets()).all(|x| x.abs().to_string().len() <= 3));
            let shown = (variant.inputs(), variant.targets(), variant.weights(0).remove(0));
            different.insert((shown.0, shown.1, (kind != Kind::Weights).then_some(shown.2)));
        }
        assert!(different.len() as u64 > CLASS / 3, "{kind:?}: {}", different.len());
    }
}

#[test]
fn a_name_is_the_same_in_any_case_spacing_or_width() {
    for names in [
        ["Li Ming", " li  MING\t", "Ｌｉ\u{3000}Ｍｉｎｇ"],
        ["2027-01", "２０２７－０１", "\u{feff}2027 - 01"],
        ["张三", "张\u{3000}三", "张\u{200b}三"],
        ["O'Weiß", "o’weiss", "O'WEISS"],
    ] {
        assert_eq!(names.map(identity), [names[0]; 3].map(identity));
    }
    assert_ne!(identity("1-23"), identity("12-3"));
    assert_ne!(identity("007"), identity("7"));
}

#[test]
fn a_class_list_is_read_as_a_spreadsheet_pastes_it() {
    let list = class_list("001\t张三\r\n\r\n\tLi, Ming\t\r\n").unwrap();
    let read: Vec<_> = list.iter().map(|student| (&*student.id, &*student.name)).collect();
    assert_eq!(read, [("001", "001 张三"), ("Li, Ming", "Li, Ming")]);
    assert_eq!(class_list("Ann\n???").unwrap_err().0, 2);
    assert_eq!(class_list(&"A\n".repeat(5000)).unwrap_err().0, limits::STUDENTS + 1);
}

#[test]
fn a_file_is_refused_with_its_cause_and_place() {
    let exercise = json!({"kind": "xor", "seed": 1});
    for (file, id, path) in [
        (json!({"version": 2, "exercise": {"kind": "new"}}), "exercise-newer-version", "version"),
        (json!({"version": 1, "data": {}}), "exercise-other-file", ""),
        (
            json!({"version": 1, "exercise": {"kind": "x"}}),
            "problem-unknown-choice",
            "exercise.kind",
        ),
        (
            json!({"version": 1, "exercise": exercise, "score": 100}),
            "problem-unknown-field",
            "score",
        ),
        (
            json!({"version": 1, "exercise": exercise, "student": " "}),
            "exercise-no-name",
            "student",
        ),
        (
            json!({"version": 1, "exercise": exercise, "answers": {"T": "1".repeat(25)}}),
            "exercise-too-long",
            "answers.T",
        ),
        (json!("x".repeat(limits::FILE_BYTES)), "exercise-file-too-large", ""),
    ] {
        let problem = Paper::from_bytes(file.to_string().as_bytes()).unwrap_err();
        assert_eq!((problem.message.id, &*problem.path), (id, path));
    }
}

#[test]
fn the_longest_progress_fits_in_suspend_data() {
    for (kind, widest) in
        Kind::ALL.into_iter().flat_map(|kind| ["\"", "𠮷", "\u{1}"].map(|c| (kind, c)))
    {
        let mut paper = Paper::new(Assignment::new(kind, (1 << 53) - 1));
        for cell in paper.exercise.variant("a").cells {
            paper.write(&cell.id, &widest.repeat(limits::ANSWER)).unwrap();
        }
        (paper.hints, paper.checked) = (u8::MAX, true);
        assert!(paper.to_json().encode_utf16().count() <= 4096);
    }
}

#[test]
fn the_variants_and_files_of_version_1_have_not_changed() {
    let pinned = include_str!("../../../tests/fixtures/v1/exercises.json");
    let pinned: Vec<Value> = serde_json::from_str(pinned).unwrap();
    assert_eq!(pinned.len(), 4 * Kind::ALL.len());
    for entry in pinned {
        let paper = Paper::from_json(&entry["file"].to_string()).unwrap();
        let variant = paper.exercise.variant(paper.student.as_ref().unwrap());
        let experiment = serde_json::from_value(entry["variant"].clone()).unwrap();
        assert_eq!(variant.experiment, experiment);
        assert_eq!((variant.mark(&paper.answers).score(), variant.key()), (100, paper.answers));
    }
}

#[test]
fn a_spreadsheet_is_given_no_formula_and_no_name_that_it_would_change() {
    for text in ["=1+1", " +A1", "-2", "@x", "＝1", "\tx", "007", "202701010001", "1-23", "3E5"] {
        assert_eq!(text_cell(text), format!("'{text}"));
    }
    for text in ["张三", "Eve", "O'Neil", "2027001", "0", "A-1", ""] {
        assert_eq!(text_cell(text), text);
    }
    assert_eq!(
        csv(&[vec!["a,\"b\"".into(), "张".into()]]),
        "\u{feff}\"a,\"\"b\"\"\",张\n".as_bytes()
    );
}
