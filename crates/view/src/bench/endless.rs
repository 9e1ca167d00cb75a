//! Endless play: a run with no limit of its own, which is trained only as far as it is watched.

use perceptron_core::Exact;
use perceptron_lab::{Experiment, Message, Run, edit, message};

use super::{Workbench, engines};

/// Steps a second above which no single step can be made out.
const READABLE_SPEED: u32 = 30;
/// Weights × samples that are trained again after an edit, to keep the position: under a second.
const CATCH_UP_WORK: f64 = 2e8;

/// The experiment without what says when its run stops.
fn without_stops(experiment: &Experiment) -> Experiment {
    let mut bare = experiment.clone();
    let training = &mut bare.training;
    (training.max_epochs, training.max_steps, training.target_error) = (None, None, None);
    bare
}

impl Workbench {
    pub(crate) fn is_endless(&self) -> bool {
        let (experiment, training) = (self.experiment(), &self.experiment().training);
        self.session.lesson.endless
            && training.rule.takes_steps()
            && training.max_steps.is_none()
            && training.max_epochs() >= experiment.most_epochs()
    }

    /// Whether the run goes on for as long as it is played.
    pub(crate) fn is_open_ended(&self) -> bool {
        self.is_endless() && !self.is_over()
    }

    /// Whether play is too fast for the panels that spell out one step.
    pub(crate) fn is_racing(&self) -> bool {
        self.session.lesson.endless && self.is_playing() && self.speed() > READABLE_SPEED
    }

    /// Whether an endless run has been trained as far as it is needed.
    pub(super) fn is_caught_up(&self) -> bool {
        let history = self.run.history();
        self.is_endless() && history.latest.is_some() && history.steps >= self.session.position
    }

    /// The last step that the page shows. Training may have overshot it by a slice.
    pub(crate) fn last_step_shown(&self) -> u64 {
        let trained = self.run.history().steps;
        if self.is_open_ended() { self.playback.watched.min(trained) } else { trained }
    }

    /// The step that is shown, or will be once it is trained.
    pub(super) fn aim(&self) -> u64 {
        if self.session.position == u64::MAX { self.position() } else { self.session.position }
    }

    /// How many steps keep their η if it is changed now.
    fn steps_settled(&self) -> u64 {
        if self.is_open_ended() { self.aim() } else { 0 }
    }

    /// The η that [`Self::set_rate`] replaces.
    pub(crate) fn rate(&self) -> Exact {
        self.experiment().training.rate_at(self.steps_settled() + 1)
    }

    /// An endless run carries on from the weights shown. Any other gets the η throughout.
    pub(crate) fn set_rate(&mut self, gesture: &str, rate: Exact) -> Result<(), Message> {
        let (steps, frame) = (self.steps_settled(), self.frame.clone());
        self.try_edit(gesture, |experiment| edit::change_rate(experiment, steps, rate))?;
        if steps > 0 && frame.position <= steps {
            self.frame = frame;
        }
        Ok(())
    }

    /// Whether an edit leaves the limits of an endless run alone.
    pub(super) fn stays_endless(&self, edited: &Experiment) -> bool {
        let (old, new) = (&self.experiment().training, &edited.training);
        self.is_endless() && (old.max_epochs, old.max_steps) == (new.max_epochs, new.max_steps)
    }

    /// Gives an edited experiment the longest run that its size allows. Changes of η belong to the
    /// run that they were made in, so another run has the present η from its start.
    pub(super) fn fit_endless(&self, edited: &mut Experiment) -> Option<Message> {
        edit::make_endless(edited);
        let old = self.experiment();
        let carried_over = edited.training.rate_changes.is_some()
            && edited.training.rate_changes == old.training.rate_changes;
        (carried_over && without_stops(edited) != without_stops(old)).then(|| {
            let rate = old.training.rate_at(self.aim() + 1);
            edit::change_rate(edited, 0, rate.clone());
            message!("playground-rate-throughout", rate = rate)
        })
    }

    /// The run of the experiment that has just been adopted. In endless play the position is kept
    /// if it is soon reached again, and otherwise the student watches the new run from its start.
    pub(super) fn next_run(&mut self) -> Option<Run> {
        if !self.is_endless() {
            return engines::start(self.checked());
        }
        let run = engines::carry_on(&self.run, self.checked())?;
        let (experiment, inherited) = (self.experiment(), run.history().steps);
        let position = self.aim();
        let behind = position.saturating_sub(inherited);
        let work = behind as f64 * (experiment.batch_size() * experiment.weight_count()) as f64;
        // A run that carries on trains its last shared epochs again.
        let carries_on = behind <= 2 * experiment.steps_per_epoch();
        let keep = carries_on || (!self.is_playing() && work <= CATCH_UP_WORK);
        self.session.position = if keep { position } else { inherited };
        Some(run)
    }
}
