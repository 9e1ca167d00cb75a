//! Many runs of one experiment with one thing varied, computed a slice at a time.

use std::{
    cell::{Ref, RefCell},
    cmp::Reverse,
    rc::Rc,
};

use perceptron_core::{Exact, Job, Pace};

use crate::{
    Checked, Experiment, History, Outcome, Problem, Replay, edit,
    experiment::Count,
    limits, message,
    score::{Task, scores},
};

/// What differs from run to run.
#[derive(Clone, Debug, PartialEq)]
pub enum Varied {
    Rate(Vec<Exact>),
    /// Two initial weights, by their places in the flat list. In the list of points, the first
    /// weight changes faster.
    Weights {
        places: [usize; 2],
        values: [Vec<Exact>; 2],
    },
    /// Random initial weights from the seeds 1 to this number.
    Seed(usize),
}

impl Varied {
    /// Ten rates to a decade, from 0.001 to 10.
    pub fn usual_rates() -> Self {
        const DECADE: [i64; 10] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80];
        let rate = |at: usize| Exact::ratio(DECADE[at % 10] * 10_i64.pow(at as u32 / 10), 10_000);
        Self::Rate((0..=40).map(rate).collect())
    }

    /// Both weights from −`reach` to `reach`, in `steps` equal steps on each side of 0.
    pub fn square(places: [usize; 2], reach: &Exact, steps: u8) -> Self {
        let steps = i64::from(steps.max(1));
        let values: Vec<_> = (-steps..=steps).map(|at| reach * Exact::ratio(at, steps)).collect();
        Self::Weights { places, values: [values.clone(), values] }
    }

    /// Columns and rows.
    pub fn size(&self) -> [usize; 2] {
        match self {
            Self::Rate(rates) => [rates.len(), 1],
            Self::Weights { values, .. } => [values[0].len(), values[1].len()],
            Self::Seed(count) => [*count, 1],
        }
    }
}

/// What counts as solving the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The outcome `converged`: under a perceptron rule, or with a `targetError`.
    Converge,
    /// The run ends with at least [`Goal::PERCENT`] of the training rows classified rightly.
    Accuracy,
    /// The run ends with at least [`Goal::PERCENT`] of the training targets' variance explained.
    Fit,
}

impl Goal {
    pub const PERCENT: u32 = 95;

    /// `None` without targets.
    pub fn of(checked: &Checked) -> Option<Self> {
        let stops = checked.experiment.training.target_error.is_some();
        Some(match checked.task()? {
            _ if stops || checked.rule().is_perceptron() => Self::Converge,
            Task::Values => Self::Fit,
            _ => Self::Accuracy,
        })
    }
}

/// How one run went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub outcome: Outcome,
    pub solved: bool,
    /// The epochs that the run took. Where rates are compared and the run goes on past its goal,
    /// an epoch that met the goal when the one before had not, found by bisection.
    pub epochs: u64,
    /// The training error at the end.
    pub error: Option<f64>,
}

struct Runs {
    base: Checked,
    varied: Varied,
    goal: Goal,
    points: RefCell<Vec<Option<Point>>>,
}

impl Runs {
    fn experiment(&self, index: usize) -> Experiment {
        let mut experiment = self.base.experiment.clone();
        match &self.varied {
            Varied::Rate(rates) => edit::change_rate(&mut experiment, 0, rates[index].clone()),
            Varied::Seed(_) => edit::randomise(&mut experiment, index as u64 + 1),
            Varied::Weights { places, values: [across, down] } => {
                let mut weights = self.base.initial.clone();
                weights[places[0]] = across[index % across.len()].clone();
                weights[places[1]] = down[index / across.len()].clone();
                edit::set_weights(&mut experiment, &self.base, |place| weights[place].clone());
            }
        }
        experiment
    }

