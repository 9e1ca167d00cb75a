//! Starting a sweep, keeping it going, and opening one of its runs.

use std::{cell::RefCell, rc::Rc};

use perceptron_core::Exact;
use perceptron_lab::{
    Checked, Outcome,
    sweep::{Sweep, Varied},
};

use crate::{Workbench, bench::Local, text::plain, ui::Ui};

pub const STARTS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Rate,
    Weights,
    Starts,
}

pub struct Started {
    pub kind: Kind,
    pub sweep: RefCell<Sweep>,
    pub epochs: u64,
    /// The two weights of a map.
    pub names: [String; 2],
    base: Rc<Checked>,
}

#[derive(Clone, Default)]
pub struct Sweeps {
    /// How long each run may take, if the student chose it.
    pub epochs: Option<u64>,
    /// The two weights of a map, if the student chose them.
    pub places: Option<[usize; 2]>,
    /// The run that is described, and that the button opens.
    pub cursor: usize,
    pub stopped: bool,
    pub started: Option<Rc<Started>>,
    /// The run that was opened last.
    opened: Option<Rc<Checked>>,
    serial: u64,
}

impl Local for Sweeps {
    const NAME: &'static str = "sweeps";
}

impl Sweeps {
    /// Small tables can afford long runs, and need them.
    pub fn epochs(&self, checked: &Checked) -> u64 {
        self.epochs.unwrap_or(if checked.rows.training.len() <= 16 { 2000 } else { 100 })
    }

    /// The first unit's first two links, unless others were chosen.
    pub fn places(&self, checked: &Checked) -> [usize; 2] {
        let count = checked.initial.len();
        let first = checked.network.bias.slots().min(count.saturating_sub(2));
        let chosen = self.places.filter(|places| places.iter().all(|&place| place < count));
        chosen.unwrap_or([first, first + 1])
    }

    /// Whether the experiment has been edited since the sweep was started from it.
    pub fn is_outdated(&self, now: &Rc<Checked>) -> bool {
        let mut own = self.started.iter().map(|started| &started.base).chain(&self.opened);
        !own.any(|own| Rc::ptr_eq(own, now) || own.experiment == now.experiment)
    }

    /// Works on the sweep between frames, and tells whether it is still filling in.
    pub fn keep_going(&self, ui: &Ui, started: &Rc<Started>) -> bool {
        let (key, started) = ((Rc::as_ptr(started), self.serial), started.clone());
        let work = ui.bench.cache.later("sweep", key, async move |pace| {
            while started.sweep.borrow_mut().advance() {
                pace.rest().await;
            }
        });
        work.pending
    }
}

pub fn start(bench: &mut Workbench, kind: Kind) {
    let (state, base) = (bench.local::<Sweeps>(), bench.checked().clone());
    let places = state.places(&base);
    let epochs = state.epochs(&base).min(base.experiment.training.max_epochs());
    let varied = match kind {
        Kind::Rate => Varied::usual_rates(),
        Kind::Weights => Varied::square(places, &Exact::integer(3), 12),
        Kind::Starts => Varied::Seed(STARTS),
    };
    let sweep = match Sweep::new(&base, varied, epochs) {
        Ok(sweep) => RefCell::new(sweep),
        Err(problem) => return bench.say_unchanged(problem.message),
    };
    let symbols = crate::text::Symbols { checked: &base, notation: bench.session.notation };
    let names = places.map(|place| plain(&symbols.weight(place)));
    let started = Some(Rc::new(Started { kind, sweep, epochs, names, base }));
    bench.update_local(|state: &mut Sweeps| {
        (state.started, state.opened, state.cursor, state.stopped) = (started, None, 0, false);
        state.serial += 1;
    });
}

/// Opens a run at the epoch that its dot stands for. It can be played on from there.
pub fn open(bench: &mut Workbench, started: &Started, index: usize) {
    let sweep = started.sweep.borrow();
    let Some(run) = sweep.points().get(index).copied().flatten() else { return };
    let mut experiment = sweep.experiment(index);
    experiment.training.max_epochs = started.base.experiment.training.max_epochs;
    let epochs = run.epochs + u64::from(run.outcome == Outcome::Diverged);
    let steps = epochs * experiment.steps_per_epoch();
    bench.open_run(experiment, steps);
    let opened = Some(bench.checked().clone());
    bench.update_local(|state: &mut Sweeps| (state.opened, state.cursor) = (opened, index));
}
