//! The tree of placements that backtracking has tried.

use glam::DVec2;

use crate::{
    language::t,
    picture::{
        overview::{Level, Overview},
        path::Faces,
        style::Style,
        text::{self, Weight},
        theme::Tone,
        tree::{Card, Growing, NodeSizes, Slots, Standing},
    },
    problems::queens::{Event, trace::QueensTrace},
    search::NodeId,
    setup::QueensSetup,
};

/// The nodes at each depth, in the order of their making.
#[derive(Default)]
pub struct Depths {
    nodes: Vec<Vec<NodeId>>,
    /// The depth of the last node that has been sorted in, and how many have.
    last_depth: usize,
    sorted: NodeId,
}

impl Depths {
    fn catch_up(&mut self, trace: &QueensTrace) {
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
    depths: &'a mut Depths,
    step: usize,
    /// From the top down to the root.
    stack: Vec<NodeId>,
    /// How many nodes the step has.
    made: NodeId,
    /// Whether the search is still going on.
    is_running: bool,
}

impl<'a> PlacementTree<'a> {
    pub fn new(
        setup: &'a QueensSetup,
        trace: &'a QueensTrace,
        style: &'a Style,
        depths: &'a mut Depths,
        step: usize,
        is_running: bool,
    ) -> Self {
        let mut stack = Vec::new();
        if let Some((top, _)) = trace.after(step) {
            stack.extend(trace.lineage(top));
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
            is_running,
        }
    }
}

impl Growing for PlacementTree<'_> {
    fn sizes(&self) -> NodeSizes {
        let card = self.setup.card_size(self.style);
        let widest = text::width(&self.setup.given.size().to_string(), Weight::Bold);
        NodeSizes {
            card,
            full_width: card.x,
            label: DVec2::ZERO,
            figure: NodeSizes::of_figure(widest, self.style.text),
        }
    }

    /// No placement changes its parent, so each has the slot of its own number.
    fn slots(&self) -> Slots {
        Slots {
            round: 0,
            filled: self.made,
            recorded: self.trace.nodes().len() as u32,
            are_arriving: self.is_running,
        }
    }

    fn slot_above(&self, slot: u32) -> Option<u32> {
        if slot == 0 {
            None
        } else {
            Some(self.parent(slot))
        }
    }

    fn node_in(&self, slot: u32) -> Option<NodeId> {
        Some(slot)
    }

    fn slot_of(&self, id: NodeId) -> u32 {
        id
    }

    fn parent(&self, id: NodeId) -> NodeId {
        self.trace.nodes()[id as usize].parent
    }

    fn lit(&self) -> (&[NodeId], Tone) {
        (&self.stack, self.style.theme.current)
    }

    fn look(&self, id: NodeId) -> (Standing, Tone) {
        let theme = self.style.theme;
        let is_top = self.stack.first() == Some(&id);
        let after = self.trace.nodes()[id as usize].made as usize + 1;
        let is_solution = after <= self.step && self.trace.event(after) == Some(Event::Solve);
        match (is_top, is_solution) {
            (true, true) => (Standing::Subject, theme.solution),
            (true, false) => (Standing::Subject, theme.current),
            (false, true) => (Standing::Waiting, theme.solution),
            (false, false) if self.stack.contains(&id) => (Standing::Waiting, theme.open),
            (false, false) => (Standing::Done, theme.closed),
        }
    }

    fn card(&self, id: NodeId, scale: f64, _: f64) -> (Card, f64) {
        let (standing, tone) = self.look(id);
        let face = self.setup.face(self.trace.placement(id), self.style, scale);
        let card = Card {
            is_emphasised: standing == Standing::Subject,
            ..Card::new(face, tone)
        };
        (card, self.setup.card_size(self.style).x * scale)
    }

    fn labels(&self, _: NodeId) -> Vec<String> {
        Vec::new()
    }

    fn badge(&self, _: NodeId) -> Option<usize> {
        None
    }

    /// The column of the queen that it adds. The root adds none.
    fn figure(&self, id: NodeId) -> String {
        if id == 0 {
            return String::new();
        }
        (self.trace.nodes()[id as usize].queen().column + 1).to_string()
    }

    fn key_to_figures(&self) -> String {
        t!(self.style.l, "tree-key-column")
    }

    fn overview(&mut self) -> Overview {
        self.depths.catch_up(self.trace);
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
