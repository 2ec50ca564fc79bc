//! A full tree from the list of its leaves, as programs for alpha-beta often hold it.

use super::{GameTree, TreeFault};

impl GameTree {
    /// Reads a tree. With a `branching`, the text is a list of leaves, in brackets or not.
    pub fn read(text: &str, branching: Option<usize>) -> Result<Self, TreeFault> {
        match branching {
            Some(branching) => Self::read_leaves(text)?.with_branching(branching),
            None => text.parse(),
        }
    }

    /// Reads a tree as [`str::parse`] does, except that a list of leaves needs no brackets.
    pub fn read_leaves(text: &str) -> Result<Self, TreeFault> {
        match text.parse() {
            Err(TreeFault::NoBrackets) => format!("[{text}]").parse(),
            result => result,
        }
    }

    /// Lists the branchings with which this one-level tree's leaves would make a deeper full tree.
    pub fn other_branchings(&self) -> Vec<usize> {
        if self.depth() != 1 || !self.probabilities.is_empty() {
            return Vec::new();
        }
        let branchings = 2..=self.leaves.isqrt();
        let fits = |&branching: &usize| full_depth(self.leaves, branching).is_some();
        branchings.filter(fits).collect()
    }

    pub fn with_branching(&self, branching: usize) -> Result<Self, TreeFault> {
        if self.depth() > 1 || !self.probabilities.is_empty() {
            return Err(TreeFault::AlreadyNested);
        }
        let leaves = self.leaves;
        let depth =
            full_depth(leaves, branching).ok_or(TreeFault::NotFull { leaves, branching })?;
        let mut values = (0..self.nodes.len()).filter_map(|node| self.leaf(node));
        let mut next_leaf = || values.next().map_or(0.0, |(value, _)| value);
        let mut tree = Self::default();
        tree.grow(None, depth, branching, &mut next_leaf)?;
        Ok(tree)
    }

    /// Adds a full tree of this depth under `parent`.
    pub(super) fn grow(
        &mut self,
        parent: Option<usize>,
        depth: usize,
        branching: usize,
        next_leaf: &mut impl FnMut() -> f64,
    ) -> Result<(), TreeFault> {
        if depth == 0 {
            return self.add_leaf(parent, next_leaf());
        }
        let node = self.add_branch(parent)?;
        for _ in 0..branching {
            self.grow(Some(node), depth - 1, branching, next_leaf)?;
        }
        Ok(())
    }
}

fn full_depth(leaves: usize, branching: usize) -> Option<usize> {
    let depth = leaves.checked_ilog(branching)?;
    if branching.pow(depth) == leaves {
        Some(depth as usize)
    } else {
        None
    }
}
