//! Boards as people type, paste and save them.

use std::{fmt, str::FromStr};

use super::Board;
use crate::problems::text::{OnLine, excerpt, filled_lines, plain};

const BLANKS: [&str; 7] = ["0", "_", "*", "x", "X", "□", "×"];
const CELL_SEPARATORS: [char; 3] = ['\t', ',', ';'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardFault {
    NotATile(String),
    WrongCount(usize),
    WrongSide(usize),
    TooHigh { tile: String, highest: usize },
    Doubled { tile: u8, missing: u8 },
    SizesDiffer { start: usize, goal: usize },
}

impl FromStr for Board {
    type Err = BoardFault;

    fn from_str(text: &str) -> Result<Self, BoardFault> {
        let text = plain(text);
        let words = words(&text);
        let is_tile =
            |word: &str| BLANKS.contains(&word) || word.bytes().all(|byte| byte.is_ascii_digit());
        if let Some(word) = words.iter().find(|word| !is_tile(word)) {
            return Err(BoardFault::NotATile(excerpt(word)));
        }
        if !fills_a_board(words.len()) {
            return Err(BoardFault::WrongCount(words.len()));
        }
        let highest = words.len() - 1;
        let tile = |word: &&str| match word.parse::<u8>() {
            _ if BLANKS.contains(word) => Ok(0),
            Ok(tile) if usize::from(tile) <= highest => Ok(tile),
            _ => Err(BoardFault::TooHigh {
                tile: excerpt(word),
                highest,
            }),
        };
        let tiles: Vec<u8> = words.iter().map(tile).collect::<Result<_, _>>()?;
        let doubled = (0..tiles.len()).find(|&at| tiles[..at].contains(&tiles[at]));
        let missing = (0..=highest as u8).find(|tile| !tiles.contains(tile));
        match doubled.zip(missing) {
            Some((at, missing)) => Err(BoardFault::Doubled {
                tile: tiles[at],
                missing,
            }),
            None => Ok(Self::from_tiles(&tiles)),
        }
    }
}

fn fills_a_board(count: usize) -> bool {
    Board::SIDES.into_iter().any(|side| side * side == count)
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;/|[](){}\"'".contains(c))
        .filter(|word| !word.is_empty())
}

/// One word for each cell.
fn words(text: &str) -> Vec<&str> {
    let words: Vec<&str> = words_in(text).collect();
    if fills_a_board(words.len()) {
        return words;
    }
    if let Some(cells) = spreadsheet_cells(text).filter(|cells| fills_a_board(cells.len())) {
        return cells;
    }
    // Up to 3×3, tiles need nothing between them.
    let characters: Vec<&str> = words
        .iter()
        .flat_map(|word| word.split_inclusive(|_| true))
        .collect();
    if words.len() <= 3 || characters.len() <= 9 {
        characters
    } else {
        words
    }
}

/// The cells of a table in which one empty cell is the blank. Empty rows and columns around it do not count.
fn spreadsheet_cells(text: &str) -> Option<Vec<&str>> {
    let rows = text
        .split(['\n', '/'])
        .filter(|row| words_in(row).next().is_some());
    let rows: Vec<Vec<&str>> = rows
        .map(|row| {
            row.split(CELL_SEPARATORS)
                .map(|cell| cell.trim_matches([' ', '"', '[', ']']))
                .collect()
        })
        .collect();
    let is_filled = |cell: &&str| !cell.is_empty();
    let first = rows
        .iter()
        .filter_map(|row| row.iter().position(is_filled))
        .min()?;
    let last = rows
        .iter()
        .filter_map(|row| row.iter().rposition(is_filled))
        .max()?;
    let columns = if rows.len() == 1 {
        0..rows[0].len()
    } else {
        first..last + 1
    };
    if rows.len().saturating_mul(columns.len()) > Board::SIDES.end().pow(2) {
        return None;
    }
    let cells = rows.iter().flat_map(|row| {
        columns
            .clone()
            .map(|column| row.get(column).copied().unwrap_or(""))
    });
    let cells: Vec<&str> = cells.collect();
    let has_one_blank = cells
        .iter()
        .filter(|cell| cell.is_empty() || BLANKS.contains(cell))
        .count()
        == 1;
    has_one_blank.then(|| {
        cells
            .into_iter()
            .map(|cell| if cell.is_empty() { "0" } else { cell })
            .collect()
    })
}

impl Board {
    /// The one board of a file, whose first line may hold the side alone.
    pub fn from_file(text: &str) -> Result<Self, OnLine<BoardFault>> {
        let text = plain(text);
        let lines: Vec<(usize, &str)> = filled_lines(&text)
            .filter(|(_, line)| words_in(line).next().is_some())
            .collect();
        let mut rows = &lines[..];
        // The top row of a 2×2 table may be one tile and an empty cell, which only looks like the side.
        if rows
            .first()
            .is_some_and(|(_, first)| first.contains(CELL_SEPARATORS))
            && let Ok(board) = text.parse()
        {
            return Ok(board);
        }
        if let [(line, first), rest @ ..] = rows
            && let [word] = words_in(first).collect::<Vec<_>>()[..]
            && let Ok(side) = word.parse::<usize>()
            && (rest.len() == side
                || rest.len() == 1 && words(rest[0].1).len() == side.saturating_mul(side))
        {
            if !Self::SIDES.contains(&side) {
                return Err(OnLine::at(*line, BoardFault::WrongSide(side)));
            }
            rows = rest;
        }
        rows.iter()
            .map(|&(_, row)| row)
            .collect::<Vec<_>>()
            .join("\n")
            .parse()
            .map_err(|fault| {
                let culprit = match &fault {
                    BoardFault::NotATile(word) | BoardFault::TooHigh { tile: word, .. } => {
                        Some(word.clone())
                    }
                    BoardFault::Doubled { tile, .. } => Some(tile.to_string()),
                    _ => None,
                };
                // As a whole word if it can be, since 1 is also a part of 15.
                let holder = culprit.and_then(|word| {
                    let whole = rows
                        .iter()
                        .rfind(|(_, row)| words_in(row).any(|other| other == word));
                    whole.or_else(|| rows.iter().rfind(|(_, row)| row.contains(&word)))
                });
                OnLine {
                    line: holder.or(rows.first()).map(|&(line, _)| line),
                    fault,
                }
            })
    }

    /// The rows with `separator` between them, and `_` for the blank.
    pub fn rows(self, separator: &str) -> String {
        let names: Vec<String> = self
            .tiles()
            .map(|tile| {
                if tile == 0 {
                    "_".into()
                } else {
                    tile.to_string()
                }
            })
            .collect();
        let rows = names
            .chunks(self.side())
            .map(|row| row.join(if self.side() > 3 { " " } else { "" }));
        rows.collect::<Vec<_>>().join(separator)
    }
}

/// `283164705`, or with spaces once tiles have two digits.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tiles: Vec<String> = self.tiles().map(|tile| tile.to_string()).collect();
        f.write_str(&tiles.join(if self.side() > 3 { " " } else { "" }))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows("/"))
    }
}
