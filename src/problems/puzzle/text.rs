//! Boards as people type, paste and save them.

use std::{fmt, ops::Range, str::FromStr};

use super::Board;
use crate::problems::text::{OnLine, characters, excerpt, filled_lines, plain, without_comments};

const BLANKS: [&str; 7] = ["0", "_", "*", "x", "X", "□", "×"];
const CELL_PADDING: [char; 4] = [' ', '"', '[', ']'];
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
        if let Some(word) = words.iter().find(|word| !is_tile(word)) {
            return Err(BoardFault::NotATile(excerpt(word)));
        }
        if !fills_a_board(words.len()) {
            return Err(BoardFault::WrongCount(words.len()));
        }
        let highest = words.len() - 1;
        let mut tiles = Vec::new();
        for word in words {
            tiles.push(read_tile(word, highest)?);
        }
        let doubled = (0..tiles.len()).find(|&at| tiles[..at].contains(&tiles[at]));
        let missing = (0..=highest as u8).find(|tile| !tiles.contains(tile));
        if let Some(at) = doubled
            && let Some(missing) = missing
        {
            return Err(BoardFault::Doubled {
                tile: tiles[at],
                missing,
            });
        }
        Ok(Self::from_tiles(&tiles))
    }
}

fn is_tile(word: &str) -> bool {
    BLANKS.contains(&word) || word.bytes().all(|byte| byte.is_ascii_digit())
}

fn read_tile(word: &str, highest: usize) -> Result<u8, BoardFault> {
    if BLANKS.contains(&word) {
        return Ok(0);
    }
    match word.parse::<u8>() {
        Ok(tile) if usize::from(tile) <= highest => Ok(tile),
        _ => Err(BoardFault::TooHigh {
            tile: excerpt(word),
            highest,
        }),
    }
}

fn fills_a_board(count: usize) -> bool {
    Board::SIDES.into_iter().any(|side| side * side == count)
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;/|[](){}\"'".contains(c));
    // A hyphen sets tiles apart, unless it begins a word as in −1.
    words
        .flat_map(|word| word.split(move |c| c == '-' && !word.starts_with('-')))
        .filter(|word| !word.is_empty())
}

fn has_words(text: &str) -> bool {
    words_in(text).next().is_some()
}

/// Splits the text into one word for each cell.
fn words(text: &str) -> Vec<&str> {
    let words: Vec<&str> = words_in(text).collect();
    if fills_a_board(words.len()) {
        return words;
    }
    if let Some(cells) = spreadsheet_cells(text)
        && fills_a_board(cells.len())
    {
        return cells;
    }
    // Up to 3×3, tiles need nothing between them.
    let characters: Vec<&str> = words.iter().flat_map(|word| characters(word)).collect();
    if words.len() <= 3 || characters.len() <= 9 {
        characters
    } else {
        words
    }
}

/// The cells of a table in which one empty cell is the blank. Empty rows and columns around it do
/// not count.
fn spreadsheet_cells(text: &str) -> Option<Vec<&str>> {
    let mut rows: Vec<Vec<&str>> = Vec::new();
    for row in text.split(['\n', '/']).filter(|row| has_words(row)) {
        let cells = row.split(CELL_SEPARATORS);
        rows.push(cells.map(|cell| cell.trim_matches(CELL_PADDING)).collect());
    }
    let columns = used_columns(&rows)?;
    let most_cells = Board::SIDES.end().pow(2);
    if rows.len().saturating_mul(columns.len()) > most_cells {
        return None;
    }
    let mut cells = Vec::new();
    for row in &rows {
        for column in columns.clone() {
            match row.get(column) {
                None | Some(&"") => cells.push("0"),
                Some(cell) => cells.push(cell),
            }
        }
    }
    let blanks = cells.iter().filter(|cell| BLANKS.contains(cell)).count();
    if blanks == 1 { Some(cells) } else { None }
}

