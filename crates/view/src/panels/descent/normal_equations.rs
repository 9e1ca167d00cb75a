//! Least squares worked out: U and T, the normal equations, the rank, and the answer.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{Exact, Rule, least_squares::Dependence};
use perceptron_lab::{
    Value,
    edit::Keep,
    landscape::{Landscape, inverse},
    limits, message,
    solve::Solution,
};

use super::matrix::{self, Matrix};
use crate::{text::Formula, ui::Ui};

/// More dependent columns than this are only counted.
const LISTED: usize = 6;
/// Of a sum, at most.
const TERMS: usize = 12;
/// The inverse of a larger float matrix would take long, and little of it would be shown.
const LARGEST_INVERSE: usize = 64;

type Values = Vec<Vec<Value>>;

struct Products {
    gram: Values,
    moments: Values,
    inverse: Option<Values>,
}

fn values<T: Clone>(rows: &[Vec<T>], value: fn(T) -> Value) -> Values {
    rows.iter().map(|row| row.iter().cloned().map(value).collect()).collect()
}

/// The exact solver gives these. The float solver never forms them, so they are made for show.
fn products(ui: &Ui, solution: &Solution) -> Option<Rc<Products>> {
    let regular = match solution {
        Solution::Exact(exact) => {
            let exact_values = |rows| values::<Exact>(rows, Value::Exact);
            return Some(Rc::new(Products {
                gram: exact_values(&exact.gram),
                moments: exact_values(&exact.moments),
                inverse: exact.inverse.as_deref().map(exact_values),
            }));
        }
        Solution::Float(float) => float.dependent.is_empty() && float.rank <= LARGEST_INVERSE,
    };
    let checked = ui.checked.clone();
    let later = ui.bench.cache.later("float-products", ui.bench.revision(), async move |pace| {
        let landscape = Landscape::new(&checked, &checked.rows.training, pace).await?;
        let gram = landscape.gram(pace).await;
        let inverse = if regular { inverse(&gram, pace).await } else { None };
        Some(Rc::new(Products {
            gram: values(&gram, Value::Float),
            moments: values(&landscape.moments(pace).await, Value::Float),
            inverse: inverse.map(|rows| values(&rows, Value::Float)),
        }))
    });
    (*later.ready()?).clone()
}

fn column_name(ui: &Ui, column: usize) -> String {
    format!("u_{}", column + 1 - ui.checked.network.bias.slots())
}

/// Continues `line` with a sum such as `2·u_1 − u_2`, leaving out the zeros.
fn combination(ui: &Ui, line: Formula, coefficients: &[Value]) -> Formula {
    let names: Vec<String> = (0..coefficients.len()).map(|at| column_name(ui, at)).collect();
    let terms = coefficients.iter().cloned().zip(names.iter().map(String::as_str));
    let mut terms = terms.filter(|(coefficient, _)| !coefficient.is_zero());
    let line = line.sum(&terms.by_ref().take(TERMS).collect::<Vec<_>>());
    if terms.next().is_some() { line.sym(" + ⋯") } else { line }
}

fn samples(ui: &Ui, dependent: &[usize]) -> Markup {
    let (rows, layer) = (&ui.checked.rows.training, ui.checked.network.last());
    let record = |row: usize| ui.frame.before.sample(rows[row] as usize);
    let u = Matrix {
        name: "U",
        size: [rows.len(), layer.fan_in],
        row: &|row| record(row).layers.swap_remove(0).inputs,
        marked: dependent,
        heading: Some(&|column| column_name(ui, column)),
    };
    let t = Matrix {
        name: "T",
        size: [rows.len(), layer.units],
        row: &|row| record(row).targets,
        marked: &[],
        heading: Some(&|unit| ui.symbols.target(unit)),
    };
    html! { (u.draw(ui)) (t.draw(ui)) }
}

