//! Finds the node of a state in constant time.

use std::{hash::Hash, num::NonZero};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{NodeId, Problem};

/// A search's tables start with room for this many nodes, which spares a small search all growing.
/// Starting them empty makes A* on 8-puzzles take 26% longer.
pub(super) const INITIAL_CAPACITY: usize = 2048;

pub(super) enum Directory<S> {
    /// An array serves a problem that numbers its states. Neighbouring cells then lie close in
    /// memory, and nothing is hashed. With the table instead, A* takes 21% to 39% longer on mazes.
    /// It holds each id plus one, since `None` then takes no room of its own.
    Array(Vec<Option<NonZero<NodeId>>>),
    /// A hash table serves any other problem.
    Table(FxHashMap<S, NodeId>),
}

impl<S: Copy + Eq + Hash> Directory<S> {
    pub fn new(problem: &impl Problem<State = S>) -> Self {
        match problem.state_count() {
            Some(count) => Self::Array(vec![None; count]),
            None => Self::Table(FxHashMap::with_capacity_and_hasher(
                INITIAL_CAPACITY,
                FxBuildHasher,
            )),
        }
    }

    #[inline]
    pub fn find(&self, problem: &impl Problem<State = S>, state: S) -> Option<NodeId> {
        match self {
            Self::Array(ids) => ids[problem.number(state)].map(|after| after.get() - 1),
            Self::Table(ids) => ids.get(&state).copied(),
        }
    }

    #[inline]
    pub fn add(&mut self, problem: &impl Problem<State = S>, state: S, id: NodeId) {
        match self {
            Self::Array(ids) => ids[problem.number(state)] = NonZero::new(id + 1),
            Self::Table(ids) => {
                ids.insert(state, id);
            }
        }
    }
}
