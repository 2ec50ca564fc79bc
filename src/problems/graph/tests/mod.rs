//! Solving, reading and laying out graphs.

mod editing;
mod estimates;
mod forms;
mod layout;

use super::{Graph, GraphFault, Route, Vertex, examples::Example};
use crate::{
    problems::text::OnLine,
    search::{Algorithm, Outcome, Revisit, Settings, bidirectional::search_both_ways, search},
};

fn graph(text: &str) -> Graph {
    text.parse().unwrap()
}

fn vertex(graph: &Graph, name: &str) -> Vertex {
    graph.vertex_named(name).unwrap()
}

fn answer(graph: &Graph, outcome: &Outcome<Vertex>) -> (String, f64) {
    let path = outcome.path().unwrap();
    let names: Vec<&str> = path.states.iter().map(|&at| graph.name(at)).collect();
    (names.join(" "), path.cost)
}

fn solve(graph: &Graph, settings: Settings) -> (String, f64) {
    let outcome = search(&Route::new(graph, false), &settings, &mut ());
    answer(graph, &outcome)
}

#[test]
fn arad_is_418_from_bucharest() {
    let romania = Example::Romania.graph();
    let cost = |algorithm| solve(&romania, Settings::of(algorithm)).1;
    let algorithms = [
        Algorithm::AStar,
        Algorithm::UniformCost,
        Algorithm::IdaStar,
        Algorithm::Greedy,
        Algorithm::Bfs,
    ];
    assert!(
        algorithms
            .map(cost)
            .into_iter()
            .eq([418.0, 418.0, 418.0, 450.0, 450.0])
    );
    let by_depth = search(
        &Route::new(&romania, true),
        &Settings::of(Algorithm::UniformCost),
        &mut (),
    );
    assert_eq!(by_depth.path().map(|path| path.cost), Some(3.0));
}

#[test]
fn the_courses_maze_is_left_in_five_moves() {
    assert_eq!(
        solve(&Example::CourseMaze.graph(), Settings::default()),
        ("S0 S4 S5 S8 S9 Sg".into(), 5.0)
    );
}

#[test]
fn only_ignoring_closed_nodes_misses_the_late_shortcut() {
    let graph = Example::LateShortcut.graph();
    let under = |revisit| solve(&graph, Settings::revisiting(revisit));
    assert_eq!(under(Revisit::Reopen), ("S A B C G".into(), 9.0));
    // C's parent is S by then, so a saving that kept to the tree's edges would not reach it.
    assert_eq!(under(Revisit::Propagate), ("S A B C G".into(), 9.0));
    assert_eq!(under(Revisit::Ignore), ("S C G".into(), 10.0));
}

#[test]
fn bidirectional_search_goes_on_past_the_first_meeting() {
    let graph = graph("start s\ngoal t\ns -- v 6\nv -- t 6\ns -- t 10");
    let outcome = search_both_ways(
        &Route::new(&graph, false),
        &Settings::of(Algorithm::Bidirectional),
        &mut (),
    );
    assert_eq!(answer(&graph, &outcome), ("s t".into(), 10.0));
}

#[test]
fn tiny_costs_are_told_apart() {
    let tiny = graph("start A\ngoal B\nA -> B 9e-10\nA -> C 1e-10\nC -> B 1e-10");
    let (path, _) = solve(&tiny, Settings::default());
    assert_eq!(path, "A C B");
    assert!(!tiny.has_even_costs());
    assert!(graph("start A\ngoal C\nA -> B 1e-10\nB -> C 1e-10").has_even_costs());
}

#[test]
fn names_and_arrows_may_be_typed_in_chinese() {
    let graph =
        graph("start 北京\r\ngoal 上海，广州\r\n北京→南京　２．５ ＃高铁\r\n上海<->南京\r\n");
    assert_eq!(
        solve(&graph, Settings::default()),
        ("北京 南京 上海".into(), 3.5)
    );
    assert_eq!(graph.goals.len(), 2);
}

#[test]
fn a_refusal_gives_the_cause_and_the_line() {
    for (line, fault) in [
        ("A => B", GraphFault::NotUnderstood("A => B".into())),
        (
            "A -> B -> C",
            GraphFault::NotUnderstood("A -> B -> C".into()),
        ),
        ("A -> B 0", GraphFault::BadCost("0".into())),
        ("A -> B nan", GraphFault::BadCost("nan".into())),
        ("h A -1", GraphFault::BadEstimate("-1".into())),
        ("at A 0 inf", GraphFault::BadPosition("inf".into())),
        ("h Z 1", GraphFault::UnknownNode("Z".into())),
        ("h B 1", GraphFault::SecondEstimate("B".into())),
        ("start B", GraphFault::SecondStart),
        // Each would quietly make a second node.
        ("A -> B;", GraphFault::BadName("B;".into())),
        ("at A, 1, 2", GraphFault::BadName("A,".into())),
    ] {
        assert_eq!(
            format!("start A\ngoal B\nh B 0\n\n{line}").parse::<Graph>(),
            Err(OnLine::at(5, fault))
        );
    }
    assert_eq!(
        "goal B".parse::<Graph>(),
        Err(OnLine::anywhere(GraphFault::NoStart))
    );
    assert_eq!(
        "start A".parse::<Graph>(),
        Err(OnLine::anywhere(GraphFault::NoGoal))
    );
}
