//! Writing and reading a tree as nested lists.

use std::{fmt, str::FromStr};

use super::{GameTree, TreeFault};
use crate::problems::text::{excerpt, plain};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const SEPARATORS: [char; 2] = [',', ';'];

impl GameTree {
    /// Reads a leaf's value as it is typed.
    pub fn read_leaf(word: &str) -> Option<f64> {
        let value: f64 = plain(word).trim().parse().ok()?;
        if value.is_finite() { Some(value) } else { None }
    }

    fn check_branch(&self, branch: &OpenBranch) -> Result<(), TreeFault> {
        const ROUNDING: f64 = 1e-6;
        let at = branch.bracket_at;
        let children = self.branches(branch.node);
        let given = children
            .iter()
            .filter_map(|child| self.probabilities.get(child));
        let sum: f64 = given.clone().sum();
        match given.count() {
            _ if children.is_empty() => Err(TreeFault::EmptyBranch { at }),
            0 => Ok(()),
            count if count < children.len() => Err(TreeFault::SomeProbabilities { at }),
            _ if (sum - 1.0).abs() > ROUNDING => Err(TreeFault::BadSum { sum, at }),
            _ => Ok(()),
        }
    }

    fn write(&self, node: usize, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((value, _)) = self.leaf(node) {
            return write!(f, "{value}");
        }
        for (index, &child) in self.branches(node).iter().enumerate() {
            f.write_str(if index == 0 { "[" } else { ", " })?;
            if let Some(probability) = self.probabilities.get(&child) {
                write!(f, "{probability}: ")?;
            }
            self.write(child, f)?;
        }
        f.write_str("]")
    }
}

/// Reads a probability such as `0.25`, `1/4` or `25%`.
fn read_probability(word: &str) -> Option<f64> {
    let probability = if let Some(percent) = word.strip_suffix('%') {
        GameTree::read_leaf(percent)? / 100.0
    } else if let Some((part, whole)) = word.split_once('/') {
        GameTree::read_leaf(part)? / GameTree::read_leaf(whole)?
    } else {
        GameTree::read_leaf(word)?
    };
    (0.0..=1.0).contains(&probability).then_some(probability)
}

impl fmt::Display for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(Self::ROOT, f)
    }
}

/// A branch whose closing bracket has not come yet.
struct OpenBranch {
    node: usize,
    bracket_at: usize,
}

impl FromStr for GameTree {
    type Err = TreeFault;

    fn from_str(text: &str) -> Result<Self, TreeFault> {
        let text = plain(text);
        let mut characters = (1..).zip(text.chars()).peekable();
        let mut tree = Self::default();
        let mut open: Vec<OpenBranch> = Vec::new();
        let mut previous = ' ';

        while let Some((at, character)) = characters.next() {
            if character.is_whitespace() {
                continue;
            }
            let parent = open.last().map(|branch| branch.node);
            let unexpected = || TreeFault::Unexpected {
                found: character.to_string(),
                at,
            };
            if previous == ':' && ends_a_word(character) && !OPENING.contains(&character) {
                return Err(unexpected());
            } else if SEPARATORS.contains(&character) {
                let is_leaf_missing = SEPARATORS.contains(&previous) || OPENING.contains(&previous);
                if is_leaf_missing {
                    return Err(unexpected());
                }
            } else if CLOSING.contains(&character) {
                let branch = open.pop().ok_or_else(unexpected)?;
                tree.check_branch(&branch)?;
            } else if parent.is_none() && !tree.nodes.is_empty() {
                // This would be a second root.
                if !text.contains(OPENING) {
                    return Err(TreeFault::NoBrackets);
                }
                return Err(unexpected());
            } else if OPENING.contains(&character) {
                if open.len() == Self::DEEPEST {
                    return Err(TreeFault::TooDeep);
                }
                let node = tree.add_branch(parent)?;
                open.push(OpenBranch {
                    node,
                    bracket_at: at,
                });
            } else {
                let mut word = String::from(character);
                while let Some((_, next)) = characters.next_if(|&(_, next)| !ends_a_word(next)) {
                    word.push(next);
                }
                while characters
                    .next_if(|(_, next)| next.is_whitespace())
                    .is_some()
                {}
                if parent.is_some()
                    && previous != ':'
                    && characters.next_if(|&(_, next)| next == ':').is_some()
                {
                    let Some(probability) = read_probability(&word) else {
                        let word = excerpt(&word);
                        return Err(TreeFault::NotAProbability { word, at });
                    };
                    // The probability belongs to the node that comes next.
                    tree.probabilities.insert(tree.nodes.len(), probability);
                    previous = ':';
                    continue;
                }
                let Some(value) = Self::read_leaf(&word) else {
                    return Err(TreeFault::NotANumber {
                        word: excerpt(&word),
                        at,
                    });
                };
                tree.add_leaf(parent, value)?;
            }
            previous = character;
        }
        if let Some(branch) = open.last() {
            return Err(TreeFault::Unclosed {
                at: branch.bracket_at,
            });
        }
        if tree.nodes.is_empty() {
            return Err(TreeFault::Empty);
        }
        Ok(tree)
    }
}

fn ends_a_word(character: char) -> bool {
    character.is_whitespace()
        || character == ':'
        || SEPARATORS.contains(&character)
        || OPENING.contains(&character)
        || CLOSING.contains(&character)
}