    async fn point(&self, index: usize, pace: &Pace) -> Option<Point> {
        let checked = self.base.edited(self.experiment(index)).ok()?;
        let replay = <dyn Replay>::of(&checked, History::default());
        replay.drive(pace).await;
        let History { outcome, steps, mut epochs, latest, .. } = replay.history().take();
        let meets_goal = async |steps: u64| {
            let scores = scores(&checked, &*replay.model(steps, pace).await, pace).await;
            let share = scores.and_then(|all| all.training.accuracy().or(all.training.explained));
            share >= Some(f64::from(Goal::PERCENT) / 100.0)
        };
        let solved = match (outcome?, self.goal) {
            (Outcome::Converged, _) => true,
            (Outcome::Diverged, _) | (_, Goal::Converge) => false,
            _ => meets_goal(steps).await,
        };
        if solved && self.goal != Goal::Converge && matches!(self.varied, Varied::Rate(_)) {
            let mut earliest = 0;
            while earliest < epochs {
                let middle = earliest.midpoint(epochs);
                match meets_goal(middle * checked.experiment.steps_per_epoch()).await {
                    true => epochs = middle,
                    false => earliest = middle + 1,
                }
            }
        }
        Some(Point { outcome: outcome?, solved, epochs, error: latest?.error })
    }

    async fn fill(&self, pace: &Pace) {
        let [columns, rows] = self.varied.size();
        let mut order: Vec<usize> = (0..columns * rows).collect();
        if !matches!(self.varied, Varied::Seed(_)) {
            // Coarse to fine, so that the whole picture shows early.
            order.sort_by_key(|at| Reverse(((at % columns) | (at / columns)).trailing_zeros()));
        }
        let data = &self.base.experiment.data;
        let values = data.inputs.len() * self.base.network.inputs() + self.base.initial.len();
        for index in order {
            pace.spend(10_000 + 40 * values as u64).await;
            // A run that cannot start has overflowed at once.
            let overflow =
                Point { outcome: Outcome::Diverged, solved: false, epochs: 0, error: None };
            let point = self.point(index, pace).await.unwrap_or(overflow);
            self.points.borrow_mut()[index] = Some(point);
        }
    }
}

/// Dropping a sweep cancels it.
pub struct Sweep {
    runs: Rc<Runs>,
    job: Job<'static, ()>,
}

impl Sweep {
    /// Each run ends at the experiment's own limit or after `max_epochs`, whichever comes first.
    pub fn new(checked: &Checked, varied: Varied, max_epochs: u64) -> Result<Self, Problem> {
        let goal = Goal::of(checked).ok_or(message!("problem-sweep-targets").at("data.targets"))?;
        let [columns, rows] = varied.size();
        let (count, limit) = (columns.saturating_mul(rows), limits::SWEEP_RUNS);
        match &varied {
            _ if count > limit => Err(message!("problem-too-many", count = count, limit = limit)),
            Varied::Rate(rates) if rates.iter().any(|rate| rate.sign().is_le()) => {
                Err(message!("problem-rate"))
            }
            &Varied::Weights { places: [a, b], .. }
                if a == b || a.max(b) >= checked.initial.len() =>
            {
                Err(message!("problem-sweep-weights"))
            }
            _ => Ok(()),
        }
        .map_err(|message| message.at(""))?;

        let mut experiment = checked.experiment.clone();
        if max_epochs < experiment.training.max_epochs() {
            experiment.training.max_epochs = Some(Count(max_epochs));
        }
        let points = RefCell::new(vec![None; count]);
        let runs = Rc::new(Runs { base: checked.edited(experiment)?, varied, goal, points });
        let filled = runs.clone();
        Ok(Self { runs, job: Job::new(async move |pace| filled.fill(pace).await) })
    }

    /// Works for one slice, and tells whether there is more to do.
    pub fn advance(&mut self) -> bool {
        self.job.advance();
        !self.job.is_done()
    }

    pub fn varied(&self) -> &Varied {
        &self.runs.varied
    }

    pub fn goal(&self) -> Goal {
        self.runs.goal
    }

    /// One for each run. `None` until that run is done.
    pub fn points(&self) -> Ref<'_, [Option<Point>]> {
        Ref::map(self.runs.points.borrow(), Vec::as_slice)
    }

    /// How many runs have solved the task, and how many are done.
    pub fn tally(&self) -> (usize, usize) {
        let count = |(solved, done), point: &Point| (solved + usize::from(point.solved), done + 1);
        self.points().iter().flatten().fold((0, 0), count)
    }

    /// The experiment whose run a point stands for.
    pub fn experiment(&self, index: usize) -> Experiment {
        self.runs.experiment(index)
    }
}
