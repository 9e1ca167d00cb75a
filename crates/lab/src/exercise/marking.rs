//! Marks answers in the order of the working, and goes on from the student's own numbers.

use perceptron_core::Exact;

use super::{Answers, Kind, Slip, Variant, engine::Matrix};
use crate::{Message, SampleRecord, experiment::Num};

/// The decimal places that a rounded answer is asked for.
pub const PLACES: u32 = 4;
/// Leaves room for the rounding of a product's factors.
const TOLERANCE: Exact = Exact::ratio(2, 10_000);

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Blank,
    /// Filled in, but it can only be marked together with a cell that is not.
    Waiting,
    Unreadable(Message),
    Right,
    /// Rightly worked from an earlier answer that is wrong.
    Follows,
    /// Wrong only by slips that have already cost a mark.
    Repeated(Vec<Slip>),
    Slipped(Vec<Slip>),
    Wrong(Option<Message>),
    /// Part of a proof that the student did not choose.
    Unused,
}

impl Verdict {
    pub fn earns(&self) -> bool {
        matches!(self, Self::Right | Self::Follows | Self::Repeated(_) | Self::Unused)
    }
}

pub struct Marking {
    /// One for each of the variant's cells.
    pub verdicts: Vec<Verdict>,
    /// Whether each line of working earns its mark.
    pub lines: Vec<bool>,
    /// What the student's own weights do with each sample, where weights are the answer.
    pub samples: Vec<SampleRecord>,
}

impl Marking {
    pub fn marks(&self) -> usize {
        self.lines.iter().filter(|&&earned| earned).count()
    }

    /// From 0 to 100.
    pub fn score(&self) -> usize {
        (200 * self.marks() / self.lines.len()).div_ceil(2)
    }

    /// The slips that cost a mark, each once.
    pub fn slips(&self) -> Vec<Slip> {
        slips_in(&self.verdicts)
    }
}

fn slips_in(verdicts: &[Verdict]) -> Vec<Slip> {
    let mut found = Vec::new();
    for verdict in verdicts {
        let Verdict::Slipped(slips) = verdict else { continue };
        for slip in slips {
            if !found.contains(slip) {
                found.push(*slip);
            }
        }
    }
    found
}

/// Every way in which some cells come out from the student's earlier numbers, with slips made.
pub(super) type Work<'a> = &'a dyn Fn(&[Slip]) -> Matrix;

pub(super) struct Marker<'a> {
    pub variant: &'a Variant,
    pub answers: &'a Answers,
    /// Of the cells marked so far.
    pub verdicts: Vec<Verdict>,
    pub samples: Vec<SampleRecord>,
    /// The slip to name where several explain a cell.
    favoured: Option<Slip>,
}

impl<'a> Marker<'a> {
    pub fn new(variant: &'a Variant, answers: &'a Answers, favoured: Option<Slip>) -> Self {
        Self { variant, answers, verdicts: Vec::new(), samples: Vec::new(), favoured }
    }

    /// The numbers in the next cells, or why a cell has none.
    pub fn read(&self, count: usize) -> Vec<Result<Exact, Verdict>> {
        let cells = self.variant.cells[self.verdicts.len()..][..count].iter();
        let number = |text: Option<&String>| match text.map_or("", |text| text.trim()) {
            "" => Err(Verdict::Blank),
            text => Num::parse(text).map(|number| number.0).map_err(Verdict::Unreadable),
        };
        cells.map(|cell| number(self.answers.get(&cell.id))).collect()
    }

    /// The numbers in the next cells, which are only of use together. If any lacks one, this
    /// marks them all.
    pub fn read_all(&mut self, count: usize) -> Option<Vec<Exact>> {
        let given = self.read(count);
        let numbers = given.iter().map(|cell| cell.clone().ok()).collect::<Option<_>>();
        if numbers.is_none() {
            self.verdicts
                .extend(given.into_iter().map(|cell| cell.err().unwrap_or(Verdict::Waiting)));
        }
        numbers
    }

    pub fn give(&mut self, count: usize, verdict: Verdict) {
        self.verdicts.extend(std::iter::repeat_n(verdict, count));
    }

    fn agrees(&self, given: &Exact, expected: &Exact) -> bool {
        let is_short = (expected * Exact::integer(10_i64.pow(PLACES))).to_integer().is_some();
        let is_exact = is_short && self.variant.kind != Kind::Backprop;
        if is_exact { given == expected } else { (given - expected).abs() <= TOLERANCE }
    }

