//! The polygons that a student has drawn. Changing them rebuilds the experiment's network.

use std::rc::Rc;

use perceptron_core::{
    Exact, Job, Pace,
    number::plain_characters,
    polygons::{PolygonError, region},
};
use perceptron_lab::{Experiment, Message, experiment::Num, message};
use serde::{Deserialize, Serialize};

use super::steepness::{self, Weights};
use crate::{Workbench, bench::Local, plot::Point, ui::spelling};

const MOST_CORNERS: usize = 100;
/// The work that may go into one network. Only edges that cross very often need more.
const MOST_WORK: u64 = 30_000_000;

pub type Corner = [Num; 2];

/// A corner's polygon, where the open one comes last, and its place in that.
pub type Place = (usize, usize);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sketch {
    pub polygons: Vec<Vec<Corner>>,
    /// The corners so far of the polygon being drawn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Corner>,
}

impl Local for Sketch {
    const NAME: &'static str = "drawing";

    fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    fn kept(&self) -> Option<serde_json::Value> {
        serde_json::from_str(&serde_json::to_string(self).ok()?).ok()
    }
}

pub fn at(corner: &Corner) -> Point {
    corner.each_ref().map(|coordinate| coordinate.0.to_f64())
}

pub fn spelled(polygon: &[Corner]) -> String {
    let corner = |[x, y]: &Corner| format!("({}, {})", spelling(&x.0), spelling(&y.0));
    polygon.iter().map(corner).collect::<Vec<_>>().join(" ")
}

/// Reads pairs of numbers, with any brackets, commas and semicolons between them.
pub fn parse(text: &str) -> Result<Vec<Corner>, Message> {
    let text: String = plain_characters(text).collect();
    let words = text.split(|c: char| c.is_whitespace() || "()[],;".contains(c));
    let numbers = words.filter(|word| !word.is_empty()).map(Num::parse);
    match numbers.collect::<Result<Vec<_>, _>>()?.as_chunks() {
        (corners, []) if corners.len() >= 3 => Ok(corners.to_vec()),
        _ => Err(message!("drawing-pairs")),
    }
}

pub fn is_locked(bench: &Workbench) -> bool {
    bench.is_locked("network") || bench.is_locked("weights")
}

/// The threshold network that fires on exactly these polygons.
pub async fn network(polygons: &[Vec<Corner>], pace: &Pace) -> Result<Weights, Message> {
    let exact = |polygon: &Vec<Corner>| polygon.iter().map(|c| c.clone().map(|x| x.0)).collect();
    match region(&polygons.iter().map(exact).collect::<Vec<_>>(), pace).await {
        Ok(region) => Ok(region.layers),
        Err(PolygonError::NoPolygons) => Ok(vec![vec![vec![Exact::ONE, Exact::ZERO, Exact::ZERO]]]),
        Err(PolygonError::NoArea { polygon }) => {
            Err(message!("drawing-no-area", number = polygon + 1))
        }
        Err(PolygonError::TooManyVertices | PolygonError::TooIntricate) => {
            Err(message!("drawing-too-intricate"))
        }
    }
}

impl Sketch {
    /// A link may bring any number of corners, and too many count as none.
    pub fn of(bench: &Workbench) -> Rc<Self> {
        Some(bench.local::<Self>()).filter(|sketch| !sketch.is_too_large()).unwrap_or_default()
    }

    fn is_too_large(&self) -> bool {
        self.polygons.len() > MOST_CORNERS || self.corners().nth(MOST_CORNERS).is_some()
    }

    pub fn corners(&self) -> impl Iterator<Item = (Place, &Corner)> {
        let all = self.polygons.iter().chain([&self.open]).enumerate();
        all.flat_map(|(polygon, corners)| {
            corners.iter().enumerate().map(move |(index, corner)| ((polygon, index), corner))
        })
    }

    pub fn can_close(&self) -> bool {
        self.open.len() >= 3
    }

    pub fn close(&mut self) {
        if self.can_close() {
            self.polygons.push(std::mem::take(&mut self.open));
        }
    }

    pub fn remove_polygon(&mut self, index: usize) {
        if index < self.polygons.len() {
            self.polygons.remove(index);
        }
    }

    pub fn move_corner(&mut self, (polygon, index): Place, to: Corner) {
        if let Some(corner) =
            self.polygons.get_mut(polygon).unwrap_or(&mut self.open).get_mut(index)
        {
            *corner = to;
        }
    }

    /// A triangle goes with its corner.
    pub fn remove_corner(&mut self, (polygon, index): Place) {
        match self.polygons.get_mut(polygon) {
            Some(corners) if corners.len() <= 3 => self.remove_polygon(polygon),
            Some(corners) => drop(corners.remove(index)),
            None => drop(self.open.remove(index)),
        }
    }

    fn adopt(self, bench: &mut Workbench, gesture: &str, rebuild: bool) -> Result<(), Message> {
        if self.is_too_large() {
            return Err(message!("drawing-too-many", limit = MOST_CORNERS));
        }
        if rebuild {
            let built =
                Job::new(async |pace| network(&self.polygons, pace).await).advance_by(MOST_WORK);
            let weights = built.ok_or(message!("drawing-too-intricate"))??;
            let layers = steepness::layers(weights, 1, steepness::of(bench.checked()));
            let drawn = Experiment::untrained(bench.experiment().data.clone(), layers);
            bench.try_edit(gesture, |experiment| *experiment = drawn)?;
        }
        // An open polygon changes no network, but is a step to undo all the same.
        bench.remember(Some(gesture));
        bench.update_local(|sketch: &mut Self| *sketch = self);
        Ok(())
    }

    /// If there is no network for the new polygons, the old ones stay.
    pub fn change(
        bench: &mut Workbench,
        gesture: &str,
        change: impl FnOnce(&mut Self),
    ) -> Result<(), Message> {
        let old = Self::of(bench);
        let mut new = Self::clone(&old);
        change(&mut new);
        let rebuild = new.polygons != old.polygons;
        if rebuild || new.open != old.open { new.adopt(bench, gesture, rebuild) } else { Ok(()) }
    }

    fn once(bench: &mut Workbench, edit: impl FnOnce(&mut Workbench) -> Result<(), Message>) {
        bench.end_gesture();
        let refusal = edit(bench).err();
        bench.notice = refusal.into_iter().flat_map(|why| [message!("not-changed"), why]).collect();
        bench.end_gesture();
    }

    /// A change that is one step to undo, and says so if it is refused.
    pub fn change_once(bench: &mut Workbench, change: impl FnOnce(&mut Self)) {
        Self::once(bench, |bench| Self::change(bench, "sketch", change));
    }

    /// Also clears a network that was never drawn.
    pub fn clear(bench: &mut Workbench) {
        Self::once(bench, |bench| Self::default().adopt(bench, "sketch", true));
    }
}
