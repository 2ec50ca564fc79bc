//! The tree of placements that backtracking has tried.

use std::ops::Range;

use super::board;
use crate::{
    app::{
        scene::Mark,
        theme::Theme,
        views::tree::{Source, TreeNode},
    },
    problems::queens::{Event, trace::QueensTrace},
    search::NodeId,
};

pub struct PlacementTree<'a> {
    pub trace: &'a QueensTrace,
    pub theme: &'a Theme,
    pub step: usize,
    /// From the top down to the root.
    pub stack: Vec<NodeId>,
}

impl Source for PlacementTree<'_> {
    const DETAILED_SCALE: f64 = 20.0;

    fn nodes(&self) -> Range<NodeId> {
        0..self
            .trace
            .nodes()
            .partition_point(|node| node.made as usize <= self.step) as NodeId
    }

    fn first_parents(&self) -> impl Iterator<Item = NodeId> {
        self.trace.nodes().iter().map(|node| node.parent)
    }

    fn recorded_nodes(&self) -> usize {
        self.trace.nodes().len()
    }

    fn node(&self, id: NodeId) -> Option<TreeNode> {
        let theme = self.theme;
        let node = self.trace.nodes().get(id as usize)?;
        let after = node.made as usize + 1;
        let is_top = self.stack[0] == id;
        let is_on_stack = self.stack.contains(&id);
        let tone = if after <= self.step && self.trace.event(after) == Some(Event::Solve) {
            theme.solution
        } else if is_top {
            theme.current
        } else if is_on_stack {
            theme.open
        } else {
            theme.closed
        };
        Some(TreeNode {
            parent: node.parent,
            tone,
            lit: if is_on_stack {
                Some(theme.current)
            } else {
                None
            },
            is_emphasised: is_top,
            is_dashed: false,
        })
    }

    fn face(&self, id: NodeId) -> (Vec<Mark>, String, Option<String>) {
        (
            board::face(&self.trace.placement(id), self.theme),
            String::new(),
            None,
        )
    }

    fn least_scale(&self) -> f64 {
        0.0
    }

    fn focus(&self) -> [NodeId; 2] {
        [self.stack[0]; 2]
    }
}
