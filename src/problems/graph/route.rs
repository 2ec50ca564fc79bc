//! A graph as a search problem, and the check of its estimates.

use super::{Graph, Vertex};
use crate::search::{
    Action, Algorithm, Event, Problem, Settings, bidirectional::Reversible, guarantee::Quality,
    is_less, search,
};

/// Each node's neighbours with their costs, in the order of the text. One list holds them all, node after node.
struct Neighbours {
    all: Vec<(Vertex, f64)>,
    /// Where each node's part begins, and then where the last one ends.
    starts: Vec<usize>,
}

impl Neighbours {
    fn new(nodes: usize, moves: impl Iterator<Item = (Vertex, Vertex, f64)> + Clone) -> Self {
        let mut starts = vec![0; nodes + 1];
        moves.clone().for_each(|(from, ..)| starts[from + 1] += 1);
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
    graph: &'a Graph,
    onward: Neighbours,
    backward: Neighbours,
    is_goal: Vec<bool>,
}

/// Where a graph's estimates go wrong.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flaws {
    /// Each node whose h exceeds its true cost, with that cost.
    pub too_high: Vec<(Vertex, f64)>,
    /// The edges along which h falls by more than they cost.
    pub inconsistent: Vec<usize>,
}

impl Flaws {
    pub fn quality(&self) -> Quality {
        match (self.too_high.is_empty(), self.inconsistent.is_empty()) {
            (false, _) => Quality::Overestimates,
            (true, false) => Quality::Admissible,
            (true, true) => Quality::Consistent,
        }
    }
}

impl<'a> Route<'a> {
    /// With `by_depth` every move counts 1, so that the depth d stands in for g.
    pub fn new(graph: &'a Graph, by_depth: bool) -> Self {
        let count = graph.nodes.len();
        let moves = graph.edges.iter().flat_map(|edge| {
            edge.arrows()
                .map(move |(from, to)| (from, to, if by_depth { 1.0 } else { edge.cost }))
        });
        let mut is_goal = vec![false; count];
        for &goal in &graph.goals {
            is_goal[goal] = true;
        }
        let backward = Neighbours::new(
            count,
            moves.clone().map(|(from, to, cost)| (to, from, cost)),
        );
        Self {
            graph,
            onward: Neighbours::new(count, moves),
            backward,
            is_goal,
        }
    }

    pub fn flaws(&self) -> Flaws {
        let h = |vertex: Vertex| self.graph.nodes[vertex].h;
        let mut too_high = Vec::new();
        search(
            &FromTheGoals(self),
            &Settings::of(Algorithm::UniformCost),
            &mut |event: Event<Option<Vertex>>| {
                if let (Action::Select, Some(vertex)) = (event.action, event.node.state)
                    && is_less(event.node.g, h(vertex))
                {
                    too_high.push((vertex, event.node.g));
                }
                Ok(())
            },
        );
        let edges = self.graph.edges.iter().enumerate();
        let steep = edges.filter(|(_, edge)| {
            edge.arrows()
                .any(|(from, to)| is_less(edge.cost + h(to), h(from)))
        });
        Flaws {
            too_high,
            inconsistent: steep.map(|(index, _)| index).collect(),
        }
    }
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

/// The route backwards, from an extra node (`None`) that touches every goal. Its g is each node's true cost h*.
struct FromTheGoals<'a>(&'a Route<'a>);

impl Problem for FromTheGoals<'_> {
    type State = Option<Vertex>;

    fn start(&self) -> Self::State {
        None
    }

    fn is_goal(&self, _: Self::State) -> bool {
        false
    }

    fn successors(
        &self,
        state: Self::State,
        _parent: Option<Self::State>,
        mut visit: impl FnMut(Self::State, f64),
    ) {
        match state {
            None => self
                .0
                .goals()
                .iter()
                .for_each(|&goal| visit(Some(goal), 0.0)),
            Some(vertex) => self
                .0
                .predecessors(vertex, |previous, cost| visit(Some(previous), cost)),
        }
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.0.graph.nodes.len() + 1)
    }

    fn number(&self, state: Self::State) -> usize {
        state.map_or(0, |vertex| vertex + 1)
    }
}
