//! How long work reports on itself to another thread, and is told to stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{Halt, Observer};

#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    stopped: AtomicBool,
    /// The listener is called at each hundredth of the way.
    listener: Option<fn(&Self)>,
}

impl Progress {
    /// Makes a `Progress` that calls `listener`, for a watcher that shares no memory with the work.
    pub fn reporting_to(listener: fn(&Self)) -> Self {
        Self {
            listener: Some(listener),
            ..Self::default()
        }
    }

    pub fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub fn advance(&self, amount: u64) -> Result<(), Halt> {
        let before = self.done.fetch_add(amount, Relaxed);
        if let Some(listener) = self.listener {
            let hundredth = (self.total.load(Relaxed) / 100).max(1);
            if before / hundredth != (before + amount) / hundredth {
                listener(self);
            }
        }
        self.check()
    }

    /// The share done, while work of a known size is under way.
    pub fn fraction(&self) -> Option<f32> {
        let done = self.done.load(Relaxed);
        let total = self.total.load(Relaxed);
        if done < total {
            Some(done as f32 / total as f32)
        } else {
            None
        }
    }

    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<(), Halt> {
        if self.stopped.load(Relaxed) {
            Err(Halt::Stopped)
        } else {
            Ok(())
        }
    }
}

impl<E> Observer<E> for &Progress {
    #[inline]
    fn observe(&mut self, _: E) -> Result<(), Halt> {
        self.check()
    }
}
