//! A few threshold units in one of four wirings, ticked forward in time.

mod circuits;
mod diagram;
pub mod tables;

use maud::{Markup, html};
use perceptron_core::{
    Exact, Job,
    recurrent::{Orbit, Wiring},
};
use perceptron_lab::{
    Message,
    experiment::{Num, name_of},
    message,
};
use serde::{Deserialize, Serialize};

use crate::{
    Workbench,
    bench::Local,
    text::{plain, prose},
    ui::{Event, Icon, Ui},
};
use circuits::{Circuit, Kind};

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Choices {
    kind: Kind,
    /// The weights that differ from the wiring's own, by names such as `y1-y2` (from, to) and `T-y1`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    weights: Vec<(String, Num)>,
    /// The nodes that start high, such as `y1` and `x2`, if not the wiring's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    high: Option<Vec<String>>,
    #[serde(skip_serializing)]
    tick: usize,
}

impl Local for Choices {
    const NAME: &'static str = "wiring";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    fn kept(&self) -> Option<serde_json::Value> {
        serde_json::to_value(self).ok()
    }
}

impl Circuit {
    fn units(&self) -> usize {
        self.thresholds.len()
    }

    /// A node's symbol.
    fn symbol(&self, node: usize) -> String {
        match node.checked_sub(self.units()) {
            Some(input) => format!("x_{}", input + 1),
            None => format!("y_{}", node + 1),
        }
    }

    fn name(&self, node: usize) -> String {
        self.symbol(node).replace('_', "")
    }

    /// The name of the weight from a node to a unit, or of the unit's threshold.
    fn weight_name(&self, from: Option<usize>, to: usize) -> String {
        format!("{}-{}", from.map_or("T".into(), |from| self.name(from)), self.name(to))
    }

    fn level(&self, high: bool) -> &'static str {
        [["0", "1"], ["−1", "+1"]][usize::from(self.bipolar)][usize::from(high)]
    }
}

/// The chosen wiring, run until a state comes back.
struct Ticked {
    circuit: Circuit,
    wiring: Wiring,
    /// Which nodes are high at the start.
    high: Vec<bool>,
    orbit: Orbit,
    tick: usize,
}

impl Ticked {
    fn new(bench: &Workbench) -> Self {
        let choices = bench.local::<Choices>();
        let circuit = choices.kind.circuit();
        let (units, nodes) = (circuit.units(), circuit.places.len());
        let weight = |from, to, tenths| {
            let name = circuit.weight_name(from, to);
            let typed = choices.weights.iter().find(|(other, _)| *other == name);
            typed.map_or(Exact::ratio(tenths, 10), |(_, weight)| weight.0.clone())
        };
        let mut weights = vec![vec![Exact::ZERO; 1 + nodes]; units];
        for (unit, &tenths) in circuit.thresholds.iter().enumerate() {
            weights[unit][0] = weight(None, unit, tenths);
        }
        for wire in &circuit.wires {
            weights[wire.to][1 + wire.from] = weight(Some(wire.from), wire.to, wire.tenths);
        }
        let is_high = |node: usize| match &choices.high {
            Some(names) => names.contains(&circuit.name(node)),
            None => circuit.high >> node & 1 == 1,
        };
        let high: Vec<bool> = (0..nodes).map(is_high).collect();
        let inputs = high[units..].iter().map(|&on| Exact::integer(on.into())).collect();
        let wiring = Wiring { weights, inputs, bipolar: circuit.bipolar };
        let orbit = Job::finish(async |pace| wiring.run(&high[..units], pace).await)
            .expect("each row has a weight for every node");
        Self { circuit, wiring, high, orbit, tick: choices.tick }
    }

    fn is_high(&self, node: usize, tick: usize) -> bool {
        self.orbit.states[self.orbit.index_at(tick)].get(node).copied().unwrap_or(self.high[node])
    }

    /// The tick at which a state first comes back.
    fn end(&self) -> usize {
        self.orbit.states.len()
    }

    fn verdict(&self) -> Message {
        let (start, period) = (self.orbit.cycle_start, self.orbit.period());
        match period {
            _ if self.tick < self.end() => message!("wiring-going"),
            1 => message!("wiring-fixed", tick = start),
            _ => message!("wiring-cycle", period = period, tick = self.end(), earlier = start),
        }
    }

    /// The value for a `data-click` that flips an input, or a unit's first state.
    fn flip(&self, ui: &Ui, flipped: usize) -> usize {
        let high = (0..self.high.len()).filter(|&node| self.high[node] != (node == flipped));
        let high: Vec<String> = high.map(|node| self.circuit.name(node)).collect();
        ui.click(move |bench| {
            bench.remember(None);
            bench.update_local(|choices: &mut Choices| {
                (choices.high, choices.tick) = (Some(high.clone()), 0);
            });
        })
    }
}

fn go_to(bench: &mut Workbench, tick: usize) {
    bench.update_local(|choices: &mut Choices| choices.tick = tick);
}

fn clock(ui: &Ui, ticked: &Ticked) -> Markup {
    let (tick, end) = (ticked.tick, ticked.end());
    let (back, next) = (tick.saturating_sub(1), tick.saturating_add(1));
    let keys = ui.on(move |bench, event| {
        if let Event::Key(key) = event {
            go_to(bench, if key == "ArrowLeft" { back } else { next });
        }
    });
    html! {
        div.line role="group" aria-label=(ui.t("transport")) data-key=(keys) data-keys="ArrowLeft ArrowRight" {
            (ui.icon_button(Icon::Start, &ui.t("start"), tick > 0, |bench| go_to(bench, 0)))
            (ui.icon_button(Icon::Back, &ui.t("back"), tick > 0, move |bench| go_to(bench, back)))
            button.primary type="button" data-click=(ui.click(move |bench| go_to(bench, next))) {
                (ui.t("wiring-tick")) (Icon::Step)
            }
            (ui.icon_button(Icon::End, &ui.t("end"), tick < end, move |bench| go_to(bench, end)))
            span.clock { (ui.prose(&message!("wiring-time", tick = tick))) }
        }
    }
}

fn start(ui: &Ui, ticked: &Ticked) -> Markup {
    let (circuit, units) = (&ticked.circuit, ticked.circuit.units());
    html! {
        div.line.small {
            @for (name, nodes) in [("inputs", units..ticked.high.len()), ("wiring-start", 0..units)] {
                @if !nodes.is_empty() {
                    span.pair role="group" aria-label=(ui.t(name)) {
                        span.caption { (ui.t(name)) }
                        @for node in nodes {
                            button type="button" aria-pressed=(ticked.high[node]) data-click=(ticked.flip(ui, node)) {
                                (plain(&circuit.symbol(node))) " = " (circuit.level(ticked.high[node]))
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn panel(ui: &Ui) -> Markup {
    let (ticked, current) = (Ticked::new(ui.bench), ui.bench.local::<Choices>().kind);
    let body = html! {
        div.chips {
            @for kind in Kind::ALL {
                (ui.toggle(ui.t(&format!("wiring-{}", name_of(kind))), kind == current, move |bench| {
                    bench.remember(None);
                    bench.update_local(|choices: &mut Choices| *choices = Choices { kind, ..Choices::default() });
                }))
            }
        }
        p.about { (prose(&ui.t(&format!("wiring-{}-text", name_of(current))))) }
        (ticked.diagram(ui))
        (start(ui, &ticked))
        (clock(ui, &ticked))
        p.outcome role="status" { (ui.prose(&ticked.verdict())) }
    };
    ui.panel("wiring", &ui.t("wiring-title"), html! {}, body)
}
