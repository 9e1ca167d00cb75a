//! Moving through a run: stepping, playing and seeking.

use std::rc::Rc;

use perceptron_core::Job;
use perceptron_lab::{Checked, EpochPoint};

use super::{Frame, Workbench, cache::AT_ONCE};
use crate::lesson::Opening;

/// How much is played in a second.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    Steps(u32),
    Epochs(u32),
    /// As much as can be trained.
    Full,
}

/// A run's error curve, kept to compare with later runs.
pub struct Pinned {
    pub checked: Rc<Checked>,
    pub curve: Vec<EpochPoint>,
}

#[derive(Default)]
pub struct Playback {
    pub playing: bool,
    /// `None` until the student chooses one.
    pub speed: Option<Speed>,
    /// It outlasts edits, setups and Undo.
    pub pinned: Option<Pinned>,
    /// The furthest step of this run that has been shown.
    pub(super) watched: u64,
    /// Whether the student has stopped the training.
    pub stopped: bool,
    /// The part of a step that play has earned so far.
    pub earned: f64,
    seeking: Option<Job<'static, Frame>>,
    searching: Option<Job<'static, Option<u64>>>,
}

impl Playback {
    pub(super) fn forget_run(&mut self) {
        (self.stopped, self.seeking, self.searching) = (false, None, None);
        self.watched = 0;
    }

    pub(super) fn is_seeking(&self) -> bool {
        self.seeking.is_some() || self.searching.is_some()
    }
}

impl Workbench {
    /// The position, held to the part of the run that has been trained.
    pub(crate) fn position(&self) -> u64 {
        self.session.position.min(self.run.history().steps)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        let goes_on = self.is_training() || self.is_open_ended();
        !goes_on && self.position() == self.run.history().steps
    }

    pub(crate) fn chosen_speed(&self) -> Speed {
        let given = self.session.setup().speed;
        self.playback.speed.unwrap_or(match self.session.lesson.endless {
            true => Speed::Epochs(given.unwrap_or(30)),
            false => Speed::Steps(given.unwrap_or(1)),
        })
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        if self.playback.playing {
            self.session.position = self.position();
        }
        self.playback.speed = Some(speed);
    }

    /// Steps a second.
    pub(crate) fn speed(&self) -> u32 {
        match self.chosen_speed() {
            Speed::Steps(steps) => steps,
            Speed::Epochs(epochs) => {
                epochs.saturating_mul(self.experiment().steps_per_epoch() as u32)
            }
            Speed::Full => u32::MAX,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.playing
    }

    /// Pauses, and shows the given step. `u64::MAX` follows the end of the run, if it has one.
    pub(crate) fn go_to(&mut self, position: u64) {
        let nowhere = position == u64::MAX && self.is_open_ended();
        let position = if nowhere { self.last_step_shown() } else { position };
        let playback = &mut self.playback;
        (playback.playing, playback.seeking, playback.searching) = (false, None, None);
        self.session.position = position;
    }

    pub(crate) fn step_by(&mut self, steps: i64) {
        self.go_to(self.position().saturating_add_signed(steps));
    }

    /// Goes to the end of this epoch, or from there to the end of the next.
    pub(crate) fn next_epoch(&mut self) {
        let steps = self.experiment().steps_per_epoch();
        self.go_to((self.position() / steps + 1) * steps);
    }

    /// Goes to the next step that corrects a sample, or to the end if there is none.
    pub(crate) fn next_correction(&mut self) {
        let (replay, from) = (self.run.replay.clone(), self.position());
        let last =
            if self.is_over() { self.run.history().steps } else { self.experiment().last_step() };
        self.go_to(from);
        self.playback.searching =
            Some(Job::new(async move |pace| replay.first_correction(from + 1..=last, pace).await));
    }

    pub(super) fn go_to_opening(&mut self) {
        self.playback.speed = None;
        self.go_to(match self.session.setup().at {
            Opening::Start => 0,
            Opening::FirstChange => 1,
            Opening::Step(step) => step,
            Opening::End => u64::MAX,
        });
        if matches!(self.session.setup().at, Opening::FirstChange)
            && self.checked().rule().is_perceptron()
        {
            let (replay, last) = (self.run.replay.clone(), self.experiment().steps_per_epoch());
            self.playback.searching = Some(Job::new(async move |pace| {
                replay.first_correction(1..=last, pace).await.or(Some(1))
            }));
        }
    }

    pub(crate) fn toggle_play(&mut self) {
        let playing = !self.playback.playing;
        self.go_to(if playing && self.is_at_end() { 0 } else { self.position() });
        // The first step comes at once, so that the button is seen to work.
        (self.playback.playing, self.playback.earned) = (playing, 1.0);
    }

    /// Lets time pass in play.
    pub fn tick(&mut self, seconds: f64) {
        if !self.playback.playing || self.playback.seeking.is_some() {
            return;
        }
        let (speed, epoch) = (self.chosen_speed(), self.experiment().steps_per_epoch());
        let mut stride_on = |stride: u64, strides_a_second: u32| {
            let earned = self.playback.earned + seconds * f64::from(strides_a_second);
            self.playback.earned = earned.fract();
            // Time that training cannot keep up with is not owed afterwards.
            let from = self.session.position.min(self.run.history().steps);
            self.session.position.max((from / stride + earned as u64) * stride)
        };
        self.session.position = match speed {
            Speed::Steps(steps) => stride_on(1, steps),
            Speed::Epochs(epochs) => stride_on(epoch, epochs),
            Speed::Full => u64::MAX,
        };
        self.playback.playing = !self.is_at_end();
    }

    /// Works on the search or seek that is under way. False if there is none.
    pub(super) fn advance_seek(&mut self) -> bool {
        let playback = &mut self.playback;
        if let Some(search) = &mut playback.searching {
            if let Some(found) = search.advance() {
                (self.session.position, playback.searching) = (found.unwrap_or(u64::MAX), None);
            }
        } else if let Some(seek) = &mut playback.seeking {
            if let Some(frame) = seek.advance() {
                (self.frame, playback.seeking) = (Rc::new(frame), None);
            }
        } else {
            return false;
        }
        true
    }

    /// Starts the seek that the position needs, and finishes it if it is short.
    pub(crate) fn settle(&mut self) {
        let (position, started) = (self.position(), self.run.history().latest.is_some());
        self.playback.watched = self.playback.watched.max(position);
        if self.playback.seeking.is_none()
            && (position, started) != (self.frame.position, self.frame.started)
        {
            let replay = self.run.replay.clone();
            self.playback.seeking =
                Some(Job::new(async move |pace| Frame::at(&*replay, position, pace).await));
        }
        if let Some(frame) =
            self.playback.seeking.as_mut().and_then(|seek| seek.advance_by(AT_ONCE))
        {
            (self.frame, self.playback.seeking) = (Rc::new(frame), None);
        }
    }
}
