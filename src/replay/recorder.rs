//! The observer that sends a search's steps to its replay, in batches.

use std::time::Duration;

use web_time::Instant;

use super::record::{News, Report};
use crate::{
    language::Error,
    search::{Halt, Observer, progress::Progress, trace::RECORDING_LIMIT},
};

const STEPS_PER_BATCH: usize = 1024;
/// Past the recording's limit, how many steps pass between two reports.
const STEPS_PER_REPORT: u64 = 1 << 16;

/// Runs `search`, and reports its steps and then its outcome.
pub fn record<E, O>(
    progress: &Progress,
    sink: &mut dyn FnMut(News),
    search: impl FnOnce(&mut Recorder<E, O>) -> Result<O, Error>,
) -> Result<(), Error>
where
    News: From<Report<E, O>>,
{
    let mut recorder = Recorder {
        batch: Vec::new(),
        steps: 0,
        waited: Duration::ZERO,
        progress,
        sink,
        as_news: News::from,
    };
    let began = Instant::now();
    let outcome = search(&mut recorder);
    let time = began.elapsed().saturating_sub(recorder.waited);

    // The steps before a failure are worth seeing too.
    recorder.send_batch();
    recorder.report(Report::Passed(recorder.steps));
    recorder.report(Report::Finished(outcome?, time));
    Ok(())
}

pub struct Recorder<'a, E, O> {
    batch: Vec<E>,
    steps: u64,
    /// Time spent waiting for the window to catch up, which is no part of the search's time.
    waited: Duration,
    progress: &'a Progress,
    sink: &'a mut dyn FnMut(News),
    as_news: fn(Report<E, O>) -> News,
}

impl<E, O> Recorder<'_, E, O> {
    pub fn send(&mut self, news: News) {
        let began = Instant::now();
        (self.sink)(news);
        self.waited += began.elapsed();
    }

    fn report(&mut self, report: Report<E, O>) {
        self.send((self.as_news)(report));
    }

    fn send_batch(&mut self) {
        let batch = std::mem::replace(&mut self.batch, Vec::with_capacity(STEPS_PER_BATCH));
        self.report(Report::Steps(batch));
    }
}

impl<E, O> Observer<E> for Recorder<'_, E, O> {
    #[inline]
    fn observe(&mut self, event: E) -> Result<(), Halt> {
        self.progress.check()?;
        self.steps += 1;
        let limit = RECORDING_LIMIT as u64;
        if self.steps <= limit {
            self.batch.push(event);
            if self.batch.len() == STEPS_PER_BATCH || self.steps == limit {
                self.send_batch();
            }
        } else if self.steps.is_multiple_of(STEPS_PER_REPORT) {
            self.report(Report::Passed(self.steps));
        }
        Ok(())
    }
}