fn rank(ui: &Ui, solution: &Solution, dependent: &[usize]) -> Markup {
    let columns = ui.checked.network.last().fan_in;
    let (rank, samples) = (columns - dependent.len(), ui.checked.rows.training.len());
    let relation = |Dependence { column, combination: shares }: &Dependence| {
        let shares: Vec<Value> = shares.iter().cloned().map(Value::Exact).collect();
        combination(ui, ui.formula().sym(column_name(ui, *column)).sym(" = "), &shares)
    };
    let relations: Vec<Formula> = match solution {
        Solution::Exact(exact) => exact.dependent.iter().take(LISTED).map(relation).collect(),
        Solution::Float(_) => {
            let name = |&column: &usize| ui.formula().sym(column_name(ui, column));
            dependent.iter().take(LISTED).map(name).collect()
        }
    };
    html! {
        @if dependent.is_empty() {
            p.rank { (ui.prose(&message!("fit-full-rank", rank = rank))) }
        } @else {
            p.rank {
                (ui.prose(&message!("fit-singular", rank = rank, columns = columns)))
                @if samples < columns { (ui.gap()) (ui.prose(&message!("fit-few-samples", count = samples))) }
            }
            ul.relations {
                li { (ui.t("fit-dependent")) }
                @for relation in relations { li { mark { (relation) } } }
                @if dependent.len() > LISTED {
                    li { (ui.say(&message!("more-terms", count = dependent.len() - LISTED))) }
                }
            }
        }
    }
}

fn answer(ui: &Ui, weights: &Values, unique: bool) -> Markup {
    let name = if unique { "W^T = (U^[T]U)^[−1]U^[T]T" } else { "W^T" };
    let row = |column: usize| weights.iter().map(|unit| unit[column].clone()).collect();
    let output = |unit: usize| ui.formula().sym(ui.symbols.output(0, unit)).sym(" = ");
    html! {
        div.matrices tabindex="0" role="group" aria-label=(ui.t("fit-answer")) {
            (Matrix::new(name, [weights[0].len(), weights.len()], &row).draw(ui))
            div.fitted {
                @for (unit, row) in weights.iter().enumerate().take(LISTED) {
                    p.formula { (combination(ui, output(unit), row)) }
                }
                @if !unique { p.note { (ui.prose(&message!("fit-minimum-norm"))) } }
            }
        }
    }
}

fn working(ui: &Ui, solution: &Solution) -> Markup {
    let (dependent, weights): (Vec<usize>, _) = match solution {
        Solution::Exact(exact) => (
            exact.dependent.iter().map(|dependence| dependence.column).collect(),
            values(&exact.weights, Value::Exact),
        ),
        Solution::Float(float) => (float.dependent.clone(), values(&float.weights, Value::Float)),
    };
    let products = products(ui, solution);
    let by_floats = message!(
        "fit-by-floats",
        rows = limits::EXACT_LEAST_SQUARES_ROWS,
        columns = limits::EXACT_LEAST_SQUARES_COLUMNS
    );
    html! {
        div.matrices tabindex="0" role="group" aria-label=(ui.t("fit-matrices")) {
            (samples(ui, &dependent))
            @if let Some(Products { gram, moments, inverse }) = products.as_deref() {
                (matrix::whole(ui, "U^[T]U", gram))
                (matrix::whole(ui, "U^[T]T", moments))
                @if let Some(inverse) = inverse { (matrix::whole(ui, "(U^[T]U)^[−1]", inverse)) }
            }
        }
        (rank(ui, solution, &dependent))
        (answer(ui, &weights, dependent.is_empty()))
        @if let Solution::Float(_) = solution { p.note { (ui.prose(&by_floats)) } }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let history = ui.bench.run.history();
    let body = html! {
        @if let Some(solution) = &history.solution {
            (working(ui, solution))
        } @else if ui.checked.rule() != Rule::LeastSquares {
            div.line {
                (ui.t("fit-other-rule"))
                @if !ui.is_locked("rule") {
                    (ui.button(ui.t("rule-least-squares"), |bench| {
                        bench.edit(Keep::Rule, |experiment| experiment.training.rule = Rule::LeastSquares);
                    }))
                }
            }
        } @else if history.failure.is_none() {
            p.hint { (ui.t("descent-pending")) }
        }
    };
    ui.panel("normal-equations", &ui.t("fit-title"), html! {}, body)
}
