//! A graph as a search problem.

use std::sync::OnceLock;

use super::{Edge, Graph, Vertex};
use crate::search::{Problem, bidirectional::Reversible};

/// Each node's neighbours with their costs, in the order of the text. One list holds them all, node
/// after node.
struct Neighbours {
    all: Vec<(Vertex, f64)>,
    /// Where each node's part begins, and then where the last one ends.
    starts: Vec<usize>,
}

impl Neighbours {
    fn new(nodes: usize, moves: impl Iterator<Item = (Vertex, Vertex, f64)> + Clone) -> Self {
        let mut starts = vec![0; nodes + 1];
        for (from, _, _) in moves.clone() {
            starts[from + 1] += 1;
        }
        for vertex in 0..nodes {
            starts[vertex + 1] += starts[vertex];
        }
        let mut all = vec![(0, 0.0); starts[nodes]];
        let mut next_free = starts.clone();
        for (from, to, cost) in moves {
            all[next_free[from]] = (to, cost);
            next_free[from] += 1;
        }
        Self { all, starts }
    }

    fn of(&self, vertex: Vertex) -> &[(Vertex, f64)] {
        &self.all[self.starts[vertex]..self.starts[vertex + 1]]
    }
}

pub struct Route<'a> {
    pub(super) graph: &'a Graph,
    by_depth: bool,
    onward: Neighbours,
    backward: Neighbours,
    is_goal: Vec<bool>,
    name_order: OnceLock<Vec<u32>>,
}

impl<'a> Route<'a> {
    /// Makes the problem. With `by_depth` every move counts 1, so the depth d stands in for g.
    pub fn new(graph: &'a Graph, by_depth: bool) -> Self {
        let count = graph.nodes.len();
        let moves = graph.edges.iter().flat_map(|edge| {
            let cost = move_cost(edge, by_depth);
            edge.arrows().map(move |(from, to)| (from, to, cost))
        });
        let reversed = moves.clone().map(|(from, to, cost)| (to, from, cost));
        let mut is_goal = vec![false; count];
        for &goal in &graph.goals {
            is_goal[goal] = true;
        }
        Self {
            graph,
            by_depth,
            onward: Neighbours::new(count, moves),
            backward: Neighbours::new(count, reversed),
            is_goal,
            name_order: OnceLock::new(),
        }
    }

    /// What the search counts for a move along `edge`.
    pub(super) fn cost(&self, edge: &Edge) -> f64 {
        move_cost(edge, self.by_depth)
    }
}

impl Graph {
    /// Each node's place in the alphabet, in which capitals and small letters go together.
    pub fn name_order(&self) -> Vec<u32> {
        let mut sorted: Vec<Vertex> = (0..self.nodes.len()).collect();
        sorted.sort_by_cached_key(|&vertex| (self.name(vertex).to_lowercase(), self.name(vertex)));
        let mut places = vec![0; sorted.len()];
        for (place, vertex) in (0..).zip(sorted) {
            places[vertex] = place;
        }
        places
    }
}

fn move_cost(edge: &Edge, by_depth: bool) -> f64 {
    if by_depth { 1.0 } else { edge.cost }
}

impl Problem for Route<'_> {
    type State = Vertex;

    fn start(&self) -> Vertex {
        self.graph.start
    }

    fn is_goal(&self, vertex: Vertex) -> bool {
        self.is_goal[vertex]
    }

    fn successors(
        &self,
        vertex: Vertex,
        _parent: Option<Vertex>,
        mut visit: impl FnMut(Vertex, f64),
    ) {
        for &(next, cost) in self.onward.of(vertex) {
            visit(next, cost);
        }
    }

    fn estimate(&self, vertex: Vertex) -> f64 {
        self.graph.nodes[vertex].h
    }

    fn name_order(&self, vertex: Vertex) -> u32 {
        self.name_order.get_or_init(|| self.graph.name_order())[vertex]
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.graph.nodes.len())
    }

    fn number(&self, vertex: Vertex) -> usize {
        vertex
    }
}

impl Reversible for Route<'_> {
    fn goals(&self) -> &[Vertex] {
        &self.graph.goals
    }

    fn predecessors(&self, vertex: Vertex, mut visit: impl FnMut(Vertex, f64)) {
        for &(previous, cost) in self.backward.of(vertex) {
            visit(previous, cost);
        }
    }
}
