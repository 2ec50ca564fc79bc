//! A search in the background, streaming its steps into a recording that the window owns.

use std::time::{Duration, Instant};

use super::job::Job;
use crate::{
    language::Words,
    search::{
        Halt, Observer,
        progress::Progress,
        trace::{RECORDING_LIMIT, Recording},
    },
};

const BATCH: usize = 1024;
/// Past the recording's limit, how many steps pass between two reports.
const REPORT_EVERY: u64 = 1 << 16;

enum Message<E, O> {
    Steps(Vec<E>),
    Passed(u64),
    Finished(O, Duration),
}

/// The observer on the solver's side of the channel.
pub struct Recorder<'a, E, O> {
    batch: Vec<E>,
    steps: u64,
    began: Instant,
    pub progress: &'a Progress,
    send: &'a dyn Fn(Message<E, O>),
}

impl<E, O> Recorder<'_, E, O> {
    /// Leaves what came before out of the search's time.
    pub fn restart_clock(&mut self) {
        self.began = Instant::now();
    }

    fn flush(&mut self) {
        (self.send)(Message::Steps(std::mem::replace(
            &mut self.batch,
            Vec::with_capacity(BATCH),
        )));
    }
}

impl<E, O> Observer<E> for Recorder<'_, E, O> {
    #[inline]
    fn observe(&mut self, event: E) -> Result<(), Halt> {
        self.progress.check()?;
        self.steps += 1;
        if self.steps <= RECORDING_LIMIT as u64 {
            self.batch.push(event);
            if self.batch.len() == BATCH || self.steps == RECORDING_LIMIT as u64 {
                self.flush();
            }
        } else if self.steps.is_multiple_of(REPORT_EVERY) {
            (self.send)(Message::Passed(self.steps));
        }
        Ok(())
    }
}

/// What the transport shows of a solver.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub is_running: bool,
    /// Steps taken, recorded or not.
    pub steps: u64,
    /// The share done of the tables that the search needs first.
    pub preparing: Option<f32>,
}

impl Status {
    pub fn is_beyond_recording(&self) -> bool {
        self.steps > RECORDING_LIMIT as u64
    }
}

pub struct Solver<R: Recording, O> {
    job: Job<Message<R::Event, O>>,
    pub trace: R,
    passed: u64,
    pub outcome: Option<O>,
    pub time: Duration,
}

impl<R: Recording<Event: Send + 'static>, O: Send + 'static> Solver<R, O> {
    pub fn start(
        trace: R,
        search: impl FnOnce(&mut Recorder<R::Event, O>) -> Result<O, Words> + Send + 'static,
    ) -> Self {
        let job = Job::spawn(move |progress, send| {
            let mut recorder = Recorder {
                batch: Vec::new(),
                steps: 0,
                began: Instant::now(),
                progress,
                send,
            };
            let outcome = search(&mut recorder);
            let time = recorder.began.elapsed();
            recorder.flush();
            send(Message::Passed(recorder.steps));
            outcome.map(|outcome| send(Message::Finished(outcome, time)))
        });
        Self {
            job,
            trace,
            passed: 0,
            outcome: None,
            time: Duration::ZERO,
        }
    }

    pub fn poll(&mut self) {
        self.job.poll(|message| match message {
            Message::Steps(events) => events
                .into_iter()
                .for_each(|event| self.trace.record(event)),
            Message::Passed(steps) => self.passed = steps,
            Message::Finished(outcome, time) => (self.outcome, self.time) = (Some(outcome), time),
        });
    }

    /// What has been recorded stays.
    pub fn stop(&mut self) {
        self.job.cut_short();
    }

    pub fn failure(&self) -> Option<&Words> {
        self.job.failure()
    }

    pub fn status(&self) -> Status {
        let is_running = self.job.is_running();
        let steps = self.passed.max(self.trace.steps() as u64);
        Status {
            is_running,
            steps,
            preparing: self.job.progress().fraction().filter(|_| is_running),
        }
    }
}
