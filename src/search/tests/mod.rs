//! Tests of the algorithms on small random networks, and what the problems' tests share with them.

mod answers;
mod games;
mod replay;

use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

use super::{
    Algorithm, Event, Observer, Outcome, Problem, Revisit, Settings, Ties, Weights,
    bidirectional::{Reversible, search_both_ways},
    guarantee::Quality,
    search,
};

pub fn seeded(seed: u64) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Tries `check` on the same `cases` values in every run, and reports the smallest that it panics on.
pub fn for_all<S: Strategy>(cases: u32, values: &S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let verdict = runner.run(values, |value| {
        check(value);
        Ok(())
    });
    verdict.unwrap_or_else(|failure| panic!("{failure}"));
}

/// One of `samples` with a few slips made in it: text that gets far into a parser before anything is wrong.
pub fn mistyped(
    samples: &'static [&'static str],
    slips: &'static [&'static str],
) -> impl Strategy<Value = String> {
    use proptest::{
        arbitrary::any,
        collection::vec,
        prop_oneof,
        sample::{Index, select},
    };
    let typed = prop_oneof![8 => select(slips).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    let slip = (any::<Index>(), 0..3_usize, proptest::option::of(typed));
    (select(samples), vec(slip, 0..4)).prop_map(|(sample, slips)| {
        let mut characters: Vec<char> = sample.chars().collect();
        for (at, deleted, typed) in slips {
            let at = at.index(characters.len() + 1);
            characters.splice(
                at..characters.len().min(at + deleted),
                typed.unwrap_or_default().chars(),
            );
        }
        characters.into_iter().collect()
    })
}

#[track_caller]
pub fn assert_close(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-6, "{a} is not {b}");
}

/// Every algorithm that takes a reversible problem, under every tie rule and revisit policy that it heeds.
fn every_setting(weights: Weights) -> Vec<Settings> {
    let mut all = Vec::new();
    for &algorithm in Algorithm::GENERAL.iter().chain(&[Algorithm::Bidirectional]) {
        let has_ties = algorithm.is_best_first() || algorithm == Algorithm::Bidirectional;
        for &ties in if has_ties {
            Ties::VARIANTS
        } else {
            &[Ties::Deeper]
        } {
            for &revisit in if algorithm.is_best_first() {
                Revisit::VARIANTS
            } else {
                &[Revisit::Reopen]
            } {
                all.push(Settings {
                    algorithm,
                    weights,
                    ties,
                    revisit,
                    max_nodes: None,
                });
            }
        }
    }
    all
}

/// A directed graph that starts at state 0.
#[derive(Clone, Debug)]
struct Network {
    edges: Vec<(usize, usize, f64)>,
    h: Vec<f64>,
    goals: Vec<usize>,
}

impl Network {
    /// Loops, and now and then no path at all. Costs are whole, so ties are many and sums exact.
    fn random(states: usize, highest_cost: u8, quality: Quality, rng: &mut impl Rng) -> Self {
        let mut edges = Vec::new();
        for from in 0..states {
            for to in 0..states {
                if rng.random_ratio(3, states as u32) {
                    edges.push((from, to, f64::from(rng.random_range(1..=highest_cost))));
                }
            }
        }
        let goals = (0..states)
            .filter(|&state| state == states - 1 || rng.random_ratio(1, 4 * states as u32))
            .collect();
        let mut network = Self {
            edges,
            h: Vec::new(),
            goals,
        };
        let estimate = |true_cost: f64| match quality {
            Quality::Consistent => true_cost.min(1000.0) / 2.0,
            Quality::Admissible => true_cost.min(1000.0) * f64::from(rng.random_range(0..2)),
            Quality::Overestimates | Quality::Unknown => f64::from(rng.random_range(0..40)),
        };
        network.h = network
            .true_costs(|cost| cost)
            .into_iter()
            .map(estimate)
            .collect();
        network
    }

    /// h* by Bellman and Ford's method, which shares nothing with the code under test.
    fn true_costs(&self, price: impl Fn(f64) -> f64) -> Vec<f64> {
        let states = self.goals[self.goals.len() - 1] + 1;
        let mut costs: Vec<f64> = (0..states)
            .map(|state| {
                if self.is_goal(state) {
                    0.0
                } else {
                    f64::INFINITY
                }
            })
            .collect();
        for _ in 0..states {
            for &(from, to, cost) in &self.edges {
                costs[from] = costs[from].min(price(cost) + costs[to]);
            }
        }
        costs
    }

    fn solve(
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

    fn events(&self, settings: &Settings) -> (Vec<Event<usize>>, Outcome<usize>) {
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
        self.edges
            .iter()
            .filter(|edge| edge.0 == state)
            .for_each(|&(_, to, cost)| visit(to, cost));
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
        self.edges
            .iter()
            .filter(|edge| edge.1 == state)
            .for_each(|&(from, _, cost)| visit(from, cost));
    }
}
