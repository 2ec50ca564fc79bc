//! Noticing that a state has come up before. Courses differ on when to look: see [`DropRepeats`].

use rustc_hash::{FxHashMap, FxHashSet};

use super::{DropRepeats, NodeId, Problem, Side, is_less, nodes::Nodes};

pub(super) struct Repeats<P: Problem> {
    rule: DropRepeats,
    expanded: FxHashSet<P::State>,
    /// The path that was asked about last, from the root. The next one usually shares most of it,
    /// so a deep search need not walk back to the root for each successor.
    path: Vec<NodeId>,
    on_path: FxHashMap<P::State, NodeId>,
}

impl<P: Problem> Repeats<P> {
    pub fn new(rule: DropRepeats) -> Self {
        Self {
            rule,
            expanded: FxHashSet::default(),
            path: Vec::new(),
            on_path: FxHashMap::default(),
        }
    }

    /// Whether a node on this state, which is leaving OPEN, is dropped instead of expanded.
    #[inline]
    pub fn drops_on_leaving(&mut self, state: P::State) -> bool {
        if self.rule != DropRepeats::Expanded {
            return false;
        }
        let is_new = self.expanded.insert(state);
        !is_new
    }

    /// The state of `n`'s parent, if the move back to it is not even generated.
    #[inline]
    pub fn way_back(&self, nodes: &Nodes<P>, n: NodeId) -> Option<P::State> {
        match self.rule {
            DropRepeats::Generated | DropRepeats::Dearer | DropRepeats::Path => {
                nodes.parent_state(n)
            }
            DropRepeats::Expanded | DropRepeats::Never => None,
        }
    }

    /// Finds the node that `n`'s successor on `state` repeats. If none, the successor gets its own.
    #[inline]
    pub fn earlier_node(
        &mut self,
        nodes: &Nodes<P>,
        n: NodeId,
        state: P::State,
        g: f64,
    ) -> Option<NodeId> {
        match self.rule {
            DropRepeats::Generated => nodes.find(Side::Forward, state),
            // A state's newest node is its cheapest.
            DropRepeats::Dearer => nodes
                .find(Side::Forward, state)
                .filter(|&seen| !is_less(g, nodes[seen].g)),
            DropRepeats::Path => self.ancestor_on(nodes, n, state),
            DropRepeats::Expanded | DropRepeats::Never => None,
        }
    }

    /// Finds the node that a new one on `state` outdoes, and that stays where it is.
    #[inline]
    pub fn dearer_node(&self, nodes: &Nodes<P>, state: P::State) -> Option<NodeId> {
        if self.rule == DropRepeats::Dearer {
            nodes.find(Side::Forward, state)
        } else {
            None
        }
    }

    /// Finds the ancestor of `n` that has this state. `n` counts as its own ancestor.
    fn ancestor_on(&mut self, nodes: &Nodes<P>, n: NodeId, state: P::State) -> Option<NodeId> {
        // A state that no node has is on no path.
        nodes.find(Side::Forward, state)?;
        self.follow_path_to(nodes, n);
        self.on_path.get(&state).copied()
    }

    fn follow_path_to(&mut self, nodes: &Nodes<P>, n: NodeId) {
        let mut unshared = Vec::new();
        let mut last_shared = None;
        for id in nodes.ancestry(n) {
            if self.on_path.get(&nodes[id].state) == Some(&id) {
                last_shared = Some(id);
                break;
            }
            unshared.push(id);
        }
        while let Some(id) = self.path.pop_if(|id| Some(*id) != last_shared) {
            self.on_path.remove(&nodes[id].state);
        }
        for id in unshared.into_iter().rev() {
            self.path.push(id);
            self.on_path.insert(nodes[id].state, id);
        }
    }
}
