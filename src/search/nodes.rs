//! Every node that a graph search has made.

use std::ops::{Index, IndexMut};

use super::{
    Halt, Node, NodeId, Path, Problem, Side,
    directory::{Directory, INITIAL_CAPACITY},
};

/// A search may keep at most this many nodes: about 500 MB, and room for every cell of the largest
/// maze. The limit is lower with 32-bit addresses, as in a browser.
pub(crate) const STORED_NODE_LIMIT: usize = if usize::BITS > 32 {
    4_194_304
} else {
    1_048_576
};

pub(super) struct Nodes<'p, P: Problem> {
    problem: &'p P,
    all: Vec<Node<P::State>>,
    /// Each side that searches has a directory of its own.
    directories: Vec<Directory<P::State>>,
}

impl<'p, P: Problem> Nodes<'p, P> {
    pub fn new(problem: &'p P, sides: &[Side]) -> Self {
        Self {
            problem,
            all: Vec::with_capacity(INITIAL_CAPACITY),
            directories: sides.iter().map(|_| Directory::new(problem)).collect(),
        }
    }

    pub fn next_id(&self) -> NodeId {
        self.all.len() as NodeId
    }

    #[inline]
    pub fn find(&self, side: Side, state: P::State) -> Option<NodeId> {
        self.directories[side as usize].find(self.problem, state)
    }

    #[inline]
    pub fn add(&mut self, node: Node<P::State>) -> Result<NodeId, Halt> {
        if self.all.len() >= STORED_NODE_LIMIT {
            return Err(Halt::MemoryLimit);
        }
        let id = self.next_id();
        self.directories[node.side as usize].add(self.problem, node.state, id);
        self.all.push(node);
        Ok(id)
    }

    #[inline]
    pub fn parent_state(&self, id: NodeId) -> Option<P::State> {
        let parent = self[id].parent;
        if parent == id {
            None
        } else {
            Some(self[parent].state)
        }
    }

    /// Lists the nodes from `id` back to its root, by following the parent pointers.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&child| {
            let parent = self[child].parent;
            if parent == child { None } else { Some(parent) }
        })
    }

    /// The states from `id` back to its root.
    pub fn lineage(&self, id: NodeId) -> Vec<P::State> {
        self.ancestry(id).map(|id| self[id].state).collect()
    }

    pub fn path_to(&self, id: NodeId) -> Path<P::State> {
        let mut states = self.lineage(id);
        states.reverse();
        // An ancestor may have found a cheaper path since the node's g was worked out.
        Path::through(self.problem, states)
    }
}

impl<P: Problem> Index<NodeId> for Nodes<'_, P> {
    type Output = Node<P::State>;

    #[inline]
    fn index(&self, id: NodeId) -> &Self::Output {
        &self.all[id as usize]
    }
}

impl<P: Problem> IndexMut<NodeId> for Nodes<'_, P> {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Self::Output {
        &mut self.all[id as usize]
    }
}

impl<S: Copy + Eq> Path<S> {
    /// The path through `states`, by the cheapest move between each two.
    pub(crate) fn through(problem: &impl Problem<State = S>, states: Vec<S>) -> Self {
        let mut cost = 0.0;
        for pair in states.windows(2) {
            let mut cheapest = f64::INFINITY;
            problem.successors(pair[0], None, |successor, cost| {
                if successor == pair[1] {
                    cheapest = cheapest.min(cost);
                }
            });
            cost += cheapest;
        }
        Self { states, cost }
    }
}
