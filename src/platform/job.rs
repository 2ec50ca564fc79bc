//! [`Work`] under way in the background: on a thread, or in a browser's worker.

use std::{any::Any, time::Duration};

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::host::Runner;
use crate::{
    language::{Error, error_of},
    search::Halt,
    work::{Output, Work},
};

/// The most that one poll spends on taking in output.
const POLL_BUDGET: Duration = Duration::from_micros(1200);
/// Most work ends within this. Waiting for it once spares the picture an empty frame.
const FIRST_WAIT: Duration = Duration::from_millis(2);

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Output(Box<Output>),
    Ended(Result<(), Error>),
}

/// Dropping a job stops its work, and leaves it no way to deliver anything.
pub struct Job {
    state: State,
    is_new: bool,
}

enum State {
    Running(Runner),
    Ended(Result<(), Error>),
}

impl Job {
    /// A panic in the work becomes the job's failure.
    pub fn start(work: Work) -> Self {
        let state = match Runner::start(work) {
            Ok(runner) => State::Running(runner),
            Err(cause) => State::Ended(Err(crashed(&cause))),
        };
        Self {
            state,
            is_new: true,
        }
    }

    /// Hands over the output that has arrived, for about a millisecond at most.
    pub fn poll<T: TryFrom<Output>>(&mut self, mut receive: impl FnMut(T)) {
        let began = Instant::now();
        let mut patience = Duration::ZERO;
        if self.is_new {
            self.is_new = false;
            patience = FIRST_WAIT;
        }
        while let State::Running(runner) = &mut self.state
            && began.elapsed() < POLL_BUDGET.max(patience)
        {
            match runner.receive(patience.saturating_sub(began.elapsed())) {
                Some(Message::Output(output)) => {
                    if let Ok(value) = T::try_from(*output) {
                        receive(value);
                    }
                }
                Some(Message::Ended(ending)) => self.state = State::Ended(ending),
                None => return,
            }
        }
    }

    /// What it has sent and nobody has taken in yet is dropped.
    pub fn stop(&mut self) {
        if self.is_running() {
            self.state = State::Ended(Err(Halt::Stopped.into()));
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    pub fn failure(&self) -> Option<&Error> {
        match &self.state {
            State::Ended(Err(error)) => Some(error),
            _ => None,
        }
    }

    /// The share done, while work of a known size is under way.
    pub fn fraction(&self) -> Option<f32> {
        match &self.state {
            State::Running(runner) => runner.fraction(),
            State::Ended(_) => None,
        }
    }
}

/// What a panic said.
pub fn panic_text(panic: &dyn Any) -> String {
    if let Some(text) = panic.downcast_ref::<&str>() {
        return (*text).to_owned();
    }
    panic.downcast_ref::<String>().cloned().unwrap_or_default()
}

pub(super) fn crashed(cause: &str) -> Error {
    error_of!("solver-crashed", cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lesson::Lesson, replay::News, work::Pixels};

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
            job.poll(|_: News| panic!("no output was expected"));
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
    fn a_panic_becomes_a_failure() {
        // Encoding a frame asserts that it has a colour for every pixel.
        let too_few_colours = Work::EncodeGifFrame(Pixels {
            width: 2,
            height: 2,
            rgb: vec![0],
        });
        let mut job = Job::start(too_few_colours);
        assert!(finish(&mut job).message().english.contains("pixel data"));
    }
}
