//! The lessons on mazes.

use super::{Run, assert_notes};
use crate::search::Action;

#[test]
fn course_maze() {
    let (lesson, setup) = setup!("course-maze", 0, Maze);
    assert_eq!(setup.task, crate::setup::MazeTask::default());
    let run = Run::alone(&setup);
    let name = |step: usize| setup.task.maze.name(run.events[step].node.state);
    let fork = run.steps(Action::Expand)[1];
    let last = run.steps(Action::Select)[2] - 1;
    let dead_end = run.steps(Action::DeadEnd)[0];
    let path = &run.outcome.path().unwrap().states;
    let on_path = |index: usize| setup.task.maze.name(path[index]);
    assert_notes(
        &lesson,
        &[
            note!(0, name(0)),
            note!(
                last,
                name(fork),
                last - fork,
                name(last - 1),
                name(last),
                run.f(last - 1),
                run.f(last)
            ),
            note!(dead_end, name(dead_end)),
            note!(
                run.events.len() - 1,
                on_path(0),
                on_path(1),
                on_path(2),
                on_path(3),
                on_path(4),
                run.cost()
            ),
        ],
    );
}

#[test]
fn trap_blind() {
    let (lesson, setup) = setup!("trap-blind", 0, Maze);
    let [wide, deep] = Run::race(&setup);
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(deep.expanded() + 1, deep.expanded(), deep.cost()),
            note!(wide.expanded() + 1, wide.expanded(), wide.cost()),
        ],
    );
}

#[test]
fn trap_astar() {
    let (lesson, setup) = setup!("trap-astar", 0, Maze);
    let [wide, guided] = Run::race(&setup);
    let before_the_wall = &guided.events[..guided.steps(Action::DeadEnd)[0]];
    let trapped = before_the_wall
        .iter()
        .filter(|event| event.action == Action::Select)
        .count();
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(trapped),
            note!(guided.expanded() + 1, guided.expanded(), guided.cost()),
            note!(wide.expanded() + 1, wide.expanded(), wide.cost()),
        ],
    );
}
