//! Making a random tree, and changing a leaf.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::{GameTree, Node, TreeFault};

const RANDOM_LEAVES: RangeInclusive<i32> = -9..=20;

impl GameTree {
    /// A full tree whose leaves are whole numbers from −9 to 20.
    pub fn random(depth: usize, branching: usize, rng: &mut impl Rng) -> Result<Self, TreeFault> {
        if depth > Self::DEEPEST {
            return Err(TreeFault::TooDeep);
        }
        if depth > 0 && branching == 0 {
            return Err(TreeFault::EmptyBranch { at: 1 });
        }
        let mut tree = Self::default();
        let mut next_leaf = || f64::from(rng.random_range(RANDOM_LEAVES));
        tree.grow(None, depth, branching, &mut next_leaf)?;
        Ok(tree)
    }

    /// Gives a leaf a new value. It does nothing unless `node` is a leaf and `new` is finite.
    pub fn set_leaf(&mut self, node: usize, new: f64) {
        if new.is_finite()
            && let Some(Node::Leaf(value, _)) = self.nodes.get_mut(node)
        {
            *value = new;
        }
    }
}
