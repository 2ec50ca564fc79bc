//! The lessons on states, operators and the two lists.

use super::{Run, assert_notes};
use crate::{
    language::{Language::English, captions::Naming},
    problems::graph::Vertex,
    search::{Action, Ending},
};

fn name(task: &impl Naming<Vertex>, run: &Run<Vertex>, step: usize) -> String {
    task.name(English, run.events[step].node.state)
}

#[test]
fn missionaries() {
    let (lesson, setup) = setup!("missionaries", 0, Rules);
    let run = Run::alone(&setup);
    let name = |step| name(&setup.task, &run, step);
    let first = run.expansion_ends(1);
    let dead_end = run.steps(Action::DeadEnd)[0];
    let again = run.steps(Action::Discard)[0];
    let mut expansions = run.steps(Action::Expand).into_iter();
    let hard = expansions.find(|&step| name(step) == "(1,1,0)").unwrap();
    assert_eq!(name(hard + 1), "(2,2,1)");
    assert_notes(
        &lesson,
        &[
            note!(0, setup.task.space.as_ref().unwrap().states()),
            note!(run.steps(Action::Expand)[0]),
            note!(first, run.nodes(first) - 1),
            note!(dead_end, name(dead_end)),
            note!(again, name(again)),
            note!(hard, name(hard)),
            note!(hard + 1),
            note!(run.success()),
            note!(run.end(), run.cost()),
        ],
    );
}

#[test]
fn four_missionaries() {
    let (lesson, setup) = setup!("four-missionaries", 0, Rules);
    let run = Run::alone(&setup);
    assert_eq!(name(&setup.task, &run, 0), "(4,4,1)");
    assert_eq!(run.outcome.ending, Ending::Unreachable);
    assert_notes(&lesson, &[note!(0, 4), note!(run.end(), run.expanded())]);
}

#[test]
fn water_jugs() {
    let (lesson, setup) = setup!("water-jugs", 0, Rules);
    let run = Run::alone(&setup);
    let first = run.expansion_ends(1);
    assert_notes(
        &lesson,
        &[
            note!(0, name(&setup.task, &run, 0)),
            note!(first, run.nodes(first) - 1),
            note!(run.success()),
            note!(run.end(), run.cost()),
        ],
    );
}

#[test]
fn the_maze_as_a_graph() {
    let (lesson, maze) = setup!("maze-as-graph", 0, Maze);
    let walk = Run::alone(&maze);
    let entrance = maze.task.maze.name(walk.events[0].node.state);
    assert_notes(
        &lesson,
        &[
            note!(0, entrance),
            note!(walk.success()),
            note!(walk.end(), walk.cost()),
        ],
    );

    let (lesson, setup) = setup!("maze-as-graph", 1, Graph);
    let run = Run::alone(&setup);
    assert_eq!(run.expanded(), walk.expanded());
    let name = |step| name(&setup.task, &run, step);
    let fork = run.expansion_ends(2);
    let again = run.steps(Action::Discard)[0];
    let dead_end = run.steps(Action::DeadEnd)[0];
    assert_notes(
        &lesson,
        &[
            note!(0, name(0)),
            note!(run.steps(Action::Select)[0]),
            note!(
                fork,
                name(fork - 3),
                name(fork - 2),
                name(fork - 1),
                name(fork)
            ),
            note!(again - 1, name(again - 1), name(again)),
            note!(again, name(again)),
            note!(dead_end, name(dead_end)),
            note!(run.success()),
        ],
    );
}

#[test]
fn a_node_is_not_a_state() {
    let (lesson, setup) = setup!("node-and-state", 0, Graph);
    let run = Run::alone(&setup);
    let mut on_c = run.steps(Action::Generate);
    on_c.retain(|&step| name(&setup.task, &run, step) == "C");
    let states = setup.task.graph.nodes.len();
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(on_c[1] - 1),
            note!(on_c[1], on_c.len()),
            note!(run.success(), states, run.nodes(run.success())),
        ],
    );
}
