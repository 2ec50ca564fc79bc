//! Edits by mouse. Each rewrites only the lines that it concerns, so comments and order survive.

use super::{Graph, GraphFault, Vertex, text::Statement};
use crate::problems::text::{OnLine, excerpt, plain};

/// Edges go by their place in [`Graph::edges`].
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    AddNode([f64; 2]),
    Move(Vertex, [f64; 2]),
    Rename(Vertex, String),
    SetEstimate(Vertex, f64),
    SetStart(Vertex),
    ToggleGoal(Vertex),
    RemoveNode(Vertex),
    Connect(Vertex, Vertex),
    SetEdge {
        edge: usize,
        cost: f64,
        is_two_way: bool,
    },
    RemoveEdge(usize),
}

/// Each line as typed, and what it says.
struct Lines(Vec<(String, Option<Statement>)>);

impl Lines {
    /// Lets `change` alter or remove each statement, given its line's number.
    fn rewrite(&mut self, mut change: impl FnMut(usize, Statement) -> Option<Statement>) {
        let mut number = 0;
        self.0.retain_mut(|(text, statement)| {
            number += 1;
            let Some(old) = statement.take() else {
                return true;
            };
            *statement = change(number, old.clone());
            if *statement != Some(old) {
                let comment = text.find(['#', '＃']).map(|at| text[at..].to_owned());
                *text = statement
                    .iter()
                    .map(Statement::write)
                    .chain(comment)
                    .collect::<Vec<_>>()
                    .join("  ");
            }
            !text.is_empty()
        });
    }

    /// Replaces the statements that `is_replaced` picks, or else adds a line.
    fn put(&mut self, new: Statement, is_replaced: impl Fn(&Statement) -> bool) {
        let mut new = Some(new);
        self.rewrite(|_, old| {
            if is_replaced(&old) {
                new.take()
            } else {
                Some(old)
            }
        });
        self.0.extend(new.map(|new| (new.write(), Some(new))));
    }

    fn place(&mut self, name: &str, at: [f64; 2]) {
        let at = at.map(|coordinate| (coordinate * 100.0).round() / 100.0 + 0.0);
        self.put(
            Statement::Position(name.into(), at),
            |old| matches!(old, Statement::Position(other, _) if other == name),
        );
    }
}

impl Statement {
    fn names(&mut self) -> Vec<&mut String> {
        match self {
            Self::Start(name) | Self::Estimate(name, _) | Self::Position(name, _) => vec![name],
            Self::Goals(names) => names.iter_mut().collect(),
            Self::Edge { from, to, .. } => vec![from, to],
        }
    }
}

impl Graph {
    /// Mouse edits write down every position, which is too slow and too long for more nodes than this.
    pub const MOST_EDITABLE_NODES: usize = 300;

    pub fn edited(&self, edit: Edit) -> Result<Self, OnLine<GraphFault>> {
        let mut lines = Lines(
            self.text
                .lines()
                .map(|line| (line.into(), Statement::read(line).ok().flatten()))
                .collect(),
        );
        // Otherwise the automatic layout would shuffle the picture under the user's hand.
        for (node, at) in self
            .nodes
            .iter()
            .zip(self.positions())
            .filter(|(node, _)| node.at.is_none())
        {
            lines.place(&node.name, at);
        }
        let name = |vertex| self.name(vertex).to_owned();
        match edit {
            Edit::AddNode(at) => lines.place(&self.unused_name(), at),
            Edit::Move(vertex, at) => lines.place(&name(vertex), at),
            Edit::Rename(vertex, new) => {
                let new = self.checked_name(vertex, &new).map_err(OnLine::anywhere)?;
                lines.rewrite(|_, mut statement| {
                    statement
                        .names()
                        .into_iter()
                        .filter(|old| *old == self.name(vertex))
                        .for_each(|old| old.clone_from(&new));
                    Some(statement)
                });
            }
            Edit::SetEstimate(vertex, h) => lines.put(
                Statement::Estimate(name(vertex), h),
                |old| matches!(old, Statement::Estimate(other, _) if other == self.name(vertex)),
            ),
            Edit::SetStart(vertex) => {
                lines.put(Statement::Start(name(vertex)), |old| {
                    matches!(old, Statement::Start(_))
                });
            }
            Edit::ToggleGoal(vertex) | Edit::RemoveNode(vertex) => {
                let is_removal = matches!(edit, Edit::RemoveNode(_));
                let others = self.goals.iter().copied().filter(|&goal| goal != vertex);
                let added = (!is_removal && !self.goals.contains(&vertex)).then_some(vertex);
                let goals: Vec<String> = others.chain(added).map(name).collect();
                if goals.is_empty() {
                    return Err(OnLine::anywhere(GraphFault::NoGoal));
                }
                lines.put(Statement::Goals(goals), |old| {
                    matches!(old, Statement::Goals(_))
                });
                lines.rewrite(|_, mut statement| {
                    let is_doomed = is_removal
                        && statement
                            .names()
                            .iter()
                            .any(|name| *name == self.name(vertex));
                    (!is_doomed).then_some(statement)
                });
            }
            Edit::Connect(from, to) => {
                lines.put(
                    Statement::Edge {
                        from: name(from),
                        to: name(to),
                        cost: 1.0,
                        is_two_way: false,
                    },
                    |_| false,
                );
            }
            Edit::SetEdge {
                edge,
                cost,
                is_two_way,
            } => {
                let edge = self.edges[edge];
                let new = Statement::Edge {
                    from: name(edge.from),
                    to: name(edge.to),
                    cost,
                    is_two_way,
                };
                lines.rewrite(|line, old| Some(if line == edge.line { new.clone() } else { old }));
            }
            Edit::RemoveEdge(edge) => {
                lines.rewrite(|line, old| (line != self.edges[edge].line).then_some(old))
            }
        }
        lines
            .0
            .iter()
            .flat_map(|(text, _)| [text, "\n"])
            .collect::<String>()
            .parse()
    }

    fn checked_name(&self, vertex: Vertex, typed: &str) -> Result<String, GraphFault> {
        let name = plain(typed).trim().to_owned();
        let as_goal = Statement::Goals(vec![name.clone()]);
        if Statement::read(&as_goal.write()) != Ok(Some(as_goal)) {
            return Err(GraphFault::BadName(excerpt(&name)));
        }
        let is_taken = self
            .nodes
            .iter()
            .enumerate()
            .any(|(other, node)| other != vertex && node.name == name);
        if is_taken {
            Err(GraphFault::NameTaken(excerpt(&name)))
        } else {
            Ok(name)
        }
    }

    fn unused_name(&self) -> String {
        let mut candidates = ('A'..='Z')
            .map(String::from)
            .chain((1..=self.nodes.len()).map(|number| format!("N{number}")));
        candidates
            .find(|name| self.nodes.iter().all(|node| node.name != *name))
            .unwrap_or_default()
    }
}
