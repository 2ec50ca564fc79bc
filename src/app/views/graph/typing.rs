//! Typing a name, a cost or an estimate on the graph itself.

use crate::{
    language::Error,
    picture::graph::Part,
    problems::{
        graph::{Edit, Graph, Vertex, clean_name, read_cost, read_estimate},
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

    /// Returns the edit that the text asks for, if the graph allows it.
    pub fn edit(self, text: &str, graph: &Graph) -> Result<Edit, Error> {
        let text = plain(text);
        let edit = match self {
            Self::Name(vertex) => Edit::Rename(vertex, clean_name(&text)),
            Self::Estimate(vertex) => Edit::SetEstimate(vertex, read_estimate(text.trim())?),
            Self::Cost(edge) => Edit::SetEdge {
                edge,
                cost: read_cost(text.trim())?,
                is_two_way: graph.edges[edge].is_two_way,
            },
        };
        graph.edited(edit.clone())?;
        Ok(edit)
    }
}
