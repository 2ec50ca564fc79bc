//! OPEN and CLOSED as they stood after any step. Only the rows asked for are worked out.

use std::ops::Range;

use super::{ENTRIES_PER_BLOCK, Entry, Place, Snapshot, Trace};
use crate::search::{
    Algorithm, Ties,
    open::{Rank, rank, serial_of},
};

const SAMPLED_ENTRIES: usize = 4096;

impl Entry {
    /// It must have been made by `step`.
    #[inline]
    fn is_open_after(&self, step: usize) -> bool {
        self.place == Place::Open && self.left_open as usize > step
    }
}

impl<S: Copy> Trace<S> {
    /// These rows of OPEN, where row 0 leaves next.
    pub fn open(&self, step: usize, rows: Range<usize>) -> Vec<Snapshot<S>> {
        let step = self.clamped(step);
        let length = self.tally(step).counts.open as usize;
        let rows = rows.start..rows.end.min(length);
        if rows.is_empty() {
            return Vec::new();
        }
        let ranks = self.ranks_of_rows(step, rows, length);
        let ties = if self.is_ordered_by_f() {
            self.settings.ties
        } else {
            Ties::Oldest
        };
        ranks
            .into_iter()
            .filter_map(|rank| self.node(self.entries[serial_of(rank, ties) as usize].node, step))
            .collect()
    }

    pub fn is_ordered_by_f(&self) -> bool {
        self.settings.algorithm.is_best_first()
            || self.settings.algorithm == Algorithm::Bidirectional
    }

    #[expect(
        clippy::inline_always,
        reason = "a scan then looks at the settings once"
    )]
    #[inline(always)]
    fn rank(&self, entry: &Entry, serial: u32) -> Rank {
        let identity = || &self.identities[entry.node as usize];
        match self.settings.algorithm {
            Algorithm::Bfs => Rank::from(serial),
            // On a stack the deepest are on top, and those of one depth are siblings.
            Algorithm::Dfs | Algorithm::Iddfs | Algorithm::IdaStar => {
                Rank::from(!identity().depth) << 32 | Rank::from(serial)
            }
            _ => rank(
                self.settings.weights_in_force(),
                self.settings.ties,
                entry.g,
                identity().h,
                serial,
            ),
        }
    }

    /// Notes the lowest rank that a full block has in OPEN at the step `now`.
    pub(super) fn settle(&mut self, block: usize, now: u32) {
        if self.blocks[block].still_open > 0 {
            let first = block * ENTRIES_PER_BLOCK;
            let entries = (first as u32..).zip(&self.entries[first..first + ENTRIES_PER_BLOCK]);
            let open = entries.filter(|(_, entry)| entry.is_open_after(now as usize));
            let lowest = open
                .map(|(serial, entry)| self.rank(entry, serial))
                .min()
                .unwrap_or(Rank::MAX);
            self.blocks[block].settled = now;
            self.blocks[block].lowest = lowest;
        }
    }

    /// OPEN can hold millions, too many to sort. A sample tells between which two ranks the rows lie, and one pass
    /// then counts the entries before those and keeps the few between.
    fn ranks_of_rows(&self, step: usize, rows: Range<usize>, length: usize) -> Vec<Rank> {
        let entries = &self.entries[..self
            .entries
            .partition_point(|entry| entry.made as usize <= step)];
        let sampled = entries
            .iter()
            .enumerate()
            .step_by((entries.len() / SAMPLED_ENTRIES) | 1);
        let sampled = sampled
            .filter(|(_, entry)| entry.is_open_after(step))
            .map(|(serial, entry)| self.rank(entry, serial as u32));
        let mut sample: Vec<Rank> = sampled.collect();
        sample.sort_unstable();
        let first = rows.start * sample.len() / length;
        let last = rows.end * sample.len() / length;

        // A sample can mislead. The margin then grows, at worst until it takes in all of OPEN.
        let mut margin = 2 * last.isqrt() + 4;
        loop {
            let low = first.checked_sub(margin).map_or(0, |at| sample[at]);
            let span = sample.get(last + margin).unwrap_or(&Rank::MAX) - low;
            let mut before = 0;
            let mut between = Vec::new();
            for (index, (entries, block)) in entries
                .chunks(ENTRIES_PER_BLOCK)
                .zip(&self.blocks)
                .enumerate()
            {
                let is_empty = block.still_open == 0 && block.last_left as usize <= step;
                if is_empty || block.settled as usize <= step && block.lowest >= low + span {
                    continue;
                }
                // Whether an entry is in OPEN is as good as random, so they are picked out without a branch.
                let mut offsets = [0; ENTRIES_PER_BLOCK];
                let mut count = 0;
                for (offset, entry) in entries.iter().enumerate() {
                    offsets[count] = offset;
                    count += usize::from(entry.is_open_after(step));
                }
                for &offset in &offsets[..count] {
                    let rank = self.rank(
                        &entries[offset],
                        (index * ENTRIES_PER_BLOCK + offset) as u32,
                    );
                    before += usize::from(rank < low);
                    if rank.wrapping_sub(low) < span {
                        between.push(rank);
                    }
                }
            }
            if before <= rows.start && rows.end <= before + between.len() {
                between.select_nth_unstable(rows.end - before - 1);
                between.truncate(rows.end - before);
                between.select_nth_unstable(rows.start - before);
                between.drain(..rows.start - before);
                between.sort_unstable();
                return between;
            }
            margin *= 8;
        }
    }

    /// The length of CLOSED. A deepening search keeps only its current path, which stands in.
    pub fn closed_len(&self, step: usize) -> usize {
        if self.settings.algorithm.deepens() {
            return self
                .tally(step)
                .current
                .map_or(0, |current| self.depth(current) + 1);
        }
        self.selections_before(self.clamped(step) + 1) - self.reopenings_by(step).len()
    }

    /// These rows of CLOSED, in the order of their closing.
    pub fn closed(&self, step: usize, rows: Range<usize>) -> Vec<Snapshot<S>> {
        if self.settings.algorithm.deepens() {
            let current = self.tally(step).current.into_iter();
            let path: Vec<_> = current
                .flat_map(|current| self.lineage(current, step))
                .collect();
            return path
                .into_iter()
                .rev()
                .take(rows.end)
                .skip(rows.start)
                .collect();
        }
        let mut undone: Vec<u32> = self
            .reopenings_by(step)
            .iter()
            .map(|&(_, selection)| selection)
            .collect();
        undone.sort_unstable();
        let selections = &self.selections[..self.selections_before(self.clamped(step) + 1)];
        // Each selection that was undone at or before the first row's pushes that row one further on.
        let mut first = rows.start;
        for selection in &undone {
            first += usize::from(selections.get(first).is_some_and(|at| selection <= at));
        }
        let standing = selections
            .iter()
            .skip(first)
            .filter(|at| undone.binary_search(at).is_err());
        standing
            .take(rows.len())
            .filter_map(|&at| self.node(self.steps[at as usize].1, step))
            .collect()
    }

    fn reopenings_by(&self, step: usize) -> &[(u32, u32)] {
        &self.reopenings[..self
            .reopenings
            .partition_point(|&(at, _)| at as usize <= step)]
    }
}
