//! Keeping the method suited to a problem that has been edited.

use crate::{
    lesson::{Method, PathSetup, PathTask, PuzzleTask, Setup},
    problems::puzzle::{Estimator, Heuristic, Named, Tables},
    search::{Algorithm, Settings},
};

/// From this Manhattan distance on, A* would only run out of memory on a 15-puzzle.
const WELL_SHUFFLED: u32 = 22;

/// Changes those methods of `setup` that cannot solve it. It was `before` until this edit.
pub fn make_suited(setup: &mut Setup, before: &Setup) {
    let is_new_problem = !setup.has_same_problem(before);
    match setup {
        Setup::Puzzle(puzzle) => {
            if is_new_problem {
                prefer_ida_star(puzzle);
            }
            fall_back(puzzle);
        }
        Setup::Maze(maze) => fall_back(maze),
        Setup::Graph(graph) => fall_back(graph),
        Setup::Queens(_) | Setup::Game(_) | Setup::Tree(_) => {}
    }
}

fn prefer_ida_star(setup: &mut PathSetup<PuzzleTask>) {
    let PuzzleTask { start, goal, .. } = setup.task;
    let estimator = Estimator::new(goal, Heuristic::default(), Tables::default());
    if goal.side() != 4 || estimator.manhattan(start) < WELL_SHUFFLED {
        return;
    }
    for method in [&mut setup.method].into_iter().chain(&mut setup.rival) {
        if method.settings == Settings::default() {
            method.settings.algorithm = Algorithm::IdaStar;
            if let Heuristic::Named(name) = &mut method.heuristic {
                *name = Named::PatternDb;
            }
        }
    }
}

/// An edit can leave a method unsuited, as mud does jump point search.
fn fall_back<T: PathTask>(setup: &mut PathSetup<T>) {
    for method in [&mut setup.method].into_iter().chain(&mut setup.rival) {
        if setup.task.check(method).is_ok() {
            continue;
        }
        let with_astar = Method {
            settings: Settings {
                algorithm: Algorithm::AStar,
                ..method.settings
            },
            heuristic: method.heuristic.clone(),
        };
        if setup.task.check(&with_astar).is_ok() {
            *method = with_astar;
        } else {
            method.heuristic = T::Heuristic::default();
        }
    }
}
