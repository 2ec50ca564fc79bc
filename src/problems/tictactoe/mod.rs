//! Tic-tac-toe. x is MAX, and usually moves first.

#[cfg(any(feature = "gui", test))]
pub mod explain;
mod text;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::symmetry::Symmetry;
use crate::search::game::{Game, Player};

pub const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// Stands for +∞. A win scores this less its distance, so that the sooner win and the later loss
/// are preferred.
const WIN: f64 = 1000.0;

/// A value as people read it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Score {
    /// Lines open to x, less lines open to o.
    Lines(f64),
    /// Three in a row, this many moves from the root.
    Win(Player, usize),
}

impl Score {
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    marks: [Option<Player>; 9],
    /// Who began the game.
    first: Player,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionFault {
    NotAMark(String),
    WrongCount(usize),
    OutOfTurn { x: usize, o: usize },
    NotFirst(Player),
    PlayedOn(Player),
}

impl Position {
    pub fn mark(self, cell: usize) -> Option<Player> {
        self.marks[cell]
    }

    fn count(self, player: Player) -> usize {
        self.marks
            .iter()
            .filter(|&&mark| mark == Some(player))
            .count()
    }

    pub fn mover(self) -> Player {
        if self.count(Player::Max) == self.count(Player::Min) {
            self.first
        } else {
            self.first.opponent()
        }
    }

    pub fn first(self) -> Player {
        self.first
    }

    #[cfg(feature = "gui")]
    pub fn empty(first: Player) -> Self {
        Self {
            marks: [None; 9],
            first,
        }
    }

    fn lines_of(self, player: Player) -> impl Iterator<Item = [usize; 3]> {
        let is_own = move |cell: usize| self.marks[cell] == Some(player);
        LINES
            .into_iter()
            .filter(move |line| line.iter().copied().all(is_own))
    }

    pub fn winner(self) -> Option<(Player, [usize; 3])> {
        for player in [Player::Max, Player::Min] {
            if let Some(line) = self.lines_of(player).next() {
                return Some((player, line));
            }
        }
        None
    }

    /// The lines that the opponent has not spoiled.
    pub fn open_lines(self, player: Player) -> impl Iterator<Item = [usize; 3]> {
        let is_spoiled = move |cell: usize| self.marks[cell] == Some(player.opponent());
        LINES
            .into_iter()
            .filter(move |line| !line.iter().copied().any(is_spoiled))
    }

    /// None, once the game is over.
    pub fn free_cells(self) -> impl Iterator<Item = usize> {
        let is_won = self.winner().is_some();
        (0..9).filter(move |&cell| !is_won && self.marks[cell].is_none())
    }

    pub fn is_over(self) -> bool {
        self.free_cells().next().is_none()
    }

    /// `cell` must be free.
    #[must_use]
    pub fn play(mut self, cell: usize) -> Self {
        self.marks[cell] = Some(self.mover());
        self
    }

    /// The cell that was played to get here from `parent`.
    pub fn move_from(self, parent: Self) -> Option<usize> {
        (0..9).find(|&cell| self.marks[cell] != parent.marks[cell])
    }

    fn is_symmetric_to(self, other: Self) -> bool {
        Symmetry::all().any(|symmetry| {
            let image = std::array::from_fn(|cell| other.marks[symmetry.apply(cell, 3)]);
            self.marks == image
        })
    }

    /// e(P), with a win `ply` moves away standing for infinity.
    pub fn evaluate(self, ply: usize) -> f64 {
        match self.winner() {
            Some((Player::Max, _)) => WIN - ply as f64,
            Some((Player::Min, _)) => ply as f64 - WIN,
            None => {
                let open_to_x = self.open_lines(Player::Max).count();
                let open_to_o = self.open_lines(Player::Min).count();
                open_to_x as f64 - open_to_o as f64
            }
        }
    }

    /// Refuses what no game reaches.
    pub fn from_marks(marks: [Option<Player>; 9], first: Player) -> Result<Self, PositionFault> {
        let position = Self { marks, first };
        let x = position.count(Player::Max);
        let o = position.count(Player::Min);
        if x.abs_diff(o) > 1 {
            return Err(PositionFault::OutOfTurn { x, o });
        }
        if position.count(first) < position.count(first.opponent()) {
            return Err(PositionFault::NotFirst(first));
        }
        // A line of the side to move was there before the last move, which should then not have
        // been made.
        match position.lines_of(position.mover()).next() {
            Some(_) => Err(PositionFault::PlayedOn(position.mover())),
            None => Ok(position),
        }
    }
}

/// The game, and how its moves are offered to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    /// Children that mirror or rotate into each other count as one.
    pub merge_symmetric: bool,
    /// Try the child with the best e(P) first, instead of cell 0 first.
    pub best_first: bool,
}

impl Game for TicTacToe {
    type Position = Position;

    fn children(&self, position: Position) -> Vec<Position> {
        let mut children: Vec<Position> = Vec::new();
        for cell in position.free_cells() {
            let child = position.play(cell);
            let is_merged = self.merge_symmetric
                && children
                    .iter()
                    .any(|earlier| earlier.is_symmetric_to(child));
            if !is_merged {
                children.push(child);
            }
        }
        if self.best_first {
            let value = |child: &Position| child.evaluate(0) as i32;
            match position.mover() {
                Player::Max => children.sort_by_cached_key(|child| Reverse(value(child))),
                Player::Min => children.sort_by_cached_key(value),
            }
        }
        children
    }

    fn evaluate(&self, position: Position, ply: usize) -> f64 {
        position.evaluate(ply)
    }
}

#[cfg(test)]
mod tests;
