//! A fresh problem for a student who is examined in person.

use rand::{Rng, seq::IndexedRandom};
use strum::VariantArray;

use crate::{
    language::names::messages,
    problems::puzzle::Board,
    setup::{PuzzleTask, tables},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Unreachable,
}

messages!(Difficulty {
    Easy => "oral-easy",
    Medium => "oral-medium",
    Hard => "oral-hard",
    Unreachable => "unreachable",
});

#[derive(Clone, Debug, PartialEq)]
pub struct Oral {
    pub task: PuzzleTask,
    /// A shortest path, which is empty if there is none.
    pub solution: Vec<Board>,
}

impl Oral {
    /// Draws a start, and a goal too unless one is given.
    pub fn draw(difficulty: Difficulty, goal: Option<Board>, rng: &mut impl Rng) -> Self {
        let any = |boards: &[Board], rng: &mut _| {
            *boards
                .choose(rng)
                .expect("every goal has boards 24 moves away")
        };
        let goal = goal.unwrap_or_else(|| any(tables::distances(Board::ordered(3)).boards(), rng));
        let distances = tables::distances(goal);
        let moves = match difficulty {
            Difficulty::Easy => 4..=6,
            Difficulty::Medium | Difficulty::Unreachable => 10..=14,
            Difficulty::Hard => 20..=24,
        };
        let moves = rand::RngExt::random_range(rng, moves);
        let mut start = any(distances.at_depth(moves), rng);
        if difficulty == Difficulty::Unreachable {
            start = start.odd_twin();
        }
        Self {
            task: PuzzleTask::new(start, goal),
            solution: distances.path_from(start),
        }
    }
}
