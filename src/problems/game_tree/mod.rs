//! Game trees typed as nested lists, as exams set them.

mod edit;
mod flat;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;

use crate::search::game::{Game, Levels};

#[derive(Clone, Debug, PartialEq)]
enum Node {
    /// A leaf holds its value, and its number among the leaves from the left.
    Leaf(f64, usize),
    Branch(Vec<usize>),
}

/// A game tree is a list of nodes. Node 0 is the root, and each node comes before its children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameTree {
    nodes: Vec<Node>,
    leaves: usize,
    /// A chance node's child has its probability here, if one was written.
    probabilities: BTreeMap<usize, f64>,
}

/// A fault says why a tree is refused. `at` counts characters from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum TreeFault {
    Empty,
    EmptyBranch {
        at: usize,
    },
    NotANumber {
        word: String,
        at: usize,
    },
    Unexpected {
        found: String,
        at: usize,
    },
    Unclosed {
        at: usize,
    },
    /// Leaves follow each other with no brackets round them.
    NoBrackets,
    AlreadyNested,
    NotFull {
        leaves: usize,
        branching: usize,
    },
    NotAProbability {
        word: String,
        at: usize,
    },
    /// Of the children in the bracket at `at`, only some have a probability.
    SomeProbabilities {
        at: usize,
    },
    BadSum {
        sum: f64,
        at: usize,
    },
    /// A player's node at this depth has probabilities.
    NotChance {
        depth: usize,
    },
    TooDeep,
    TooLarge,
}

/// No leaf is NaN. Being `Eq` lets two `Arc`s of one tree be compared without reading it.
impl Eq for GameTree {}

impl GameTree {
    pub const DEEPEST: usize = 64;
    pub const MOST_NODES: usize = 200_000;
    pub const ROOT: usize = 0;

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

    /// The moves from the root to its deepest leaf.
    pub fn depth(&self) -> usize {
        self.depths().into_iter().max().unwrap_or(0)
    }

    fn depths(&self) -> Vec<usize> {
        let mut depths = vec![0; self.nodes.len()];
        for node in 0..self.nodes.len() {
            for &child in self.branches(node) {
                depths[child] = depths[node] + 1;
            }
        }
        depths
    }

    /// Refuses probabilities on the moves of a player.
    pub fn check_levels(&self, levels: Levels) -> Result<(), TreeFault> {
        if self.probabilities.is_empty() {
            return Ok(());
        }
        let depths = self.depths();
        let mut weighted = self.probabilities.keys().map(|&child| depths[child] - 1);
        match weighted.find(|&depth| levels.at(depth).is_some()) {
            Some(depth) => Err(TreeFault::NotChance { depth }),
            None => Ok(()),
        }
    }

    pub fn branches(&self, node: usize) -> &[usize] {
        match &self.nodes[node] {
            Node::Branch(children) => children,
            Node::Leaf(..) => &[],
        }
    }

    /// The node's value and its number among the leaves, if it is one.
    pub fn leaf(&self, node: usize) -> Option<(f64, usize)> {
        if let Node::Leaf(value, number) = *self.nodes.get(node)? {
            Some((value, number))
        } else {
            None
        }
    }
}

impl Game for GameTree {
    type Position = usize;

    fn children(&self, node: usize) -> Vec<usize> {
        self.branches(node).to_vec()
    }

    fn evaluate(&self, node: usize, _ply: usize) -> f64 {
        self.leaf(node).map_or(0.0, |(value, _)| value)
    }

    fn probability(&self, child: usize) -> Option<f64> {
        self.probabilities.get(&child).copied()
    }
}
