//! How well a model does on the training and the test rows, in terms other than its loss.

use perceptron_core::{Exact, Pace};

use crate::{
    Checked, Model, Value,
    experiment::{Data, Num},
};

/// What the targets ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// One column of two values. Class 1 is the higher.
    TwoClasses {
        middle: Exact,
    },
    /// A column for each class, of which one is high in every row.
    OneHot {
        classes: usize,
    },
    /// Several two-valued columns, each a question of its own.
    Flags {
        middle: Exact,
    },
    Values,
}

impl Task {
    /// `None` without targets.
    pub fn of(data: &Data) -> Option<Self> {
        let targets = data.all_targets();
        let (low, high) = (targets.clone().min()?, targets.clone().max()?);
        let constant = low == high;
        let is_value = match &data.generator {
            Some(generator) => generator.classes().is_none(),
            None if constant => low.abs() != Exact::ONE && !low.is_zero(),
            None => targets.clone().any(|target| target != low && target != high),
        };
        let middle = match constant && *low >= Exact::ZERO {
            true => Exact::ratio(1, 2),
            false if constant => Exact::ZERO,
            false => (low + high) * Exact::ratio(1, 2),
        };
        let one_high = |row: &Vec<Num>| row.iter().filter(|target| target.0 > middle).count() == 1;
        Some(match data.target_count() {
            _ if is_value => Self::Values,
            1 => Self::TwoClasses { middle },
            classes if data.targets.iter().flatten().all(one_high) => Self::OneHot { classes },
            _ => Self::Flags { middle },
        })
    }

    pub fn classes(&self) -> Option<usize> {
        match self {
            Self::TwoClasses { .. } => Some(2),
            Self::OneHot { classes } => Some(*classes),
            Self::Flags { .. } | Self::Values => None,
        }
    }

    /// The class that a row of outputs or targets stands for. `None` for a tie.
    pub fn class_of(&self, row: &[f64]) -> Option<usize> {
        match self {
            Self::TwoClasses { middle } => side(row[0], middle).map(usize::from),
            Self::OneHot { .. } => {
                let largest = row.iter().copied().fold(f64::MIN, f64::max);
                let mut winners = (0..row.len()).filter(|&class| row[class] == largest);
                winners.next().filter(|_| winners.next().is_none())
            }
            Self::Flags { .. } | Self::Values => None,
        }
    }

    fn is_right(&self, Answer { outputs, targets }: &Answer) -> bool {
        match self {
            Self::Flags { middle } => {
                outputs.iter().zip(targets).all(|(&o, &d)| side(o, middle) == side(d, middle))
            }
            _ => self.class_of(outputs) == self.class_of(targets),
        }
    }
}

fn side(value: f64, middle: &Exact) -> Option<bool> {
    let middle = middle.to_f64();
    (value != middle).then_some(value > middle)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Confusion {
    /// `[true class][class given]`
    pub counts: Vec<Vec<u32>>,
    /// By true class, the rows whose outputs tie. They count as wrong.
    pub undecided: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub rows: usize,
    /// How many rows are classified rightly. `None` for [`Task::Values`].
    pub right: Option<usize>,
    /// Where the task has classes.
    pub confusion: Option<Confusion>,
    /// R², the share of the targets' variance that is explained, for [`Task::Values`] that vary.
    pub explained: Option<f64>,
}

impl Score {
    pub fn accuracy(&self) -> Option<f64> {
        self.right.map(|right| right as f64 / self.rows as f64)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scores {
    pub training: Score,
    /// `None` without test rows.
    pub test: Option<Score>,
}

#[derive(Default)]
struct Answer {
    outputs: Vec<f64>,
    targets: Vec<f64>,
}

/// Adds up a score row by row.
struct Tally<'a> {
    task: &'a Task,
    score: Score,
    /// Each target's running mean, and the squares about them (Welford's method).
    means: Vec<f64>,
    variation: f64,
    missed: f64,
}

impl<'a> Tally<'a> {
    fn new(task: &'a Task, columns: usize) -> Self {
        let blank = |classes| Confusion {
            counts: vec![vec![0; classes]; classes],
            undecided: vec![0; classes],
        };
        let score = Score {
            rows: 0,
            right: (*task != Task::Values).then_some(0),
            confusion: task.classes().map(blank),
            explained: None,
        };
        Self { task, score, means: vec![0.0; columns], variation: 0.0, missed: 0.0 }
    }

    fn add(&mut self, answer: &Answer) {
        let Self { task, score, .. } = self;
        score.rows += 1;
        if let (Some(confusion), Some(class)) =
            (&mut score.confusion, task.class_of(&answer.targets))
        {
            match task.class_of(&answer.outputs) {
                Some(given) => confusion.counts[class][given] += 1,
                None => confusion.undecided[class] += 1,
            }
        }
        if let Some(right) = &mut score.right {
            return *right += usize::from(task.is_right(answer));
        }
        for ((o, d), mean) in answer.outputs.iter().zip(&answer.targets).zip(&mut self.means) {
            let off = d - *mean;
            *mean += off / score.rows as f64;
            self.variation += off * (d - *mean);
            self.missed += (d - o) * (d - o);
        }
        score.explained = Some(1.0 - self.missed / self.variation).filter(|r2| r2.is_finite());
    }
}

/// `None` without targets.
pub async fn scores(checked: &Checked, model: &dyn Model, pace: &Pace) -> Option<Scores> {
    let (task, targets) = (checked.task()?, checked.experiment.data.targets.as_ref()?);
    let outputs = model.outputs(pace).await;
    let mut answer = Answer::default();
    let mut score = async |rows: &[u32]| {
        let mut tally = Tally::new(task, targets[0].len());
        for &row in rows {
            answer.outputs.clear();
            answer.outputs.extend(outputs[row as usize].iter().map(Value::to_f64));
            answer.targets.clear();
            answer.targets.extend(targets[row as usize].iter().map(|target| target.0.to_f64()));
            tally.add(&answer);
            pace.spend(40 * answer.targets.len() as u64).await;
        }
        tally.score
    };
    let (training, test) = (score(&checked.rows.training).await, score(&checked.rows.test).await);
    Some(Scores { training, test: Some(test).filter(|test| test.rows > 0) })
}
