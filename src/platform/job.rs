//! Running [`Work`] in the background. On the desktop each job has a thread.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    language::{Error, t},
    search::{Halt, progress::Progress},
    work::{Output, Work, perform},
};

/// A job that is this many outputs ahead of the window waits, so that a backlog cannot fill memory.
const MOST_QUEUED: usize = 128;
/// The most that one poll spends on taking in output.
const POLL_BUDGET: Duration = Duration::from_micros(1200);
/// Most work ends within this. Waiting for it once spares the picture an empty frame.
const FIRST_WAIT: Duration = Duration::from_millis(2);

enum Message {
    Output(Box<Output>),
    Ended(Result<(), Error>),
}

#[derive(PartialEq)]
enum State {
    /// It has not been polled yet.
    New,
    Running,
    /// It has been told to stop. What it still sends is dropped.
    Stopping,
    Ended(Result<(), Error>),
}

/// Dropping a job stops its work, and leaves it no way to deliver anything.
pub struct Job {
    /// The mutex only makes it `Sync`, as a Bevy component must be.
    messages: Mutex<Receiver<Message>>,
    progress: Arc<Progress>,
    state: State,
}

impl Job {
    /// A panic in the work becomes the job's failure.
    pub fn start(work: Work) -> Self {
        let (sender, receiver) = mpsc::sync_channel(MOST_QUEUED);
        let progress = Arc::new(Progress::default());
        let its_progress = progress.clone();
        let run = move || {
            // Sending fails only once the job is dropped, and then nobody is listening.
            let mut sink = |output| _ = sender.send(Message::Output(Box::new(output)));
            let ending = catch_unwind(AssertUnwindSafe(|| perform(work, &its_progress, &mut sink)));
            let ending = ending.unwrap_or_else(|panic| Err(crashed(&panic_text(&*panic))));
            _ = sender.send(Message::Ended(ending));
        };
        let state = match thread::Builder::new().name("job".into()).spawn(run) {
            Ok(_) => State::New,
            Err(error) => State::Ended(Err(crashed(&error.to_string()))),
        };
        Self {
            messages: Mutex::new(receiver),
            progress,
            state,
        }
    }

    /// Hands over the output that has arrived, for about a millisecond at most.
    pub fn poll<T: TryFrom<Output>>(&mut self, mut receive: impl FnMut(T)) {
        let began = Instant::now();
        let mut patience = Duration::ZERO;
        if self.state == State::New {
            self.state = State::Running;
            patience = FIRST_WAIT;
        }
        while self.is_running() && began.elapsed() < POLL_BUDGET.max(patience) {
            let messages = self
                .messages
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner);
            let message = match messages.recv_timeout(patience.saturating_sub(began.elapsed())) {
                Ok(message) => message,
                Err(RecvTimeoutError::Timeout) => return,
                Err(RecvTimeoutError::Disconnected) => Message::Ended(Err(Halt::Stopped.into())),
            };
            let is_stopping = self.state == State::Stopping;
            match message {
                Message::Output(_) if is_stopping => {}
                Message::Ended(_) if is_stopping => {
                    self.state = State::Ended(Err(Halt::Stopped.into()));
                }
                Message::Output(output) => {
                    if let Ok(value) = T::try_from(*output) {
                        receive(value);
                    }
                }
                Message::Ended(ending) => self.state = State::Ended(ending),
            }
        }
    }

    pub fn stop(&mut self) {
        if self.is_running() {
            self.progress.stop();
            self.state = State::Stopping;
        }
    }

    pub fn is_running(&self) -> bool {
        !matches!(self.state, State::Ended(_))
    }

    pub fn failure(&self) -> Option<&Error> {
        match &self.state {
            State::Ended(Err(error)) => Some(error),
            _ => None,
        }
    }

    /// The share done, while work of a known size is under way.
    pub fn fraction(&self) -> Option<f32> {
        if self.is_running() {
            self.progress.fraction()
        } else {
            None
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

/// What a panic said.
pub fn panic_text(panic: &dyn Any) -> String {
    if let Some(text) = panic.downcast_ref::<&str>() {
        return (*text).to_owned();
    }
    panic.downcast_ref::<String>().cloned().unwrap_or_default()
}

fn crashed(cause: &str) -> Error {
    Error::new(|l| t!(l, "solver-crashed", cause = cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lesson::Lesson, problems::puzzle::Board, work::PathReport};

    const ENDLESS: &str = "format = 1
        [puzzle]
        start = '15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0'
        [search]
        algorithm = 'iddfs'";

    fn endless_search() -> Job {
        Job::start(Work::Search(ENDLESS.parse::<Lesson>().unwrap().setup))
    }

    fn finish(job: &mut Job) -> &Error {
        let deadline = Instant::now() + Duration::from_mins(1);
        while job.is_running() {
            assert!(Instant::now() < deadline, "the job never ended");
            job.poll(|_: PathReport<Board>| panic!("no output was expected"));
        }
        job.failure().unwrap()
    }

    #[test]
    fn nothing_arrives_after_stop() {
        let mut job = endless_search();
        job.stop();
        assert_eq!(*finish(&mut job), Halt::Stopped.into());
    }

    #[test]
    fn a_job_that_nobody_polls_queues_only_so_much() {
        let job = endless_search();
        thread::sleep(Duration::from_millis(300));
        job.progress.stop();
        let messages = job.messages.lock().unwrap();
        // The queue, the batch that was waiting, and the four messages that end a search.
        assert!(messages.iter().count() <= MOST_QUEUED + 5);
    }

    #[test]
    fn a_panic_becomes_a_failure() {
        let no_such_parent = Work::LayOutTree {
            parents: vec![0, 9],
            pitch: 1.0,
        };
        let mut job = Job::start(no_such_parent);
        assert!(finish(&mut job).message().english.contains("out of bounds"));
    }
}
