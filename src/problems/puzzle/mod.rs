//! Sliding puzzles from 2×2 to 5×5, with any goal.

mod board;
mod distances;
mod estimator;
mod formula;
mod goal;
mod heuristic;
mod named;
mod pattern_db;
mod shuffle;
#[cfg(test)]
mod tests;
mod text;

pub use board::{Board, Direction, Parity};
pub use distances::Distances;
pub use estimator::{BadValue, Estimator, Tables};
pub use formula::{Formula, FormulaFault};
pub use goal::UsualGoal;
pub use heuristic::Heuristic;
pub use named::Named;
pub use pattern_db::PatternDb;
pub use shuffle::{random_walk, shuffle};
pub use text::BoardFault;

use crate::search::Problem;

pub struct Puzzle<'a> {
    pub start: Board,
    /// The estimator also holds the goal.
    pub estimator: &'a Estimator,
}

impl Problem for Puzzle<'_> {
    type State = Board;

    fn start(&self) -> Board {
        self.start
    }

    #[inline]
    fn is_goal(&self, board: Board) -> bool {
        board == self.estimator.goal()
    }

    #[expect(clippy::inline_always, reason = "boards then stay in registers")]
    #[inline(always)]
    fn successors(&self, board: Board, _parent: Option<Board>, mut visit: impl FnMut(Board, f64)) {
        board.for_each_slide(|next| visit(next, 1.0));
    }

    #[expect(clippy::inline_always, reason = "boards then stay in registers")]
    #[inline(always)]
    fn estimate(&self, board: Board) -> f64 {
        self.estimator.estimate(board)
    }
}
