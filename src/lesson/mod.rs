//! A problem with its settings: the one way to start a search, for the commands and the window
//! alike.

pub mod course;
mod file;
mod games;
mod graph;
mod maze;
mod method;
mod path;
mod puzzle;
mod queens;
mod random;
pub mod tables;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use games::{Seating, TicTacToeSetup, TreeSetup};
pub use graph::GraphTask;
pub use maze::MazeTask;
pub use method::{Method, read_weights};
pub use path::{PathSetup, PathTask};
pub use puzzle::PuzzleTask;
pub use queens::{QueensEnding, QueensMethod, QueensSetup, Wanted};
pub use random::{USUAL_SEED, seeded};

use crate::language::Bilingual;

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Puzzle(PathSetup<PuzzleTask>),
    Maze(PathSetup<MazeTask>),
    Graph(PathSetup<GraphTask>),
    Queens(QueensSetup),
    TicTacToe(TicTacToeSetup),
    Tree(TreeSetup),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub title: Bilingual,
    pub setup: Setup,
    /// By the steps that they are pinned to.
    pub notes: BTreeMap<usize, Bilingual>,
}

impl From<Setup> for Lesson {
    fn from(setup: Setup) -> Self {
        Self {
            title: Bilingual::default(),
            setup,
            notes: BTreeMap::new(),
        }
    }
}
