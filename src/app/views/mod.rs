//! One view for each kind of problem.

mod conventions;
mod games;
mod graph;
mod maze;
mod path;
mod puzzle;
mod queens;
mod tree;
mod view;

pub use puzzle::counterexample;
pub use view::{Extent, UpdateContext, View};

use super::document::Tools;
use crate::lesson::{Lesson, Setup};

pub fn open(lesson: &Lesson, tools: &mut Tools) -> Box<dyn View> {
    match lesson.setup.clone() {
        Setup::Puzzle(setup) => Box::new(path::PathView::<puzzle::PuzzleProblem>::new(setup)),
        Setup::Maze(setup) => Box::new(path::PathView::<maze::MazeProblem>::new(setup)),
        Setup::Graph(setup) => Box::new(path::PathView::<graph::GraphProblem>::new(setup)),
        Setup::Queens(setup) => Box::new(queens::QueensView::new(setup, tools)),
        Setup::Game(setup) => Box::new(games::BoardGameView::new(setup)),
        Setup::Tree(setup) => Box::new(games::ExamView::new(setup)),
    }
}
