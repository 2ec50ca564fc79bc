//! Where nodes without a place are drawn.

use glam::DVec2;

use super::{graph, vertex};
use crate::problems::graph::{Graph, examples::Example};

/// How near any edge comes to a node that is not one of its ends.
fn clearance(graph: &Graph) -> f64 {
    let positions: Vec<DVec2> = graph.positions().into_iter().map(DVec2::from).collect();
    let mut least = f64::INFINITY;
    for edge in &graph.edges {
        let [from, to] = [positions[edge.from], positions[edge.to]];
        for (other, &at) in positions.iter().enumerate() {
            if other != edge.from && other != edge.to {
                let along = (at - from).dot(to - from) / from.distance_squared(to);
                least = least.min(from.lerp(to, along.clamp(0.0, 1.0)).distance(at));
            }
        }
    }
    least
}

#[test]
fn given_places_are_kept_and_each_other_node_has_its_own() {
    let graph = graph("start A\ngoal F\nA -> B\nA -> C\nA -> D\nD -> E\nG -> H\nat C 5 7");
    let positions = graph.positions();
    assert_eq!(Some(positions[vertex(&graph, "C")]), Some([5.0, 7.0]));
    assert!((0..positions.len()).all(|index| !positions[..index].contains(&positions[index])));
}

#[test]
fn arrows_point_right_and_pass_the_nodes_that_they_skip() {
    let graph = graph("start S\ngoal G\nS A\nS B\nA B\nA C\nB C\nC G\nA G");
    let positions = graph.positions();
    for edge in &graph.edges {
        assert!(positions[edge.from][0] < positions[edge.to][0]);
    }
    assert!(clearance(&graph) > 0.3);
}

#[test]
fn no_road_of_an_unplaced_map_runs_through_a_town() {
    let placed = Example::Romania.graph();
    let lines = placed.text().lines();
    let lines: Vec<&str> = lines.filter(|line| !line.starts_with("at ")).collect();
    assert!(clearance(&graph(&lines.join("\n"))) > 0.3);
}

/// `rand` may change what its methods give, and a saved graph must keep its look.
#[test]
fn a_seed_keeps_its_layout() {
    let ring =
        "start A\ngoal E\nA -- B\nB -- C\nC -- D\nD -- E\nE -- F\nF -- A\nA -- D\nB -- E\nC -- F";
    let places: Vec<_> = graph(ring)
        .positions()
        .iter()
        .map(|at| at.map(|length| (length * 10.0).round() as i32))
        .collect();
    assert_eq!(
        places,
        [[-14, 0], [10, 5], [-1, -11], [10, -5], [-1, 11], [-3, 0]]
    );
}
