//! The check of a graph's estimates, against the costs that the search itself uses.

use serde::{Deserialize, Serialize};

use super::{Route, Vertex};
use crate::search::{
    Action, Algorithm, Event, Problem, Settings, bidirectional::Reversible, guarantee::Quality,
    is_less, search,
};

/// Where a graph's estimates go wrong.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flaws {
    /// Each node whose h exceeds its true cost, with that cost.
    pub too_high: Vec<(Vertex, f64)>,
    /// The edges along which h falls by more than they cost.
    pub inconsistent: Vec<usize>,
}

impl Flaws {
    pub fn quality(&self) -> Quality {
        if !self.too_high.is_empty() {
            Quality::Overestimates
        } else if !self.inconsistent.is_empty() {
            Quality::Admissible
        } else {
            Quality::Consistent
        }
    }
}

impl Route<'_> {
    pub fn flaws(&self) -> Flaws {
        Flaws {
            too_high: self.overestimated_nodes(),
            inconsistent: self.inconsistent_edges(),
        }
    }

    /// Returns each node's true cost h*, or `None` where no goal can be reached.
    pub fn true_costs(&self) -> Vec<Option<f64>> {
        let mut costs = vec![None; self.graph.nodes.len()];
        self.spread_from_the_goals(|vertex, event| costs[vertex] = Some(event.node.g));
        costs
    }

    /// Calls `visit` for each node that can reach a goal, with the event whose g is its true cost.
    fn spread_from_the_goals(&self, mut visit: impl FnMut(Vertex, Event<Option<Vertex>>)) {
        let mut observer = |event: Event<Option<Vertex>>| {
            if event.action == Action::Select
                && let Some(vertex) = event.node.state
            {
                visit(vertex, event);
            }
            Ok(())
        };
        let settings = Settings::of(Algorithm::UniformCost);
        search(&FromTheGoals { route: self }, &settings, &mut observer);
    }

    fn overestimated_nodes(&self) -> Vec<(Vertex, f64)> {
        let mut too_high = Vec::new();
        // For each search node, the number of moves on its path.
        let mut moves = vec![0_u32; self.graph.nodes.len() + 1];
        self.spread_from_the_goals(|vertex, event| {
            let count = moves[event.node.parent as usize] + 1;
            moves[event.id as usize] = count;
            let true_cost = event.node.g;
            // Each addition rounds, and on a very long path that comes to more than the tolerance.
            let rounding = f64::from(count) * f64::EPSILON * true_cost;
            if is_less(true_cost + rounding, self.estimate(vertex)) {
                too_high.push((vertex, true_cost));
            }
        });
        too_high
    }

    fn inconsistent_edges(&self) -> Vec<usize> {
        let mut inconsistent = Vec::new();
        for (index, edge) in self.graph.edges.iter().enumerate() {
            let falls_too_far =
                |(from, to)| is_less(self.cost(edge) + self.estimate(to), self.estimate(from));
            if edge.arrows().any(falls_too_far) {
                inconsistent.push(index);
            }
        }
        inconsistent
    }
}

/// The route backwards, from an extra node (`None`) that touches every goal. Its g is each node's
/// true cost h*.
struct FromTheGoals<'a> {
    route: &'a Route<'a>,
}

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
        if let Some(vertex) = state {
            self.route
                .predecessors(vertex, |previous, cost| visit(Some(previous), cost));
        } else {
            for &goal in self.route.goals() {
                visit(Some(goal), 0.0);
            }
        }
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.route.graph.nodes.len() + 1)
    }

    fn number(&self, state: Self::State) -> usize {
        match state {
            None => 0,
            Some(vertex) => vertex + 1,
        }
    }
}
