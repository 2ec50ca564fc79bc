//! The games in which x and o take turns to make a line: what they share, as a [`Game`].

pub mod explain;
mod position;
mod score;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use position::Position;
use rand::{Rng, seq::IndexedRandom};
pub use score::Score;

use super::connect4::{COLUMNS, LineWeights};
use crate::search::game::{Game, Keyed, Player};

/// How a position's moves are offered to the search, and how its leaves are valued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardGame {
    /// Children that mirror or rotate into each other count as one.
    pub merge_symmetric: bool,
    /// Try the child with the best e(P) first, instead of in the order of the moves.
    pub best_first: bool,
    /// Moves are ordered from Connect Four's middle column, which lies on the most lines.
    pub from_the_middle: bool,
    pub weights: LineWeights,
}

impl Game for BoardGame {
    type Position = Position;

    fn children(&self, position: Position) -> Vec<Position> {
        let mut moves = position.moves();
        if self.from_the_middle {
            moves.sort_by_key(|column| column.abs_diff(COLUMNS / 2));
        }
        let mut children: Vec<Position> = Vec::with_capacity(moves.len());
        for choice in moves {
            let child = position.play(choice);
            let is_merged = self.merge_symmetric
                && children
                    .iter()
                    .any(|earlier| earlier.is_symmetric_to(child));
            if !is_merged {
                children.push(child);
            }
        }
        if self.best_first {
            let value = |child: &Position| self.evaluate(*child, 0) as i32;
            match position.mover() {
                Player::Max => children.sort_by_cached_key(|child| Reverse(value(child))),
                Player::Min => children.sort_by_cached_key(value),
            }
        }
        children
    }

    fn evaluate(&self, position: Position, ply: usize) -> f64 {
        position.evaluate(ply, self.weights)
    }

    fn random_child(&self, position: Position, rng: &mut impl Rng) -> Option<Position> {
        Some(position.play(*position.moves().choose(rng)?))
    }
}

impl Keyed for BoardGame {
    fn key(&self, position: Position) -> u64 {
        position.key()
    }
}
