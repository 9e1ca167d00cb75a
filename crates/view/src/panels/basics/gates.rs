//! The logic gates that one unit can be, a click away.

use std::rc::Rc;

use maud::{Markup, html};
use perceptron_core::{Activation, Exact};
use perceptron_lab::{
    Experiment,
    edit::Keep,
    experiment::{Data, LayerSpec, Num},
    message,
};

use crate::ui::Ui;

struct Gate {
    id: &'static str,
    /// The outputs for the inputs 00, 01, 10 and 11.
    table: [i64; 4],
    /// T, w1 and w2, in quarters.
    weights: [i64; 3],
}

const GATES: [Gate; 5] = [
    Gate { id: "gate-and", table: [0, 0, 0, 1], weights: [3, 2, 2] },
    Gate { id: "gate-or", table: [0, 1, 1, 1], weights: [2, 4, 4] },
    Gate { id: "gate-not", table: [1, 1, 0, 0], weights: [-2, -4, 0] },
    Gate { id: "gate-nand", table: [1, 1, 1, 0], weights: [-3, -2, -2] },
    Gate { id: "gate-nor", table: [1, 0, 0, 0], weights: [-2, -4, -4] },
];

impl Gate {
    fn build(&self, experiment: &mut Experiment) {
        let inputs = (0..4).map(|row| vec![Num::from(row / 2), Num::from(row % 2)]).collect();
        let targets = self.table.map(|target| vec![Num::from(target)]).into();
        let weights = self.weights.map(|quarters| Num(Exact::ratio(quarters, 4))).into();

        experiment.data = Rc::new(Data::listed(inputs, Some(targets)));
        experiment.features = None;
        let network = &mut experiment.network;
        network.layers = vec![LayerSpec::given(Activation::Step, vec![weights])];
        (network.bias, network.at_zero, network.band) = (None, None, None);
    }
}

/// The targets in the order of [`Gate::table`], if the samples are a truth table of two inputs.
fn table(data: &Data) -> Option<[i64; 4]> {
    data.truth_table_low().filter(|_| data.input_count() == 2 && data.target_count() == 1)?;
    let (mut table, bit) = ([0; 4], |value: &Num| usize::from(value.0 == Exact::ONE));
    for (inputs, targets) in data.inputs.iter().zip(data.targets.as_ref()?) {
        table[2 * bit(&inputs[0]) + bit(&inputs[1])] = bit(&targets[0]) as i64;
    }
    Some(table)
}

pub fn panel(ui: &Ui) -> Markup {
    let table = table(&ui.experiment.data);
    let locked = ["data", "network", "weights"].iter().any(|part| ui.is_locked(part));
    let body = html! {
        fieldset.chips disabled[locked] {
            @for gate in &GATES {
                (ui.toggle(ui.t(gate.id), table == Some(gate.table), |bench| {
                    bench.edit(Keep::Other, |experiment| gate.build(experiment));
                }))
            }
        }
        @if matches!(table, Some([0, 1, 1, 0] | [1, 0, 0, 1])) {
            p.hint { (ui.prose(&message!("gate-impossible"))) (ui.gap()) (ui.lesson_link("xor", ui.t("gate-why"))) }
        }
    };
    ui.panel("gates", &ui.t("gates"), html! {}, body)
}
