//! One value, worked out in the background, and again whenever other work is asked for.

use crate::{
    language::Error,
    platform::Job,
    work::{Output, Work},
};

pub struct Computed<T> {
    job: Option<(Work, Job)>,
    value: Option<T>,
}

impl<T> Default for Computed<T> {
    fn default() -> Self {
        Self {
            job: None,
            value: None,
        }
    }
}

impl<T: TryFrom<Output>> Computed<T> {
    /// Starts `work` unless it is what was asked for last, and takes in its value if that is ready.
    pub fn request(&mut self, work: Work) {
        if self.work() != Some(&work) {
            self.value = None;
            self.job = Some((work.clone(), Job::start(work)));
        }
        self.poll();
    }

    pub fn poll(&mut self) {
        if let Some((_, job)) = &mut self.job {
            job.poll(|value| self.value = Some(value));
        }
    }

    /// Hands over the value or the failure once there is either, and forgets the work.
    pub fn finish(&mut self) -> Option<Result<T, Error>> {
        self.poll();
        if let Some(failure) = self.failure().cloned() {
            self.cancel();
            return Some(Err(failure));
        }
        self.take().map(Ok)
    }
}

impl<T> Computed<T> {
    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    /// The work fails as stopped, and is not begun again until it is cancelled.
    pub fn stop(&mut self) {
        if let Some((_, job)) = &mut self.job {
            job.stop();
        }
    }

    pub fn work(&self) -> Option<&Work> {
        self.job.as_ref().map(|(work, _)| work)
    }

    pub fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Hands over the value once it is there, and forgets the work.
    pub fn take(&mut self) -> Option<T> {
        let value = self.value.take()?;
        self.job = None;
        Some(value)
    }

    pub fn is_running(&self) -> bool {
        self.job().is_some_and(Job::is_running)
    }

    pub fn failure(&self) -> Option<&Error> {
        self.job()?.failure()
    }

    pub fn fraction(&self) -> Option<f32> {
        self.job()?.fraction()
    }

    fn job(&self) -> Option<&Job> {
        self.job.as_ref().map(|(_, job)| job)
    }
}
