//! A position of any of the games. A new game answers the matches here.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Score;
use crate::{
    problems::{
        connect4::{self, LineWeights},
        tictactoe,
    },
    search::game::Player,
};

/// This is a position of either game. A move is a tic-tac-toe cell or Connect Four column, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Position {
    TicTacToe(tictactoe::Position),
    Connect4(connect4::Position),
}

impl Default for Position {
    fn default() -> Self {
        Self::TicTacToe(tictactoe::Position::default())
    }
}

impl Position {
    pub fn mover(self) -> Player {
        match self {
            Self::TicTacToe(position) => position.mover(),
            Self::Connect4(position) => position.mover(),
        }
    }

    /// Who began the game.
    pub fn first(self) -> Player {
        match self {
            Self::TicTacToe(position) => position.first(),
            Self::Connect4(_) => Player::Max,
        }
    }

    /// The beginning of the same game. In Connect Four, x always begins.
    #[must_use]
    pub fn restarted(self, first: Player) -> Self {
        match self {
            Self::TicTacToe(_) => Self::TicTacToe(tictactoe::Position::empty(first)),
            Self::Connect4(_) => Self::Connect4(connect4::Position::default()),
        }
    }

    /// Lists the legal moves. There are none once the game is over.
    pub fn moves(self) -> Vec<usize> {
        match self {
            Self::TicTacToe(position) => position.free_cells().collect(),
            Self::Connect4(position) => position.free_columns().collect(),
        }
    }

    pub fn is_over(self) -> bool {
        self.moves().is_empty()
    }

    /// Returns the position after `choice`, which must be one of the legal moves.
    #[must_use]
    pub fn play(self, choice: usize) -> Self {
        match self {
            Self::TicTacToe(position) => Self::TicTacToe(position.play(choice)),
            Self::Connect4(position) => Self::Connect4(position.play(choice)),
        }
    }

    /// The move that leads here from `parent`.
    pub fn move_from(self, parent: Self) -> Option<usize> {
        parent
            .moves()
            .into_iter()
            .find(|&choice| parent.play(choice) == self)
    }

    pub fn winner(self) -> Option<Player> {
        match self {
            Self::TicTacToe(position) => position.winner().map(|(winner, _)| winner),
            Self::Connect4(position) => position.winner(),
        }
    }

    /// How many marks in a row win.
    pub fn line_length(self) -> usize {
        match self {
            Self::TicTacToe(_) => 3,
            Self::Connect4(_) => 4,
        }
    }

    /// Returns the most moves that a game can have.
    pub fn longest_game(self) -> usize {
        match self {
            Self::TicTacToe(_) => 9,
            Self::Connect4(_) => connect4::CELLS,
        }
    }

    pub fn empty_cells(self) -> usize {
        match self {
            Self::TicTacToe(position) => position.free_cells().count(),
            Self::Connect4(position) => connect4::CELLS - position.discs(),
        }
    }

    /// Counts with how many moves `player` could complete a line, if it were their turn.
    pub fn threats(self, player: Player) -> usize {
        match self {
            Self::TicTacToe(position) => position.threats(player),
            Self::Connect4(position) => position.threats(player),
        }
    }

    /// What the lines that are still open to `player` are worth.
    pub fn worth(self, player: Player, weights: LineWeights) -> u32 {
        match self {
            Self::TicTacToe(position) => position.open_lines(player).count() as u32,
            Self::Connect4(position) => weights.worth(position.open_lines(player)),
        }
    }

    /// e(P), with a win `ply` moves away standing for infinity.
    pub fn evaluate(self, ply: usize, weights: LineWeights) -> f64 {
        if let Some(winner) = self.winner() {
            return Score::of_win(winner, ply);
        }
        f64::from(self.worth(Player::Max, weights)) - f64::from(self.worth(Player::Min, weights))
    }

    /// Tells whether the boards turn or mirror into each other. Connect Four's are never merged.
    pub(super) fn is_symmetric_to(self, other: Self) -> bool {
        match (self, other) {
            (Self::TicTacToe(a), Self::TicTacToe(b)) => a.is_symmetric_to(b),
            (Self::TicTacToe(_) | Self::Connect4(_), _) => false,
        }
    }

    pub(super) fn key(self) -> u64 {
        match self {
            Self::TicTacToe(position) => position.key(),
            Self::Connect4(position) => position.key(),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TicTacToe(position) => position.fmt(f),
            Self::Connect4(position) => position.fmt(f),
        }
    }
}

/// Reads a position for tests: digits are Connect Four's columns, and anything else is tic-tac-toe.
#[cfg(test)]
impl std::str::FromStr for Position {
    type Err = tictactoe::PositionFault;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(position) => Ok(Self::Connect4(position)),
            Err(_) => text.parse().map(Self::TicTacToe),
        }
    }
}
