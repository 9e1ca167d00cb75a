//! What the page says where students and other tools go wrong, and that no control breaks it.

mod common;

use common::Student;
use perceptron_core::Rule;
use perceptron_lab::{Checked, Outcome, Run, edit, experiment::name_of, message};
use perceptron_view::{
    Event,
    plot::{Axis, Class, Mark, Point, Scale},
    text::Language,
};
use serde_json::{Value, json};

fn gate(targets: [i32; 4], layers: Value, training: Value) -> Value {
    json!({
        "data": { "inputs": [[0, 0], [0, 1], [1, 0], [1, 1]], "targets": targets.map(|d| [d]) },
        "network": { "layers": layers },
        "training": training,
    })
}

fn unit(activation: &str, weights: [f64; 3]) -> Student {
    let layers = json!([{ "activation": activation, "weights": [weights] }]);
    Student::with(&gate([0, 0, 0, 1], layers, json!({ "rule": "none" })))
}

fn marks(student: &Student) -> &[Mark] {
    let plot =
        student.each("#panel-boundary canvas", |canvas| canvas.attr("data-plot")?.parse().ok());
    &student.page.plots[plot[0].unwrap_or(usize::MAX)].marks
}

/// The points in view of the solid, or the dashed, boundary.
fn boundary(student: &Student, dashed: bool) -> Vec<Point> {
    let lines = marks(student).iter().filter_map(|mark| match mark {
        Mark::Line { points, stroke } if stroke.dashed == dashed => Some(points.clone()),
        _ => None,
    });
    lines.flatten().filter(|point| point.iter().all(|x| (-0.5..=1.5).contains(x))).collect()
}

fn shades(student: &Student) -> Vec<Class> {
    let class = |mark: &Mark| match mark {
        Mark::Area { ink, .. } => [Class::HIGH, Class::LOW].into_iter().find(|c| c.ink() == *ink),
        _ => None,
    };
    marks(student).iter().filter_map(class).collect()
}

fn assert_on_line(points: &[Point], [threshold, w1, w2]: [f64; 3]) {
    assert!(points.len() >= 2, "no line is drawn");
    assert!(points.iter().all(|[x, y]| (w1 * x + w2 * y - threshold).abs() < 1e-6), "{points:?}");
}

#[track_caller]
fn assert_says(student: &Student, selector: &str, words: &str) {
    let text = student.text(selector);
    assert!(text.contains(words), "{text}");
}

/// Fluent falls back on a default case, so a rule without its own would show another's.
#[test]
fn every_rule_has_its_own_name_and_formula() {
    for language in Language::ALL {
        let say = |id, rule: &str| language.say(&message!(id, rule = rule));
        let mut unnamed = Rule::ALL.map(name_of).to_vec();
        for rule in &unnamed {
            let name = language.text(&format!("rule-{rule}"));
            assert!(say("changed-rule", rule).contains(&name), "{rule} in {language:?}");
        }
        unnamed.retain(|rule| say("in-force-rule", rule) == say("in-force-rule", "unknown"));
        assert!(unnamed.len() <= 1, "{unnamed:?} share a formula in {language:?}");
    }
}

#[test]
fn the_diagram_says_when_a_label_is_rounded() {
    let labels = unit("step", [0.5, 0.123456789, 0.000000001]).text("#panel-network text");
    assert!(labels.contains("w₁ ≈ 0.12 "), "{labels}");
    assert!(labels.contains("T = 0.5 ") && labels.contains("w₂ = 1×10⁻⁹ "), "{labels}");
}

#[test]
fn an_axis_has_few_ticks_whatever_its_range() {
    for power in -323..=308 {
        let reach: f64 = format!("1e{power}").parse().unwrap();
        for min in [-reach, 0.0, reach] {
            let ticks = Axis::new(min, reach, "", Scale::Linear).ticks(8.0).len();
            assert!((1..=9).contains(&ticks), "{ticks} ticks from {min:e} to {reach:e}");
        }
    }
}

