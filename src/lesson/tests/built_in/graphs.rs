//! The lessons on states, nodes and search trees. A lesson of several parts counts as several here.

use super::{Run, assert_notes};
use crate::{
    problems::graph::Vertex,
    search::{Action, Algorithm, DropRepeats, Ending, Halt, guarantee::Quality},
    setup::{GraphTask, Method, PathSetup, PathTask},
};

fn run(setup: &PathSetup<GraphTask>) -> Run<Vertex> {
    Run::of(&setup.task, &setup.method)
}

/// The steps that do this to a node on the state with this name.
fn steps_on(setup: &PathSetup<GraphTask>, action: Action, name: &str) -> Vec<usize> {
    let run = run(setup);
    let mut steps = run.steps(action);
    steps.retain(|&step| setup.task.graph.name(run.events[step].node.state) == name);
    steps
}

fn success(run: &Run<Vertex>) -> usize {
    run.steps(Action::Succeed)[0]
}

#[test]
fn a_node_is_not_a_state() {
    let (lesson, setup) = setup!(15, Graph);
    let run = run(setup);
    let g = |step: usize| run.events[step].node.g;
    let again = steps_on(setup, Action::Generate, "Arad")[0];
    let parent = run.events[again].node.parent;
    assert_eq!(
        run.events[steps_on(setup, Action::Select, "Sibiu")[0]].id,
        parent
    );
    let goals = steps_on(setup, Action::Generate, "Bucharest");
    let states = setup.task.graph.nodes.len();
    assert_notes(
        lesson,
        &[
            note!(0),
            note!(again, g(again)),
            note!(goals[1], g(goals[0]), g(goals[1])),
            note!(success(&run), states, run.outcome.counts.generated + 1),
        ],
    );
}

#[test]
fn tree_search_against_graph_search() {
    let (lesson, setup) = setup!(16, Graph);
    let looping = run(setup);
    let generated = looping.outcome.counts.generated;
    assert_eq!(
        looping.outcome.ending,
        Ending::Halted(Halt::NodeLimit(generated))
    );
    let at_start = steps_on(setup, Action::Select, "S");
    assert_notes(
        lesson,
        &[
            note!(0),
            note!(at_start[1]),
            note!(looping.events.len(), generated, at_start.len() - 1),
        ],
    );

    let (lesson, setup) = setup!(17, Graph);
    let checked = run(setup);
    let dropped = steps_on(setup, Action::Discard, "S")[0];
    assert_notes(
        lesson,
        &[
            note!(0),
            note!(dropped),
            note!(success(&checked), checked.expanded()),
        ],
    );

    let (lesson, setup) = setup!(18, Graph);
    let graph = run(setup);
    let mut method = setup.method.clone();
    method.settings.drop_repeats = DropRepeats::Never;
    let tree = Run::of(&setup.task, &method);
    let dropped = steps_on(setup, Action::Discard, "C")[0];
    assert_notes(
        lesson,
        &[
            note!(0),
            note!(dropped),
            note!(success(&graph), graph.expanded(), tree.expanded()),
        ],
    );
}

#[test]
fn the_early_goal_test() {
    let mut paths = Vec::new();
    for (lesson, setup) in [setup!(19, Graph), setup!(20, Graph)] {
        let run = run(setup);
        let made = steps_on(setup, Action::Generate, "G")[0];
        assert_notes(
            lesson,
            &[note!(0), note!(made), note!(success(&run), run.expanded())],
        );
        paths.push(run.outcome.path().cloned());
    }
    assert_eq!(paths[0], paths[1]);

    let (lesson, setup) = setup!(21, Graph);
    let run = run(setup);
    let made = steps_on(setup, Action::Generate, "G")[0];
    let improved = steps_on(setup, Action::Improve, "G")[0];
    assert_notes(
        lesson,
        &[
            note!(made, run.events[made].node.g),
            note!(improved, run.cost()),
            note!(success(&run)),
        ],
    );
}

#[test]
fn five_searches_of_one_graph() {
    let parts = [
        setup!(22, Graph),
        setup!(23, Graph),
        setup!(24, Graph),
        setup!(25, Graph),
        setup!(26, Graph),
    ];
    for (lesson, setup) in parts {
        assert_eq!(setup.task, parts[0].1.task);
        let run = run(setup);
        assert_notes(
            lesson,
            &[note!(0), note!(success(&run), run.expanded(), run.cost())],
        );
    }
    assert_eq!(run(parts[2].1).expanded(), 2 * run(parts[4].1).expanded());
    assert_eq!(parts[0].1.task.quality(&()), Quality::Consistent);
}

#[test]
fn why_astar_is_optimal() {
    let (lesson, setup) = setup!(27, Graph);
    assert_ne!(setup.task.quality(&()), Quality::Overestimates);
    let best = Run::of(&setup.task, &Method::of(Algorithm::UniformCost)).cost();
    let run = run(setup);
    let dearer = steps_on(setup, Action::Generate, "G")[0];
    assert_notes(
        lesson,
        &[
            note!(0, best),
            note!(dearer, run.events[dearer].node.h, run.f(dearer), best),
            note!(steps_on(setup, Action::Select, "B")[0], best),
            note!(steps_on(setup, Action::Select, "C")[0], run.f(dearer)),
            note!(success(&run), run.cost()),
        ],
    );
}
