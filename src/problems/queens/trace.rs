//! The record of backtracking, forward checking or min-conflicts.

use super::{Event, Placement, Square};
use crate::search::{NodeId, trace::Recording};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Squares tried, or moves made by min-conflicts.
    pub tries: u32,
    /// Queens put on safe squares.
    pub placed: u32,
    pub backtracks: u32,
    /// Fresh starts of min-conflicts, the first included.
    pub attempts: u32,
}

impl Totals {
    pub fn add(&mut self, event: &Event) {
        match *event {
            Event::Place(_) | Event::Repair { after: 0, .. } => {
                self.tries += 1;
                self.placed += 1;
            }
            Event::Reject { .. } | Event::Repair { .. } => self.tries += 1,
            Event::Lift(_) => self.backtracks += 1,
            Event::Scatter(placement) => {
                self.attempts += 1;
                self.placed += placement
                    .queens()
                    .filter(|&queen| placement.attackers(queen).next().is_none())
                    .count() as u32;
            }
            Event::Begin | Event::WipeOut { .. } | Event::Solve => {}
        }
    }
}

/// An [`Event`] in four bytes, and the node that it leaves on top of the stack.
#[derive(Clone, Copy)]
enum Brief {
    Begin,
    Place,
    Reject { row: u8, column: u8, by_row: u8 },
    WipeOut { row: u8 },
    Lift { row: u8, column: u8 },
    Solve,
    Scatter,
    Repair { before: u8, after: u8 },
}

/// A placement: its parent's with one queen more or moved, or a whole board.
#[derive(Clone, Copy)]
pub struct QueensNode {
    /// A whole board points to itself.
    pub parent: NodeId,
    pub made: u32,
    /// When its queen was lifted again.
    pub lifted: Option<u32>,
    queen: (u8, u8),
}

impl QueensNode {
    pub fn queen(&self) -> Square {
        square(self.queen.0, self.queen.1)
    }
}

fn square(row: u8, column: u8) -> Square {
    Square {
        row: row.into(),
        column: column.into(),
    }
}

pub struct QueensTrace {
    given: Placement,
    steps: Vec<(Brief, NodeId, Totals)>,
    nodes: Vec<QueensNode>,
    /// The whole boards, by their nodes.
    roots: Vec<(NodeId, Placement)>,
    /// Each with the step that found it.
    solutions: Vec<(usize, Placement)>,
}

impl Recording for QueensTrace {
    type Event = Event;

    fn record(&mut self, event: Event) {
        let now = self.steps.len();
        let new = self.nodes.len() as NodeId;
        let (top, mut totals) = self
            .steps
            .last()
            .map_or((0, Totals::default()), |&(_, top, totals)| (top, totals));
        totals.add(&event);
        let mut add = |parent, queen: Square| {
            self.nodes.push(QueensNode {
                parent,
                made: now as u32,
                lifted: None,
                queen: (queen.row as u8, queen.column as u8),
            });
            new
        };
        let (brief, top) = match event {
            Event::Begin | Event::Scatter(_) => {
                let (brief, board) = if let Event::Scatter(board) = event {
                    (Brief::Scatter, board)
                } else {
                    (Brief::Begin, self.given)
                };
                self.roots.push((new, board));
                (brief, add(new, square(0, 0)))
            }
            Event::Place(queen) => (Brief::Place, add(top, queen)),
            Event::Repair { to, before, after } => (
                Brief::Repair {
                    before: before as u8,
                    after: after as u8,
                },
                add(top, to),
            ),
            Event::Reject { square, by_row } => (
                Brief::Reject {
                    row: square.row as u8,
                    column: square.column as u8,
                    by_row: by_row as u8,
                },
                top,
            ),
            Event::WipeOut { row } => (Brief::WipeOut { row: row as u8 }, top),
            Event::Lift(queen) => {
                self.nodes[top as usize].lifted = Some(now as u32);
                (
                    Brief::Lift {
                        row: queen.row as u8,
                        column: queen.column as u8,
                    },
                    self.nodes[top as usize].parent,
                )
            }
            Event::Solve => {
                self.solutions.push((now, self.placement(top)));
                (Brief::Solve, top)
            }
        };
        self.steps.push((brief, top, totals));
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
        }
    }

    pub fn event(&self, step: usize) -> Option<Event> {
        let &(brief, top, _) = self.steps.get(step)?;
        let queen = self.nodes[top as usize].queen();
        Some(match brief {
            Brief::Begin => Event::Begin,
            Brief::Place => Event::Place(queen),
            Brief::Reject {
                row,
                column,
                by_row,
            } => Event::Reject {
                square: square(row, column),
                by_row: by_row.into(),
            },
            Brief::WipeOut { row } => Event::WipeOut { row: row.into() },
            Brief::Lift { row, column } => Event::Lift(square(row, column)),
            Brief::Solve => Event::Solve,
            Brief::Scatter => Event::Scatter(self.placement(top)),
            Brief::Repair { before, after } => Event::Repair {
                to: queen,
                before: before.into(),
                after: after.into(),
            },
        })
    }

    /// The node on top of the stack, and the totals, after `step` or else the last step.
    pub fn after(&self, step: usize) -> Option<(NodeId, Totals)> {
        self.steps
            .get(step)
            .or(self.steps.last())
            .map(|&(_, top, totals)| (top, totals))
    }

    pub fn nodes(&self) -> &[QueensNode] {
        &self.nodes
    }

    /// The node and its ancestors, back to a whole board.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| {
            Some(self.nodes[id as usize].parent).filter(|&parent| parent != id)
        })
    }

    pub fn placement(&self, id: NodeId) -> Placement {
        let lineage: Vec<NodeId> = self.lineage(id).collect();
        let root = self.roots[self.roots.partition_point(|&(root, _)| root <= id) - 1].1;
        lineage.iter().rev().skip(1).fold(root, |board, &id| {
            board.with(self.nodes[id as usize].queen())
        })
    }

    /// Those found by `step`, each with the step that found it.
    pub fn solutions(&self, step: usize) -> &[(usize, Placement)] {
        &self.solutions[..self.solutions.partition_point(|&(found, _)| found <= step)]
    }
}
