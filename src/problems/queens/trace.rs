//! The record of backtracking, forward checking or a local search.

use super::{Event, Placement, Shift, Square, Totals};
use crate::search::{NodeId, trace::Recording};

/// An [`Event`] in four bytes. What it leaves out is in the node on top of the stack.
#[derive(Clone, Copy)]
enum SmallEvent {
    Begin,
    Place,
    Reject { square: SmallSquare, by_row: u8 },
    WipeOut { row: u8 },
    Lift(SmallSquare),
    Solve,
    Scatter,
    Repair { before: u8, after: u8 },
    Refuse(SmallSquare),
    Stuck,
}

impl From<Event> for SmallEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Begin => Self::Begin,
            Event::Place(_) => Self::Place,
            Event::Reject { square, by_row } => Self::Reject {
                square: square.into(),
                by_row: by_row as u8,
            },
            Event::WipeOut { row } => Self::WipeOut { row: row as u8 },
            Event::Lift(queen) => Self::Lift(queen.into()),
            Event::Solve => Self::Solve,
            Event::Scatter(_) => Self::Scatter,
            Event::Repair(Shift { before, after, .. }) => Self::Repair {
                before: before as u8,
                after: after as u8,
            },
            Event::Refuse(shift) => Self::Refuse(shift.to.into()),
            Event::Stuck => Self::Stuck,
        }
    }
}

/// A [`Square`] in two bytes.
#[derive(Clone, Copy, Default)]
struct SmallSquare {
    row: u8,
    column: u8,
}

impl From<Square> for SmallSquare {
    fn from(square: Square) -> Self {
        Self {
            row: square.row as u8,
            column: square.column as u8,
        }
    }
}

impl From<SmallSquare> for Square {
    fn from(square: SmallSquare) -> Self {
        Self {
            row: square.row.into(),
            column: square.column.into(),
        }
    }
}

#[derive(Clone, Copy)]
struct Step {
    event: SmallEvent,
    /// The node that the step leaves on top of the stack.
    top: NodeId,
    totals: Totals,
}

/// A placement: its parent's with one queen more or moved, or a whole board.
#[derive(Clone, Copy)]
pub struct QueensNode {
    /// The parent is the node that this one was made from. A whole board points to itself.
    pub parent: NodeId,
    pub made: u32,
    /// This is the step at which the node's queen was lifted again.
    pub lifted: Option<u32>,
    queen: SmallSquare,
}

impl QueensNode {
    pub fn queen(&self) -> Square {
        self.queen.into()
    }
}

pub struct QueensTrace {
    given: Placement,
    steps: Vec<Step>,
    nodes: Vec<QueensNode>,
    /// The whole boards, by their nodes.
    roots: Vec<(NodeId, Placement)>,
    /// Each solution comes with the step that found it.
    solutions: Vec<(usize, Placement)>,
    /// In a local search, the attacking pairs after each step.
    pairs: Vec<u16>,
}

impl Recording for QueensTrace {
    type Event = Event;

    fn record(&mut self, event: Event) {
        let now = self.steps.len();
        let (mut top, mut totals) = self.after(now).unwrap_or_default();
        totals.add(&event);
        match event {
            Event::Begin => top = self.add_root(self.given),
            Event::Scatter(board) => top = self.add_root(board),
            Event::Place(queen) | Event::Repair(Shift { to: queen, .. }) => {
                top = self.add_node(top, queen.into());
            }
            Event::Lift(_) => {
                let node = &mut self.nodes[top as usize];
                node.lifted = Some(now as u32);
                top = node.parent;
            }
            Event::Solve => self.solutions.push((now, self.placement(top))),
            Event::Reject { .. } | Event::WipeOut { .. } | Event::Refuse(_) | Event::Stuck => {}
        }
        match (event, self.pairs.last()) {
            (Event::Scatter(board), _) => self.pairs.push(board.clashes().count() as u16),
            (Event::Repair(shift), Some(&pairs)) => {
                self.pairs
                    .push(pairs + shift.after as u16 - shift.before as u16);
            }
            (_, Some(&pairs)) => self.pairs.push(pairs),
            (_, None) => {}
        }
        self.steps.push(Step {
            event: event.into(),
            top,
            totals,
        });
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }
}

