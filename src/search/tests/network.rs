//! A small problem for the tests, whose true costs are worked out by other means.

use rand::{Rng, RngExt};

use super::seeded;
use crate::search::{
    Action, Algorithm, Event, Observer, Outcome, Problem, Settings,
    bidirectional::{Reversible, search_both_ways},
    guarantee::Quality,
    search,
};

pub const QUALITIES: [Quality; 3] = [
    Quality::Consistent,
    Quality::Admissible,
    Quality::Overestimates,
];

/// The same 120 small networks in every run.
pub fn networks(highest_cost: u8, quality: Quality) -> impl Iterator<Item = Network> {
    (0..120).map(move |seed| Network::random(9, highest_cost, quality, &mut seeded(seed)))
}

/// A directed graph that starts at state 0.
#[derive(Clone, Debug)]
pub struct Network {
    /// From, to, and the cost.
    pub edges: Vec<(usize, usize, f64)>,
    pub h: Vec<f64>,
    pub goals: Vec<usize>,
}

impl Network {
    pub fn new(edges: &[(usize, usize, f64)], h: &[f64], goals: &[usize]) -> Self {
        Self {
            edges: edges.into(),
            h: h.into(),
            goals: goals.into(),
        }
    }

    /// Loops, and now and then no path at all. Costs are whole, so ties are many and sums exact.
    pub fn random(states: usize, highest_cost: u8, quality: Quality, rng: &mut impl Rng) -> Self {
        let mut edges = Vec::new();
        for from in 0..states {
            for to in 0..states {
                if rng.random_ratio(3, states as u32) {
                    edges.push((from, to, f64::from(rng.random_range(1..=highest_cost))));
                }
            }
        }
        let mut goals = Vec::new();
        for state in 0..states {
            if state == states - 1 || rng.random_ratio(1, 4 * states as u32) {
                goals.push(state);
            }
        }
        let mut network = Self {
            edges,
            h: vec![0.0; states],
            goals,
        };
        let estimate = |true_cost: f64| match quality {
            Quality::Consistent => true_cost.min(1000.0) / 2.0,
            Quality::Admissible => true_cost.min(1000.0) * f64::from(rng.random_range(0..2)),
            Quality::Overestimates | Quality::Unknown => f64::from(rng.random_range(0..40)),
        };
        let true_costs = network.true_costs(|cost| cost);
        network.h = true_costs.into_iter().map(estimate).collect();
        network
    }

    /// h* by Bellman and Ford's method, which shares nothing with the code under test.
    pub fn true_costs(&self, price: impl Fn(f64) -> f64) -> Vec<f64> {
        let states = self.h.len();
        let mut costs = vec![f64::INFINITY; states];
        for &goal in &self.goals {
            costs[goal] = 0.0;
        }
        for _ in 0..states {
            for &(from, to, cost) in &self.edges {
                costs[from] = costs[from].min(price(cost) + costs[to]);
            }
        }
        costs
    }

    pub fn solve(
        &self,
        settings: &Settings,
        observer: &mut impl Observer<Event<usize>>,
    ) -> Outcome<usize> {
        if settings.algorithm == Algorithm::Bidirectional {
            search_both_ways(self, settings, observer)
        } else {
            search(self, settings, observer)
        }
    }

    /// Returns a copy with every cost and estimate multiplied by `scale`.
    pub fn scaled(&self, scale: f64) -> Self {
        let mut network = self.clone();
        for (_, _, cost) in &mut network.edges {
            *cost *= scale;
        }
        for h in &mut network.h {
            *h *= scale;
        }
        network
    }

    /// The cost of a cheapest path, which is infinite if there is none.
    pub fn cheapest(&self) -> f64 {
        self.true_costs(|cost| cost)[0]
    }

    /// The states in the order of their leaving OPEN.
    pub fn selections(&self, settings: &Settings) -> Vec<usize> {
        let (mut events, _) = self.events(settings);
        events.retain(|event| event.action == Action::Select);
        events.iter().map(|event| event.node.state).collect()
    }

    pub fn events(&self, settings: &Settings) -> (Vec<Event<usize>>, Outcome<usize>) {
        let mut events = Vec::new();
        let outcome = self.solve(settings, &mut events);
        (events, outcome)
    }
}

impl Problem for Network {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, state: usize) -> bool {
        self.goals.contains(&state)
    }

    fn successors(&self, state: usize, _parent: Option<usize>, mut visit: impl FnMut(usize, f64)) {
        for &(from, to, cost) in &self.edges {
            if from == state {
                visit(to, cost);
            }
        }
    }

    /// The names run against the numbers, so that neither order passes for the other.
    fn name_order(&self, state: usize) -> u32 {
        (self.h.len() - state) as u32
    }

    fn estimate(&self, state: usize) -> f64 {
        self.h[state]
    }
}

impl Reversible for Network {
    fn goals(&self) -> &[usize] {
        &self.goals
    }

    fn predecessors(&self, state: usize, mut visit: impl FnMut(usize, f64)) {
        for &(from, to, cost) in &self.edges {
            if to == state {
                visit(from, cost);
            }
        }
    }
}
