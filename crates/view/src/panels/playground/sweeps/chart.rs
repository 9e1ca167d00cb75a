//! A sweep's runs as dots: blue circles solve the task, orange squares do not.

use perceptron_lab::{
    Outcome,
    sweep::{Goal, Point as Run, Sweep, Varied},
};

use crate::{
    panels::playground::bare_plot,
    plot::{Axis, Class, Mark, Plot, Point, Scale, Stroke, extent},
    ui::Ui,
};

/// Random starts stand in rows of this many.
const STARTS_IN_A_ROW: usize = 50;

pub struct Chart {
    pub plot: Plot,
    /// The runs that are done, each with its place.
    pub dots: Vec<(usize, Point)>,
}

pub fn class(run: &Run) -> Class {
    match run.outcome {
        Outcome::Diverged => Class::Contested,
        _ => Class::of_side(run.solved),
    }
}

/// Of two runs that solve the task, the one for which this is less did better.
fn cost(goal: Goal, run: &Run) -> f64 {
    let cost = if goal == Goal::Converge { run.epochs as f64 } else { run.error.unwrap_or(0.0) };
    libm::log(cost.max(1e-12))
}

fn axes(ui: &Ui, varied: &Varied, names: &[String; 2], epochs: u64) -> Plot {
    match varied {
        Varied::Rate(_) => Plot::new(
            Axis::new(-3.15, 1.3, "η", Scale::Log),
            Axis::new(
                -0.04 * epochs as f64,
                1.06 * epochs as f64,
                ui.t("playground-epochs-needed"),
                Scale::Whole,
            ),
        ),
        Varied::Weights { values, .. } => {
            let [x, y] = [0, 1].map(|axis| {
                let reach = 1.08 * values[axis][0].to_f64().abs();
                Axis::new(-reach, reach, &names[axis], Scale::Linear)
            });
            Plot { true_angles: true, ..Plot::new(x, y) }
        }
        Varied::Seed(count) => {
            let rows = count.div_ceil(STARTS_IN_A_ROW) as f64;
            Plot { true_angles: true, ..bare_plot([-1.0, STARTS_IN_A_ROW as f64], [-rows, 1.0]) }
        }
    }
}

/// `names` are those of a map's two weights, and `epochs` is how long a run may take.
pub fn of(ui: &Ui, sweep: &Sweep, names: &[String; 2], epochs: u64, cursor: usize) -> Chart {
    let (varied, points) = (sweep.varied(), sweep.points());
    let runs = || points.iter().enumerate().filter_map(|(index, run)| Some((index, run.as_ref()?)));
    let place = |index: usize, run: &Run| match varied {
        Varied::Rate(rates) => [
            libm::log10(rates[index].to_f64()),
            if run.solved { run.epochs } else { epochs } as f64,
        ],
        Varied::Weights { values: [across, up], .. } => {
            [across[index % across.len()].to_f64(), up[index / across.len()].to_f64()]
        }
        Varied::Seed(_) => [(index % STARTS_IN_A_ROW) as f64, -((index / STARTS_IN_A_ROW) as f64)],
    };
    let mut plot = axes(ui, varied, names, epochs);
    let solved = || runs().filter(|(_, run)| run.solved);
    if matches!(varied, Varied::Rate(_)) {
        let points = solved().map(|(index, run)| place(index, run)).collect();
        plot.marks.push(Mark::Line { points, stroke: Stroke::solid(Class::HIGH.ink(), 1.5) });
    }
    let costs = solved().map(|(_, run)| cost(sweep.goal(), run));
    let [best, worst] = extent(costs);
    let shaded = matches!(varied, Varied::Weights { .. }) && worst > best;
    let radius = if matches!(varied, Varied::Seed(_)) { 2.8 } else { 4.0 };
    plot.marks.extend(runs().map(|(index, run)| {
        let lag = || (cost(sweep.goal(), run) - best) / (worst - best);
        let opacity = if shaded && run.solved { 1.0 - 0.65 * lag() } else { 1.0 };
        Mark::sample(place(index, run), class(run), radius, opacity)
    }));
    let dots: Vec<_> = runs().map(|(index, run)| (index, place(index, run))).collect();
    let ring = |&(_, at): &(usize, Point)| Mark::now_ring(at, radius + 4.0);
    plot.marks.extend(dots.iter().find(|dot| dot.0 == cursor).map(ring));
    Chart { plot, dots }
}
