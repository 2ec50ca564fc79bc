//! One view for each kind of problem.

mod conventions;
mod games;
mod graph;
mod map;
mod maze;
mod path;
mod puzzle;
mod queens;
mod rules;
mod tree;
mod view;

pub use puzzle::counterexample;
pub use view::{UpdateContext, View};

use super::document::Tools;
use crate::{lesson::Lesson, setup::Setup};

pub fn open(lesson: &Lesson, tools: &mut Tools) -> Box<dyn View> {
    match lesson.setup.clone() {
        Setup::Puzzle(setup) => Box::new(path::PathView::<puzzle::PuzzleControls>::new(setup)),
        Setup::Maze(setup) => Box::new(path::PathView::<maze::MazeControls>::new(setup)),
        Setup::Graph(setup) => Box::new(path::PathView::<graph::GraphControls>::new(setup)),
        Setup::Rules(setup) => Box::new(path::PathView::<rules::RulesControls>::new(setup)),
        Setup::Queens(setup) => Box::new(queens::QueensView::new(setup, tools)),
        Setup::Game(setup) => Box::new(games::BoardGameView::new(setup)),
        Setup::Tree(setup) => Box::new(games::ExamView::new(setup)),
    }
}
