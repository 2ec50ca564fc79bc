//! The record of a game search: its tree, with the step at which each node was entered and backed up.

use super::{Event, Player, Window};
use crate::search::{NodeId, trace::Recording};

/// What the part searched so far proves about a node's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    Nothing,
    AtLeast(f64),
    AtMost(f64),
    Exactly(f64),
}

/// The lowest and the highest that a value can still be.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Range {
    low: f64,
    high: f64,
}

impl Range {
    const ANY: Self = Self {
        low: f64::NEG_INFINITY,
        high: f64::INFINITY,
    };

    fn combine(self, other: Self, player: Player) -> Self {
        let pick = |a, b| if player.prefers(a, b) { a } else { b };
        Self {
            low: pick(self.low, other.low),
            high: pick(self.high, other.high),
        }
    }
}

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
    /// Never looked at.
    Skipped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameNode<P> {
    pub position: P,
    /// The root points to itself.
    pub parent: NodeId,
    pub ply: u8,
    pub kind: Kind,
    /// The step that entered, evaluated or skipped it.
    pub reached: u32,
    pub window_on_entry: Window,
    pub returned: Option<Return>,
    next_sibling: Option<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Enter,
    Evaluate,
    /// The step's node is the child that returns.
    BackUp,
    /// The step's node is the one whose other children are skipped.
    Cut,
    Decide,
}

/// A step, with the running totals after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub node: NodeId,
    pub visited: u32,
    pub leaves: u32,
    pub skipped: u32,
}

pub struct GameTrace<P> {
    root_player: Player,
    /// Each node comes before its children, and its whole subtree before its next sibling.
    nodes: Vec<GameNode<P>>,
    steps: Vec<Step>,
    /// The line from the root to where the search is, each node with its newest child.
    line: Vec<(NodeId, Option<NodeId>)>,
}

impl<P: Copy> Recording for GameTrace<P> {
    type Event = Event<P>;

    fn record(&mut self, event: Event<P>) {
        let first = Step {
            action: Action::Enter,
            node: 0,
            visited: 0,
            leaves: 0,
            skipped: 0,
        };
        let mut step = self.steps.last().copied().unwrap_or(first);
        let now = self.steps.len();
        (step.action, step.node) = match event {
            Event::Enter { position, window } => {
                (Action::Enter, self.add(position, Kind::Inner, window))
            }
            Event::Evaluate {
                position,
                window,
                value,
            } => {
                step.leaves += 1;
                (
                    Action::Evaluate,
                    self.add(position, Kind::Leaf(value), window),
                )
            }
            Event::BackUp {
                value,
                is_best,
                window,
            } => {
                let child = self.line.pop().map_or(0, |(child, _)| child);
                let range = self.range(child, now, true);
                self.nodes[child as usize].returned = Some(Return {
                    step: now as u32,
                    value,
                    is_best,
                    window,
                    range,
                });
                (Action::BackUp, child)
            }
            Event::Cut { skipped } => {
                step.skipped += skipped.len() as u32;
                for position in skipped {
                    self.add(position, Kind::Skipped, Window::OPEN);
                }
                (Action::Cut, self.line.last().map_or(0, |&(node, _)| node))
            }
            Event::Decide => (Action::Decide, 0),
        };
        if matches!(step.action, Action::Enter | Action::Evaluate) {
            step.visited += 1;
            self.line.push((step.node, None));
        }
        self.steps.push(step);
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }
}

impl<P: Copy> GameTrace<P> {
    pub fn new(root_player: Player) -> Self {
        Self {
            root_player,
            nodes: Vec::new(),
            steps: Vec::new(),
            line: Vec::new(),
        }
    }

    fn add(&mut self, position: P, kind: Kind, window_on_entry: Window) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let ply = self.line.len() as u8;
        let reached = self.steps.len() as u32;
        let mut parent = id;
        if let Some((above, newest_child)) = self.line.last_mut() {
            parent = *above;
            if let Some(elder) = newest_child.replace(id) {
                self.nodes[elder as usize].next_sibling = Some(id);
            }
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

    pub fn player_at(&self, ply: u8) -> Player {
        if ply.is_multiple_of(2) {
            self.root_player
        } else {
            self.root_player.opponent()
        }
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
        std::iter::successors(Some(id), |&id| (id != 0).then(|| self.node(id).parent))
    }

    /// The children that were reached or skipped by `step`.
    pub fn children(&self, id: NodeId, step: usize) -> impl Iterator<Item = NodeId> {
        let first = self
            .nodes
            .get(id as usize + 1)
            .filter(|next| next.parent == id)
            .map(|_| id + 1);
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
        let latest = self
            .children(id, step)
            .filter_map(|child| self.returned(child, step))
            .last();
        latest.map_or(self.node(id).window_on_entry, |back| back.window)
    }

    /// The best child so far, and its value.
    pub fn best_child(&self, id: NodeId, step: usize) -> Option<(NodeId, f64)> {
        let returns = self
            .children(id, step)
            .filter_map(|child| Some((child, self.returned(child, step)?)));
        returns
            .filter(|(_, back)| back.is_best)
            .last()
            .map(|(child, back)| (child, back.value))
    }

    /// `is_complete` says that no further child will come.
    fn range(&self, id: NodeId, step: usize, is_complete: bool) -> Range {
        let node = self.node(id);
        if let Kind::Leaf(value) = node.kind {
            return Range {
                low: value,
                high: value,
            };
        }
        let children = self.children(id, step).map(|child| {
            self.returned(child, step)
                .map_or(Range::ANY, |back| back.range)
        });
        let player = self.player_at(node.ply);
        children
            .chain((!is_complete).then_some(Range::ANY))
            .reduce(|a, b| a.combine(b, player))
            .unwrap_or(Range::ANY)
    }

    pub fn known(&self, id: NodeId, step: usize) -> Known {
        let step = step.min(self.steps.len().saturating_sub(1));
        let returned = self.returned(id, step);
        // A node's value is settled once the next thing to happen is that it is handed up.
        let ends_here = |step: usize| {
            self.step(step).is_some_and(|step| {
                step.node == id && matches!(step.action, Action::BackUp | Action::Decide)
            })
        };
        let is_complete = ends_here(step) || ends_here(step + 1);
        let Range { low, high } =
            returned.map_or_else(|| self.range(id, step, is_complete), |back| back.range);
        let handed_up = self.best_child(id, step).map(|(_, value)| value);
        match (low.is_finite(), high.is_finite()) {
            _ if low >= high => Known::Exactly(low),
            (_, true) if !low.is_finite() || handed_up.is_some_and(|value| value >= high) => {
                Known::AtMost(high)
            }
            (true, _) => Known::AtLeast(low),
            _ => Known::Nothing,
        }
    }
}
