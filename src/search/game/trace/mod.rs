//! The record of a game search: its tree, with the step at which each node was entered and backed
//! up.

mod known;

pub use known::Known;
use rustc_hash::FxHashMap;

use super::{Bound, Decision, Event, Levels, Player, Window};
use crate::search::{NodeId, trace::Recording};
use known::Range;

/// A child's return to its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Return {
    pub step: u32,
    pub value: f64,
    pub is_best: bool,
    /// The parent's window afterwards.
    pub window: Window,
    range: Range,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Inner,
    Leaf(f64),
    /// The node's value comes from the transposition table.
    Recalled(f64, Bound),
    /// The node was cut, and never looked at.
    Skipped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameNode<P> {
    pub position: P,
    /// The parent is the node one move earlier. The root points to itself.
    pub parent: NodeId,
    pub ply: u8,
    pub kind: Kind,
    /// This is the step that entered, evaluated or skipped the node.
    pub reached: u32,
    pub window_on_entry: Window,
    pub returned: Option<Return>,
    next_sibling: Option<NodeId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Enter,
    Evaluate,
    Recall,
    /// The result of an earlier round of iterative deepening, at the root.
    Round,
    Average,
    /// A value is handed up. The step's node is the child that returns.
    BackUp,
    /// The search cuts. The step's node is the one whose other children are skipped.
    Cut,
    Decide,
}

/// A step, with the running totals after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub node: NodeId,
    pub visited: u32,
    pub leaves: u32,
    pub skipped: u32,
}

pub struct GameTrace<P> {
    levels: Levels,
    /// These are the results of iterative deepening's rounds, from depth 1. Step 1 tells the first.
    rounds: Vec<Decision<P>>,
    /// The value of each chance node, with the step that works it out.
    averages: FxHashMap<NodeId, (usize, f64)>,
    /// Each node comes before its children, and its whole subtree before its next sibling.
    nodes: Vec<GameNode<P>>,
    steps: Vec<Step>,
    /// The line holds the nodes from the root to where the search is.
    line: Vec<NodeOnLine>,
}

struct NodeOnLine {
    id: NodeId,
    newest_child: Option<NodeId>,
}

const ROOT: NodeId = 0;

impl<P: Copy> Recording for GameTrace<P> {
    type Event = Event<P>;

    fn record(&mut self, event: Event<P>) {
        let mut step = self.steps.last().copied().unwrap_or_default();
        match event {
            Event::Enter { position, window } => {
                step.action = Action::Enter;
                step.node = self.step_down(position, Kind::Inner, window);
                step.visited += 1;
            }
            Event::Evaluate {
                position,
                window,
                value,
            } => {
                step.action = Action::Evaluate;
                step.node = self.step_down(position, Kind::Leaf(value), window);
                step.visited += 1;
                step.leaves += 1;
            }
            Event::Recall {
                position,
                window,
                value,
                bound,
            } => {
                step.action = Action::Recall;
                step.node = self.step_down(position, Kind::Recalled(value, bound), window);
                step.visited += 1;
            }
            Event::Round { decision } => {
                step.action = Action::Round;
                step.visited += decision.visited as u32;
                step.leaves += decision.leaves as u32;
                self.rounds.push(decision);
            }
            Event::Average { value } => {
                step.action = Action::Average;
                step.node = self.deepest();
                self.averages.insert(step.node, (self.steps.len(), value));
            }
            Event::BackUp {
                value,
                is_best,
                window,
            } => {
                let child = self.deepest();
                let now = self.steps.len();
                let range = self.range_so_far(child, now);
                self.nodes[child as usize].returned = Some(Return {
                    step: now as u32,
                    value,
                    is_best,
                    window,
                    range,
                });
                self.line.pop();
                step.action = Action::BackUp;
                step.node = child;
            }
            Event::Cut { skipped } => {
                step.action = Action::Cut;
                step.node = self.deepest();
                step.skipped += skipped.len() as u32;
                for position in skipped {
                    self.add(position, Kind::Skipped, Window::OPEN);
                }
            }
            Event::Decide => {
                step.action = Action::Decide;
                step.node = ROOT;
            }
        }
        self.steps.push(step);
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }
}

