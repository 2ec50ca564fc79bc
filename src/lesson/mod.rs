//! A problem with its settings: the one way to start a search, for the commands and the window alike.

pub mod course;
mod file;
mod games;
mod path;
mod queens;
pub mod tables;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use games::{Seating, TicTacToeSetup, TreeSetup};
pub use path::{GraphTask, MazeTask, Method, PathSetup, PathTask, PuzzleTask, read_weights};
pub use queens::{QueensEnding, QueensMethod, QueensSetup, Wanted};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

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

/// A named generator, unlike `StdRng`, gives the same numbers in every release, so a saved seed keeps its meaning.
pub fn seeded(seed: u64) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
