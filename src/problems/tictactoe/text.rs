//! Positions as people type and draw them.

use std::{fmt, str::FromStr};

use super::{Position, PositionFault};
use crate::{
    problems::text::{excerpt, plain},
    search::game::Player,
};

const SIDE: usize = 3;
const BARS: [char; 2] = ['|', '│'];
const SEPARATORS: &str = "/,;|[]'\"";

type Marks = Vec<Option<Player>>;

impl Position {
    /// Reads a position. The side with more marks began; if they are even, `first` did, or else x.
    pub fn read(text: &str, first: Option<Player>) -> Result<Self, PositionFault> {
        let marks = read_marks(text)?;
        let Ok(marks) = <[_; 9]>::try_from(marks.as_slice()) else {
            return Err(PositionFault::WrongCount(marks.len()));
        };
        let count = |player| marks.iter().filter(|&&mark| mark == Some(player)).count();
        let by_count = if count(Player::Min) > count(Player::Max) {
            Player::Min
        } else {
            Player::Max
        };
        Self::from_marks(marks, first.unwrap_or(by_count))
    }

    /// How many cells have been typed, if more typing could still make a position.
    pub fn cells_so_far(text: &str) -> Option<usize> {
        let count = read_marks(text).ok()?.len();
        if count < SIDE * SIDE {
            Some(count)
        } else {
            None
        }
    }
}

fn read_marks(text: &str) -> Result<Marks, PositionFault> {
    let text = plain(text);
    if let Some(cells) = drawn_cells(&text) {
        return cells.into_iter().map(read_mark).collect();
    }
    let cells = text.chars();
    let cells = cells.filter(|&cell| !cell.is_whitespace() && !SEPARATORS.contains(cell));
    cells.map(read_mark).collect()
}

fn read_mark(character: char) -> Result<Option<Player>, PositionFault> {
    match character.to_ascii_lowercase() {
        'x' | 'a' | '×' => Ok(Some(Player::Max)),
        'o' | 'b' | '○' => Ok(Some(Player::Min)),
        '.' | '_' | '-' | ' ' => Ok(None),
        _ => Err(PositionFault::NotAMark(excerpt(&character.to_string()))),
    }
}

/// The cells of a grid that is drawn with bars and rules, where an empty cell is blank.
fn drawn_cells(text: &str) -> Option<Vec<char>> {
    let is_rule = |row: &str| {
        let is_ruled = row.contains("--") || row.contains("-+") || row.contains('─');
        is_ruled && !row.contains(char::is_alphabetic)
    };
    let mut cells = Vec::new();
    for row in text.split(['\n', '/']) {
        if row.trim().is_empty() || is_rule(row) {
            continue;
        }
        let pieces: Vec<&str> = row.split(BARS).map(str::trim).collect();
        let (["", a, b, c, ""] | [a, b, c]) = pieces[..] else {
            return None;
        };
        for piece in [a, b, c] {
            cells.push(if piece.is_empty() {
                ' '
            } else {
                piece.parse().ok()?
            });
        }
    }
    if cells.len() == SIDE * SIDE {
        Some(cells)
    } else {
        None
    }
}

impl FromStr for Position {
    type Err = PositionFault;

    fn from_str(text: &str) -> Result<Self, PositionFault> {
        Self::read(text, None)
    }
}

/// Writes the position as `x../.o./...`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |mark: &Option<Player>| match mark {
            Some(Player::Max) => 'x',
            Some(Player::Min) => 'o',
            None => '.',
        };
        let rows = self.marks.chunks(SIDE);
        let rows: Vec<String> = rows.map(|row| row.iter().map(letter).collect()).collect();
        f.write_str(&rows.join("/"))
    }
}
