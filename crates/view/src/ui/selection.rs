//! Which sample and which unit the panels spell out, when there are too many to show all.

use maud::{Markup, html};
use perceptron_lab::{SampleRecord, experiment::Count, message};
use serde::Deserialize;

use super::{Link, Ui};
use crate::{Workbench, bench::Local};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Selection {
    pub sample: usize,
    pub layer: usize,
    pub unit: usize,
}

impl Local for Selection {
    const NAME: &'static str = "selection";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

impl Workbench {
    pub(crate) fn select_sample(&mut self, sample: usize) {
        self.update_local(|chosen: &mut Selection| chosen.sample = sample);
    }

    pub(crate) fn select_unit(&mut self, layer: usize, unit: usize) {
        self.update_local(|chosen: &mut Selection| (chosen.layer, chosen.unit) = (layer, unit));
    }
}

impl Ui<'_> {
    /// The sample pointed at or chosen, if the step takes it, and otherwise the step's first.
    /// While steps race by, it does not change with them.
    pub fn sample_index(&self) -> usize {
        let pointed =
            if let Some(Link::Sample(sample)) = self.bench.hover { Some(sample) } else { None };
        let mut wishes = pointed.into_iter().chain([self.bench.local::<Selection>().sample]);
        match self.frame.step.as_ref().filter(|_| !self.bench.is_racing()) {
            Some(step) => wishes
                .find(|&wish| step.samples.contains(&(wish as u32)))
                .unwrap_or(step.samples[0] as usize),
            None => wishes.find(|&wish| wish < self.experiment.data.inputs.len()).unwrap_or(0),
        }
    }

    /// That sample's way through the network, before the step.
    pub fn sample(&self) -> SampleRecord {
        self.frame.before.sample(self.sample_index())
    }

    /// The chosen layer and unit.
    pub fn unit(&self) -> (usize, usize) {
        let (selection, layers) = (self.bench.local::<Selection>(), self.checked.network.layers());
        let layer = selection.layer.min(layers.len() - 1);
        (layer, selection.unit.min(layers[layer].units - 1))
    }

    pub fn layer_name(&self, layer: usize) -> String {
        match self.checked.network.layers().len() {
            depth if layer + 1 == depth => self.t("output-layer"),
            2 => self.t("hidden-layer"),
            _ => self.say(&message!("hidden-layer-number", number = layer + 1)),
        }
    }

    /// Controls that choose a layer and a unit. `id` tells two sets of them apart.
    pub fn unit_picker(&self, id: &str) -> Markup {
        let (layers, (layer, unit)) = (self.checked.network.layers(), self.unit());
        let names = (0..layers.len()).map(|layer| (layer, self.layer_name(layer)));
        let units = layers[layer].units;
        html! {
            div.line {
                (self.select(&self.t("layer"), layer, names, |bench, layer| {
                    bench.update_local(|selection: &mut Selection| selection.layer = layer);
                }))
                label.pair {
                    (self.t("unit"))
                    (self.field(&format!("{id}-unit"), &self.t("unit"), &(unit + 1).to_string(), move |bench, text| {
                        let unit = Count::parse(text)?.to_usize().checked_sub(1).filter(|&unit| unit < units);
                        let unit = unit.ok_or(message!("problem-between", low = 1, high = units))?;
                        bench.update_local(|selection: &mut Selection| selection.unit = unit);
                        Ok(())
                    }))
                }
            }
        }
    }
}
