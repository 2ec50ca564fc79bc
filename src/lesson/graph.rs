//! A weighted graph to find a path in.

use std::sync::Arc;

use super::{
    method::{Limits, Method, Requirement, unsuited},
    path::PathTask,
};
use crate::{
    language::Error,
    problems::graph::{Graph, Route, Vertex, examples::Example},
    search::{
        Ending, Event, Observer, Outcome, Path, Settings,
        bidirectional::search_both_ways,
        guarantee::{Guarantee, Quality},
        search,
        trace::Trace,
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

impl Default for GraphTask {
    fn default() -> Self {
        Self {
            graph: Arc::new(Example::Romania.graph()),
            by_depth: false,
        }
    }
}

impl PathTask for GraphTask {
    type State = Vertex;
    /// The estimates are part of the graph.
    type Heuristic = ();

    fn check(&self, method: &Method<()>) -> Result<(), Error> {
        let algorithm = method.settings.algorithm;
        match Requirement::of(algorithm) {
            Requirement::Nothing | Requirement::Predecessors => Ok(()),
            Requirement::Grid => Err(unsuited(algorithm)),
        }
    }

    fn solve(
        &self,
        method: &Method<()>,
        observer: &mut impl Observer<Event<Vertex>>,
    ) -> Result<Outcome<Vertex>, Error> {
        let route = Route::new(&self.graph, self.by_depth);
        let settings = LIMITS.apply_to(method.settings);
        let mut outcome = match Requirement::of(settings.algorithm) {
            Requirement::Nothing => search(&route, &settings, observer),
            Requirement::Predecessors => search_both_ways(&route, &settings, observer),
            Requirement::Grid => return Err(unsuited(settings.algorithm)),
        };
        if self.by_depth
            && let Ending::Solved(path) = &mut outcome.ending
        {
            let with_real_costs = Route::new(&self.graph, false);
            *path = Path::through(&with_real_costs, path.states.clone());
        }
        Ok(outcome)
    }

    fn new_trace(&self, settings: Settings) -> Trace<Vertex> {
        let trace = Trace::new(settings);
        if !settings.ties_by_name {
            return trace;
        }
        let places = self.graph.name_order();
        trace.with_name_order(move |vertex| places[vertex])
    }

    fn quality(&self, (): &()) -> Quality {
        Route::new(&self.graph, self.by_depth).flaws().quality()
    }

    fn has_even_costs(&self) -> bool {
        self.graph.has_even_costs()
    }

    fn guarantee(&self, method: &Method<()>, quality: Quality) -> Guarantee {
        let is_even = self.has_even_costs();
        if self.by_depth && !is_even {
            Guarantee::UnevenCosts
        } else {
            Guarantee::of(&method.settings, quality, is_even)
        }
    }
}