#[test]
fn zero_weights_give_no_line_and_a_note_why() {
    let student = unit("step", [0.5, 0.0, 0.0]);
    assert_eq!((boundary(&student, false), shades(&student)), (vec![], vec![Class::LOW]));
    assert_says(&student, ".legend", "no line, since w1 = w2 = 0");
}

#[test]
fn a_zero_second_weight_gives_a_vertical_line() {
    let student = unit("step", [0.25, 0.5, 0.0]);
    assert_on_line(&boundary(&student, false), [0.5, 1.0, 0.0]);
    assert_says(&student, ".equation", "x1 = 0.5");
}

#[test]
fn a_line_outside_the_plot_leaves_the_right_side_shaded() {
    for (threshold, side) in [(9.0, Class::LOW), (-9.0, Class::HIGH)] {
        let student = unit("step", [threshold, 1.0, 1.0]);
        assert_eq!((boundary(&student, false), shades(&student)), (vec![], vec![side]));
        assert_says(&student, ".legend", "outside the plot");
    }
}

#[test]
fn a_step_shows_the_line_before_and_after_labelled() {
    let student = Student::new(Language::English);
    assert_says(&student, "#panel-step", "net = 0.1·(−1) + 0.3·0 + 0.5·1");
    assert_on_line(&boundary(&student, false), [0.1, 0.3, 0.5]);
    assert_on_line(&boundary(&student, true), [0.2, 0.3, 0.4]);
    assert_says(&student, "#panel-boundary .key", "before this step\nafter this step");
}

#[test]
fn corrections_in_an_epoch_and_samples_wrong_after_it_are_two_counts() {
    let student = Student::new(Language::English);
    assert_says(
        &student,
        "#panel-error .key",
        "corrections during the epoch\nsamples wrong after it",
    );
    let described =
        student.each("#panel-error canvas", |canvas| canvas.attr("aria-label").unwrap().to_owned());
    assert_eq!(
        described,
        ["Corrections in the first epochs: 2, 1, 0. Samples wrong after each: 1, 0, 0."]
    );
}

#[test]
fn a_linear_unit_divides_midway_between_its_targets() {
    let student = unit("linear", [0.25, 0.5, 0.5]);
    assert_on_line(&boundary(&student, false), [0.75, 0.5, 0.5]);
    assert_says(&student, ".equation", "− 0.25 = 0.5");
}

#[test]
fn targets_that_a_unit_cannot_give_are_refused_with_a_recoding() {
    let layers = json!([{ "activation": "sign", "units": 1 }]);
    let mut student = Student::with(&gate([0, 0, 0, 1], layers, json!({ "rule": "perceptron" })));
    assert_says(&student, "#refusal", "data.targets[0][0]: The target 0 can never be met");
    student.click("Recode the targets as ±1");
    assert_says(&student, "#verdict", "Converges");
    assert!(student.bench.experiment().to_json().contains("[[-1],[-1],[-1],[1]]"));
}

#[test]
fn a_diverging_run_names_its_step_keeps_its_curve_and_gives_advice() {
    let mut student = Student::with(&json!({
        "data": { "inputs": [[1], [2], [3], [4], [35]], "targets": [[0], [-1], [-2], [-3], [-34]] },
        "network": { "layers": [{ "activation": "linear", "units": 1 }] },
        "training": { "rule": "backprop", "rate": 0.01, "batch": "all", "loss": "squared" },
    }));
    student.click("End");
    let steps: u64 = student.text(".place strong").parse().unwrap();
    assert_says(&student, "#verdict", &format!("Diverged at step {}.", steps + 1));
    assert_says(&student, "#verdict", "Lower η");
    let curves = student.page.plots.iter().flat_map(|plot| &plot.marks);
    let whole = |mark: &&Mark| matches!(mark, Mark::Line { points, .. } if points.len() as u64 == steps + 1);
    assert_eq!(curves.filter(whole).count(), 1);
    assert!(!student.page.html.contains("NaN"));
}

