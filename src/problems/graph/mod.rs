//! The blackboard example: named nodes, weighted arrows, and an estimate for each node.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
mod edit;
mod estimates;
pub mod examples;
mod flaws;
mod layout;
mod lines;
mod read;
mod route;
mod statement;
#[cfg(test)]
mod tests;
mod text;
mod write_dot;

pub use edit::Edit;
pub use estimates::Estimates;
pub use flaws::Flaws;
pub use read::{Draft, Form, LeftOut, Overrides, Reading};
pub use route::Route;
pub use statement::{clean_name, read_cost, read_estimate};

/// A node's place in [`Graph::nodes`].
pub type Vertex = usize;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GraphNode {
    pub name: String,
    pub h: f64,
    /// The node is drawn here, with y growing downwards.
    pub at: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edge {
    pub from: Vertex,
    pub to: Vertex,
    pub cost: f64,
    pub is_two_way: bool,
    /// This is the edge's line in the text, counted from 1.
    line: usize,
}

impl Edge {
    /// Makes a one-way edge that stands on no line of a text.
    pub fn new(from: Vertex, to: Vertex, cost: f64) -> Self {
        Self {
            from,
            to,
            cost,
            is_two_way: false,
            line: 0,
        }
    }

    /// Lists the moves that the edge allows, as (from, to).
    pub fn arrows(&self) -> impl Iterator<Item = (Vertex, Vertex)> + Clone + use<> {
        let both = [(self.from, self.to), (self.to, self.from)];
        let count = if self.is_two_way { 2 } else { 1 };
        both.into_iter().take(count)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphFault {
    NotUnderstood(String),
    BadCost(String),
    BadEstimate(String),
    BadPosition(String),
    UnknownNode(String),
    SecondEstimate(String),
    BadName(String),
    NameTaken(String),
    /// No node has the name that was asked for as the start or a goal.
    NoSuchNode {
        name: String,
        nearest: Option<String>,
    },
    NoCost,
    TooManyColumns,
    UnevenMatrix,
    Empty,
    /// A row may be an estimate, or an edge from a node called h.
    AmbiguousH,
    BadDot,
    BadLiteral,
    BadMermaid,
    UnknownForm,
    NotARow(String),
    NotAnEstimate(String),
    /// The first row may count the nodes and the edges, or be an edge.
    CountsOrEdge(String),
    /// Several columns hold numbers, and no title says which of them are the costs.
    WhichCost,
    /// This column's estimates may be those of either end.
    WhoseEstimates(String),
    NotAnEdge(String),
    SecondGraph(String),
    TooLargeToConvert,
    SecondStart,
    NoStart,
    NoGoal,
    TooLarge,
}

/// A graph keeps the text that it was read from, comments and all; edits change that text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    text: String,
    pub nodes: Vec<GraphNode>,
    pub edges: Vec<Edge>,
    pub start: Vertex,
    pub goals: Vec<Vertex>,
    /// The labels of those edges that have one, by the edges' places.
    labels: BTreeMap<usize, String>,
}

/// No number in it is NaN. Being `Eq` lets two `Arc`s of one graph be compared without reading it.
impl Eq for Graph {}

impl Graph {
    pub const MOST_LINES: usize = 1_000_000;
    /// A text in any form but the plain one may be at most this large.
    pub const MOST_FOREIGN_MEGABYTES: usize = 2;
    /// The highest cost, estimate or coordinate.
    pub const HIGHEST: f64 = 1e12;

    /// Makes a graph that has no text, and so cannot be edited. Its first node is the start.
    pub fn of(nodes: Vec<GraphNode>, edges: Vec<Edge>, goals: Vec<Vertex>) -> Self {
        Self {
            text: String::new(),
            nodes,
            edges,
            start: 0,
            goals,
            labels: BTreeMap::new(),
        }
    }

    pub fn label(&self, edge: usize) -> Option<&str> {
        self.labels.get(&edge).map(String::as_str)
    }

    /// The label of the one edge that leads from one node to another, if there is just one.
    pub fn label_of_move(&self, from: Vertex, to: Vertex) -> Option<&str> {
        if self.labels.is_empty() {
            return None;
        }
        let mut edges = (0..self.edges.len())
            .filter(|&edge| self.edges[edge].arrows().any(|arrow| arrow == (from, to)));
        match (edges.next(), edges.next()) {
            (Some(only), None) => self.label(only),
            _ => None,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn name(&self, vertex: Vertex) -> &str {
        &self.nodes[vertex].name
    }

    /// The goals, other than the start, that no edge leads to.
    pub fn cut_off_goals(&self) -> Vec<Vertex> {
        let mut is_led_to = vec![false; self.nodes.len()];
        is_led_to[self.start] = true;
        for (_, to) in self.edges.iter().flat_map(Edge::arrows) {
            is_led_to[to] = true;
        }
        let goals = self.goals.iter().copied();
        goals.filter(|&goal| !is_led_to[goal]).collect()
    }

    pub fn has_edge_at(&self, vertex: Vertex) -> bool {
        let mut edges = self.edges.iter();
        edges.any(|edge| edge.from == vertex || edge.to == vertex)
    }

    #[expect(
        clippy::float_cmp,
        reason = "the costs are as typed, and no sum has rounded them"
    )]
    pub fn has_even_costs(&self) -> bool {
        self.edges
            .iter()
            .all(|edge| edge.cost == self.edges[0].cost)
    }
}
