//! The proof in writing: each sample's inequality, and then weights that meet them all, or a sum
//! of them that is false.

use maud::{Markup, html};
use perceptron_core::{Bias, Exact};
use perceptron_lab::{Value, message};

use super::{case::Case, unit::Demand};
use crate::{
    panels::capacity::whole_factor,
    plot::Class,
    text::Formula,
    ui::{Icon, Link, Ui, class_mark},
};

/// A contradiction among more samples than this lists only those that it uses.
const ALL_ROWS: usize = 8;
/// Longer sums are written as a scalar product.
const MOST_TERMS: usize = 4;

/// w·x against `thresholds`·T + `constant`, in the free weights alone.
struct Inequality {
    x: Vec<Exact>,
    thresholds: Exact,
    constant: Exact,
    above: bool,
    strict: bool,
}

fn values(numbers: impl IntoIterator<Item = Exact>) -> Vec<Value> {
    numbers.into_iter().map(Value::from).collect()
}

/// With a bias, b = −T stands on the left in place of T on the right.
fn has_bias(ui: &Ui) -> bool {
    ui.checked.network.bias == Bias::Bias
}

impl Inequality {
    /// The sum of multiples of demands that all point the same way.
    fn sum(case: &Case, above: bool, multiples: &[(&Demand, Exact)]) -> Self {
        let (unit, x) = (&case.unit, vec![Exact::ZERO; case.points.inputs()]);
        let (thresholds, constant) = Default::default();
        let mut sum = Self { x, thresholds, constant, above, strict: false };
        for (demand, by) in multiples {
            let point = &case.points.values[demand.point];
            for input in (0..point.len()).filter(|&input| unit.frozen[input].is_none()) {
                sum.x[input] = &sum.x[input] + by * &point[input];
            }
            if unit.threshold.fixed().is_none() {
                sum.thresholds = &sum.thresholds + by;
            }
            sum.constant = &sum.constant + by * (&demand.edge - unit.fixed_part(point));
            sum.strict |= demand.strict;
        }
        sum
    }

    fn of(case: &Case, demand: &Demand) -> Self {
        Self::sum(case, demand.above, &[(demand, Exact::ONE)])
    }

    fn relation(&self) -> &'static str {
        [[" ≤ ", " < "], [" ≥ ", " > "]][usize::from(self.above)][usize::from(self.strict)]
    }

    fn written(&self, ui: &Ui) -> Formula {
        let names: Vec<String> = (1..=self.x.len()).map(|input| format!("w_{input}")).collect();
        let (line, bias) = (ui.formula(), ui.symbols.column(0));
        let vector = values(self.x.clone());
        let mut left: Vec<_> =
            vector.iter().cloned().zip(names.iter().map(String::as_str)).collect();
        let mut right = vec![(self.constant.clone().into(), "")];
        let thresholds = Value::from(self.thresholds.clone());
        let line = match (self.x.len() > MOST_TERMS, has_bias(ui)) {
            (false, true) => {
                left.push((thresholds, &bias));
                line.sum(&left)
            }
            (true, true) => line.sym("w·").vector(&vector).sym(" + ").sum(&[(thresholds, &bias)]),
            (long, false) => {
                right.insert(0, (thresholds, "T"));
                if long { line.sym("w·").vector(&vector) } else { line.sum(&left) }
            }
        };
        line.sym(self.relation()).sum(&right)
    }

    /// Both sides with the weights put in, and whether the relation holds between them.
    fn checked(&self, ui: &Ui, weights: &[Exact]) -> Markup {
        let product: Exact = weights[1..].iter().zip(&self.x).map(|(w, x)| w * x).sum();
        let (threshold, constant) = (&self.thresholds * &weights[0], self.constant.clone());
        let (left, right) = match has_bias(ui) {
            true => (product - threshold, constant),
            false => (product, threshold + constant),
        };
        let holds = if left == right { !self.strict } else { (left > right) == self.above };
        let (icon, word) = if holds { (Icon::Right, "right") } else { (Icon::Wrong, "wrong") };
        html! {
            (ui.formula().num(&left.into()).sym(self.relation()).num(&right.into())) " "
            span.good[holds].bad[!holds] role="img" aria-label=(ui.t(word)) { (icon) }
        }
    }
}

