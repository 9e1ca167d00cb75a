//! Results that a panel needs and that are too slow to work out at every render.

use std::{
    any::Any,
    cell::RefCell,
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use perceptron_core::{Job, Pace};

/// Work that is done during a render, so that a quick result never shows as pending.
pub const AT_ONCE: u64 = 3_000_000;

#[derive(Default)]
struct Slot {
    key: Option<u64>,
    /// The last result, which is an older key's while `job` runs.
    value: Option<Rc<dyn Any>>,
    job: Option<Job<'static, Rc<dyn Any>>>,
    wanted: bool,
}

impl Slot {
    fn receive(&mut self, result: Option<Rc<dyn Any>>) {
        if result.is_some() {
            (self.value, self.job) = (result, None);
        }
    }
}

#[derive(Default)]
pub struct Cache(RefCell<HashMap<String, Slot>>);

/// What a job has given so far.
pub struct Later<T> {
    /// The newest result, which may be for an earlier key.
    pub latest: Option<Rc<T>>,
    pub pending: bool,
}

impl<T> Later<T> {
    pub fn ready(self) -> Option<Rc<T>> {
        self.latest.filter(|_| !self.pending)
    }
}

impl Cache {
    /// The result of `work`, which starts anew whenever `key` changes and runs between frames.
    pub fn later<T: 'static>(
        &self,
        name: &str,
        key: impl Hash,
        work: impl AsyncFnOnce(&Pace) -> T + 'static,
    ) -> Later<T> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let start = || Job::new(async move |pace| Rc::new(work(pace).await) as Rc<dyn Any>);
        let (value, pending) = self.refresh(name, hasher.finish(), Box::new(start));
        Later { latest: value.and_then(|value| value.downcast().ok()), pending }
    }

    fn refresh<'a>(
        &self,
        name: &str,
        key: u64,
        start: Box<dyn FnOnce() -> Job<'static, Rc<dyn Any>> + 'a>,
    ) -> (Option<Rc<dyn Any>>, bool) {
        let mut slots = self.0.borrow_mut();
        let slot = slots.entry(name.into()).or_default();
        slot.wanted = true;
        if slot.key.replace(key) != Some(key) {
            let result = slot.job.insert(start()).advance_by(AT_ONCE);
            slot.receive(result);
        }
        (slot.value.clone(), slot.job.is_some())
    }

    /// Drops, and so cancels, whatever the last render did not ask for.
    pub fn sweep(&mut self) {
        self.0.get_mut().retain(|_, slot| std::mem::take(&mut slot.wanted));
    }

    /// Gives each job a slice, and tells whether any is left.
    pub(super) fn advance(&mut self) -> bool {
        for slot in self.0.get_mut().values_mut() {
            let result = slot.job.as_mut().and_then(Job::advance);
            slot.receive(result);
        }
        self.is_busy()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.0.borrow().values().any(|slot| slot.job.is_some())
    }
}
