//! Russell and Norvig's table of reached states, which holds the cheapest node of each.

use std::ops::Range;

use super::{Snapshot, Trace};
use crate::search::NodeId;

impl<S: Copy> Trace<S> {
    /// The dearer node that stayed where it was when this one was made on its state.
    pub fn outdone_by(&self, id: NodeId) -> Option<NodeId> {
        let place = self
            .outdone
            .binary_search_by_key(&id, |&(new, _)| new)
            .ok()?;
        Some(self.outdone[place].1)
    }

    pub fn reached_len(&self, step: usize) -> usize {
        self.tally(step).nodes as usize - self.outdone_after(step).len()
    }

    /// Returns these rows of the table, in which nodes stand in the order of their making.
    pub fn reached(&self, step: usize, rows: Range<usize>) -> Vec<Snapshot<S>> {
        let mut gone: Vec<NodeId> = self
            .outdone_after(step)
            .iter()
            .map(|&(_, old)| old)
            .collect();
        gone.sort_unstable();

        // Each node that is gone at or before the first row's pushes that row one further on.
        let mut first = rows.start as NodeId;
        for &id in &gone {
            first += NodeId::from(id <= first);
        }
        let kept = (first..self.tally(step).nodes).filter(|id| gone.binary_search(id).is_err());
        kept.take(rows.len())
            .filter_map(|id| self.node(id, step))
            .collect()
    }

    fn outdone_after(&self, step: usize) -> &[(NodeId, NodeId)] {
        let nodes = self.tally(step).nodes;
        &self.outdone[..self.outdone.partition_point(|&(new, _)| new < nodes)]
    }
}