fn side_mark(ui: &Ui, above: bool) -> Markup {
    let name = ui.t(if above { "class-high" } else { "class-low" });
    html! { span role="img" aria-label=(name) { (class_mark(Class::of_side(above))) } }
}

/// A table of the demands that `listed` gives by their index, each with a last cell.
fn table(
    ui: &Ui,
    case: &Case,
    (count, listed): (usize, &dyn Fn(usize) -> usize),
    (title, last): (&str, &dyn Fn(usize) -> Markup),
) -> Markup {
    let (window, data) = (ui.window("proof", count as u64, 0), &case.points.source.experiment.data);
    let by_inputs = data.input_count() <= 3 && data.truth_table_low().is_some();
    let row = |line: u64| {
        let index = listed(line as usize);
        let (demand, row) = (&case.demands[index], case.points.row(case.demands[index].point));
        let (link, inputs) = (Link::Sample(row), data.inputs[row].iter().map(|x| x.0.clone()));
        html! {
            tr.lit[ui.is_lit(link)] data-link=(ui.link(link)) aria-rowindex=(line + 2) {
                td {
                    (side_mark(ui, demand.above)) " "
                    @if by_inputs { (ui.formula().vector(&values(inputs))) }
                    @else { (ui.numbered("row-number", row)) }
                }
                td { (Inequality::of(case, demand).written(ui)) }
                td { (last(index)) }
            }
        }
    };
    let titles = [ui.t("sample"), ui.t("proof-needs"), title.into()];
    let head = html! { @for title in titles { th scope="col" { (title) } } };
    let body = html! { @for line in window.rows.clone() { (row(line)) } };
    ui.scroller(&window, &ui.t("proof-inequalities"), head, body)
}

/// The weights in the network's own notation, the fixed ones included.
fn solution(ui: &Ui, case: &Case, weights: &[Exact]) -> Markup {
    let (name, first) = match has_bias(ui) {
        true => (ui.symbols.column(0), -&weights[0]),
        false => ("T".into(), weights[0].clone()),
    };
    let line = ui.formula().sym("w").equals_vector(&values(weights[1..].to_vec()));
    let absent = case.unit.is_own && ui.checked.network.bias == Bias::None;
    html! { (if absent { line } else { line.sym(", ").sym(name).equals(&first.into()) }) }
}

pub fn satisfied(ui: &Ui, case: &Case, weights: &[Exact], offer: Markup) -> Markup {
    let check = |index: usize| Inequality::of(case, &case.demands[index]).checked(ui, weights);
    html! {
        div.line.small.solution { p.formula { (solution(ui, case, weights)) } (offer) }
        (table(ui, case, (case.demands.len(), &|index| index), (&ui.t("proof-check"), &check)))
    }
}

pub fn contradicted(ui: &Ui, case: &Case, multiples: &[(usize, Exact)]) -> Markup {
    let factor = whole_factor(multiples.iter().map(|(_, by)| by));
    let multiple = |index: usize| {
        let by = multiples.iter().find(|(used, _)| *used == index).map(|(_, by)| by * &factor);
        match by {
            Some(by) => html! { "× " (ui.num(&by.into())) },
            None => html! { span.note { (ui.t("proof-unused")) } },
        }
    };
    let sums = [true, false].into_iter().filter_map(|above| {
        let parts = multiples.iter().map(|(index, by)| (&case.demands[*index], by * &factor));
        let parts: Vec<_> = parts.filter(|(demand, _)| demand.above == above).collect();
        (!parts.is_empty()).then(|| Inequality::sum(case, above, &parts))
    });
    let (sums, all): (Vec<_>, _) = (sums.collect(), case.demands.len() <= ALL_ROWS);
    let count = if all { case.demands.len() } else { multiples.len() };
    let listed = |line: usize| if all { line } else { multiples[line].0 };
    html! {
        @if count < case.demands.len() {
            p.note { (ui.say(&message!("proof-few-suffice", used = count, count = case.demands.len()))) }
        }
        (table(ui, case, (count, &listed), (&ui.t("proof-multiple"), &multiple)))
        div.sums {
            @for sum in &sums {
                p.formula {
                    (side_mark(ui, sum.above)) span.words { (ui.t("proof-sum")) } " "
                    mark { (sum.written(ui)) }
                }
            }
            p { (ui.t(if sums.len() > 1 { "proof-contradiction" } else { "proof-false" })) }
        }
    }
}
