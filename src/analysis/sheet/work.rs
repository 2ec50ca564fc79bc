//! How much work a path search is by hand, and whether it has one right answer.

use crate::{
    analysis::working::Searched,
    language::Error,
    lesson::{Method, PathTask},
    search::{Action, Ending, is_less},
};

/// The nodes taken from OPEN that one page has rows for.
pub const MOST_TAKEN: usize = 18;

/// `None` if it does not end within a page.
pub fn by_hand<T: PathTask>(
    task: &T,
    method: &Method<T::Heuristic>,
) -> Result<Option<Searched<T::State>>, Error> {
    let searched = Searched::run(task, method, MOST_TAKEN)?;
    match searched.outcome.ending {
        Ending::Solved(_) | Ending::Unreachable => Ok(Some(searched)),
        Ending::Halted(_) => Ok(None),
    }
}

impl<S: Copy> Searched<S> {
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
