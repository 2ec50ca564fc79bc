//! OPEN for best-first search: the waiting nodes, of which the one with the lowest f leaves first.
//!
//! Each node has an entry in a priority queue (`queue.rs`), ordered by its rank (`rank.rs`). A
//! queue cannot move an entry, so a cheaper path to a node adds a second one. The first is then
//! stale, and is dropped when it comes up.

use super::{
    Node, NodeId, Problem, Settings, Ties, Weights, directory::INITIAL_CAPACITY, queue::Queue,
    rank::Rank,
};

pub(super) struct Open {
    weights: Weights,
    ties: Ties,
    ties_by_name: bool,
    queue: Queue,
    /// For each entry by its serial number, the node that it stands for.
    node_of_entry: Vec<NodeId>,
    /// For each node, the serial number of its live entry. `None` once it has left OPEN.
    entry_of_node: Vec<Option<u32>>,
}

impl Open {
    pub fn new(weights: Weights, settings: &Settings) -> Self {
        Self {
            weights,
            ties: settings.ties,
            ties_by_name: settings.ties_by_name,
            queue: Queue::new(),
            node_of_entry: Vec::with_capacity(INITIAL_CAPACITY),
            entry_of_node: Vec::with_capacity(INITIAL_CAPACITY),
        }
    }

    /// Adds a node, or moves it if it is here already. New nodes must come in the order of their
    /// ids.
    #[inline]
    pub fn insert<P: Problem>(&mut self, problem: &P, id: NodeId, node: &Node<P::State>) {
        let serial = self.node_of_entry.len() as u32;
        self.node_of_entry.push(id);
        match self.entry_of_node.get_mut(id as usize) {
            Some(entry) => *entry = Some(serial),
            None => self.entry_of_node.push(Some(serial)),
        }
        let rank = if self.ties_by_name {
            let name = problem.name_order(node.state);
            Rank::by_f_and_name(self.weights, node.g, node.h, name, serial)
        } else {
            Rank::by_f(self.weights, self.ties, node.g, node.h, serial)
        };
        self.queue.push(rank);
    }

    #[inline]
    pub fn contains(&self, id: NodeId) -> bool {
        self.entry_of_node[id as usize].is_some()
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<NodeId> {
        let is_live = |rank: Rank| {
            let serial = rank.serial(self.ties);
            let id = self.node_of_entry[serial as usize];
            self.entry_of_node[id as usize] == Some(serial)
        };
        let serial = self.queue.pop(is_live)?.serial(self.ties);
        let id = self.node_of_entry[serial as usize];
        self.entry_of_node[id as usize] = None;
        Some(id)
    }
}
