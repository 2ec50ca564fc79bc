//! Edits by mouse. Each rewrites only the lines that it concerns, so comments and order survive.

use std::collections::BTreeMap;

use super::{
    Edge, Graph, GraphFault, Vertex,
    lines::Lines,
    statement::{NamedEdge, Statement, clean_label, closed_up, is_name},
};
use crate::problems::text::{OnLine, excerpt, plain};

/// An edit is one change to a graph. It names an edge by its place in [`Graph::edges`].
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    AddNode([f64; 2]),
    Move(Vertex, [f64; 2]),
    Rename(Vertex, String),
    SetEstimate(Vertex, f64),
    /// This edit sets one estimate for each node.
    SetEstimates(Vec<f64>),
    SetStart(Vertex),
    ToggleGoal(Vertex),
    RemoveNode(Vertex),
    Connect(Vertex, Vertex),
    SetEdge {
        edge: usize,
        cost: f64,
        is_two_way: bool,
    },
    SetLabel(usize, String),
    RemoveEdge(usize),
}

impl Graph {
    /// Whether the two are alike but for their nodes' places, and the spelling of their texts.
    /// Nodes go by their names here, since moving one can renumber them.
    pub fn differs_only_in_drawing(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.named_edges().eq(other.named_edges())
                && self.named_ends().eq(other.named_ends())
                && self.estimates_by_name() == other.estimates_by_name())
    }

    fn named_edges(&self) -> impl Iterator<Item = (&str, &str, f64, bool)> {
        self.edges.iter().map(|edge| {
            (
                self.name(edge.from),
                self.name(edge.to),
                edge.cost,
                edge.is_two_way,
            )
        })
    }

    /// The start, and then the goals.
    fn named_ends(&self) -> impl Iterator<Item = &str> {
        let ends = [&self.start].into_iter().chain(&self.goals);
        ends.map(|&vertex| self.name(vertex))
    }

    fn estimates_by_name(&self) -> BTreeMap<&str, f64> {
        self.nodes
            .iter()
            .map(|node| (node.name.as_str(), node.h))
            .collect()
    }

    /// Mouse edits write down every position, which is too slow and too long for more nodes than
    /// this.
    pub const MOST_EDITABLE_NODES: usize = 300;

    /// Makes a graph of only a start and a goal, with room between them to draw in.
    pub fn blank() -> Self {
        Self::from_plain("start S\ngoal G\nat S 0 0\nat G 8 0\n").expect("it is well formed")
    }

    pub fn edited(&self, edit: Edit) -> Result<Self, OnLine<GraphFault>> {
        let mut lines = Lines::read(&self.text);
        // Every position is written down, or the layout would shuffle under the user's hand.
        for (node, at) in self.nodes.iter().zip(self.positions()) {
            if node.at.is_none() {
                lines.set_position(&node.name, at);
            }
        }
        self.apply(edit, &mut lines).map_err(OnLine::anywhere)?;
        Self::from_plain(&lines.text())
    }

    fn apply(&self, edit: Edit, lines: &mut Lines) -> Result<(), GraphFault> {
        match edit {
            Edit::AddNode(at) => lines.set_position(&self.unused_name(), at),
            Edit::Move(vertex, at) => lines.set_position(self.name(vertex), at),
            Edit::Rename(vertex, typed) => {
                let new = self.checked_name(vertex, &typed)?;
                lines.rename(self.name(vertex), &new);
            }
            Edit::SetEstimate(vertex, h) => {
                lines.set(Statement::Estimate(self.name(vertex).into(), h));
            }
            Edit::SetEstimates(estimates) => {
                for (node, h) in self.nodes.iter().zip(estimates) {
                    lines.set(Statement::Estimate(node.name.clone(), h));
                }
            }
            Edit::SetStart(vertex) => lines.set(Statement::Start(self.name(vertex).into())),
            Edit::ToggleGoal(vertex) => {
                let mut goals = self.goals_without(vertex);
                if !self.goals.contains(&vertex) {
                    goals.push(vertex);
                }
                lines.set(self.goal_statement(&goals)?);
            }
            Edit::RemoveNode(vertex) => {
                lines.set(self.goal_statement(&self.goals_without(vertex))?);
                lines.remove_mentions(self.name(vertex));
            }
            Edit::Connect(from, to) => {
                lines.push(Statement::Edge(self.named(Edge::new(from, to, 1.0), "")));
            }
            Edit::SetEdge {
                edge,
                cost,
                is_two_way,
            } => {
                let changed = Edge {
                    cost,
                    is_two_way,
                    ..self.edges[edge]
                };
                let label = self.label(edge).unwrap_or_default();
                lines.replace(changed.line, Statement::Edge(self.named(changed, label)));
            }
            Edit::SetLabel(edge, label) => {
                let edge = self.edges[edge];
                lines.replace(edge.line, Statement::Edge(self.named(edge, &label)));
            }
            Edit::RemoveEdge(edge) => lines.remove(self.edges[edge].line),
        }
        Ok(())
    }

    fn named(&self, edge: Edge, label: &str) -> NamedEdge {
        NamedEdge {
            from: self.name(edge.from).into(),
            to: self.name(edge.to).into(),
            cost: edge.cost,
            is_two_way: edge.is_two_way,
            label: clean_label(label),
        }
    }

    fn goals_without(&self, vertex: Vertex) -> Vec<Vertex> {
        let mut goals = self.goals.clone();
        goals.retain(|&goal| goal != vertex);
        goals
    }

    fn goal_statement(&self, goals: &[Vertex]) -> Result<Statement, GraphFault> {
        if goals.is_empty() {
            return Err(GraphFault::NoGoal);
        }
        let names = goals.iter().map(|&goal| self.name(goal).to_owned());
        Ok(Statement::Goals(names.collect()))
    }

    fn checked_name(&self, vertex: Vertex, typed: &str) -> Result<String, GraphFault> {
        let name = closed_up(plain(typed).trim());
        if !is_name(&name) {
            return Err(GraphFault::BadName(excerpt(&name)));
        }
        match self.vertex_named(&name) {
            Some(other) if other != vertex => Err(GraphFault::NameTaken(excerpt(&name))),
            _ => Ok(name),
        }
    }

    pub fn vertex_named(&self, name: &str) -> Option<Vertex> {
        self.nodes.iter().position(|node| node.name == name)
    }

    fn unused_name(&self) -> String {
        let letters = ('A'..='Z').map(String::from);
        let numbered = (1..=self.nodes.len()).map(|number| format!("N{number}"));
        let mut candidates = letters.chain(numbered);
        candidates
            .find(|name| self.vertex_named(name).is_none())
            .unwrap_or_default()
    }
}
