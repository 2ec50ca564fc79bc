//! The state space of rules: every state that can be reached, as a graph.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{
    evaluation::{BRIEF_TERMS, Evaluation},
    fault::{Limit, Mistake, RulesFault},
    model::{Name, Rules},
    moves::state_name,
};
use crate::{
    problems::graph::{Edge, Graph, GraphNode, Vertex},
    search::{is_less, progress::Progress},
};

/// A brief working out gives up beyond this many states.
const BRIEF_STATES: usize = 2000;

/// How long the working out may take.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// It ends within a frame, and so can be waited for.
    Brief,
    /// It goes on to the stated limits, unless it is stopped.
    Full(&'a Progress),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Space {
    /// Its nodes come breadth-first from the start, and its edges in the order of those nodes.
    pub graph: Graph,
    /// The numbers of all the states, one state after another.
    values: Vec<i32>,
    /// For each edge, the place of its name in `names`.
    moves: Vec<u32>,
    /// Each name is a rule's place, and then the values of its counters.
    names: Vec<Vec<i32>>,
}

impl Space {
    pub fn states(&self) -> usize {
        self.graph.nodes.len()
    }

    pub fn state(&self, vertex: Vertex) -> &[i32] {
        let length = self.values.len() / self.states();
        &self.values[vertex * length..][..length]
    }

    /// The edges that leave a state, each with its place.
    pub fn edges_from(&self, from: Vertex) -> impl Iterator<Item = (usize, &Edge)> {
        let edges = &self.graph.edges;
        let first = edges.partition_point(|edge| edge.from < from);
        (first..)
            .zip(&edges[first..])
            .take_while(move |(_, edge)| edge.from == from)
    }

    /// The name of the move between two states, such as `go(2,0)`, if there is one.
    pub fn move_name(&self, rules: &Rules, from: Vertex, to: Vertex) -> Option<Name> {
        let (edge, _) = self.edges_from(from).find(|(_, edge)| edge.to == to)?;
        let (&rule, counters) = self.names[self.moves[edge] as usize].split_first()?;
        Some(rules.operators[rule as usize].name_with(counters))
    }

    pub fn of(rules: &Rules, effort: Effort) -> Result<Self, Mistake> {
        let (mut evaluation, most_states) = match effort {
            Effort::Brief => (Evaluation::new(BRIEF_TERMS, None), BRIEF_STATES),
            Effort::Full(progress) => (
                Evaluation::new(Limit::Terms.most(), Some(progress)),
                Limit::States.most() as usize,
            ),
        };
        let mut explorer = Explorer {
            most_states,
            ..Explorer::default()
        };
        explorer
            .vertex_of(&rules.start)
            .map_err(Mistake::anywhere)?;

        let length = rules.start.len();
        let mut nodes = Vec::new();
        let mut goals = Vec::new();
        while nodes.len() < explorer.vertices.len() {
            let from = nodes.len();
            evaluation.state.clear();
            evaluation
                .state
                .extend(&explorer.values[from * length..][..length]);
            nodes.push(GraphNode {
                name: state_name(&evaluation.state),
                h: rules.estimate(&mut evaluation)?,
                at: None,
            });
            if rules.is_goal(&mut evaluation)? {
                goals.push(from);
            } else {
                explorer.expand(rules, from, &mut evaluation)?;
            }
        }

        let mut names = vec![Vec::new(); explorer.names.len()];
        for (name, place) in explorer.names {
            names[place as usize] = name;
        }
        Ok(Self {
            graph: Graph::of(nodes, explorer.edges, goals),
            values: explorer.values,
            moves: explorer.moves,
            names,
        })
    }
}

/// A space while it is being found.
#[derive(Default)]
struct Explorer {
    most_states: usize,
    vertices: FxHashMap<Box<[i32]>, Vertex>,
    values: Vec<i32>,
    edges: Vec<Edge>,
    moves: Vec<u32>,
    names: FxHashMap<Vec<i32>, u32>,
    /// For each state, the newest edge that leads to it.
    last_edge_to: Vec<Option<usize>>,
    tries: usize,
}

impl Explorer {
    fn expand(
        &mut self,
        rules: &Rules,
        from: Vertex,
        evaluation: &mut Evaluation,
    ) -> Result<(), Mistake> {
        let mut next = Vec::new();
        for (place, rule) in (0..).zip(&rules.operators) {
            let tried = evaluation.for_each(&rule.spans, &mut |evaluation| {
                self.tries += 1;
                Limit::Tries.check(self.tries)?;
                if let Ok(cost) = rules.try_rule(rule, evaluation, &mut next)? {
                    let edge = Edge::new(from, self.vertex_of(&next)?, cost);
                    self.add(edge, || [vec![place], evaluation.whole_counters()].concat())?;
                }
                Ok(ControlFlow::Continue(()))
            });
            if let Err(fault) = tried {
                return Err(evaluation.mistake(rule.line, fault));
            }
        }
        Ok(())
    }

    fn vertex_of(&mut self, state: &[i32]) -> Result<Vertex, RulesFault> {
        if let Some(&vertex) = self.vertices.get(state) {
            return Ok(vertex);
        }
        let vertex = self.vertices.len();
        if vertex == self.most_states {
            return Err(RulesFault::Beyond(Limit::States));
        }
        self.vertices.insert(state.into(), vertex);
        self.values.extend(state);
        self.last_edge_to.push(None);
        Ok(vertex)
    }

    /// Of several moves between two states, the cheapest and then the first counts.
    fn add(&mut self, edge: Edge, name: impl FnOnce() -> Vec<i32>) -> Result<(), RulesFault> {
        let rival = self.last_edge_to[edge.to].filter(|&rival| self.edges[rival].from == edge.from);
        if rival.is_some_and(|rival| !is_less(edge.cost, self.edges[rival].cost)) {
            return Ok(());
        }

        let unused = self.names.len() as u32;
        let name = *self.names.entry(name()).or_insert(unused);
        Limit::Moves.check(self.edges.len().max(self.names.len()))?;
        if let Some(rival) = rival {
            self.edges[rival] = edge;
            self.moves[rival] = name;
        } else {
            self.last_edge_to[edge.to] = Some(self.edges.len());
            self.edges.push(edge);
            self.moves.push(name);
        }
        Ok(())
    }
}
