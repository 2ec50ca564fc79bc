//! The lessons on graphs.

use super::{Run, assert_notes};
use crate::{
    search::{Action, Algorithm, DropRepeats, Ending, Halt, guarantee::Quality},
    setup::{GraphTask, Method, PathSetup, PathTask},
};

/// The steps that do this to a node on the state with this name.
fn steps_on(setup: &PathSetup<GraphTask>, action: Action, name: &str) -> Vec<usize> {
    let run = Run::alone(setup);
    let mut steps = run.steps(action);
    steps.retain(|&step| setup.task.graph.name(run.events[step].node.state) == name);
    steps
}

#[test]
fn a_road_map() {
    let (lesson, setup) = setup!("romania", 0, Graph);
    let run = Run::alone(&setup);
    let g = |step: usize| run.events[step].node.g;
    let again = steps_on(&setup, Action::Generate, "Arad")[0];
    let parent = run.events[again].node.parent;
    assert_eq!(
        run.events[steps_on(&setup, Action::Select, "Sibiu")[0]].id,
        parent
    );
    let goals = steps_on(&setup, Action::Generate, "Bucharest");
    let states = setup.task.graph.nodes.len();
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(again, g(again)),
            note!(goals[1], g(goals[0]), g(goals[1])),
            note!(run.success(), states, run.outcome.counts.generated + 1),
        ],
    );
}

#[test]
fn tree_search_against_graph_search() {
    let (lesson, setup) = setup!("tree-and-graph-search", 0, Graph);
    let looping = Run::alone(&setup);
    let generated = looping.outcome.counts.generated;
    assert_eq!(
        looping.outcome.ending,
        Ending::Halted(Halt::NodeLimit(generated))
    );
    let at_start = steps_on(&setup, Action::Select, "S");
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(at_start[1]),
            note!(looping.events.len(), generated, at_start.len() - 1),
        ],
    );

    let (lesson, setup) = setup!("tree-and-graph-search", 1, Graph);
    let checked = Run::alone(&setup);
    let dropped = steps_on(&setup, Action::Discard, "S")[0];
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(dropped),
            note!(checked.success(), checked.expanded()),
        ],
    );

    let (lesson, setup) = setup!("tree-and-graph-search", 2, Graph);
    let graph = Run::alone(&setup);
    let mut method = setup.method.clone();
    method.settings.drop_repeats = DropRepeats::Never;
    let tree = Run::of(&setup.task, &method);
    let dropped = steps_on(&setup, Action::Discard, "C")[0];
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(dropped),
            note!(graph.success(), graph.expanded(), tree.expanded()),
        ],
    );
}

#[test]
fn the_early_goal_test() {
    let mut paths = Vec::new();
    for (lesson, setup) in [
        setup!("early-goal-test", 0, Graph),
        setup!("early-goal-test", 1, Graph),
    ] {
        let run = Run::alone(&setup);
        let made = steps_on(&setup, Action::Generate, "G")[0];
        assert_notes(
            &lesson,
            &[note!(0), note!(made), note!(run.success(), run.expanded())],
        );
        paths.push(run.outcome.path().cloned());
    }
    assert_eq!(paths[0], paths[1]);
}

#[test]
fn costs() {
    let (lesson, setup) = setup!("costs", 0, Graph);
    let fewest = Run::alone(&setup);
    assert_notes(&lesson, &[note!(0), note!(fewest.success(), fewest.cost())]);

    let (lesson, setup) = setup!("costs", 1, Graph);
    let run = Run::alone(&setup);
    let made = steps_on(&setup, Action::Generate, "G")[0];
    let improved = steps_on(&setup, Action::Improve, "G")[0];
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(made, run.events[made].node.g),
            note!(improved, run.cost()),
            note!(run.success()),
        ],
    );
}

#[test]
fn five_searches_of_one_graph() {
    let parts = [
        setup!("five-algorithms", 0, Graph),
        setup!("five-algorithms", 1, Graph),
        setup!("five-algorithms", 2, Graph),
        setup!("five-algorithms", 3, Graph),
        setup!("five-algorithms", 4, Graph),
    ];
    for (lesson, setup) in &parts {
        assert_eq!(setup.task, parts[0].1.task);
        let run = Run::alone(setup);
        assert_notes(
            lesson,
            &[note!(0), note!(run.success(), run.expanded(), run.cost())],
        );
    }
    assert_eq!(
        Run::alone(&parts[2].1).expanded(),
        2 * Run::alone(&parts[4].1).expanded()
    );
    assert_eq!(parts[0].1.task.quality(&()), Quality::Consistent);
}

#[test]
fn why_astar_is_optimal() {
    let (lesson, setup) = setup!("why-optimal", 0, Graph);
    assert_ne!(setup.task.quality(&()), Quality::Overestimates);
    let best = Run::of(&setup.task, &Method::of(Algorithm::UniformCost)).cost();
    let run = Run::alone(&setup);
    let dearer = steps_on(&setup, Action::Generate, "G")[0];
    assert_notes(
        &lesson,
        &[
            note!(0, best),
            note!(dearer, run.events[dearer].node.h, run.f(dearer), best),
            note!(steps_on(&setup, Action::Select, "B")[0], best),
            note!(steps_on(&setup, Action::Select, "C")[0], run.f(dearer)),
            note!(run.success(), run.cost()),
        ],
    );
}
