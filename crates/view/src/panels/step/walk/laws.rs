//! What a stage does, in words and as a formula with indices in place of numbers.

use maud::{Markup, html};
use perceptron_core::Reduce;
use perceptron_lab::message;

use crate::{panels::network::Stage, ui::Ui};

fn letter(symbol: &str) -> &str {
    symbol.split(['_', '^']).next().unwrap_or_default()
}

/// A unit's symbol, such as `δ_1^(2)`, with `index` for its number.
fn indexed(symbol: &str, index: &str) -> String {
    format!("{}_{index}{}", letter(symbol), symbol.find('^').map_or("", |at| &symbol[at..]))
}

/// The formula, and the message that explains it.
fn law(ui: &Ui, stage: Stage) -> (String, &'static str) {
    let (symbols, depth) = (ui.symbols, ui.checked.network.layers().len());
    let f = symbols.activation();
    let minus = if symbols.notation.opposite_delta { ["−", ""] } else { ["", "−"] };
    let (Stage::Forward(layer) | Stage::Backward(layer)) = stage else {
        let input = symbols.input(depth - 1, ui.checked.network.bias.slots());
        let (size, z) = (ui.experiment.batch_size(), letter(&input));
        return match (size, ui.experiment.training.reduce) {
            (1, _) => (format!("Δw = {}ηδ{z}", minus[1]), "walk-law-online"),
            (_, Some(Reduce::Mean)) => {
                (format!("Δw = {}ηΣδ{z}/{size}", minus[1]), "walk-law-batch")
            }
            _ => (format!("Δw = {}ηΣδ{z}", minus[1]), "walk-law-batch"),
        };
    };
    let is_output = layer + 1 == depth;
    let (own, below) = if is_output && depth > 1 { ("k", "j") } else { ("j", "i") };
    let weight =
        |layer: usize, indices: &str| indexed(&symbols.row(layer, 0).replace('W', "w"), indices);
    let [net, output, delta] =
        [symbols.net(layer, 0), symbols.output(layer, 0), symbols.delta(layer, 0)]
            .map(|symbol| indexed(&symbol, own));
    match stage {
        Stage::Forward(_) => {
            let input = indexed(&symbols.input(layer, ui.checked.network.bias.slots()), below);
            let weight = weight(layer, &format!("{own}{below}"));
            let words = if is_output { "walk-law-output" } else { "walk-law-hidden" };
            (format!("{net} = Σ_{below} {weight}{input},\u{2003}{output} = {f}({net})"), words)
        }
        _ if is_output => {
            (format!("{delta} = {}{f}′({net})·∂E/∂{output}", minus[0]), "walk-law-output-delta")
        }
        _ => {
            let above = indexed(&symbols.delta(layer + 1, 0), "k");
            let sum = format!("Σ_k {above}{}", weight(layer + 1, "kj"));
            (format!("{delta} = {f}′({net})·{sum}"), "walk-law-hidden-delta")
        }
    }
}

pub fn of(ui: &Ui, stage: Stage) -> Markup {
    let (formula, words) = law(ui, stage);
    html! {
        p.law { (ui.formula().sym(formula)) }
        p.note { (ui.prose(&message!(words))) }
    }
}
