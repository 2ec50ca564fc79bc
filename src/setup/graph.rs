//! A weighted graph to find a path in.

use std::sync::Arc;

use super::{
    kind::{Field, TextKind},
    method::{Limits, Method, Requirement, unsuited},
    path::{PathSetup, PathTask},
    path_kind::PathKind,
};
use crate::{
    language::Error,
    problems::graph::{Graph, Route, Vertex, examples::Example},
    search::{
        Algorithm, Ending, Event, Observer, Outcome, Path, Settings,
        bidirectional::search_both_ways, guarantee::Quality, search, trace::Trace,
    },
};

const LIMITS: Limits = Limits {
    deepening: 20_000_000,
    tree_search: 100_000,
};

#[derive(Clone, Debug, PartialEq)]
pub struct GraphTask {
    pub graph: Arc<Graph>,
    /// The depth d stands in for g. The cost reported is still the path's real one.
    pub by_depth: bool,
}

impl From<Graph> for GraphTask {
    fn from(graph: Graph) -> Self {
        Self {
            graph: Arc::new(graph),
            by_depth: false,
        }
    }
}

impl Default for GraphTask {
    fn default() -> Self {
        Example::Romania.graph().into()
    }
}

impl PathTask for GraphTask {
    type State = Vertex;
    /// The estimates are part of the graph.
    type Heuristic = ();

    fn check(&self, method: &Method<()>) -> Result<(), Error> {
        check_for_graph(method)
    }

    fn solve(
        &self,
        method: &Method<()>,
        observer: &mut impl Observer<Event<Vertex>>,
    ) -> Result<Outcome<Vertex>, Error> {
        let mut outcome = search_graph(&Route::new(&self.graph, self.by_depth), method, observer)?;
        if self.by_depth
            && let Ending::Solved(path) = &mut outcome.ending
        {
            let with_real_costs = Route::new(&self.graph, false);
            *path = Path::through(&with_real_costs, path.states.clone());
        }
        Ok(outcome)
    }

    fn new_trace(&self, settings: Settings) -> Trace<Vertex> {
        trace_for(&self.graph, settings)
    }

    fn quality(&self, (): &()) -> Quality {
        Route::new(&self.graph, self.by_depth).flaws().quality()
    }

    fn has_even_costs(&self) -> bool {
        self.graph.has_even_costs()
    }

    fn counts_depth(&self) -> bool {
        self.by_depth
    }
}

pub(super) fn check_for_graph(method: &Method<()>) -> Result<(), Error> {
    let algorithm = method.settings.algorithm;
    match Requirement::of(algorithm) {
        Requirement::Nothing | Requirement::Predecessors => Ok(()),
        Requirement::Grid => Err(unsuited(algorithm)),
    }
}

pub(super) fn search_graph(
    route: &Route,
    method: &Method<()>,
    observer: &mut impl Observer<Event<Vertex>>,
) -> Result<Outcome<Vertex>, Error> {
    let settings = LIMITS.apply_to(method.settings);
    match Requirement::of(settings.algorithm) {
        Requirement::Nothing => Ok(search(route, &settings, observer)),
        Requirement::Predecessors => Ok(search_both_ways(route, &settings, observer)),
        Requirement::Grid => Err(unsuited(settings.algorithm)),
    }
}

pub(super) fn trace_for(graph: &Graph, settings: Settings) -> Trace<Vertex> {
    let trace = Trace::new(settings);
    if !settings.ties_by_name {
        return trace;
    }
    let places = graph.name_order();
    trace.with_name_order(move |vertex| places[vertex])
}

impl PathKind for GraphTask {
    const IS_MAP: bool = true;
    const TEXT_KIND: Option<TextKind> = Some(TextKind::Graph);
    const LONG_FIELD: Option<Field> = Some(Field::Graph);

    fn take_problem(&mut self, other: Self) {
        self.graph = other.graph;
    }

    fn has_same_search(&self, other: &Self) -> bool {
        self.by_depth == other.by_depth && self.graph.differs_only_in_drawing(&other.graph)
    }

    fn problem_bytes(&self) -> usize {
        const PER_TEXT_BYTE: usize = 6;
        self.graph.text().len() * PER_TEXT_BYTE
    }

    fn spell(setup: &PathSetup<Self>, field: Field) -> Option<String> {
        (field == Field::Graph).then(|| setup.task.graph.text().into())
    }

    fn read(setup: &mut PathSetup<Self>, _: Field, text: &str) -> Result<(), Error> {
        setup.task.graph = Arc::new(text.parse()?);
        Ok(())
    }

    /// A graph's own estimates may be too high.
    fn for_best_cost(&self) -> (Self, Algorithm) {
        let task = Self {
            graph: self.graph.clone(),
            by_depth: false,
        };
        (task, Algorithm::UniformCost)
    }
}
