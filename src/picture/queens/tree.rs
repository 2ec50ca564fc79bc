//! The tree of placements that backtracking has tried.

use std::ops::Range;

use glam::DVec2;

use crate::{
    language::t,
    picture::{
        overview::{Level, Overview},
        path::Faces,
        style::Style,
        theme::Tone,
        tree::{Branches, Card, Edge, Growing, Line, Metrics, Stride},
    },
    problems::queens::{Event, trace::QueensTrace},
    search::NodeId,
    setup::QueensSetup,
};

const EDGE_LENGTH: f64 = 13.0;
const LARGEST_SCALE: f64 = 1.8;

/// The nodes at each depth, in the order of their making.
#[derive(Default)]
pub struct Depths {
    nodes: Vec<Vec<NodeId>>,
    /// The depth of the last node that has been sorted in, and how many have.
    last_depth: usize,
    sorted: NodeId,
}

impl Depths {
    pub fn catch_up(&mut self, trace: &QueensTrace) {
        for node in &trace.nodes()[self.sorted as usize..] {
            // Depth first, a node's parent is the newest node of some depth.
            let mut depth = if self.sorted == 0 {
                0
            } else {
                self.last_depth + 1
            };
            while depth > 0 && self.nodes[depth - 1].last() != Some(&node.parent) {
                depth -= 1;
            }
            if depth == self.nodes.len() {
                self.nodes.push(Vec::new());
            }
            self.nodes[depth].push(self.sorted);
            self.last_depth = depth;
            self.sorted += 1;
        }
    }
}

pub struct PlacementTree<'a> {
    setup: &'a QueensSetup,
    trace: &'a QueensTrace,
    style: &'a Style,
    depths: &'a Depths,
    step: usize,
    /// From the root up to the top.
    stack: Vec<NodeId>,
    /// How many nodes the step has.
    made: NodeId,
}

impl<'a> PlacementTree<'a> {
    pub fn new(
        setup: &'a QueensSetup,
        trace: &'a QueensTrace,
        style: &'a Style,
        depths: &'a Depths,
        step: usize,
    ) -> Self {
        let mut stack = Vec::new();
        if let Some((top, _)) = trace.after(step) {
            stack.extend(trace.lineage(top));
            stack.reverse();
        }
        let made = trace
            .nodes()
            .partition_point(|node| node.made as usize <= step) as NodeId;
        Self {
            setup,
            trace,
            style,
            depths,
            step,
            stack,
            made,
        }
    }

    /// Just past the last node of its subtree.
    fn end_of(&self, id: NodeId) -> NodeId {
        let nodes = self.trace.nodes();
        match nodes[id as usize].lifted {
            Some(lifted) => self
                .made
                .min(nodes.partition_point(|node| node.made < lifted) as NodeId),
            None => self.made,
        }
    }
}

impl Branches for PlacementTree<'_> {
    fn children(&self, id: NodeId) -> Vec<NodeId> {
        let mut children = Vec::new();
        let mut child = id + 1;
        while child < self.end_of(id) {
            children.push(child);
            child = self.end_of(child);
        }
        children
    }

    fn size(&self, id: NodeId) -> usize {
        (self.end_of(id) - id) as usize
    }
}

impl Growing for PlacementTree<'_> {
    fn metrics(&self) -> Metrics {
        let card = self.setup.card_size(self.style);
        Metrics {
            card,
            label: DVec2::ZERO,
            edge: EDGE_LENGTH,
            largest_scale: LARGEST_SCALE,
        }
    }

    fn nodes(&self) -> Range<NodeId> {
        0..self.made
    }

    fn plan(&self, most: usize) -> Vec<u32> {
        self.trace
            .nodes()
            .iter()
            .take(most)
            .map(|node| node.parent)
            .collect()
    }

    fn parent(&self, id: NodeId) -> NodeId {
        self.trace.nodes()[id as usize].parent
    }

    fn line(&self) -> Line {
        let first = self.stack.len().saturating_sub(Line::LONGEST_TAIL);
        Line {
            root: 0,
            tail: self.stack[first..].to_vec(),
            depth: self.stack.len() - 1,
            child: None,
        }
    }

    fn tone(&self, id: NodeId) -> Tone {
        let theme = self.style.theme;
        let after = self.trace.nodes()[id as usize].made as usize + 1;
        if after <= self.step && self.trace.event(after) == Some(Event::Solve) {
            theme.solution
        } else if self.stack.last() == Some(&id) {
            theme.current
        } else if self.stack.contains(&id) {
            theme.open
        } else {
            theme.closed
        }
    }

    fn card(&self, id: NodeId, scale: f64) -> Card {
        let face = self.setup.face(self.trace.placement(id), self.style, scale);
        Card {
            is_emphasised: self.stack.last() == Some(&id),
            ..Card::new(face, self.tone(id))
        }
    }

    fn edge(&self, id: NodeId) -> Edge {
        let theme = self.style.theme;
        if self.stack.contains(&id) {
            Edge::lit(theme.current)
        } else {
            Edge::plain(theme)
        }
    }

    fn labels(&self, _: NodeId) -> Vec<String> {
        Vec::new()
    }

    fn stride(&self) -> Stride {
        Stride::Queen
    }

    fn overview(&self) -> Overview {
        let mut levels = Vec::new();
        for (depth, nodes) in self.depths.nodes.iter().enumerate().skip(1) {
            let made = nodes.partition_point(|&id| id < self.made) as u64;
            let is_current = depth + 1 == self.stack.len();
            if made > 0 {
                levels.push(Level {
                    low: depth as f64,
                    high: depth as f64,
                    closed: made,
                    open: 0,
                    is_current,
                });
            }
        }
        let l = self.style.l;
        Overview {
            title: t!(l, "overview-by-depth"),
            name: t!(l, "overview-depth") + " ",
            lists: None,
            levels,
        }
    }
}
