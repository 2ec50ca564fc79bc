//! Tic-tac-toe. x is MAX, and usually moves first.

mod text;

use serde::{Deserialize, Serialize};

use super::symmetry::Symmetry;
use crate::search::game::Player;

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

    /// Lists the cells that can be played. There are none once the game is over.
    pub fn free_cells(self) -> impl Iterator<Item = usize> {
        let is_won = self.winner().is_some();
        (0..9).filter(move |&cell| !is_won && self.marks[cell].is_none())
    }

    /// Puts the mover's mark on `cell`, which must be free.
    #[must_use]
    pub fn play(mut self, cell: usize) -> Self {
        self.marks[cell] = Some(self.mover());
        self
    }

    pub fn is_symmetric_to(self, other: Self) -> bool {
        Symmetry::all().any(|symmetry| {
            let image = std::array::from_fn(|cell| other.marks[symmetry.apply(cell, 3)]);
            self.marks == image
        })
    }

    /// Counts on how many cells `player` could complete a line.
    pub fn threats(self, player: Player) -> usize {
        let completes = |&cell: &usize| {
            let mut after = self;
            after.marks[cell] = Some(player);
            after.lines_of(player).next().is_some()
        };
        self.free_cells().filter(completes).count()
    }

    /// Returns the position's marks as the digits of a number in base 3.
    pub fn key(self) -> u64 {
        let digit = |mark| match mark {
            None => 0,
            Some(Player::Max) => 1,
            Some(Player::Min) => 2,
        };
        self.marks
            .into_iter()
            .fold(0, |key, mark| 3 * key + digit(mark))
    }

    /// Makes a position from its marks, and refuses one that no game reaches.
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

#[cfg(test)]
mod tests;
