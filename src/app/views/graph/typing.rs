//! Typing a name, a cost or an estimate on the graph itself.

use crate::{
    picture::graph::Part,
    problems::{
        graph::{Edit, Graph, Vertex},
        text::plain,
    },
};

#[derive(Clone, Copy)]
pub enum Subject {
    Name(Vertex),
    Estimate(Vertex),
    Cost(usize),
}

impl From<Part> for Subject {
    fn from(part: Part) -> Self {
        match part {
            Part::Node(vertex) => Self::Name(vertex),
            Part::Edge(edge) => Self::Cost(edge),
        }
    }
}

impl Subject {
    /// `None` if the graph has no such part.
    pub fn text(self, graph: &Graph) -> Option<String> {
        Some(match self {
            Self::Name(vertex) => graph.nodes.get(vertex)?.name.clone(),
            Self::Estimate(vertex) => graph.nodes.get(vertex)?.h.to_string(),
            Self::Cost(edge) => graph.edges.get(edge)?.cost.to_string(),
        })
    }

    /// Returns the edit that the text asks for, or `None` if it is no number where one is needed.
    pub fn edit(self, text: &str, graph: &Graph) -> Option<Edit> {
        self.text(graph)?;
        let number = plain(text).trim().parse().ok();
        let edit = match self {
            Self::Name(vertex) => Edit::Rename(vertex, in_one_word(text)),
            Self::Estimate(vertex) => Edit::SetEstimate(vertex, number?),
            Self::Cost(edge) => Edit::SetEdge {
                edge,
                cost: number?,
                is_two_way: graph.edges[edge].is_two_way,
            },
        };

        Some(edit)
    }
}

/// Joins `New York` as a pasted list would. A tuple such as `(3, 3, 1)` closes up by itself.
fn in_one_word(name: &str) -> String {
    if plain(name).contains('(') {
        return name.into();
    }
    name.split_whitespace().collect::<Vec<_>>().join("_")
}
