//! Starts runs. Only the exact engine comes with the first screen, and the float ones are a part.

use std::rc::Rc;

use perceptron_lab::{Checked, Run};

use super::{Frame, Workbench};
use crate::from_part;

/// `None` while the engine is on its way.
pub(super) fn start(checked: &Checked) -> Option<Run> {
    Run::exact(checked)
        .or_else(|| Some(from_part!(floats, Run::new as fn(&Checked) -> Run)?(checked)))
}

pub(super) fn carry_on(run: &Run, checked: &Checked) -> Option<Run> {
    Some(from_part!(floats, Run::carry_on as fn(&Run, &Checked) -> Run)?(run, checked))
}

impl Workbench {
    /// Cancels the old run and starts the current experiment's, if its engine is there.
    pub(super) fn start_run(&mut self) {
        let run = self.next_run();
        self.awaits_engine = run.is_none();
        self.run = run.unwrap_or_else(|| Self::first_session().1);
        self.frame = Rc::new(Frame::start(&self.run));
        self.playback.forget_run();
    }

    /// The host calls this when parts have arrived, or could not be fetched.
    pub fn parts_changed(&mut self, is_cut_off: bool) {
        self.host.is_cut_off = is_cut_off;
        if self.awaits_engine {
            // It may be a link's step, which holds however far into an endless run it lies.
            let position = self.session.position;
            self.start_run();
            self.session.position = position;
        }
    }
}
