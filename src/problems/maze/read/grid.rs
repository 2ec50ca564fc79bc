//! A text split into cells, before their marks mean anything.

use super::{Fault, Line, shown};
use crate::problems::{
    maze::{Maze, MazeFault, ThinWalls},
    text::{OnLine, excerpt},
};

/// A maze may have at most this many different marks.
const MOST_MARKS: usize = 64;
/// What an empty cell is marked with.
pub(super) const BLANK: &str = " ";
const WHOLE_NUMBERS: [&str; 11] = ["-1", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each character is a cell.
    Packed,
    /// The cells are set apart by spaces.
    Spaced,
    /// The cells are set apart by commas, semicolons or tabs.
    Table,
    Lists,
    /// The walls are thin, and a cell takes this many characters, its right wall included.
    ThinWalls(usize),
    MovingAi,
}

pub(super) struct Row {
    pub line: usize,
    /// Each cell is a place in the grid's marks.
    pub cells: Vec<u8>,
}

pub(super) struct Grid {
    pub form: Form,
    /// Each mark is listed once, in the order in which the marks first appear.
    pub marks: Vec<String>,
    pub rows: Vec<Row>,
    pub thin_walls: Vec<ThinWalls>,
    pub has_size_line: bool,
    /// This is true if empty columns on the left were left out.
    pub has_margin: bool,
}

impl Grid {
    pub fn new(form: Form) -> Self {
        Self {
            form,
            marks: Vec::new(),
            rows: Vec::new(),
            thin_walls: Vec::new(),
            has_size_line: false,
            has_margin: false,
        }
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.cells.len())
    }

    /// Tells whether the grid has this size, in either order: programs differ on which comes first.
    pub fn has_size(&self, size: &[usize]) -> bool {
        let width = self.width();
        let height = self.rows.len();
        match *size {
            [length] => length > 1 && length == width && length == height,
            _ => size == [width, height] || size == [height, width],
        }
    }

    pub fn add_row<'a>(
        &mut self,
        line: usize,
        marks: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Fault> {
        let mut cells = Vec::new();
        for mark in marks {
            let Some(place) = self.place_of(mark) else {
                return Err(OnLine::at(line, MazeFault::UnknownMarks(vec![shown(mark)])));
            };
            cells.push(place);
        }
        let width = cells.len();
        let height = self.rows.len() + 1;
        if width.max(height) > Maze::LONGEST_SIDE {
            return Err(OnLine::anywhere(MazeFault::TooLarge { width, height }));
        }
        self.rows.push(Row { line, cells });
        Ok(())
    }

    fn place_of(&mut self, mark: &str) -> Option<u8> {
        if let Some(place) = self.marks.iter().position(|known| known == mark) {
            return Some(place as u8);
        }
        if self.marks.len() == MOST_MARKS {
            return None;
        }
        self.marks.push(mark.into());
        Some(self.marks.len() as u8 - 1)
    }

    /// Refuses a row that is longer or shorter than most.
    pub fn checked(self, lines: &[Line]) -> Result<Self, Fault> {
        let mut lengths: Vec<usize> = self.rows.iter().map(|row| row.cells.len()).collect();
        lengths.sort_unstable();
        let Some(&wanted) = lengths.get(lengths.len() / 2) else {
            return Err(OnLine::anywhere(MazeFault::Empty));
        };
        let Some(row) = self.rows.iter().find(|row| row.cells.len() != wanted) else {
            return Ok(self);
        };
        let line = lines[row.line - lines[0].number];
        Err(line.fault(MazeFault::OddRow {
            text: excerpt(line.text.trim()),
            found: row.cells.len(),
            wanted,
        }))
    }
}

/// Returns the mark in a cell of a table or a list, without quotes, and with `1.0` as `1`.
pub(super) fn mark_in(cell: &str) -> &str {
    let mark = cell.trim().trim_matches(['"', '\'']).trim();
    if mark.is_empty() {
        return BLANK;
    }
    // Whole numbers may come as numpy writes them: `1.` or `1.000e+00`.
    if mark.len() > 1
        && mark.contains(['.', '+'])
        && let Ok(value) = mark.parse::<f64>()
        && let Some(whole) = WHOLE_NUMBERS
            .iter()
            .find(|whole| whole.parse() == Ok(value))
    {
        return whole;
    }
    mark
}
