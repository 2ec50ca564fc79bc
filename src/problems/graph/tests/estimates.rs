//! The check of a graph's estimates.

use std::fmt::Write;

use rand::{Rng, RngExt};
use strum::VariantArray;

use super::graph;
use crate::{
    problems::graph::{Flaws, Graph, Route, examples::Example},
    search::{
        Algorithm, Revisit, Settings,
        guarantee::{Guarantee, Quality},
        search,
        tests::seeded,
    },
};

#[test]
fn flaws_name_the_estimates_and_the_edges() {
    let qualities = Example::VARIANTS
        .iter()
        .map(|example| Route::new(&example.graph(), false).flaws().quality());
    assert!(qualities.eq([
        Quality::Consistent,
        Quality::Consistent,
        Quality::Admissible
    ]));

    let flaws = |text| Route::new(&graph(text), false).flaws();
    // D cannot reach the goal, so no estimate is too high for it.
    let text = "start A\ngoal C\nA -> B 2\nB -> C\nA -> D\nh A 4\nh D 99";
    assert_eq!(
        flaws(text),
        Flaws {
            too_high: vec![(0, 3.0)],
            inconsistent: vec![0]
        }
    );
    assert_eq!(
        flaws("start A\ngoal B\nA -> B\nh B 1").quality(),
        Quality::Overestimates
    );
}

#[test]
fn by_depth_an_estimate_may_fall_by_one_move_whatever_the_edge_costs() {
    let dear = graph("start A\ngoal C\nA -> B 10\nB -> C 10\nh A 2");
    assert_eq!(Route::new(&dear, false).flaws(), Flaws::default());
    assert_eq!(Route::new(&dear, true).flaws().inconsistent, [0]);

    let cheap = graph("start A\ngoal C\nA -> B 0.1\nB -> C 0.1\nh A 2\nh B 1");
    assert_eq!(Route::new(&cheap, true).flaws(), Flaws::default());
}

/// A path from node 0 to the goal with some shortcuts. Every edge costs 10, and h is mostly 0.
fn random_graph(rng: &mut impl Rng) -> Graph {
    const GOAL: u32 = 9;
    let mut text = format!("start 0\ngoal {GOAL}\n");
    for node in 0..GOAL {
        writeln!(text, "{node} -> {} 10", node + 1).unwrap();
        if rng.random_bool(0.3) {
            writeln!(text, "{node} -> {} 10", rng.random_range(0..GOAL)).unwrap();
        }
        if rng.random_bool(0.2) {
            writeln!(text, "h {node} {}", rng.random_range(0..=GOAL - node)).unwrap();
        }
    }
    graph(&text)
}

#[test]
fn by_depth_a_path_that_is_called_optimal_has_the_fewest_moves() {
    let ignoring = Settings::revisiting(Revisit::Ignore);
    let mut longer_paths = 0;
    for seed in 0..5000 {
        let graph = random_graph(&mut seeded(seed));
        let route = Route::new(&graph, true);
        let length = |settings| {
            search(&route, &settings, &mut ())
                .path()
                .unwrap()
                .states
                .len()
        };
        if length(ignoring) > length(Settings::of(Algorithm::Bfs)) {
            let guarantee = Guarantee::of(&ignoring, route.flaws().quality(), true);
            assert!(!guarantee.is_optimal(), "{}", graph.text());
            longer_paths += 1;
        }
    }
    assert!(longer_paths > 0);
}

/// A single path whose costs are these whole numbers times 10 to the `exponent`, with every h
/// exact.
fn exact_chain(costs: &[u64], exponent: i32) -> Graph {
    let mut text = format!("start 0\ngoal {}\n", costs.len());
    let mut remaining: u64 = costs.iter().sum();
    for (node, cost) in costs.iter().enumerate() {
        writeln!(text, "{node} -> {} {cost}e{exponent}", node + 1).unwrap();
        writeln!(text, "h {node} {remaining}e{exponent}").unwrap();
        remaining -= cost;
    }
    graph(&text)
}

#[test]
fn an_exact_estimate_passes_and_a_higher_one_fails_at_every_scale() {
    let mut rng = seeded(1);
    // Costs from about 10⁻¹⁵, and estimates up to about 10¹².
    for exponent in -25..=0 {
        for _ in 0..20 {
            let costs: Vec<u64> = (0..9)
                .map(|_| rng.random_range(1..100_000_000_000))
                .collect();
            let mut chain = exact_chain(&costs, exponent);
            assert_eq!(Route::new(&chain, false).flaws(), Flaws::default());

            chain.nodes[chain.start].h *= 1.000_001;
            let flaws = Route::new(&chain, false).flaws();
            assert_eq!(flaws.too_high.len(), 1);
            assert_eq!(flaws.inconsistent, [0]);
        }
    }
}

#[test]
fn an_exact_estimate_passes_on_a_very_long_path() {
    for cost in [100_000_001, 100_000_003, 100_000_007] {
        let chain = exact_chain(&vec![cost; 10_000], -1);
        assert_eq!(Route::new(&chain, false).flaws(), Flaws::default());
    }
}
