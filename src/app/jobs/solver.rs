//! A search in the background, streaming its steps into a trace that the window owns.

use std::time::Duration;

use crate::{
    language::Error,
    lesson::Setup,
    platform::Job,
    search::trace::{RECORDING_LIMIT, Recording},
    work::{Output, Report, Work},
};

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

/// It starts when it is first polled, so a search that nobody looks at costs nothing.
pub struct Solver<R, O> {
    setup: Setup,
    job: Option<Job>,
    pub trace: R,
    steps_passed: u64,
    pub outcome: Option<O>,
    /// The h of each state of the solution.
    pub estimates: Vec<f64>,
    pub time: Duration,
}

impl<R: Recording, O> Solver<R, O> {
    pub fn new(setup: Setup, trace: R) -> Self {
        Self {
            setup,
            job: None,
            trace,
            steps_passed: 0,
            outcome: None,
            estimates: Vec::new(),
            time: Duration::ZERO,
        }
    }

    pub fn poll(&mut self)
    where
        Report<R::Event, O>: TryFrom<Output>,
    {
        let job = self
            .job
            .get_or_insert_with(|| Job::start(Work::Search(self.setup.clone())));
        job.poll(|report| match report {
            Report::Steps(events) => {
                for event in events {
                    self.trace.record(event);
                }
            }
            Report::Passed(steps) => self.steps_passed = steps,
            Report::Estimates(estimates) => self.estimates = estimates,
            Report::Finished(outcome, time) => {
                self.outcome = Some(outcome);
                self.time = time;
            }
        });
    }

    /// What has been recorded stays.
    pub fn stop(&mut self) {
        if let Some(job) = &mut self.job
            && self.outcome.is_none()
        {
            job.stop();
        }
    }

    pub fn failure(&self) -> Option<&Error> {
        self.job.as_ref()?.failure()
    }

    /// One that has yet to start counts as running, since its steps are still to come.
    pub fn is_running(&self) -> bool {
        self.job.as_ref().is_none_or(Job::is_running)
    }

    pub fn status(&self) -> Status {
        Status {
            is_running: self.is_running(),
            steps: self.steps_passed.max(self.trace.steps() as u64),
            preparing: self.job.as_ref().and_then(Job::fraction),
        }
    }
}
