//! Work on a thread of its own, which reports through a channel. Dropping the job stops the work and the reports.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use crate::{
    language::{Words, t},
    search::{Halt, progress::Progress},
};

/// The most that one poll spends on taking in reports. A frame polls twice: before its requests and after them.
const POLL_BUDGET: Duration = Duration::from_micros(600);
/// Most work ends within this. Lingering for it once spares the picture an empty frame.
const LINGER: Duration = Duration::from_millis(2);

enum Report<M> {
    Message(M),
    Ended(Result<(), Words>),
}

pub struct Job<M> {
    /// The mutex only makes it `Sync`, as a Bevy resource must be.
    reports: Mutex<Receiver<Report<M>>>,
    progress: Arc<Progress>,
    ending: Option<Result<(), Words>>,
    is_new: bool,
}

impl<M: Send + 'static> Job<M> {
    /// A panic in `work` becomes its failure.
    pub fn spawn(
        work: impl FnOnce(&Progress, &dyn Fn(M)) -> Result<(), Words> + Send + 'static,
    ) -> Self {
        let (sender, reports) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        let spawned = std::thread::Builder::new()
            .name("solver".into())
            .spawn(move || {
                let send = |message| drop(sender.send(Report::Message(message)));
                let ending = catch_unwind(AssertUnwindSafe(|| work(&shared, &send)))
                    .unwrap_or_else(|panic| Err(crashed(&panic_text(&*panic))));
                let _ = sender.send(Report::Ended(ending));
            });
        Self {
            reports: Mutex::new(reports),
            progress,
            ending: spawned.err().map(|error| Err(crashed(&error.to_string()))),
            is_new: true,
        }
    }

    pub fn poll(&mut self, mut receive: impl FnMut(M)) {
        let lingers = std::mem::take(&mut self.is_new);
        let deadline = Instant::now() + if lingers { LINGER } else { POLL_BUDGET };
        let reports = self
            .reports
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        while self.ending.is_none()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            match reports.recv_timeout(if lingers { left } else { Duration::ZERO }) {
                Ok(Report::Message(message)) => receive(message),
                Ok(Report::Ended(ending)) => self.ending = Some(ending),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => self.ending = Some(Ok(())),
            }
        }
    }

    /// Ends the work as stopped. Reports that are still on their way are dropped, since there can be seconds of them.
    pub fn cut_short(&mut self) {
        self.progress.stop();
        let (sender, reports) = mpsc::channel();
        let backlog = std::mem::replace(&mut self.reports, Mutex::new(reports));
        let _ = std::thread::Builder::new().spawn(move || {
            backlog.into_inner().into_iter().flatten().for_each(drop);
            sender
                .send(Report::Ended(Err(Halt::Stopped.into())))
                .is_ok()
        });
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    pub fn failure(&self) -> Option<&Words> {
        self.ending.as_ref()?.as_ref().err()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl<M> Drop for Job<M> {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

pub fn panic_text(panic: &dyn std::any::Any) -> String {
    panic
        .downcast_ref::<&str>()
        .map(ToString::to_string)
        .or_else(|| panic.downcast_ref::<String>().cloned())
        .unwrap_or_default()
}

fn crashed(cause: &str) -> Words {
    Words::new(|l| t!(l, "solver-crashed", cause = cause))
}

/// One value, worked out in the background, and again whenever what it depends on changes.
pub struct Derived<K, V>(Option<(K, Job<V>, Option<V>)>);

impl<K, V> Default for Derived<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: Clone + PartialEq + Send + 'static, V: Send + 'static> Derived<K, V> {
    /// `None` wants no value.
    pub fn update(
        &mut self,
        key: Option<K>,
        work: impl FnOnce(K, &Progress) -> Result<V, Words> + Send + 'static,
    ) {
        if self.0.as_ref().map(|(old, ..)| old) != key.as_ref() {
            self.0 = key.map(|key| {
                (
                    key.clone(),
                    Job::spawn(move |progress, send| work(key, progress).map(send)),
                    None,
                )
            });
        }
        self.poll();
    }

    /// Returns whether the work goes on.
    pub fn poll(&mut self) -> bool {
        if let Some((_, job, value)) = &mut self.0 {
            job.poll(|new| *value = Some(new));
        }
        self.is_running()
    }

    /// Hands over the value once it is there, with its key.
    pub fn take(&mut self) -> Option<(K, V)> {
        self.0
            .take_if(|(_, _, value)| value.is_some())
            .and_then(|(key, _, value)| Some((key, value?)))
    }

    pub fn value(&self) -> Option<&V> {
        self.0.as_ref()?.2.as_ref()
    }

    pub fn failure(&self) -> Option<&Words> {
        self.0.as_ref()?.1.failure()
    }

    /// While the work is under way.
    pub fn progress(&self) -> Option<&Progress> {
        self.0
            .as_ref()
            .filter(|(_, job, _)| job.is_running())
            .map(|(_, job, _)| job.progress())
    }

    pub fn is_running(&self) -> bool {
        self.progress().is_some()
    }
}
