//! CLOSED as it stood after any step: the nodes selected so far, without those reopened since.

use std::ops::Range;

use super::{Reopening, Snapshot, Trace};

impl<S: Copy> Trace<S> {
    /// The length of CLOSED. A deepening search keeps only its current path, which stands in.
    pub fn closed_len(&self, step: usize) -> usize {
        if !self.settings.algorithm.deepens() {
            return self.selections_by(step).len() - self.reopenings_by(step).len();
        }
        match self.tally(step).current {
            Some(current) => self.depth(current) + 1,
            None => 0,
        }
    }

    /// Returns these rows of CLOSED, in which nodes stand in the order of their closing.
    pub fn closed(&self, step: usize, rows: Range<usize>) -> Vec<Snapshot<S>> {
        if self.settings.algorithm.deepens() {
            let path = self.current_path(step);
            return path.into_iter().skip(rows.start).take(rows.len()).collect();
        }
        let selections = self.selections_by(step);
        let reopenings = self.reopenings_by(step).iter();
        let mut undone: Vec<u32> = reopenings
            .map(|reopening| reopening.undone_selection)
            .collect();
        undone.sort_unstable();

        // Each selection undone at or before the first row's pushes that row one further on.
        let mut first = rows.start;
        for &selection in &undone {
            if first < selections.len() && selection <= selections[first] {
                first += 1;
            }
        }

        let mut closed = Vec::new();
        for &selection in selections.iter().skip(first) {
            if closed.len() == rows.len() {
                break;
            }
            if undone.binary_search(&selection).is_err() {
                let id = self.steps[selection as usize].node;
                closed.extend(self.node(id, step));
            }
        }
        closed
    }

    /// Returns the path from the root to N.
    fn current_path(&self, step: usize) -> Vec<Snapshot<S>> {
        let Some(current) = self.tally(step).current else {
            return Vec::new();
        };
        let mut path: Vec<_> = self.lineage(current, step).collect();
        path.reverse();
        path
    }

    fn selections_by(&self, step: usize) -> &[u32] {
        let count = self.selections_before(self.clamped(step) + 1);
        &self.selections[..count]
    }

    fn reopenings_by(&self, step: usize) -> &[Reopening] {
        let count = self
            .reopenings
            .partition_point(|reopening| reopening.step as usize <= step);
        &self.reopenings[..count]
    }
}
