//! How much work a path search is by hand, and whether it has one right answer.

use crate::{
    language::Error,
    replay::begins_row,
    search::{
        Action, Ending, Event, Halt, Outcome, is_less,
        trace::{RECORDING_LIMIT, Recording, Trace},
    },
    setup::{Method, PathTask},
};

/// The nodes taken from OPEN that one page has rows for.
pub const MOST_TAKEN: usize = 18;

/// `None` if it does not end within a page.
pub fn by_hand<T: PathTask>(
    task: &T,
    method: &Method<T::Heuristic>,
) -> Result<Option<Searched<T::State>>, Error> {
    let searched = Searched::run(task, method)?;
    match searched.outcome.ending {
        Ending::Solved(_) | Ending::Unreachable | Ending::Halted(Halt::CutOff) => {
            Ok(Some(searched))
        }
        Ending::Halted(_) => Ok(None),
    }
}

/// A search that is stopped once a page is full.
pub struct Searched<S> {
    pub trace: Trace<S>,
    pub outcome: Outcome<S>,
}

impl<S: Copy> Searched<S> {
    pub fn run<T>(task: &T, method: &Method<T::Heuristic>) -> Result<Self, Error>
    where
        T: PathTask<State = S>,
    {
        let mut trace = task.new_trace(method.settings);
        let mut rows = 0;
        let outcome = task.solve(method, &mut |event: Event<S>| {
            rows += usize::from(begins_row(event.action));
            if rows > MOST_TAKEN || trace.steps() == RECORDING_LIMIT {
                return Err(Halt::Stopped);
            }
            trace.record(event);
            Ok(())
        })?;
        Ok(Self { trace, outcome })
    }

    /// The steps of these kinds.
    pub fn steps(&self, is_wanted: impl Fn(Action) -> bool) -> impl Iterator<Item = usize> {
        (0..self.trace.steps()).filter(move |&step| {
            self.trace
                .step(step)
                .is_some_and(|step| is_wanted(step.action))
        })
    }

    pub(super) fn expansions(&self) -> usize {
        self.outcome.counts.expanded as usize
    }

    pub(super) fn cost(&self) -> Option<f64> {
        Some(self.outcome.path()?.cost)
    }

    /// Whether the tie rule ever decides which node is taken.
    pub(super) fn has_ties(&self) -> bool {
        let trace = &self.trace;
        let weights = trace.settings().weights_in_force();
        let is_tied = |step: usize| match trace.open(step - 1, 0..2).as_slice() {
            [first, second] => !is_less(
                weights.f(first.node.g, first.node.h),
                weights.f(second.node.g, second.node.h),
            ),
            _ => false,
        };
        trace.is_ordered_by_f()
            && self
                .steps(|action| matches!(action, Action::Select | Action::Skip))
                .any(is_tied)
    }

    /// Whether two paths to one state cost the same, so that either could be called its best.
    pub(super) fn has_equal_paths(&self) -> bool {
        let trace = &self.trace;
        let is_equal = |step| {
            let kept = trace.node(trace.step(step)?.node, step)?;
            Some(!is_less(kept.node.g, trace.value(step)?))
        };
        self.steps(|action| action == Action::Discard)
            .any(|step| is_equal(step) == Some(true))
    }
}
