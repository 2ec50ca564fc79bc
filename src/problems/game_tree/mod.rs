//! Game trees typed as nested lists, as exams set them.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};

use super::text::{excerpt, plain};
use crate::search::game::Game;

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

    /// A full tree whose leaves are whole numbers from −9 to 20.
    pub fn random(depth: usize, branching: usize, rng: &mut impl Rng) -> Result<Self, TreeFault> {
        if depth > Self::DEEPEST {
            return Err(TreeFault::TooDeep);
        }
        if depth > 0 && branching == 0 {
            return Err(TreeFault::EmptyBranch { at: 1 });
        }
        let mut tree = Self {
            nodes: Vec::new(),
            leaves: 0,
        };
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
        let node = self.add(
            parent,
            (depth == 0).then(|| f64::from(rng.random_range(-9..=20))),
        )?;
        (0..if depth == 0 { 0 } else { branching })
            .try_for_each(|_| self.grow(Some(node), depth - 1, branching, rng))
    }

    fn add(&mut self, parent: Option<usize>, leaf: Option<f64>) -> Result<usize, TreeFault> {
        let node = self.nodes.len();
        if node == Self::MOST_NODES {
            return Err(TreeFault::TooLarge);
        }
        if let Some(Node::Branch(children)) = parent.map(|parent| &mut self.nodes[parent]) {
            children.push(node);
        }
        self.nodes
            .push(leaf.map_or(Node::Branch(Vec::new()), |value| {
                Node::Leaf(value, self.leaves)
            }));
        self.leaves += usize::from(leaf.is_some());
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
        if let Some(Node::Leaf(value, _)) = self.nodes.get_mut(node).filter(|_| new.is_finite()) {
            *value = new;
        }
    }

    /// A leaf's value as it is typed.
    pub fn read_leaf(word: &str) -> Option<f64> {
        plain(word)
            .trim()
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite())
    }

    fn write(&self, node: usize, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((value, _)) = self.leaf(node) {
            return write!(f, "{value}");
        }
        for (index, &child) in self.branches(node).iter().enumerate() {
            f.write_str(if index == 0 { "[" } else { ", " })?;
            self.write(child, f)?;
        }
        f.write_str("]")
    }
}

impl fmt::Display for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(Self::ROOT, f)
    }
}

impl FromStr for GameTree {
    type Err = TreeFault;

    fn from_str(text: &str) -> Result<Self, TreeFault> {
        let is_gap = |character: char| character.is_whitespace() || ",;".contains(character);
        let mut tree = Self {
            nodes: Vec::new(),
            leaves: 0,
        };
        // Each branch still open, with the place of its bracket.
        let mut open: Vec<(usize, usize)> = Vec::new();
        let text = plain(text);
        let mut characters = (1..).zip(text.chars()).peekable();
        let mut previous = ' ';

        while let Some((at, character)) = characters.next() {
            let parent = open.last().map(|&(node, _)| node);
            let unexpected = || TreeFault::Unexpected {
                found: character.to_string(),
                at,
            };
            match character {
                _ if character.is_whitespace() => continue,
                // A leaf is missing.
                ',' | ';' if ",;[({".contains(previous) => return Err(unexpected()),
                ',' | ';' => {}
                ']' | ')' | '}' => {
                    let (node, at) = open.pop().ok_or_else(unexpected)?;
                    if tree.branches(node).is_empty() {
                        return Err(TreeFault::EmptyBranch { at });
                    }
                }
                _ if parent.is_none() && !tree.nodes.is_empty() => return Err(unexpected()),
                '[' | '(' | '{' if open.len() == Self::DEEPEST => return Err(TreeFault::TooDeep),
                '[' | '(' | '{' => open.push((tree.add(parent, None)?, at)),
                _ => {
                    let mut word = String::from(character);
                    while let Some((_, next)) =
                        characters.next_if(|&(_, next)| !is_gap(next) && !"[](){}".contains(next))
                    {
                        word.push(next);
                    }
                    let value = Self::read_leaf(&word).ok_or_else(|| TreeFault::NotANumber {
                        word: excerpt(&word),
                        at,
                    })?;
                    tree.add(parent, Some(value))?;
                }
            }
            previous = character;
        }
        match open.pop() {
            Some((_, at)) => Err(TreeFault::Unclosed { at }),
            None if tree.nodes.is_empty() => Err(TreeFault::Empty),
            None => Ok(tree),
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
}

#[cfg(test)]
mod tests;
