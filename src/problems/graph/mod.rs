//! The blackboard example: named nodes, weighted arrows, and an estimate for each node.

#[cfg(feature = "gui")]
mod edit;
pub mod examples;
mod flaws;
mod layout;
#[cfg(feature = "gui")]
mod lines;
mod route;
mod statement;
#[cfg(test)]
mod tests;
mod text;

#[cfg(feature = "gui")]
pub use edit::Edit;
pub use flaws::Flaws;
pub use route::Route;

/// A node's place in [`Graph::nodes`].
pub type Vertex = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct GraphNode {
    pub name: String,
    pub h: f64,
    /// Where to draw it, with y growing downwards.
    pub at: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub from: Vertex,
    pub to: Vertex,
    pub cost: f64,
    pub is_two_way: bool,
    /// Its line in the text, from 1.
    line: usize,
}

impl Edge {
    /// The moves that it allows, as (from, to).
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
    #[cfg(feature = "gui")]
    NameTaken(String),
    SecondStart,
    NoStart,
    NoGoal,
    TooLarge,
}

/// A graph keeps the text that it was read from, comments and all; edits change that text.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    text: String,
    pub nodes: Vec<GraphNode>,
    pub edges: Vec<Edge>,
    pub start: Vertex,
    pub goals: Vec<Vertex>,
}

/// No number in it is NaN. Being `Eq` lets two `Arc`s of one graph be compared without reading it.
impl Eq for Graph {}

impl Graph {
    pub const MOST_LINES: usize = 1_000_000;
    /// The highest cost, estimate or coordinate.
    pub const HIGHEST: f64 = 1e12;

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn name(&self, vertex: Vertex) -> &str {
        &self.nodes[vertex].name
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
