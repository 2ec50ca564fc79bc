//! What the path searches return.

use super::{
    Network, assert_close, every_setting,
    network::{QUALITIES, networks},
};
use crate::search::{
    Algorithm, Ending, Halt, Path, Problem, Revisit, Settings, Ties, Weights, guarantee::Quality,
    progress::Progress,
};

#[test]
fn every_search_finds_a_real_path_exactly_when_there_is_one() {
    let mut unreachable = 0;
    for network in QUALITIES
        .into_iter()
        .flat_map(|quality| networks(9, quality))
    {
        for settings in every_setting(Weights::EVEN) {
            let outcome = network.solve(&settings, &mut ());
            assert_close(outcome.estimate, network.h[0]);
            if network.cheapest().is_infinite() {
                assert_eq!(outcome.ending, Ending::Unreachable);
                unreachable += 1;
                continue;
            }
            let Path { states, cost } = outcome.path().unwrap();
            assert!(states[0] == 0 && network.is_goal(states[states.len() - 1]));
            let mut sum = 0.0;
            for pair in states.windows(2) {
                let edge = network.edges.iter().find(|edge| [edge.0, edge.1] == pair);
                sum += edge.unwrap().2;
            }
            assert_close(sum, *cost);
        }
    }
    assert!(unreachable > 0);
}

#[test]
fn breadth_first_and_iddfs_take_the_fewest_moves() {
    for network in networks(9, Quality::Consistent) {
        let fewest = network.true_costs(|_| 1.0)[0];
        for algorithm in [Algorithm::Bfs, Algorithm::Iddfs] {
            let outcome = network.solve(&Settings::of(algorithm), &mut ());
            match outcome.path() {
                Some(path) => assert_close((path.states.len() - 1) as f64, fewest),
                None => assert!(fewest.is_infinite()),
            }
        }
    }
}

#[test]
fn a_consistent_heuristic_never_revisits_a_closed_node() {
    for network in networks(9, Quality::Consistent) {
        let under = |revisit| network.events(&Settings::revisiting(revisit));
        assert_eq!(under(Revisit::Reopen), under(Revisit::Ignore));
        assert_eq!(under(Revisit::Reopen), under(Revisit::Propagate));
    }
}

#[test]
fn a_saving_spreads_back_to_the_former_parent() {
    // 3 is first reached through 1, and later gives 1 a cheaper path.
    let edges = [
        (0, 1, 5.0),
        (0, 2, 1.0),
        (1, 3, 1.0),
        (3, 1, 1.0),
        (2, 3, 1.0),
        (1, 4, 9.0),
    ];
    let network = Network::new(&edges, &[0.0, 0.0, 10.0, 0.0, 0.0], &[4]);
    let settings = Settings::revisiting(Revisit::Propagate);
    let outcome = network.solve(&settings, &mut ());
    let path = outcome.path().unwrap();
    assert_eq!(path.states, [0, 2, 3, 1, 4]);
    assert_close(path.cost, 12.0);
    assert_eq!(outcome.counts.expanded, 4);
}

#[test]
fn each_tie_rule_has_its_order() {
    let edges = [(0, 1, 1.0), (0, 2, 2.0), (0, 3, 2.0), (0, 4, 1.0)];
    let network = Network::new(&edges, &[0.0, 2.0, 1.0, 1.0, 2.0, 0.0], &[5]);
    let order = |ties| network.selections(&Settings::breaking_ties(ties));
    assert_eq!(order(Ties::Deeper), [0, 2, 3, 1, 4]);
    assert_eq!(order(Ties::Oldest), [0, 1, 2, 3, 4]);
    assert_eq!(order(Ties::Newest), [0, 4, 3, 2, 1]);
}

#[test]
fn the_counts_leave_out_the_start_the_goal_and_the_step_back() {
    let edges = [
        (0, 1, 1.0),
        (0, 2, 1.0),
        (1, 0, 1.0),
        (1, 2, 1.0),
        (2, 3, 1.0),
        (3, 0, 1.0),
    ];
    let network = Network::new(&edges, &[0.0; 4], &[3]);
    let counts = network.solve(&Settings::of(Algorithm::Bfs), &mut ()).counts;
    assert_eq!(
        (counts.expanded, counts.generated, counts.peak_open),
        (3, 4, 2)
    );
    // Rounds with the bounds 0, 1 and 2.
    let counts = network
        .solve(&Settings::of(Algorithm::Iddfs), &mut ())
        .counts;
    assert_eq!((counts.expanded, counts.generated), (1 + 3 + 4, 2 + 4 + 5));
}

#[test]
fn a_start_that_is_a_goal_needs_no_expansion() {
    let edges = [(0, 1, 1.0)];
    let network = Network::new(&edges, &[0.0; 2], &[0, 1]);
    for settings in every_setting(Weights::EVEN) {
        let outcome = network.solve(&settings, &mut ());
        let no_move = Path {
            states: vec![0],
            cost: 0.0,
        };
        assert_eq!(outcome.path(), Some(&no_move));
        assert_eq!(outcome.counts.expanded, 0);
    }
}

#[test]
fn the_node_limit_stops_only_a_search_that_needs_more() {
    for network in networks(9, Quality::Admissible).take(20) {
        for settings in every_setting(Weights::EVEN) {
            let free = network.solve(&settings, &mut ());
            let limited = |limit| network.solve(&settings.limited_to(limit), &mut ());
            assert_eq!(limited(free.counts.generated), free);
            if let Some(limit) = free.counts.generated.checked_sub(1) {
                assert_eq!(
                    limited(limit).ending,
                    Ending::Halted(Halt::NodeLimit(limit))
                );
                assert_eq!(limited(limit).counts.generated, limit);
            }
        }
    }
}

#[test]
fn an_observer_can_stop_a_search_at_any_step() {
    for network in networks(9, Quality::Admissible).take(5) {
        for settings in every_setting(Weights::EVEN) {
            for last in 1..=network.events(&settings).0.len() {
                let mut seen = 0;
                let outcome = network.solve(&settings, &mut |_| {
                    seen += 1;
                    if seen < last {
                        Ok(())
                    } else {
                        Err(Halt::Stopped)
                    }
                });
                assert_eq!(
                    (outcome.ending, seen),
                    (Ending::Halted(Halt::Stopped), last)
                );
            }
        }
    }
}

#[test]
fn progress_tells_the_share_done_and_passes_on_a_stop() {
    let progress = Progress::default();
    assert_eq!(progress.fraction(), None);
    progress.begin(4);
    assert_eq!(
        (progress.advance(1), progress.fraction()),
        (Ok(()), Some(0.25))
    );
    progress.stop();
    assert_eq!(progress.advance(1), Err(Halt::Stopped));
}

#[test]
fn weights_must_be_finite_and_not_negative() {
    for bad in [-1.0, f64::NAN, f64::INFINITY, 2.0 * Weights::MAX] {
        assert_eq!(
            (Weights::new(bad, 1.0), Weights::new(1.0, bad)),
            (None, None)
        );
    }
}
