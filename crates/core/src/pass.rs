//! The forward and backward pass, for one sample or for SIMD lanes of them.
//!
//! ```text
//! forward    net = Σ wᵢxᵢ  (from w0 upwards)      o = f(net)
//! backward   δⱼ = f′(netⱼ) · Σₖ δₖwₖⱼ             ∂E/∂wᵢ = δxᵢ
//! ```

use alloc::{vec, vec::Vec};

use crate::{Loss, Network, Number, Rule, Samples, loss::Answer};

/// The values in one layer.
pub struct LayerValues<N> {
    pub nets: Vec<N>,
    pub deltas: Vec<N>,
    /// x0 and then the outputs: what the next layer sees.
    signal: Vec<N>,
}

impl<N> LayerValues<N> {
    #[inline(always)]
    pub fn outputs(&self) -> &[N] {
        &self.signal[self.signal.len() - self.nets.len()..]
    }
}

/// Room for every value of a pass. Running one allocates nothing.
pub struct Pass<N: Number> {
    /// x0 and then the inputs.
    signal: Vec<N>,
    slots: usize,
    pub targets: Vec<N>,
    pub layers: Vec<LayerValues<N>>,
    /// Turns NaN, and stays so, once any net is not finite.
    alarm: N::Sum,
}

#[inline(always)]
fn dot<N: Number>(weights: &[N::Scalar], inputs: &[N]) -> N {
    let first = N::splat(&weights[0]).times(&inputs[0]);
    let rest = weights[1..].iter().zip(&inputs[1..]);
    rest.fold(first, |sum, (weight, input)| sum.plus(&N::splat(weight).times(input)))
}

impl<N: Number> Pass<N> {
    pub fn new(network: &Network<N::Scalar>) -> Self {
        let zeros = |count| vec![N::integer(0); count];
        let signal = |count| network.bias.x0().map(N::integer).into_iter().chain(zeros(count));
        let layers = network.layers().iter().map(|layer| LayerValues {
            nets: zeros(layer.units),
            deltas: zeros(layer.units),
            signal: signal(layer.units).collect(),
        });
        Self {
            signal: signal(network.inputs()).collect(),
            slots: network.bias.slots(),
            targets: zeros(network.last().units),
            layers: layers.collect(),
            alarm: N::empty_sum(),
        }
    }

    /// The inputs, to be set before [`Self::forward`].
    pub fn inputs_mut(&mut self) -> &mut [N] {
        &mut self.signal[self.slots..]
    }

    #[inline(always)]
    pub fn load(&mut self, samples: &Samples<N::Scalar>, first: usize) {
        samples.load(first, &mut self.signal[self.slots..], &mut self.targets);
    }

    /// X of a layer: x0, and then the inputs or the outputs of the layer below.
    #[inline(always)]
    pub fn layer_input(&self, layer: usize) -> &[N] {
        layer.checked_sub(1).map_or(&self.signal, |below| &self.layers[below].signal)
    }

    #[inline(always)]
    pub fn last(&self) -> &LayerValues<N> {
        &self.layers[self.layers.len() - 1]
    }

    pub fn forward(&mut self, network: &Network<N::Scalar>, weights: &[N::Scalar]) {
        let (mut inputs, mut weights) = (&self.signal[..], weights);
        for (layer, values) in network.layers().iter().zip(&mut self.layers) {
            for net in &mut values.nets {
                let row;
                (row, weights) = weights.split_at(inputs.len());
                *net = dot(row, inputs);
                net.nan_unless_finite().add_to(&mut self.alarm);
            }
            layer.activation.apply(&network.tie, &values.nets, &mut values.signal[self.slots..]);
            inputs = &values.signal;
        }
    }

    /// Whether every net so far has been finite.
    #[inline(always)]
    pub fn stayed_finite(&self) -> bool {
        crate::Scalar::is_finite(&N::total(&self.alarm))
    }

    /// The error of the loaded samples, after [`Self::forward`].
    #[inline(always)]
    pub fn error(&self, network: &Network<N::Scalar>, loss: Loss) -> N {
        let (last, activation) = (self.last(), network.last().activation);
        let targets = &self.targets;
        loss.error(&Answer { activation, nets: &last.nets, outputs: last.outputs(), targets })
    }

    /// Sets the output units' δ by the rule, after [`Self::forward`].
    #[inline(always)]
    pub fn judge(&mut self, network: &Network<N::Scalar>, rule: Rule, loss: Loss) -> &mut [N] {
        let last = self.layers.len() - 1;
        let LayerValues { nets, deltas, signal } = &mut self.layers[last];
        let (activation, outputs) = (network.last().activation, &signal[self.slots..]);
        rule.deltas(loss, &Answer { activation, nets, outputs, targets: &self.targets }, deltas);
        deltas
    }

    /// Carries δ back to the hidden layers, after [`Self::judge`].
    pub fn backward(&mut self, network: &Network<N::Scalar>, weights: &[N::Scalar]) {
        let layers = network.layers();
        for upper in (1..layers.len()).rev() {
            let (below, above) = self.layers.split_at_mut(upper);
            let LayerValues { nets, deltas, signal } = &mut below[upper - 1];
            let (weights, fan_in) = (&weights[layers[upper].weights()], layers[upper].fan_in);
            let units = deltas.iter_mut().zip(&*nets).zip(&signal[self.slots..]);
            for (column, ((delta, net), output)) in (self.slots..).zip(units) {
                let mut blame = N::integer(0);
                for (unit, upper_delta) in above[0].deltas.iter().enumerate() {
                    let weight = N::splat(&weights[unit * fan_in + column]);
                    blame = blame.plus(&upper_delta.times(&weight));
                }
                *delta = layers[upper - 1].activation.slope(net, output).times(&blame);
            }
        }
    }

    /// Adds δx to each weight's sum, after [`Self::backward`].
    pub fn accumulate(&self, mut gradient: &mut [N::Sum]) {
        let mut inputs = &self.signal;
        for values in &self.layers {
            for delta in &values.deltas {
                let (row, delta) = (gradient.split_at_mut(inputs.len()), delta.clone());
                for (sum, input) in row.0.iter_mut().zip(inputs) {
                    delta.times(input).add_to(sum);
                }
                gradient = row.1;
            }
            inputs = &values.signal;
        }
    }
}
