//! OPEN for best-first search: a binary heap, ordered by f and then by the tie rule.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{NodeId, Ties, Weights, nodes::USUAL_NODES};

/// A place in OPEN's order, as one integer so that comparing two is one step. The lowest leaves first.
pub(super) type Rank = u128;

/// Adding 2²² rounds a float to steps of 2⁻³⁰, about the tolerance, so sums that differ only by rounding tie.
const ROUNDER: f64 = 4_194_304.0;

/// From the top: 64 bits of f, 32 of h if the tie rule looks at it, and 32 that tell the age.
#[inline]
pub(super) fn rank(weights: Weights, ties: Ties, g: f64, h: f64, serial: u32) -> Rank {
    // Floats that are not negative are ordered as their bits are.
    let f = (weights.f(g, h) + ROUNDER * weights.shrinkage()).to_bits();
    let tie = match ties {
        Ties::Deeper => u64::from((h as f32 + 0.0).to_bits()) << 32 | u64::from(serial),
        Ties::Oldest => u64::from(serial),
        Ties::Newest => u64::from(!serial),
    };
    Rank::from(f) << 64 | Rank::from(tie)
}

pub(super) fn serial_of(rank: Rank, ties: Ties) -> u32 {
    if ties == Ties::Newest {
        !(rank as u32)
    } else {
        rank as u32
    }
}

/// A heap cannot change an entry, so a cheaper path adds a second one, and the stale one is skipped when it surfaces.
///
/// Most entries wait long, and many never leave. Only the best are therefore kept in order.
pub(super) struct Open {
    weights: Weights,
    ties: Ties,
    /// The best entry, while it is known. A* often takes next what it has just added, which then skips the heap.
    front: Option<Rank>,
    /// The other entries up to `horizon`.
    heap: BinaryHeap<Reverse<Rank>>,
    horizon: Rank,
    /// The entries beyond it, in no order.
    later: Vec<Rank>,
    /// For each entry by its serial number, its node, or `ABSENT` once it is stale.
    entries: Vec<NodeId>,
    /// For each node in OPEN, the serial number of its live entry.
    live: Vec<u32>,
}

const ABSENT: u32 = u32::MAX;

impl Open {
    pub fn new(weights: Weights, ties: Ties) -> Self {
        Self {
            weights,
            ties,
            front: None,
            heap: BinaryHeap::new(),
            horizon: 0,
            later: Vec::with_capacity(USUAL_NODES),
            entries: Vec::with_capacity(USUAL_NODES),
            live: Vec::with_capacity(USUAL_NODES),
        }
    }

    /// Adds a node, or moves it if it is already here. Nodes must first arrive in the order of their ids.
    #[expect(
        clippy::inline_always,
        reason = "the weights and the tie rule then stay in registers"
    )]
    #[inline(always)]
    pub fn insert(&mut self, id: NodeId, g: f64, h: f64) {
        let serial = self.entries.len() as u32;
        self.entries.push(id);
        match self.live.get_mut(id as usize) {
            Some(live) => {
                if let Some(stale) = self
                    .entries
                    .get_mut(std::mem::replace(live, serial) as usize)
                {
                    *stale = ABSENT;
                }
            }
            None => self.live.push(serial),
        }
        let rank = rank(self.weights, self.ties, g, h, serial);
        match self.front {
            _ if rank > self.horizon => self.later.push(rank),
            Some(front) => {
                self.front = Some(rank.min(front));
                self.heap.push(Reverse(rank.max(front)));
            }
            None if self.heap.peek().is_none_or(|best| rank < best.0) => self.front = Some(rank),
            None => self.heap.push(Reverse(rank)),
        }
    }

    #[inline]
    pub fn contains(&self, id: NodeId) -> bool {
        self.live[id as usize] != ABSENT
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<NodeId> {
        loop {
            let Some(rank) = self.front.take().or_else(|| Some(self.heap.pop()?.0)) else {
                self.widen_horizon()?;
                continue;
            };
            let id = self.entries[serial_of(rank, self.ties) as usize];
            if id != ABSENT {
                self.live[id as usize] = ABSENT;
                return Some(id);
            }
        }
    }

    /// Moves the best share of the later entries into the heap; `None` if there are none.
    ///
    /// As the share is fixed, each entry that moves pays for looking at a fixed number of others.
    fn widen_horizon(&mut self) -> Option<()> {
        const SHARE: usize = 4;
        self.later
            .retain(|&rank| self.entries[serial_of(rank, self.ties) as usize] != ABSENT);
        let staying = self.later.len().checked_sub(1)? * (SHARE - 1) / SHARE;
        self.horizon = *self
            .later
            .select_nth_unstable_by_key(staying, |&rank| Reverse(rank))
            .1;
        self.heap.extend(self.later.drain(staying..).map(Reverse));
        Some(())
    }
}
