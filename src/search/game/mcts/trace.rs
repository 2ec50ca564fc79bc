//! The record of a Monte Carlo tree search: its tree, with each node's tally at every step.

use serde::{Deserialize, Serialize};

use super::{Event, ROOT, reward};
use crate::search::{NodeId, game::Player, trace::Recording};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playout<P> {
    pub end: P,
    pub moves: u8,
    pub winner: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Begin,
    Select,
    Expand,
    PlayOut,
    BackUp,
    Decide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub phase: Phase,
    /// The node that was selected, added, or chosen.
    pub node: NodeId,
    /// The totals after it.
    pub nodes: u32,
    pub playouts: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// Those of the player who moved to the node. A draw is a half.
    pub wins: f64,
    pub visits: u32,
    /// The nodes beneath it.
    pub descendants: u32,
}

struct Node<P> {
    position: P,
    parent: NodeId,
    children: Vec<NodeId>,
    /// Each with the step that made it.
    tallies: Vec<(u32, Tally)>,
}

pub struct MctsTrace<P> {
    /// Who is to move at the root.
    mover: Player,
    nodes: Vec<Node<P>>,
    steps: Vec<Step>,
    playouts: Vec<Playout<P>>,
}

impl<P: Copy> Recording for MctsTrace<P> {
    type Event = Event<P>;

    fn record(&mut self, event: Event<P>) {
        let mut node = self.steps.last().map_or(ROOT, |step| step.node);
        let phase = match event {
            Event::Begin(position) => {
                self.add(position, ROOT);
                Phase::Begin
            }
            Event::Select(selected) => {
                node = selected;
                Phase::Select
            }
            Event::Expand(position) => {
                node = self.add_child(position, node);
                Phase::Expand
            }
            Event::PlayOut(playout) => {
                self.playouts.push(playout);
                Phase::PlayOut
            }
            Event::BackUp => {
                let winner = self.playouts.last().and_then(|playout| playout.winner);
                self.change_line(node, |tally, moved_by| {
                    tally.visits += 1;
                    tally.wins += reward(moved_by, winner);
                });
                Phase::BackUp
            }
            Event::Decide(best) => {
                node = best.unwrap_or(ROOT);
                Phase::Decide
            }
            Event::DecideUntried(position) => {
                node = self.add_child(position, ROOT);
                Phase::Decide
            }
        };
        self.steps.push(Step {
            phase,
            node,
            nodes: self.nodes.len() as u32,
            playouts: self.playouts.len() as u32,
        });
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }
}

impl<P: Copy> MctsTrace<P> {
    pub fn new(mover: Player) -> Self {
        Self {
            mover,
            nodes: Vec::new(),
            steps: Vec::new(),
            playouts: Vec::new(),
        }
    }

    fn add(&mut self, position: P, parent: NodeId) -> NodeId {
        self.nodes.push(Node {
            position,
            parent,
            children: Vec::new(),
            tallies: Vec::new(),
        });
        self.nodes.len() as NodeId - 1
    }

    fn add_child(&mut self, position: P, parent: NodeId) -> NodeId {
        self.change_line(parent, |tally, _| tally.descendants += 1);
        let child = self.add(position, parent);
        self.nodes[parent as usize].children.push(child);
        child
    }

    /// Changes the tally of each node from the root to `last`, which is told who moved to it.
    fn change_line(&mut self, last: NodeId, change: impl Fn(&mut Tally, Player)) {
        let now = self.steps.len();
        for (depth, id) in self.line_to(last).into_iter().enumerate() {
            let mut tally = self.tally(id, now);
            change(&mut tally, self.mover.after(depth + 1));
            self.nodes[id as usize].tallies.push((now as u32, tally));
        }
    }

    pub fn step(&self, step: usize) -> Option<Step> {
        self.steps.get(step).copied()
    }

    pub fn position(&self, id: NodeId) -> P {
        self.nodes[id as usize].position
    }

    /// The root's is itself.
    pub fn parent(&self, id: NodeId) -> NodeId {
        self.nodes[id as usize].parent
    }

    /// Returns the nodes from the root to this one.
    pub fn line_to(&self, id: NodeId) -> Vec<NodeId> {
        let up = |&id: &NodeId| (id != ROOT).then(|| self.parent(id));
        let mut line: Vec<NodeId> = std::iter::successors(Some(id), up).collect();
        line.reverse();
        line
    }

    /// Those that are there after `now`.
    pub fn children(&self, id: NodeId, now: Step) -> &[NodeId] {
        let children = &self.nodes[id as usize].children;
        &children[..children.partition_point(|&child| child < now.nodes)]
    }

    pub fn tally(&self, id: NodeId, step: usize) -> Tally {
        let tallies = &self.nodes[id as usize].tallies;
        let so_far = &tallies[..tallies.partition_point(|&(made, _)| made as usize <= step)];
        so_far.last().map(|&(_, tally)| tally).unwrap_or_default()
    }

    /// The newest after `now`.
    pub fn playout(&self, now: Step) -> Option<Playout<P>> {
        Some(self.playouts[now.playouts.checked_sub(1)? as usize])
    }

    /// What selection goes by. `None` for a node that has not been visited.
    pub fn upper_bound(&self, id: NodeId, step: usize, exploration: f64) -> Option<f64> {
        let Tally { wins, visits, .. } = self.tally(id, step);
        let parent_visits = self.tally(self.parent(id), step).visits;
        (visits > 0).then(|| super::upper_bound(wins, visits, parent_visits, exploration))
    }
}
