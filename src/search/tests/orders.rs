//! The depth limit, hill climbing, beam search, and keeping dearer nodes.

use super::{network::Network, seeded};
use crate::search::{
    Action, Algorithm, DropRepeats, Ending, Event, Halt, Order, Problem, Settings,
    guarantee::Quality,
    trace::{Recording, Trace},
};

fn networks() -> impl Iterator<Item = Network> {
    (0..60).map(|seed| Network::random(10, 9, Quality::Overestimates, &mut seeded(seed)))
}

/// The paths that are one move longer, and repeat no state.
fn longer(network: &Network, path: &[usize]) -> Vec<Vec<usize>> {
    let mut paths = Vec::new();
    network.successors(path[path.len() - 1], None, |next, _| {
        if !path.contains(&next) {
            paths.push([path, &[next]].concat());
        }
    });
    paths
}

fn sort_by_h(network: &Network, paths: &mut [Vec<usize>]) {
    let h = |path: &Vec<usize>| network.estimate(path[path.len() - 1]);
    paths.sort_by(|a, b| h(a).total_cmp(&h(b)));
}

/// A plain version of the three orders, on whole paths. It returns a path, or whether it left any out.
fn plainly(network: &Network, order: Order) -> Result<Vec<usize>, bool> {
    let mut waiting = vec![vec![network.start()]];
    let mut level = Vec::new();
    let mut has_left_out = false;
    while !waiting.is_empty() {
        let path = waiting.remove(0);
        if network.is_goal(path[path.len() - 1]) {
            return Ok(path);
        }
        if order.max_depth == Some(path.len() as u32 - 1) {
            has_left_out = true;
            continue;
        }
        level.extend(longer(network, &path));
        if order.algorithm.uses_heuristic() {
            sort_by_h(network, &mut level);
        }
        match order.width {
            None => drop(waiting.splice(0..0, level.drain(..))),
            Some(width) if waiting.is_empty() => {
                has_left_out |= level.len() > width as usize;
                waiting.extend(level.drain(..).take(width as usize));
            }
            Some(_) => {}
        }
    }
    Err(has_left_out)
}

fn orders() -> Vec<Order> {
    let mut orders = vec![Algorithm::HillClimbing.into()];
    for size in 1..4 {
        orders.push(Order {
            max_depth: Some(size - 1),
            ..Algorithm::Dfs.into()
        });
        orders.push(Order {
            width: Some(size),
            ..Algorithm::Beam.into()
        });
    }
    orders
}

/// Records the events, and holds each node that is taken against the first row of OPEN.
fn recorded(settings: Settings, events: &[Event<usize>]) -> Trace<usize> {
    let mut trace = Trace::new(settings);
    for (step, &event) in events.iter().enumerate() {
        trace.record(event);
        if event.action == Action::Select {
            assert_eq!(trace.open(step - 1, 0..1)[0].id, event.id, "{settings:?}");
        }
    }
    trace
}

#[test]
fn each_order_ends_as_its_plain_version_does() {
    let mut cut_offs = 0;
    for network in networks() {
        for order in orders() {
            let settings = Settings::of_order(order);
            let (events, outcome) = network.events(&settings);
            recorded(settings, &events);
            let found = match outcome.ending {
                Ending::Solved(path) => Ok(path.states),
                ending => Err(ending == Ending::Halted(Halt::CutOff)),
            };
            cut_offs += usize::from(found == Err(true));
            assert_eq!(found, plainly(&network, order), "{order:?}");
        }
    }
    assert!(cut_offs > 20);
}

#[test]
fn a_dearer_node_stays_in_open_and_leaves_the_table_of_reached_states() {
    let mut outdone = 0;
    for network in networks() {
        let settings = Settings {
            drop_repeats: DropRepeats::Dearer,
            ..Settings::of(Algorithm::UniformCost)
        };
        let (events, outcome) = network.events(&settings);
        let (_, usual) = network.events(&Settings::of(Algorithm::UniformCost));
        assert_eq!(
            outcome.path().map(|path| path.cost),
            usual.path().map(|path| path.cost)
        );
        assert!(
            events
                .iter()
                .all(|event| !matches!(event.action, Action::Improve | Action::Reopen))
        );

        let trace = recorded(settings, &events);
        let mut reached: Vec<&Event<usize>> = Vec::new();
        for (step, event) in events.iter().enumerate() {
            if matches!(event.action, Action::Start | Action::Generate) {
                outdone += usize::from(trace.outdone_by(event.id).is_some());
                reached.retain(|old| old.node.state != event.node.state);
                reached.push(event);
            }
            assert_eq!(trace.reached_len(step), reached.len());
            let rows = trace.reached(step, 1..99).into_iter().map(|row| row.id);
            assert!(rows.eq(reached[1..].iter().map(|event| event.id)));
        }
    }
    assert!(outdone > 10);
}
