//! What a search tells the outside about each step.

use serde::{Deserialize, Serialize};

/// A node's id is its number, counted from 0 in the order in which nodes are made.
pub type NodeId = u32;

/// Which end a node was reached from. Only bidirectional search works backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Forward,
    Backward,
}

/// A state, and the best way to it that is known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node<S> {
    pub state: S,
    pub g: f64,
    pub h: f64,
    /// The parent is the node before this one on its path. A root points to itself.
    pub parent: NodeId,
    pub side: Side,
}

impl<S> Node<S> {
    pub(super) fn root(id: NodeId, state: S, h: f64) -> Self {
        Self {
            state,
            g: 0.0,
            h,
            parent: id,
            side: Side::Forward,
        }
    }

    /// Makes a successor of this node. `id` is this node's own id, and becomes the parent.
    #[inline]
    pub(super) fn child(&self, id: NodeId, state: S, g: f64, h: f64) -> Self {
        Self {
            state,
            g,
            h,
            parent: id,
            side: self.side,
        }
    }
}

/// What one step did to its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// A root enters OPEN.
    Start,
    /// A deepening search forgets everything and starts again from the root, under a new bound.
    Round,
    /// The node leaves OPEN, as N.
    Select,
    /// N is a goal.
    Succeed,
    /// N is no goal, and has successors.
    Expand,
    /// N is no goal, and has no successor.
    DeadEnd,
    /// A new successor enters OPEN.
    Generate,
    /// A successor lies beyond this round's bound.
    CutOff,
    /// A successor is dropped: it was seen before, and this path is no better.
    Discard,
    /// A successor is dropped although this path is cheaper, because it is in CLOSED.
    Ignore,
    /// A successor in OPEN takes this cheaper path.
    Improve,
    /// A successor in CLOSED takes this cheaper path and returns to OPEN.
    Reopen,
    /// A successor in CLOSED takes this cheaper path and stays there.
    Correct,
    /// A saving spreads from a corrected node to one of its successors.
    Propagate,
    /// The two halves of a bidirectional search meet in a path cheaper than any before.
    Meet,
    /// The node leaves OPEN and is dropped, because its state has been expanded.
    Skip,
    /// N is no goal, and lies at the depth limit, so it is not expanded.
    AtLimit,
    /// The node leaves OPEN unexpanded, because it is not among the best of its level.
    Prune,
}

impl Action {
    /// The step that expands N, which has these successors.
    #[inline]
    pub(super) fn expanding<T>(successors: &[T]) -> Self {
        if successors.is_empty() {
            Self::DeadEnd
        } else {
            Self::Expand
        }
    }

    /// Whether the step looked at one more successor of N.
    #[inline]
    pub(crate) fn generates(self) -> bool {
        use Action::{Correct, CutOff, Discard, Generate, Ignore, Improve, Reopen};
        matches!(
            self,
            Generate | CutOff | Discard | Ignore | Improve | Reopen | Correct
        )
    }
}

/// One step of a path search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event<S> {
    pub action: Action,
    pub id: NodeId,
    /// The node as the step leaves it.
    pub node: Node<S>,
    /// The value is the bound of a `Round`, the whole cost at a `Meet` or a bidirectional search's
    /// `Succeed`, or the g that `Discard` or `Ignore` turned down. A `Generate` has one only if its
    /// state has a dearer node, and the value is then the id of that node.
    pub value: Option<f64>,
}

impl<S> Event<S> {
    #[inline]
    pub(super) fn new(action: Action, id: NodeId, node: Node<S>) -> Self {
        Self {
            action,
            id,
            node,
            value: None,
        }
    }

    #[inline]
    pub(super) fn outdoing(mut self, dearer: Option<NodeId>) -> Self {
        self.value = dearer.map(f64::from);
        self
    }

    #[inline]
    pub(super) fn with(self, value: f64) -> Self {
        Self {
            value: Some(value),
            ..self
        }
    }
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Halt {
    /// The search made as many nodes as it was allowed.
    NodeLimit(u64),
    /// The search would have outgrown memory.
    MemoryLimit,
    /// The observer stopped the search.
    Stopped,
    /// OPEN ran empty, but a node was left at the depth limit or out of the beam. A path may exist.
    CutOff,
}

/// Watches a search, and may stop it. The observer `()` does nothing, and compiles to nothing.
pub trait Observer<E> {
    /// # Errors
    /// An error ends the search at once.
    fn observe(&mut self, event: E) -> Result<(), Halt>;
}

impl<E> Observer<E> for () {
    #[inline]
    fn observe(&mut self, _: E) -> Result<(), Halt> {
        Ok(())
    }
}

impl<E> Observer<E> for Vec<E> {
    fn observe(&mut self, event: E) -> Result<(), Halt> {
        self.push(event);
        Ok(())
    }
}

impl<E, F: FnMut(E) -> Result<(), Halt>> Observer<E> for F {
    #[inline]
    fn observe(&mut self, event: E) -> Result<(), Halt> {
        self(event)
    }
}
