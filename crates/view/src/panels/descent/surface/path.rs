//! The way that a run takes over the surface.

use std::rc::Rc;

use perceptron_lab::EpochPoint;

use crate::{
    plot::{Ink, Mark, Plot, Point, Stroke},
    ui::Ui,
};

pub const TAKEN: Stroke = Stroke::solid(Ink::Text, 1.6);
pub const AHEAD: Stroke = Stroke::dashed(Ink::Muted, 1.2);
/// Every step up to this one is drawn. Later ones are thinned, ever more.
const EVERY_STEP: u64 = 150;

pub struct Path {
    /// Step numbers, and the weights after them.
    points: Vec<(u64, Point)>,
    /// Whether the run is over, with less error than it began with.
    pub descends: bool,
    identity: (u64, [usize; 2]),
}

impl Path {
    pub fn find(ui: &Ui, axes: [usize; 2]) -> Option<Rc<Self>> {
        let (replay, history) = (ui.bench.run.replay.clone(), ui.bench.run.history());
        let (identity, over) = ((ui.bench.revision(), axes), ui.bench.is_over());
        // While the run goes on, the path grows by doubling, so that each stretch gets finished.
        let last = match ui.bench.is_training() {
            true => (history.steps + 1).next_power_of_two() / 2,
            false => history.steps,
        };
        let error = |point: Option<EpochPoint>| point.and_then(|point| point.error);
        let descends = over && error(history.latest) < error(history.curve().first().copied());
        drop(history);
        let later = ui.bench.cache.later("path", (identity, last, over), async move |pace| {
            let next =
                |&step: &u64| (step < last).then(|| last.min(step + 1 + step / EVERY_STEP * 3));
            let mut points = Vec::new();
            for step in std::iter::successors(Some(0), next) {
                let model = replay.model(step, pace).await;
                points.push((step, axes.map(|place| model.weight(place).to_f64())));
                pace.spend(3000).await;
            }
            Self { points, descends, identity }
        });
        later.latest.filter(|path| path.identity == identity)
    }

    pub fn end(&self) -> Option<Point> {
        self.points.last().map(|(_, point)| *point)
    }

    /// `now` is where the run stands after `position` steps.
    pub fn marks(&self, plot: &Plot, position: u64, now: Point) -> Vec<Mark> {
        let is_near = |[x, y]: &Point| {
            (x - plot.x.min).abs() < 100.0 * plot.x.span()
                && (y - plot.y.min).abs() < 100.0 * plot.y.span()
        };
        let part = |keep: &dyn Fn(u64) -> bool| -> Vec<Point> {
            self.points.iter().filter(|(step, _)| keep(*step)).map(|(_, at)| *at).collect()
        };
        let near =
            |parts: [Vec<Point>; 2]| parts.concat().into_iter().take_while(is_near).collect();
        let taken: Vec<Point> = near([part(&|step| step < position), vec![now]]);
        let ahead = near([vec![now], part(&|step| step > position)]);
        let dot = |&at| Mark::disc(at, Ink::Text, 2.2);
        // Dots that would touch are left out: their pale rims would eat the line.
        let mut apart = taken.clone();
        apart.dedup_by(|a, b| {
            libm::hypot((a[0] - b[0]) / plot.x.span(), (a[1] - b[1]) / plot.y.span()) < 0.018
        });
        apart.retain(|at| taken.iter().take(EVERY_STEP as usize).any(|early| early == at));
        let lines = [(ahead, AHEAD), (taken, TAKEN)];
        let lines = lines.into_iter().map(|(points, stroke)| Mark::Line { points, stroke });
        lines.chain(apart.iter().map(dot)).collect()
    }
}
