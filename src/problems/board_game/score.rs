//! The values of positions.

use serde::{Deserialize, Serialize};

use crate::search::game::Player;

/// This value stands for +∞. A win scores this less its distance, so that the sooner win and the
/// later loss are preferred.
const WIN: f64 = 1e6;

/// A value as people read it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Score {
    /// The score is the lines open to x, less the lines open to o, each by its weight.
    Lines(f64),
    /// This player completes a line, this many moves from the root.
    Win(Player, usize),
}

impl Score {
    /// The value of a game that is won `ply` moves below the root.
    pub fn of_win(winner: Player, ply: usize) -> f64 {
        match winner {
            Player::Max => WIN - ply as f64,
            Player::Min => ply as f64 - WIN,
        }
    }

    pub fn of(value: f64) -> Self {
        if value.abs() < WIN / 2.0 {
            return Self::Lines(value);
        }
        let winner = if value > 0.0 {
            Player::Max
        } else {
            Player::Min
        };
        let moves = WIN - value.abs();
        Self::Win(winner, moves as usize)
    }

    /// e(P) as the course defines it, with true infinities.
    pub fn number(self) -> f64 {
        match self {
            Self::Lines(lines) => lines,
            Self::Win(Player::Max, _) => f64::INFINITY,
            Self::Win(Player::Min, _) => f64::NEG_INFINITY,
        }
    }
}
