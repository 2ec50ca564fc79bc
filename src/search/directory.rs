//! Finds the node of a state in constant time.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Node, NodeId, Problem};

/// Both kinds hold each id plus one, since zeroed memory comes free.
pub(super) enum Directory {
    /// By the state's number.
    Array(Vec<u32>),
    /// A hash table with linear probing. A slot holds a state's hash and not the state, which its node has already,
    /// so slots are small, and the table grows without hashing again.
    Table {
        slots: Vec<(u32, u32)>,
        filled: usize,
    },
}

impl Directory {
    pub fn new(problem: &impl Problem) -> Self {
        const FIRST_SIZE: usize = 16_384;
        match problem.state_count() {
            Some(count) => Self::Array(vec![0; count]),
            None => Self::Table {
                slots: vec![(0, 0); FIRST_SIZE],
                filled: 0,
            },
        }
    }

    #[expect(
        clippy::inline_always,
        reason = "it runs for every successor, and a call costs as much as the look-up"
    )]
    #[inline(always)]
    pub fn find<P: Problem>(
        &self,
        problem: &P,
        state: P::State,
        nodes: &[Node<P::State>],
    ) -> Option<NodeId> {
        let stored = match self {
            Self::Array(ids) => ids[problem.number(state)],
            Self::Table { slots, .. } => {
                let hash = hash_of(state);
                slots[probe(slots, hash, |other, id| {
                    other == hash && nodes[id as usize].state == state
                })]
                .1
            }
        };
        stored.checked_sub(1)
    }

    /// `state` must be new.
    #[expect(clippy::inline_always, reason = "as for `find`")]
    #[inline(always)]
    pub fn add<P: Problem>(&mut self, problem: &P, state: P::State, id: NodeId) {
        match self {
            Self::Array(ids) => ids[problem.number(state)] = id + 1,
            Self::Table { slots, filled } => {
                // Kept sparse, so that the first slot looked at nearly always decides.
                if 4 * *filled == slots.len() {
                    *slots = enlarged(slots);
                }
                put(slots, (hash_of(state), id + 1));
                *filled += 1;
            }
        }
    }
}

/// Fx leaves its best bits in the middle; the multiplication brings every bit to bear on the top half.
#[inline]
fn hash_of(state: impl std::hash::Hash) -> u32 {
    (FxBuildHasher
        .hash_one(state)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
        >> 32) as u32
}

/// The first slot on from the hash's own that is empty or wanted. The number of slots is a power of two.
#[inline]
fn probe(slots: &[(u32, u32)], hash: u32, is_wanted: impl Fn(u32, NodeId) -> bool) -> usize {
    let mask = slots.len() - 1;
    let mut at = hash as usize & mask;
    while slots[at].1 != 0 && !is_wanted(slots[at].0, slots[at].1 - 1) {
        at = (at + 1) & mask;
    }
    at
}

#[inline]
fn put(slots: &mut [(u32, u32)], slot: (u32, u32)) {
    slots[probe(slots, slot.0, |_, _| false)] = slot;
}

#[cold]
fn enlarged(slots: &[(u32, u32)]) -> Vec<(u32, u32)> {
    let mut larger = vec![(0, 0); 4 * slots.len()];
    for &slot in slots.iter().filter(|slot| slot.1 != 0) {
        put(&mut larger, slot);
    }
    larger
}
