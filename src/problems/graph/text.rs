//! Reading a graph in the plain form, which has one statement a line.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Edge, Graph, GraphFault, GraphNode, Vertex, statement::Statement};
use crate::problems::text::{OnLine, excerpt};

impl Graph {
    pub(super) fn from_plain(text: &str) -> Result<Self, OnLine<GraphFault>> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.lines().count() > Self::MOST_LINES {
            return Err(OnLine::anywhere(GraphFault::TooLarge));
        }
        let mut builder = Builder::default();
        for (line, words) in (1..).zip(text.lines()) {
            builder
                .read_line(line, words)
                .map_err(|fault| OnLine::at(line, fault))?;
        }
        builder.finish(text)
    }
}

/// What the lines read so far have said.
#[derive(Default)]
struct Builder {
    nodes: Vec<GraphNode>,
    vertices: FxHashMap<String, Vertex>,
    edges: Vec<Edge>,
    start: Option<Vertex>,
    goals: Vec<Vertex>,
    labels: BTreeMap<usize, String>,
    /// Estimates wait here with their lines, and make no node, so a misspelt name is noticed.
    estimates: Vec<(usize, String, f64)>,
}

impl Builder {
    fn read_line(&mut self, line: usize, words: &str) -> Result<(), GraphFault> {
        let Some(statement) = Statement::read(words)? else {
            return Ok(());
        };
        match statement {
            Statement::Start(name) => {
                let vertex = self.vertex(name);
                if self.start.is_some_and(|earlier| earlier != vertex) {
                    return Err(GraphFault::SecondStart);
                }
                self.start = Some(vertex);
            }
            Statement::Goals(names) => {
                for name in names {
                    let vertex = self.vertex(name);
                    self.goals.push(vertex);
                }
            }
            Statement::Edge(edge) => {
                let from = self.vertex(edge.from);
                let to = self.vertex(edge.to);
                if !edge.label.is_empty() {
                    self.labels.insert(self.edges.len(), edge.label);
                }
                self.edges.push(Edge {
                    from,
                    to,
                    cost: edge.cost,
                    is_two_way: edge.is_two_way,
                    line,
                });
            }
            Statement::Estimate(name, h) => self.estimates.push((line, name, h)),
            Statement::Position(name, at) => {
                let vertex = self.vertex(name);
                self.nodes[vertex].at = Some(at);
            }
        }
        Ok(())
    }

    /// The node of this name, which is made if it is new.
    fn vertex(&mut self, name: String) -> Vertex {
        if let Some(&vertex) = self.vertices.get(&name) {
            return vertex;
        }
        let vertex = self.nodes.len();
        self.vertices.insert(name.clone(), vertex);
        self.nodes.push(GraphNode {
            name,
            h: 0.0,
            at: None,
        });
        vertex
    }

    fn apply_estimates(&mut self) -> Result<(), OnLine<GraphFault>> {
        let mut estimated = FxHashSet::default();
        for &(line, ref name, h) in &self.estimates {
            let Some(&vertex) = self.vertices.get(name) else {
                return Err(OnLine::at(line, GraphFault::UnknownNode(excerpt(name))));
            };
            let is_first = estimated.insert(vertex);
            if !is_first && self.nodes[vertex].h.total_cmp(&h).is_ne() {
                return Err(OnLine::at(line, GraphFault::SecondEstimate(excerpt(name))));
            }
            self.nodes[vertex].h = h;
        }
        Ok(())
    }

    fn finish(mut self, text: String) -> Result<Graph, OnLine<GraphFault>> {
        self.apply_estimates()?;
        let start = self.start.ok_or(OnLine::anywhere(GraphFault::NoStart))?;
        // A goal that is listed twice counts once.
        let mut listed = FxHashSet::default();
        self.goals.retain(|&goal| listed.insert(goal));
        if self.goals.is_empty() {
            return Err(OnLine::anywhere(GraphFault::NoGoal));
        }
        Ok(Graph {
            text,
            nodes: self.nodes,
            edges: self.edges,
            start,
            goals: self.goals,
            labels: self.labels,
        })
    }
}
