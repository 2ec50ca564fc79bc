//! What a search tells the picture of its tree.

use crate::{
    app::{scene::Mark, theme::Tone},
    search::NodeId,
};

pub struct TreeNode {
    /// Its parent at this step.
    pub parent: NodeId,
    pub tone: Tone,
    /// On the path that is lit, and so is the edge above it.
    pub lit: Option<Tone>,
    pub is_emphasised: bool,
    pub is_dashed: bool,
}

/// A tree at one step.
pub trait Source {
    /// From this scale on, a node shows its face.
    const DETAILED_SCALE: f64 = 40.0;

    /// The root, and the nodes that the step has.
    fn nodes(&self) -> std::ops::Range<NodeId>;

    /// The parent that made each node from the root on, as far as the recording goes.
    fn first_parents(&self) -> impl Iterator<Item = NodeId>;

    fn recorded_nodes(&self) -> usize;

    fn node(&self, id: NodeId) -> Option<TreeNode>;

    /// What is drawn in the node's box, from its centre; the text beneath it; and its badge.
    fn face(&self, id: NodeId) -> (Vec<Mark>, String, Option<String>);

    /// The node to follow, and another that should be in view.
    fn focus(&self) -> [NodeId; 2];

    /// The camera follows the focus rather than zoom out further than this.
    fn least_scale(&self) -> f64;
}