#[test]
fn at_the_limit_the_page_says_growing_stuck_or_falling() {
    let mut student = Student::with(&json!({
        "data": { "inputs": [[1, 1], [1, -1], [-1, 1], [-1, -1]], "targets": [[1], [1], [1], [-1]] },
        "network": { "bias": "bias", "layers": [{ "activation": "linear", "weights": [[0.1, 0.1, 0.1]] }] },
        "training": { "rule": "backprop", "rate": 0.6, "batch": "all" },
    }));
    assert_says(&student, "#verdict", "Hit the limit. The error is growing");
    assert_says(&student, "#verdict", "Lower η");
    student.enter("Learning rate", "0.1");
    assert_says(&student, "#verdict", "stuck at 0.5");
    student.enter("Learning rate", "0.0002");
    assert_says(&student, "#verdict", "still falling");
}

#[test]
fn equal_hidden_units_are_said_to_stay_identical() {
    let mut student = Student::new(Language::English);
    student.click("XOR by backpropagation");
    assert!(!student.text("#verdict").contains("identical"));
    student.click("All zero");
    assert_says(&student, "#verdict", "will stay identical");
}

#[test]
fn every_threshold_can_be_edited_the_output_units_too() {
    let mut student = Student::new(Language::English);
    student.click("Example 4");
    for (name, value) in [("T1 (1)", "1/3"), ("T2 (1)", "0,25"), ("T (2)", "−７")] {
        student.enter(&format!("Initial threshold {name}"), value);
    }
    let initial = &student.bench.checked().initial;
    assert_eq!([0, 3, 6].map(|place| initial[place].to_string()), ["1/3", "0.25", "-7"]);
}

/// How many of 100 seeds reach the target error.
fn successes(student: &Student) -> usize {
    let succeeds = |seed: &u64| {
        let mut experiment = student.bench.experiment().clone();
        edit::randomise(&mut experiment, *seed);
        let mut run = Run::new(&Checked::new(experiment).unwrap());
        while run.advance() {}
        run.history().outcome == Some(Outcome::Converged)
    };
    (1..=100).filter(succeeds).count()
}

#[test]
fn backpropagation_learns_xor_from_at_least_four_seeds_in_five() {
    let mut student = Student::new(Language::English);
    student.click("XOR by backpropagation");
    assert!(successes(&student) >= 80, "{}", successes(&student));
    student.click("XOR on one unit");
    student.click("Add layer");
    assert!(successes(&student) >= 80, "with an added layer: {}", successes(&student));
}

#[test]
fn adding_a_layer_says_what_else_changed_and_is_one_undo() {
    let mut student = Student::new(Language::English);
    let before = student.bench.experiment().clone();
    student.click("Add layer");
    assert_says(
        &student,
        "#notice",
        "The rule is now “Backpropagation”. The activation is now “logistic”.",
    );
    student.click("Undo");
    assert_eq!(*student.bench.experiment(), before);
}

#[test]
fn no_button_or_menu_is_refused() {
    let mut random = 1_u64;
    let mut below = move |count: usize| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (random >> 33) as usize % count
    };
    let mut student = Student::new(Language::English);
    for _ in 0..400 {
        let controls =
            student.each("#bench :is(button[data-click], [type=checkbox], select)", |control| {
                let handler = control.attr("data-click").or(control.attr("data-input")).unwrap();
                (
                    handler.parse().unwrap(),
                    control.value().name() == "select",
                    control.child_elements().count(),
                    control.html(),
                )
            });
        let (handler, is_menu, options, html) = &controls[below(controls.len())];
        let event = if *is_menu { Event::Input(below(*options).to_string()) } else { Event::Click };
        student.page.handle(&mut student.bench, *handler, event);
        student.wait_for(10);
        let experiment = student.bench.experiment().to_json();
        assert!(!student.page.html.contains("Nothing was changed"), "{html} on {experiment}");
        assert!(!student.page.html.contains("NaN"), "{html} on {experiment}");
    }
}
