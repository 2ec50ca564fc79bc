//! OPEN as it stood after any step. Only the rows asked for are put in order.

use std::ops::Range;

use super::{Block, ENTRIES_PER_BLOCK, Entry, Place, Snapshot, Trace};
use crate::search::{Ties, algorithm::Family, rank::Rank};

const SAMPLED_ENTRIES: usize = 4096;

impl Entry {
    /// Tells whether the entry is in OPEN after `step`. It must have been made by `step`.
    #[inline]
    fn is_open_after(&self, step: usize) -> bool {
        self.place == Place::Open && self.left_open as usize > step
    }
}

impl Block {
    /// Tells whether the block is known to have no entry in OPEN after `step` ranked below `limit`.
    fn has_nothing_below(&self, limit: Rank, step: usize) -> bool {
        let all_have_left = self.still_open == 0 && self.last_left as usize <= step;
        let all_rank_higher = self.lowest_since as usize <= step && self.lowest >= limit;
        all_have_left || all_rank_higher
    }
}

impl<S: Copy> Trace<S> {
    /// Returns these rows of OPEN, where row 0 leaves next.
    pub fn open(&self, step: usize, rows: Range<usize>) -> Vec<Snapshot<S>> {
        let step = self.clamped(step);
        let length = self.tally(step).counts.open as usize;
        let rows = rows.start..rows.end.min(length);
        if rows.is_empty() {
            return Vec::new();
        }
        let ties = if self.is_ordered_by_f() {
            self.settings.ties
        } else {
            Ties::Oldest
        };
        let mut open = Vec::new();
        for rank in self.ranks_of_rows(step, rows, length) {
            let entry = &self.entries[rank.serial(ties) as usize];
            open.extend(self.node(entry.node, step));
        }
        open
    }

    pub fn is_ordered_by_f(&self) -> bool {
        match self.settings.algorithm.family() {
            Family::BestFirst | Family::Bidirectional => true,
            Family::BreadthFirst | Family::DepthFirst | Family::Deepening => false,
        }
    }

    /// The rank of the entry with this index.
    #[expect(
        clippy::inline_always,
        reason = "a scan then looks at the settings once"
    )]
    #[inline(always)]
    fn rank(&self, index: usize) -> Rank {
        let entry = &self.entries[index];
        let facts = &self.nodes[entry.node as usize];
        let serial = index as u32;
        match self.settings.algorithm.family() {
            Family::BestFirst if self.settings.ties_by_name => {
                let weights = self.settings.weights_in_force();
                let name = (self.name_order)(facts.state);
                Rank::by_f_and_name(weights, entry.g, facts.h, name, serial)
            }
            Family::BestFirst | Family::Bidirectional => {
                let weights = self.settings.weights_in_force();
                Rank::by_f(weights, self.settings.ties, entry.g, facts.h, serial)
            }
            Family::BreadthFirst if self.settings.algorithm.uses_heuristic() => {
                Rank::by_level_and_h(facts.depth, facts.h, serial)
            }
            Family::DepthFirst if self.settings.algorithm.uses_heuristic() => {
                Rank::by_level_and_h(u32::MAX - facts.depth, facts.h, serial)
            }
            Family::BreadthFirst => Rank::in_queue(serial),
            Family::DepthFirst | Family::Deepening => Rank::on_stack(facts.depth, serial),
        }
    }

    /// Notes the lowest rank that a full block has in OPEN at the step `now`.
    pub(super) fn note_lowest_rank(&mut self, block: usize, now: u32) {
        if self.blocks[block].still_open == 0 {
            return;
        }
        let first = block * ENTRIES_PER_BLOCK;
        let mut lowest = Rank::HIGHEST;
        for index in first..first + ENTRIES_PER_BLOCK {
            if self.entries[index].is_open_after(now as usize) {
                lowest = lowest.min(self.rank(index));
            }
        }
        self.blocks[block].lowest = lowest;
        self.blocks[block].lowest_since = now;
    }

    /// OPEN can hold millions, too many to sort. A sample tells between which two ranks the rows
    /// lie, and one pass then counts the entries before those and keeps the few between.
    fn ranks_of_rows(&self, step: usize, rows: Range<usize>, length: usize) -> Vec<Rank> {
        const MARGIN_GROWTH: usize = 8;
        let sample = self.sorted_sample(step);
        let first = rows.start * sample.len() / length;
        let last = rows.end * sample.len() / length;

        // A sample's error grows as the square root of its size. Should it be greater, the margin
        // grows, at worst until it takes in all of OPEN.
        let mut margin = 2 * last.isqrt() + 4;
        loop {
            let low = if first >= margin {
                sample[first - margin]
            } else {
                Rank::LOWEST
            };
            let high = sample.get(last + margin).copied().unwrap_or(Rank::HIGHEST);
            let (before, between) = self.scan(step, low..high);
            if before <= rows.start && rows.end <= before + between.len() {
                return sorted_part(between, rows.start - before..rows.end - before);
            }
            margin *= MARGIN_GROWTH;
        }
    }

    fn entries_by(&self, step: usize) -> &[Entry] {
        let count = self
            .entries
            .partition_point(|entry| entry.made as usize <= step);
        &self.entries[..count]
    }

    /// The ranks of some entries in OPEN, spread evenly over the record.
    fn sorted_sample(&self, step: usize) -> Vec<Rank> {
        let entries = self.entries_by(step);
        // An odd stride does not keep hitting the same one of two or four siblings.
        let stride = (entries.len() / SAMPLED_ENTRIES) | 1;
        let mut sample = Vec::new();
        for index in (0..entries.len()).step_by(stride) {
            if entries[index].is_open_after(step) {
                sample.push(self.rank(index));
            }
        }
        sample.sort_unstable();
        sample
    }

    /// How many entries in OPEN rank before `wanted`, and the ranks of those within it.
    fn scan(&self, step: usize, wanted: Range<Rank>) -> (usize, Vec<Rank>) {
        let mut before = 0;
        let mut within = Vec::new();
        for (block, entries) in self.entries_by(step).chunks(ENTRIES_PER_BLOCK).enumerate() {
            if self.blocks[block].has_nothing_below(wanted.end, step) {
                continue;
            }
            // Neither test below can be foreseen by the processor, so each is added up instead of
            // branched on. An offset is always written, but kept only if its entry is in OPEN.
            let mut offsets = [0; ENTRIES_PER_BLOCK];
            let mut count = 0;
            for (offset, entry) in entries.iter().enumerate() {
                offsets[count] = offset;
                count += usize::from(entry.is_open_after(step));
            }
            for &offset in &offsets[..count] {
                let rank = self.rank(block * ENTRIES_PER_BLOCK + offset);
                before += usize::from(rank < wanted.start);
                if rank.is_within(&wanted) {
                    within.push(rank);
                }
            }
        }
        (before, within)
    }
}

/// What would stand at the places `part` if all of `ranks` were sorted.
fn sorted_part(mut ranks: Vec<Rank>, part: Range<usize>) -> Vec<Rank> {
    ranks.select_nth_unstable(part.end - 1);
    ranks.truncate(part.end);
    ranks.select_nth_unstable(part.start);
    ranks.drain(..part.start);
    ranks.sort_unstable();
    ranks
}
