//! The paths that nodes have held, numbered in the order in which they were found.
//!
//! A node has one path when it is made, and another whenever a cheaper one is found. Each path
//! extends an earlier one by a move, so together they form a tree that only ever grows.

use std::ops::Range;

use super::{Tally, Trace};
use crate::search::NodeId;

impl<S: Copy> Trace<S> {
    /// How many paths have been recorded, in all rounds.
    pub fn path_count(&self) -> u32 {
        self.entries.len() as u32
    }

    /// The paths that the round of `tally` has found by `step`.
    pub fn paths(&self, tally: &Tally, step: usize) -> Range<u32> {
        let made_before = |step: usize| {
            let count = self
                .entries
                .partition_point(|entry| (entry.made as usize) < step);
            count as u32
        };
        made_before(tally.round_start)..made_before(step + 1)
    }

    /// The node that a path leads to.
    pub fn end_of_path(&self, path: u32) -> NodeId {
        self.entries[path as usize].node
    }

    /// The path that a node holds after `step`, or its first if it is made later.
    pub fn path_to(&self, id: NodeId, step: usize) -> u32 {
        let mut path = self.nodes[id as usize].latest_entry;
        loop {
            let entry = &self.entries[path as usize];
            if entry.made as usize <= step || entry.previous == super::NEVER {
                return path;
            }
            path = entry.previous;
        }
    }

    /// The path that this one extends by a move. A root's path extends none.
    pub fn path_before(&self, path: u32) -> Option<u32> {
        let entry = &self.entries[path as usize];
        let parent = entry.parent;
        if parent == self.end_of_path(path) {
            None
        } else {
            Some(self.path_to(parent, entry.made as usize))
        }
    }
}