impl<P: Copy> GameTrace<P> {
    pub fn new(levels: Levels) -> Self {
        Self {
            levels,
            rounds: Vec::new(),
            averages: FxHashMap::default(),
            nodes: Vec::new(),
            steps: Vec::new(),
            line: Vec::new(),
        }
    }

    /// The node at the end of the line.
    fn deepest(&self) -> NodeId {
        self.line.last().map_or(ROOT, |node| node.id)
    }

    fn step_down(&mut self, position: P, kind: Kind, window: Window) -> NodeId {
        let id = self.add(position, kind, window);
        self.line.push(NodeOnLine {
            id,
            newest_child: None,
        });
        id
    }

    fn add(&mut self, position: P, kind: Kind, window_on_entry: Window) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let ply = self.line.len() as u8;
        let reached = self.steps.len() as u32;
        let mut parent = id;
        if let Some(above) = self.line.last_mut() {
            parent = above.id;
            if let Some(sibling) = above.newest_child {
                self.nodes[sibling as usize].next_sibling = Some(id);
            }
            above.newest_child = Some(id);
        }
        let node = GameNode {
            position,
            parent,
            ply,
            kind,
            reached,
            window_on_entry,
            returned: None,
            next_sibling: None,
        };
        self.nodes.push(node);
        id
    }

    pub fn nodes(&self) -> &[GameNode<P>] {
        &self.nodes
    }

    pub fn node(&self, id: NodeId) -> &GameNode<P> {
        &self.nodes[id as usize]
    }

    pub fn step(&self, step: usize) -> Option<Step> {
        self.steps.get(step).copied()
    }

    /// Returns the player who moves at this node, or `None` if chance moves there.
    pub fn player_at(&self, id: NodeId) -> Option<Player> {
        self.levels.at(self.node(id).ply.into())
    }

    /// The result of the round that looked this far ahead.
    pub fn round(&self, depth: usize) -> Option<Decision<P>> {
        self.rounds.get(depth.checked_sub(1)?).copied()
    }

    /// A chance node's value, if it was worked out by `step`.
    pub fn average(&self, id: NodeId, step: usize) -> Option<f64> {
        let &(worked_out, value) = self.averages.get(&id)?;
        (worked_out <= step).then_some(value)
    }

    /// The node that the search is at after `step`.
    pub fn current(&self, step: Step) -> NodeId {
        if step.action == Action::BackUp {
            self.node(step.node).parent
        } else {
            step.node
        }
    }

    /// The node and its ancestors, back to the root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| {
            if id == ROOT {
                None
            } else {
                Some(self.node(id).parent)
            }
        })
    }

    /// The children that were reached or skipped by `step`.
    pub fn children(&self, id: NodeId, step: usize) -> impl Iterator<Item = NodeId> {
        let first = match self.nodes.get(id as usize + 1) {
            Some(next) if next.parent == id => Some(id + 1),
            _ => None,
        };
        std::iter::successors(first, |&child| self.node(child).next_sibling)
            .take_while(move |&child| self.node(child).reached as usize <= step)
    }

    /// The child's return, if it came by `step`.
    pub fn returned(&self, id: NodeId, step: usize) -> Option<Return> {
        self.node(id)
            .returned
            .filter(|back| back.step as usize <= step)
    }

    /// α and β at this node after `step`.
    pub fn window(&self, id: NodeId, step: usize) -> Window {
        let mut window = self.node(id).window_on_entry;
        for child in self.children(id, step) {
            if let Some(back) = self.returned(child, step) {
                window = back.window;
            }
        }
        window
    }

    /// The best child so far, and its value.
    pub fn best_child(&self, id: NodeId, step: usize) -> Option<(NodeId, f64)> {
        let mut best = None;
        for child in self.children(id, step) {
            if let Some(back) = self.returned(child, step)
                && back.is_best
            {
                best = Some((child, back.value));
            }
        }
        best
    }
}