impl QueensTrace {
    pub fn new(given: Placement) -> Self {
        Self {
            given,
            steps: Vec::new(),
            nodes: Vec::new(),
            roots: Vec::new(),
            solutions: Vec::new(),
            pairs: Vec::new(),
        }
    }

    fn add_node(&mut self, parent: NodeId, queen: SmallSquare) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(QueensNode {
            parent,
            made: self.steps.len() as u32,
            lifted: None,
            queen,
        });
        id
    }

    fn add_root(&mut self, board: Placement) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.roots.push((id, board));
        self.add_node(id, SmallSquare::default())
    }

    pub fn event(&self, step: usize) -> Option<Event> {
        let step = self.steps.get(step)?;
        let queen = self.nodes[step.top as usize].queen();
        Some(match step.event {
            SmallEvent::Begin => Event::Begin,
            SmallEvent::Place => Event::Place(queen),
            SmallEvent::Reject { square, by_row } => Event::Reject {
                square: square.into(),
                by_row: by_row.into(),
            },
            SmallEvent::WipeOut { row } => Event::WipeOut { row: row.into() },
            SmallEvent::Lift(square) => Event::Lift(square.into()),
            SmallEvent::Solve => Event::Solve,
            SmallEvent::Scatter => Event::Scatter(self.placement(step.top)),
            SmallEvent::Repair { before, after } => Event::Repair(Shift {
                to: queen,
                before: before.into(),
                after: after.into(),
            }),
            SmallEvent::Refuse(to) => Event::Refuse(self.placement(step.top).shift(to.into())),
            SmallEvent::Stuck => Event::Stuck,
        })
    }

    /// The node on top of the stack, and the totals, after `step` or else the last step.
    pub fn after(&self, step: usize) -> Option<(NodeId, Totals)> {
        let step = self.steps.get(step).or(self.steps.last())?;
        Some((step.top, step.totals))
    }

    /// The attacking pairs after each step of a local search.
    pub fn pairs(&self) -> &[u16] {
        &self.pairs
    }

    /// How many moves a local search has tried by `step`, since it last started afresh.
    pub fn tries_in_attempt(&self, step: usize) -> usize {
        let made = |&(root, _): &(NodeId, Placement)| self.nodes[root as usize].made as usize;
        let so_far = &self.roots[..self.roots.partition_point(|root| made(root) <= step)];
        let tries_by = |step| {
            self.after(step)
                .map_or(0, |(_, totals)| totals.tries as usize)
        };
        so_far
            .last()
            .map_or(0, |root| tries_by(step) - tries_by(made(root)))
    }

    pub fn nodes(&self) -> &[QueensNode] {
        &self.nodes
    }

    /// The node and its ancestors, back to a whole board.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| {
            let parent = self.nodes[id as usize].parent;
            if parent == id { None } else { Some(parent) }
        })
    }

    pub fn placement(&self, id: NodeId) -> Placement {
        // A node descends from the last whole board made before it.
        let roots_so_far = self.roots.partition_point(|&(root, _)| root <= id);
        let (_, mut board) = self.roots[roots_so_far - 1];
        let lineage: Vec<NodeId> = self.lineage(id).collect();
        for &below_root in lineage.iter().rev().skip(1) {
            board = board.with(self.nodes[below_root as usize].queen());
        }
        board
    }

    /// Returns the solutions found by `step`, each with the step that found it.
    pub fn solutions(&self, step: usize) -> &[(usize, Placement)] {
        let count = self.solutions.partition_point(|&(found, _)| found <= step);
        &self.solutions[..count]
    }
}
