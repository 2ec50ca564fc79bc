//! How long work reports on itself to another thread, and is told to stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{Halt, Observer};

#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    stopped: AtomicBool,
}

impl Progress {
    pub fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub fn advance(&self, amount: u64) -> Result<(), Halt> {
        self.done.fetch_add(amount, Relaxed);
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
