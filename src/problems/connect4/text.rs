//! A position as the columns that were played, from 1 to 7.

use std::{fmt, str::FromStr};

use super::{COLUMNS, Position, ROWS};
use crate::problems::text::{excerpt, plain};

const SEPARATORS: &str = ",;/-[]";

/// A fault says why a list of moves cannot be read. `turn` and `column` count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovesFault {
    NotAColumn(String),
    ColumnFull { turn: usize, column: usize },
    PlayedOn { turn: usize },
}

impl FromStr for Position {
    type Err = MovesFault;

    fn from_str(text: &str) -> Result<Self, MovesFault> {
        let text = plain(text);
        let marks = text
            .chars()
            .filter(|&mark| !mark.is_whitespace() && !SEPARATORS.contains(mark));
        let mut position = Self::default();
        for (turn, mark) in (1..).zip(marks) {
            let Some(column @ 1..=COLUMNS) = mark.to_digit(10).map(|digit| digit as usize) else {
                return Err(MovesFault::NotAColumn(excerpt(&mark.to_string())));
            };
            if position.winner().is_some() {
                return Err(MovesFault::PlayedOn { turn });
            }
            if position.height(column - 1) == ROWS {
                return Err(MovesFault::ColumnFull { turn, column });
            }
            position = position.play(column - 1);
        }
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.columns_played()
            .try_for_each(|column| write!(f, "{}", column + 1))
    }
}