/// Finds the columns from the first that holds something to the last. In a single row, all count.
fn used_columns(rows: &[Vec<&str>]) -> Option<Range<usize>> {
    if let [only] = rows {
        return Some(0..only.len());
    }
    let is_filled = |cell: &&str| !cell.is_empty();
    let firsts = rows.iter().filter_map(|row| row.iter().position(is_filled));
    let lasts = rows
        .iter()
        .filter_map(|row| row.iter().rposition(is_filled));
    Some(firsts.min()?..lasts.max()? + 1)
}

/// A line of a file, with its number from 1.
type Line<'a> = (usize, &'a str);

/// The side, if the line `first` holds it alone and `rest` is a board of that size.
fn stated_side(first: &str, rest: &[Line]) -> Option<usize> {
    let first: Vec<&str> = words_in(first).collect();
    let [word] = first[..] else {
        return None;
    };
    let side: usize = word.parse().ok()?;
    let is_on_one_line = rest.len() == 1 && words(rest[0].1).len() == side.saturating_mul(side);
    if rest.len() == side || is_on_one_line {
        Some(side)
    } else {
        None
    }
}

/// The last line that holds the word at fault, if the fault is about a word.
fn line_at_fault<'a>(rows: &'a [Line], fault: &BoardFault) -> Option<&'a Line<'a>> {
    let word = match fault {
        BoardFault::NotATile(word) | BoardFault::TooHigh { tile: word, .. } => word.clone(),
        BoardFault::Doubled { tile, .. } => tile.to_string(),
        _ => return None,
    };
    // A whole word is looked for first, since 1 is also a part of 15.
    let holds_whole = |row: &str| words_in(row).any(|other| other == word);
    let whole = rows.iter().rfind(|(_, row)| holds_whole(row));
    whole.or_else(|| rows.iter().rfind(|(_, row)| row.contains(&word)))
}

impl Board {
    /// The one board of a file, whose first line may hold the side alone.
    pub fn from_file(text: &str) -> Result<Self, OnLine<BoardFault>> {
        let text = without_comments(&plain(text));
        let lines: Vec<Line> = filled_lines(&text)
            .filter(|(_, line)| has_words(line))
            .collect();
        let mut rows = &lines[..];
        if let Some((&(number, first), rest)) = lines.split_first() {
            // The top row of a 2×2 table may be one tile and an empty cell, which only looks like
            // the side.
            if first.contains(CELL_SEPARATORS)
                && let Ok(board) = text.parse()
            {
                return Ok(board);
            }
            if let Some(side) = stated_side(first, rest) {
                if !Self::SIDES.contains(&side) {
                    return Err(OnLine::at(number, BoardFault::WrongSide(side)));
                }
                rows = rest;
            }
        }
        let texts: Vec<&str> = rows.iter().map(|&(_, row)| row).collect();
        texts.join("\n").parse().map_err(|fault| {
            match line_at_fault(rows, &fault).or(rows.first()) {
                Some(&(number, _)) => OnLine::at(number, fault),
                None => OnLine::anywhere(fault),
            }
        })
    }

    /// How many tiles have been typed, if more typing could still make a board like this one.
    pub fn tiles_so_far(self, text: &str) -> Option<usize> {
        let text = plain(text);
        let words = if self.side() > 3 {
            words_in(&text).collect()
        } else {
            words(&text)
        };
        if words.iter().all(|word| is_tile(word)) && words.len() < self.cells() {
            Some(words.len())
        } else {
            None
        }
    }

    /// The rows with `separator` between them, and `_` for the blank.
    pub fn rows(self, separator: &str) -> String {
        let name = |tile: u8| match tile {
            0 => "_".to_owned(),
            _ => tile.to_string(),
        };
        let names: Vec<String> = self.tiles().map(name).collect();
        let rows = names.chunks(self.side()).map(|row| row.join(self.gap()));
        rows.collect::<Vec<_>>().join(separator)
    }

    /// What stands between tiles: a space once they have two digits.
    fn gap(self) -> &'static str {
        if self.side() > 3 { " " } else { "" }
    }
}

/// Writes the board as `283164705`, or with spaces once tiles have two digits.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tiles: Vec<String> = self.tiles().map(|tile| tile.to_string()).collect();
        f.write_str(&tiles.join(self.gap()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows("/"))
    }
}
