//! Game trees typed as nested lists, as exams set them.

#[cfg(test)]
mod tests;
mod text;

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use crate::search::game::Game;

const RANDOM_LEAVES: RangeInclusive<i32> = -9..=20;

#[derive(Clone, Debug, PartialEq)]
enum Node {
    /// Its value, and its number among the leaves from the left.
    Leaf(f64, usize),
    Branch(Vec<usize>),
}

/// Node 0 is the root, and each node comes before its children.
#[derive(Clone, Debug, PartialEq)]
pub struct GameTree {
    nodes: Vec<Node>,
    leaves: usize,
}

/// `at` counts characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeFault {
    Empty,
    EmptyBranch { at: usize },
    NotANumber { word: String, at: usize },
    Unexpected { found: String, at: usize },
    Unclosed { at: usize },
    TooDeep,
    TooLarge,
}

/// No leaf is NaN. Being `Eq` lets two `Arc`s of one tree be compared without reading it.
impl Eq for GameTree {}

impl GameTree {
    pub const DEEPEST: usize = 64;
    pub const MOST_NODES: usize = 200_000;
    pub const ROOT: usize = 0;

    fn empty() -> Self {
        Self {
            nodes: Vec::new(),
            leaves: 0,
        }
    }

    /// A full tree whose leaves are whole numbers from −9 to 20.
    pub fn random(depth: usize, branching: usize, rng: &mut impl Rng) -> Result<Self, TreeFault> {
        if depth > Self::DEEPEST {
            return Err(TreeFault::TooDeep);
        }
        if depth > 0 && branching == 0 {
            return Err(TreeFault::EmptyBranch { at: 1 });
        }
        let mut tree = Self::empty();
        tree.grow(None, depth, branching, rng)?;
        Ok(tree)
    }

    fn grow(
        &mut self,
        parent: Option<usize>,
        depth: usize,
        branching: usize,
        rng: &mut impl Rng,
    ) -> Result<(), TreeFault> {
        if depth == 0 {
            return self.add_leaf(parent, f64::from(rng.random_range(RANDOM_LEAVES)));
        }
        let node = self.add_branch(parent)?;
        for _ in 0..branching {
            self.grow(Some(node), depth - 1, branching, rng)?;
        }
        Ok(())
    }

    fn add_leaf(&mut self, parent: Option<usize>, value: f64) -> Result<(), TreeFault> {
        self.add(parent, Node::Leaf(value, self.leaves))?;
        self.leaves += 1;
        Ok(())
    }

    fn add_branch(&mut self, parent: Option<usize>) -> Result<usize, TreeFault> {
        self.add(parent, Node::Branch(Vec::new()))
    }

    fn add(&mut self, parent: Option<usize>, new: Node) -> Result<usize, TreeFault> {
        let node = self.nodes.len();
        if node == Self::MOST_NODES {
            return Err(TreeFault::TooLarge);
        }
        if let Some(parent) = parent
            && let Node::Branch(children) = &mut self.nodes[parent]
        {
            children.push(node);
        }
        self.nodes.push(new);
        Ok(node)
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn leaf_count(&self) -> usize {
        self.leaves
    }

    pub fn branches(&self, node: usize) -> &[usize] {
        match &self.nodes[node] {
            Node::Branch(children) => children,
            Node::Leaf(..) => &[],
        }
    }

    /// The node's value and its number among the leaves, if it is one.
    pub fn leaf(&self, node: usize) -> Option<(f64, usize)> {
        if let Node::Leaf(value, number) = self.nodes[node] {
            Some((value, number))
        } else {
            None
        }
    }

    /// Does nothing unless `node` is a leaf and `new` is finite.
    pub fn set_leaf(&mut self, node: usize, new: f64) {
        if new.is_finite()
            && let Some(Node::Leaf(value, _)) = self.nodes.get_mut(node)
        {
            *value = new;
        }
    }
}

impl Game for GameTree {
    type Position = usize;

    fn children(&self, node: usize) -> Vec<usize> {
        self.branches(node).to_vec()
    }

    fn evaluate(&self, node: usize, _ply: usize) -> f64 {
        match self.nodes[node] {
            Node::Leaf(value, _) => value,
            Node::Branch(_) => 0.0,
        }
    }
}
