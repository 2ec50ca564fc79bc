//! Turning one-way edges into two-way ones.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lines;
use crate::problems::graph::statement::{NamedEdge, Statement};

impl Lines {
    /// Makes every edge two-way. One that is given in both directions, at one cost, is kept once.
    pub fn make_undirected(&mut self) {
        let mut kept = FxHashSet::default();
        for line in &mut self.lines {
            let Some(Statement::Edge(mut edge)) = line.statement.clone() else {
                continue;
            };
            let cost = edge.cost.to_bits();
            if kept.contains(&(edge.to.clone(), edge.from.clone(), cost, edge.label.clone())) {
                line.rewrite(None);
                continue;
            }
            kept.insert((edge.from.clone(), edge.to.clone(), cost, edge.label.clone()));
            edge.is_two_way = true;
            line.rewrite(Some(Statement::Edge(edge)));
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
            if let Statement::Edge(edge) = statement {
                let NamedEdge { from, to, cost, .. } = edge;
                successors.entry(from).or_default().push((to, *cost));
                if edge.is_two_way {
                    successors.entry(to).or_default().push((from, *cost));
                }
            }
        }
        successors
    }
}
