//! OPEN and CLOSED as they stood after any step. Only the rows asked for are worked out.

use std::ops::Range;

use super::{ENTRIES_PER_BLOCK, Entry, Place, Snapshot, Trace};
use crate::search::{
    Algorithm, Ties,
    open::{Rank, rank, serial_of},
};

impl<S: Copy> Trace<S> {
    /// These rows of OPEN, where row 0 leaves next.
    pub fn open(&self, step: usize, rows: Range<usize>) -> Vec<Snapshot<S>> {
        if rows.is_empty() {
            return Vec::new();
        }
        let step = self.clamped(step);
        let made = self.entries.partition_point(|entry| entry.made as usize <= step);
        // Keeps the best `rows.end` so far, and trims them only when twice as many have gathered.
        let mut best: Vec<Rank> = Vec::new();
        let mut worst_kept = Rank::MAX;
        let blocks = self.entries[..made].chunks(ENTRIES_PER_BLOCK).zip(&self.blocks).enumerate();
        for (block, (entries, &(still_open, last_left))) in blocks {
            if still_open == 0 && last_left as usize <= step {
                continue;
            }
            for (offset, entry) in entries.iter().enumerate() {
                if entry.place == Place::Open && entry.left_open as usize > step {
                    let rank = self.rank(entry, (block * ENTRIES_PER_BLOCK + offset) as u32);
                    if rank < worst_kept {
                        best.push(rank);
                    }
                }
            }
            if best.len() / 2 > rows.end {
                worst_kept = *best.select_nth_unstable(rows.end).1;
                best.truncate(rows.end);
            }
        }
        if rows.start < best.len() {
            best.select_nth_unstable(rows.start);
            best[rows.start..].sort_unstable();
        }
        let ties = if self.is_ordered_by_f() { self.settings.ties } else { Ties::Oldest };
        let ids =
            best.iter().take(rows.end).skip(rows.start).map(|&rank| self.entries[serial_of(rank, ties) as usize].node);
        ids.filter_map(|id| self.node(id, step)).collect()
    }

    pub fn is_ordered_by_f(&self) -> bool {
        self.settings.algorithm.is_best_first() || self.settings.algorithm == Algorithm::Bidirectional
    }

    #[inline]
    fn rank(&self, entry: &Entry, serial: u32) -> Rank {
        let identity = &self.identities[entry.node as usize];
        match self.settings.algorithm {
            Algorithm::Bfs => Rank::from(serial),
            // On a stack the deepest are on top, and those of one depth are siblings.
            Algorithm::Dfs | Algorithm::Iddfs | Algorithm::IdaStar => {
                Rank::from(!identity.depth) << 32 | Rank::from(serial)
            }
            _ => rank(self.settings.weights_in_force(), self.settings.ties, entry.g, identity.h, serial),
        }
    }

    /// The length of CLOSED. A deepening search keeps only its current path, which stands in.
    pub fn closed_len(&self, step: usize) -> usize {
        if self.settings.algorithm.deepens() {
            return self.tally(step).current.map_or(0, |current| self.depth(current) + 1);
        }
        self.selections_before(self.clamped(step) + 1) - self.reopenings_by(step).len()
    }

    /// These rows of CLOSED, in the order of their closing.
    pub fn closed(&self, step: usize, rows: Range<usize>) -> Vec<Snapshot<S>> {
        if self.settings.algorithm.deepens() {
            let current = self.tally(step).current.into_iter();
            let path: Vec<_> = current.flat_map(|current| self.lineage(current, step)).collect();
            return path.into_iter().rev().take(rows.end).skip(rows.start).collect();
        }
        let mut undone: Vec<u32> = self.reopenings_by(step).iter().map(|&(_, selection)| selection).collect();
        undone.sort_unstable();
        let selections = &self.selections[..self.selections_before(self.clamped(step) + 1)];
        // Each selection that was undone at or before the first row's pushes that row one further on.
        let mut first = rows.start;
        for selection in &undone {
            first += usize::from(selections.get(first).is_some_and(|at| selection <= at));
        }
        let standing = selections.iter().skip(first).filter(|at| undone.binary_search(at).is_err());
        standing.take(rows.len()).filter_map(|&at| self.node(self.steps[at as usize].node, step)).collect()
    }

    fn reopenings_by(&self, step: usize) -> &[(u32, u32)] {
        &self.reopenings[..self.reopenings.partition_point(|&(at, _)| at as usize <= step)]
    }
}
