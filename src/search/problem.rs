//! What a search needs to know about a problem.

use std::hash::Hash;

/// A state space with a start, goals, and moves of positive cost.
pub trait Problem {
    type State: Copy + Eq + Hash;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: Self::State) -> bool;

    /// Calls `visit` with each state one move away, and that move's cost.
    ///
    /// The search itself drops the move back to `parent`, so most problems can ignore it.
    fn successors(
        &self,
        state: Self::State,
        parent: Option<Self::State>,
        visit: impl FnMut(Self::State, f64),
    );

    /// Returns h, the estimated cost from `state` to the nearest goal: finite, and not negative.
    fn estimate(&self, _state: Self::State) -> f64 {
        0.0
    }

    /// The place of the state's name in the alphabet, for breaking ties by name.
    fn name_order(&self, _state: Self::State) -> u32 {
        0
    }

    /// How many states there are, if [`Problem::number`] numbers them. An array then replaces the
    /// hash table.
    fn state_count(&self) -> Option<usize> {
        None
    }

    /// This state's own number, below [`Problem::state_count`].
    fn number(&self, _state: Self::State) -> usize {
        0
    }
}

/// Refills `successors` with those of `state`, less the step straight back to `parent`.
#[inline]
pub(super) fn expand<P: Problem>(
    problem: &P,
    state: P::State,
    parent: Option<P::State>,
    successors: &mut Vec<(P::State, f64)>,
) {
    successors.clear();
    problem.successors(state, parent, |successor, cost| {
        if Some(successor) != parent {
            successors.push((successor, cost));
        }
    });
}
