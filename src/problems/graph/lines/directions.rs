//! Turning one-way edges into two-way ones.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lines;
use crate::problems::graph::statement::Statement;

impl Lines {
    /// Makes every edge two-way. One that is given in both directions, at one cost, is kept once.
    pub fn make_undirected(&mut self) {
        let mut kept = FxHashSet::default();
        for line in &mut self.lines {
            let Some(Statement::Edge { from, to, cost, .. }) = line.statement.clone() else {
                continue;
            };
            if kept.contains(&(to.clone(), from.clone(), cost.to_bits())) {
                line.rewrite(None);
                continue;
            }
            kept.insert((from.clone(), to.clone(), cost.to_bits()));
            line.rewrite(Some(Statement::Edge {
                from,
                to,
                cost,
                is_two_way: true,
            }));
        }
    }

    /// Joins opposite edges, since programs list each road under both its ends. One line is the
    /// clearer picture, but is used only if every node keeps its successors, in the same order.
    pub fn join_opposite_edges(&mut self) {
        let mut joined = self.clone();
        joined.make_undirected();
        if joined.successors() == self.successors() {
            *self = joined;
        }
    }

    fn successors(&self) -> FxHashMap<&str, Vec<(&str, f64)>> {
        let mut successors: FxHashMap<&str, Vec<(&str, f64)>> = FxHashMap::default();
        for statement in self.statements() {
            if let Statement::Edge {
                from,
                to,
                cost,
                is_two_way,
            } = statement
            {
                successors.entry(from).or_default().push((to, *cost));
                if *is_two_way {
                    successors.entry(to).or_default().push((from, *cost));
                }
            }
        }
        successors
    }
}
