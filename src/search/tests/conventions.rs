//! Each course's rules, against a search that keeps whole paths in a plain list.

use super::{
    Network, assert_close,
    network::{QUALITIES, networks},
    recorded,
};
use crate::search::{
    Action, Algorithm, DropRepeats, GoalTest, Problem, Settings, Ties,
    guarantee::Guarantee,
    trace::{Place, Trace},
};

const MOST_NODES: u64 = 150;

struct Waiting {
    path: Vec<usize>,
    g: f64,
}

impl Waiting {
    fn state(&self) -> usize {
        self.path[self.path.len() - 1]
    }
}

/// The first `most` states that are expanded, and then the goal.
fn order_by_the_book(network: &Network, settings: &Settings, most: usize) -> Vec<usize> {
    let rule = settings.drop_repeats;
    let name = |state| network.name_order(state) * u32::from(settings.ties_by_name);
    let mut waiting = vec![Waiting {
        path: vec![0],
        g: 0.0,
    }];
    let mut order = Vec::new();
    while !waiting.is_empty() && order.len() < most {
        let mut first = 0;
        if settings.algorithm.is_best_first() {
            let key = |node: &Waiting| {
                let f = settings
                    .weights_in_force()
                    .f(node.g, network.h[node.state()]);
                (f.to_bits(), name(node.state()))
            };
            first = (0..waiting.len())
                .min_by_key(|&at| key(&waiting[at]))
                .unwrap();
        }
        let node = waiting.remove(first);
        if rule == DropRepeats::Expanded && order.contains(&node.state()) {
            continue;
        }
        order.push(node.state());
        if network.is_goal(node.state()) {
            break;
        }

        let mut children = Vec::new();
        network.successors(node.state(), None, |state, cost| {
            if rule != DropRepeats::Path || !node.path.contains(&state) {
                let path = [node.path.as_slice(), &[state]].concat();
                children.push(Waiting {
                    path,
                    g: node.g + cost,
                });
            }
        });
        children.sort_by_key(|child| name(child.state()));
        if settings.algorithm == Algorithm::HillClimbing {
            children.sort_by_key(|child| network.h[child.state()].to_bits());
        }
        if settings.goal_test == GoalTest::Early
            && let Some(goal) = children.iter().find(|child| network.is_goal(child.state()))
        {
            order.push(goal.state());
            break;
        }
        let at = if matches!(settings.algorithm, Algorithm::Dfs | Algorithm::HillClimbing) {
            0
        } else {
            waiting.len()
        };
        waiting.splice(at..at, children);
    }
    order.truncate(most);
    order
}

fn every_convention() -> Vec<Settings> {
    let mut all = Vec::new();
    for &algorithm in Algorithm::GENERAL {
        for drop_repeats in [DropRepeats::Expanded, DropRepeats::Path, DropRepeats::Never] {
            for goal_test in [GoalTest::Late, GoalTest::Early] {
                for ties_by_name in [false, true] {
                    let settings = Settings {
                        ties: Ties::Oldest,
                        max_nodes: Some(MOST_NODES),
                        drop_repeats,
                        goal_test,
                        ties_by_name,
                        ..Settings::of(algorithm)
                    };
                    // The beam goes by whole levels, and has a book of its own in `orders.rs`.
                    if settings == settings.in_force() && algorithm != Algorithm::Beam {
                        all.push(settings);
                    }
                }
            }
        }
    }
    all
}

#[test]
fn nodes_are_expanded_in_the_books_order_and_a_guarantee_holds() {
    for quality in QUALITIES {
        for network in networks(4, quality).take(40) {
            for settings in every_convention() {
                let (_, outcome) = network.events(&settings);
                let order = network.selections(&settings);
                let is_whole = outcome.counts.generated < MOST_NODES;
                let most = if is_whole { usize::MAX } else { order.len() };
                assert_eq!(
                    order,
                    order_by_the_book(&network, &settings, most),
                    "{settings:?}"
                );
                if let Some(path) = outcome.path()
                    && Guarantee::of(&settings, quality, false).is_optimal()
                {
                    assert_close(path.cost, network.cheapest());
                }
            }
        }
    }
}

#[test]
fn the_trace_lists_first_the_node_that_leaves_next_and_closes_no_dropped_one() {
    let mut skips = 0;
    for network in networks(4, QUALITIES[1]).take(30) {
        for settings in every_convention() {
            let names = network.clone();
            let trace = Trace::new(settings).with_name_order(move |state| names.name_order(state));
            let (events, _) = network.events(&settings);
            let trace = recorded(trace, events.clone());
            for (step, event) in events.iter().enumerate() {
                let place = match event.action {
                    Action::Select if !trace.takes_early_goal(step) => Place::Closed,
                    Action::Skip => Place::CutOff,
                    _ => continue,
                };
                skips += usize::from(event.action == Action::Skip);
                assert_eq!(trace.open(step - 1, 0..1)[0].id, event.id, "{settings:?}");
                assert_eq!(trace.node(event.id, step).unwrap().place, place);
                let open = trace.open(step, 0..usize::MAX);
                assert!(open.iter().all(|node| node.id != event.id));
            }
        }
    }
    assert!(skips > 100);
}
