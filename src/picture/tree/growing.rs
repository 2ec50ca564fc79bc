//! The tree of a search that makes its nodes one by one.

use super::{card::Card, fit::NodeSizes};
use crate::{
    picture::{overview::Overview, theme::Tone},
    search::NodeId,
};

/// The places in a tree, numbered from its root's in the order in which they are filled.
///
/// A node that gets a cheaper path leaves its slot for a new one. So a slot never changes its
/// parent, and no other node has to make way.
#[derive(Clone, Copy)]
pub struct Slots {
    /// It tells one round's tree from another's.
    pub round: usize,
    /// How many the step has.
    pub filled: u32,
    /// No more than this many are recorded, at any step.
    pub recorded: u32,
    /// Whether the search is still going on, and so may record more.
    pub are_arriving: bool,
}

/// What a node's shape says of it, where there is no room for words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The step is about it.
    Subject,
    Waiting,
    Done,
    CutOff,
}

pub trait Growing {
    fn sizes(&self) -> NodeSizes;

    fn slots(&self) -> Slots;

    /// The slot above a recorded one. The root has none, and nor has the next round's.
    fn slot_above(&self, slot: u32) -> Option<u32>;

    /// The node that stands in a filled slot, unless it has moved on.
    fn node_in(&self, slot: u32) -> Option<NodeId>;

    fn slot_of(&self, id: NodeId) -> u32;

    /// The node's parent at this step. The root is its own.
    fn parent(&self, id: NodeId) -> NodeId;

    /// The way from the node that the picture is about back to the root, and its colour.
    fn lit(&self) -> (&[NodeId], Tone);

    fn look(&self, id: NodeId) -> (Standing, Tone);

    /// The node's card at this scale, and the card's width. A name is cut to `most_width`.
    fn card(&self, id: NodeId, scale: f64, most_width: f64) -> (Card, f64);

    /// The ways to label its card, from the best.
    fn labels(&self, id: NodeId) -> Vec<String>;

    /// Returns a node's number in CLOSED.
    fn badge(&self, id: NodeId) -> Option<usize>;

    /// The one number that it shows when there is no room for its card.
    fn figure(&self, id: NodeId) -> String;

    /// Says what those numbers are.
    fn key_to_figures(&self) -> String;

    /// The bars that count its nodes.
    fn overview(&mut self) -> Overview;
}