    fn is_rough(&self, given: &Exact, expected: &Exact) -> bool {
        let is_rounded_to = |scale: i64| {
            let is_short = (given * Exact::integer(scale)).to_integer().is_some();
            is_short && (given - expected).abs() <= Exact::ratio(1, 2 * scale) + TOLERANCE
        };
        self.variant.kind == Kind::Backprop && [100, 1000].into_iter().any(is_rounded_to)
    }

    /// The slips that account for the most cells, and what they give. Those that the student has
    /// made before are tried first. Two at once must account for every cell.
    fn explain(
        &self,
        given: &[Result<Exact, Verdict>],
        (slips, known): (&[Slip], &[Slip]),
        work: Work,
    ) -> Option<(Vec<Slip>, Vec<Exact>)> {
        let news = |set: &[Slip]| set.iter().filter(|slip| !known.contains(slip)).count();
        let mut sets: Vec<Vec<Slip>> = slips.iter().map(|&slip| vec![slip]).collect();
        sets.rotate_left(slips.iter().position(|&slip| Some(slip) == self.favoured).unwrap_or(0));
        for (index, &first) in slips.iter().enumerate() {
            sets.extend(slips[index + 1..].iter().map(|&second| vec![first, second]));
        }
        let filled = given.iter().flatten().count();
        let (mut best, mut most) = (None, 0);
        for new_slips in 0..=filled.min(2) {
            for set in sets.iter().filter(|set| news(set) == new_slips) {
                for values in work(set) {
                    let pairs = given.iter().zip(&values);
                    let agreeing =
                        pairs.filter(|(a, b)| a.as_ref().is_ok_and(|a| self.agrees(a, b))).count();
                    if agreeing == filled {
                        return Some((set.clone(), values));
                    } else if agreeing > most && set.len() == 1 {
                        (best, most) = (Some((set.clone(), values)), agreeing);
                    }
                }
            }
        }
        best
    }

    /// Marks the next `count` cells. Gives the numbers to go on from: the student's, and where
    /// there is none, what the student should have got.
    pub fn part(&mut self, count: usize, slips: &[Slip], work: Work) -> Vec<Exact> {
        let (first, given) = (self.verdicts.len(), self.read(count));
        let key: Vec<Exact> =
            self.variant.key[first..][..count].iter().flatten().cloned().collect();
        let own = work(&[]).pop().unwrap_or_else(|| key.clone());
        let line = self.variant.cells[first].line;
        let line_start = self.variant.cells.partition_point(|cell| cell.line < line);
        let known = slips_in(&self.verdicts[..line_start]);
        // Until something is wrong, the student's numbers differ from the key by rounding only.
        let on_track = self.verdicts.iter().all(|v| matches!(v, Verdict::Right | Verdict::Blank));
        let slipped = |slips: Vec<Slip>| match slips.iter().all(|slip| known.contains(slip)) {
            true => Verdict::Repeated(slips),
            false => Verdict::Slipped(slips),
        };
        let mut explanation = None;
        for (index, cell) in given.iter().enumerate() {
            let verdict = match cell {
                Err(verdict) => verdict.clone(),
                Ok(value) if self.agrees(value, &key[index]) => Verdict::Right,
                Ok(value) if self.agrees(value, &own[index]) => {
                    if on_track {
                        Verdict::Right
                    } else {
                        Verdict::Follows
                    }
                }
                Ok(value) => {
                    let explain = || self.explain(&given, (slips, &known), work);
                    let is_rough = [&key, &own].iter().any(|all| self.is_rough(value, &all[index]));
                    match explanation.get_or_insert_with(explain) {
                        _ if is_rough && known.contains(&Slip::Rounding) => {
                            slipped(vec![Slip::Rounding])
                        }
                        Some((slips, values)) if self.agrees(value, &values[index]) => {
                            slipped(slips.clone())
                        }
                        _ if is_rough => slipped(vec![Slip::Rounding]),
                        _ => Verdict::Wrong(None),
                    }
                }
            };
            self.verdicts.push(verdict);
        }
        given.into_iter().zip(own).map(|(given, own)| given.unwrap_or(own)).collect()
    }

    pub fn finish(self) -> Marking {
        let cells = &self.variant.cells;
        let mut lines = vec![true; cells.last().map_or(0, |cell| cell.line + 1)];
        for (cell, verdict) in cells.iter().zip(&self.verdicts) {
            lines[cell.line] &= verdict.earns();
        }
        Marking { verdicts: self.verdicts, lines, samples: self.samples }
    }
}
