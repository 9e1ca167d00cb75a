//! The forward and backward pass, for one sample or for SIMD lanes of them.
//!
//! ```text
//! forward    net = Σ wᵢxᵢ  (from w0 upwards)      o = f(net)
//! backward   δⱼ = f′(netⱼ) · Σₖ δₖwₖⱼ             ∂E/∂wᵢ = δxᵢ
//! ```

use alloc::{vec, vec::Vec};
use core::{array, mem};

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

/// Works through a layer two units at a time, where that lets them share each load. `$work` sees
/// `$units`, an array of one or two items.
macro_rules! in_pairs {
    ($items:expr, |$units:ident| $work:expr) => {
        let mut rest = $items;
        while N::IN_REGISTERS && rest.len() >= 2 {
            let Some(($units, later)) = rest.split_first_chunk_mut::<2>() else { unreachable!() };
            $work;
            rest = later;
        }
        for unit in rest {
            let $units = array::from_mut(unit);
            $work;
        }
    };
}

/// Splits off the weights of the next `K` units.
#[inline(always)]
fn next_rows<'a, T, const K: usize>(weights: &mut &'a [T], fan_in: usize) -> [&'a [T]; K] {
    let mut rows = [&[][..]; K];
    for row in &mut rows {
        (*row, *weights) = weights.split_at(fan_in);
    }
    rows
}

/// net = Σ wᵢxᵢ for the next `K` units.
#[inline(always)]
fn weigh<N: Number, const K: usize>(
    nets: &mut [N; K],
    weights: &mut &[N::Scalar],
    inputs: &[N],
    alarm: &mut N::Sum,
) {
    let rows: [_; K] = next_rows(weights, inputs.len());
    let mut sums: [N; K] = array::from_fn(|k| N::splat(&rows[k][0]).times(&inputs[0]));
    for i in 1..inputs.len() {
        for k in 0..K {
            sums[k] = sums[k].plus(&N::splat(&rows[k][i]).times(&inputs[i]));
        }
    }
    for sum in &sums {
        sum.nan_unless_finite().add_to(alarm);
    }
    *nets = sums;
}

/// Σₖ δₖwₖⱼ for the next `K` units j, whose weights in the first unit above are at `column`.
#[inline(always)]
fn blame<N: Number, const K: usize>(
    blames: &mut [N; K],
    (weights, fan_in): (&[N::Scalar], usize),
    column: &mut usize,
    above: &[N],
) {
    let mut at = *column;
    let mut sums: [N; K] = array::from_fn(|k| above[0].times(&N::splat(&weights[at + k])));
    for delta in &above[1..] {
        at += fan_in;
        for k in (0..K).rev() {
            sums[k] = sums[k].plus(&delta.times(&N::splat(&weights[at + k])));
        }
    }
    *blames = sums;
    *column += K;
}

/// Adds δxᵢ to the sums of the next `K` units.
#[inline(always)]
fn credit<N: Number, const K: usize>(deltas: [N; K], gradient: &mut &mut [N::Sum], inputs: &[N]) {
    let mut rows: [&mut [N::Sum]; K] = array::from_fn(|_| Default::default());
    for row in &mut rows {
        (*row, *gradient) = mem::take(gradient).split_at_mut(inputs.len());
    }
    for (i, input) in inputs.iter().enumerate() {
        let input = input.clone();
        for k in 0..K {
            deltas[k].times(&input).add_to(&mut rows[k][i]);
        }
    }
}

impl<N: Number> Pass<N> {
    #[inline(never)]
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

    #[inline(never)]
    pub fn forward(&mut self, network: &Network<N::Scalar>, mut weights: &[N::Scalar]) {
        let (mut inputs, mut alarm) = (&self.signal[..], N::empty_sum());
        for (layer, values) in network.layers().iter().zip(&mut self.layers) {
            in_pairs!(&mut values.nets[..], |nets| weigh(nets, &mut weights, inputs, &mut alarm));
            layer.activation.apply(&network.tie, &values.nets, &mut values.signal[self.slots..]);
            inputs = &values.signal;
        }
        if N::IN_REGISTERS {
            self.alarm = self.alarm.plus(&alarm);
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
    #[inline(never)]
    pub fn backward(&mut self, network: &Network<N::Scalar>, weights: &[N::Scalar]) {
        let mut layers = network.layers().iter().zip(&mut self.layers).rev();
        let Some((mut upper, mut above)) = layers.next() else { return };
        for (layer, values) in layers {
            let (links, mut column) = ((&weights[upper.weights()], upper.fan_in), self.slots);
            let LayerValues { nets, deltas, signal } = values;
            in_pairs!(&mut deltas[..], |units| blame(units, links, &mut column, &above.deltas));
            for ((delta, net), output) in deltas.iter_mut().zip(&*nets).zip(&signal[self.slots..]) {
                *delta = layer.activation.slope(net, output).times(delta);
            }
            (upper, above) = (layer, values);
        }
    }

    /// Adds δx to each weight's sum, after [`Self::backward`].
    #[inline(always)]
    pub fn accumulate(&mut self, mut gradient: &mut [N::Sum]) {
        let mut inputs = &self.signal[..];
        for values in &mut self.layers {
            in_pairs!(&mut values.deltas[..], |units| credit(units.clone(), &mut gradient, inputs));
            inputs = &values.signal;
        }
    }
}
