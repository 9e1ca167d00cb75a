//! Long work in short slices.
//!
//! A long computation is an `async fn` that reports its work to a [`Pace`]. A [`Job`] runs it one
//! slice at a time, so a page can draw in between, and dropping the job cancels it. Where the
//! slices fall never changes a result.

use alloc::{boxed::Box, rc::Rc};
use core::{
    cell::Cell,
    future::poll_fn,
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// Work in one slice. The unit is one float multiplication and addition, about a nanosecond.
const SLICE: u64 = 200_000;

/// Counts the work that is left in the current slice.
#[derive(Clone, Default)]
pub struct Pace(Rc<Cell<u64>>);

impl Pace {
    /// Counts work, and tells whether the slice has room for more.
    #[inline]
    pub fn charge(&self, work: u64) -> bool {
        let left = self.0.get().saturating_sub(work);
        self.0.set(left);
        left > 0
    }

    /// Counts work, and waits for the next slice if this one is used up.
    pub async fn spend(&self, work: u64) {
        if !self.charge(work) {
            self.rest().await;
        }
    }

    /// Ends the current slice.
    pub async fn rest(&self) {
        self.0.set(0);
        poll_fn(|_| if self.0.get() > 0 { Poll::Ready(()) } else { Poll::Pending }).await;
    }
}

/// A computation that advances when asked to.
pub struct Job<'a, T> {
    pace: Pace,
    future: Option<Pin<Box<dyn Future<Output = T> + 'a>>>,
}

impl<'a, T> Job<'a, T> {
    pub fn new(work: impl AsyncFnOnce(&Pace) -> T + 'a) -> Self {
        let pace = Pace::default();
        let inner = pace.clone();
        Self { pace, future: Some(Box::pin(async move { work(&inner).await })) }
    }

    /// Runs `work` to its end without pausing.
    pub fn finish(work: impl AsyncFnOnce(&Pace) -> T + 'a) -> T {
        let mut job = Self::new(work);
        loop {
            if let Some(result) = job.advance() {
                return result;
            }
        }
    }

    /// Works for one slice. The slice that ends the work gives the result, once.
    pub fn advance(&mut self) -> Option<T> {
        self.advance_by(SLICE)
    }

    /// Works for a slice of the given size.
    pub fn advance_by(&mut self, work: u64) -> Option<T> {
        self.pace.0.set(work);
        let mut context = Context::from_waker(Waker::noop());
        let Poll::Ready(result) = self.future.as_mut()?.as_mut().poll(&mut context) else {
            return None;
        };
        self.future = None;
        Some(result)
    }

    pub fn is_done(&self) -> bool {
        self.future.is_none()
    }
}
