//! A maze with a row on each line: packed, set apart by spaces, or as a table.

use std::iter::repeat;

use super::{
    Fault, Hints, Line, Spacing,
    grid::{BLANK, Form, Grid, mark_in},
    legend,
};
use crate::problems::{
    maze::{Maze, MazeFault},
    text::{OnLine, characters},
};

const SEPARATORS: [char; 3] = ['\t', ',', ';'];
/// A line of one mark must be at least this long to be taken for a wall.
const SHORTEST_WALL: usize = 3;

/// How the floor is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Floor {
    /// The floor has a mark of its own, so blanks round the maze are no part of it.
    Marked,
    /// The floor is blanks, which an editor may have cut off at a line's end.
    Blank,
}

pub(super) fn split(lines: &[Line], hints: &Hints) -> Result<Grid, Fault> {
    if lines.len() > Maze::LONGEST_SIDE {
        return Err(OnLine::anywhere(MazeFault::TooLarge {
            width: length(lines[0].text),
            height: lines.len(),
        }));
    }
    let has = |mark: &str| lines.iter().any(|line| line.text.contains(mark));
    let floor = if legend::has_floor_mark(&hints.marks, &has) {
        Floor::Marked
    } else {
        Floor::Blank
    };
    let is_used = |&separator: &char| {
        lines
            .iter()
            .any(|line| line.text.trim().contains(separator))
    };
    let grid = if let Some(separator) = SEPARATORS.into_iter().find(is_used) {
        table(lines, separator, floor)?
    } else {
        let spacing = match hints.spacing {
            Some(spacing) => spacing,
            None => spacing_of(lines, floor)?,
        };
        match spacing {
            Spacing::Packed => packed(lines, floor)?,
            Spacing::Spaced if floor == Floor::Marked || have_equal_words(lines) => words(lines)?,
            Spacing::Spaced => every_other_column(lines)?,
        }
    };
    grid.checked(lines)
}

fn length(text: &str) -> usize {
    text.chars().count()
}

fn filled<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Line<'a>> {
    let lines = lines.iter().copied();
    lines.filter(|line| !line.text.trim().is_empty())
}

/// The blanks that every line begins with.
fn indent(lines: &[Line]) -> usize {
    let indents = filled(lines).map(|line| length(line.text) - length(line.text.trim_start()));
    indents.min().unwrap_or(0)
}

fn have_equal_words(lines: &[Line]) -> bool {
    let count = |line: &Line| line.text.split_whitespace().count();
    let first = count(&lines[0]);
    lines.iter().all(|line| count(line) == first)
}

/// Tells whether a word is a number as numpy saves it. A `1.` could as well be two packed cells.
fn is_scientific(word: &str) -> bool {
    word.contains("e+") && word.parse::<f64>().is_ok()
}

fn spacing_of(lines: &[Line], floor: Floor) -> Result<Spacing, Fault> {
    let words = || lines.iter().flat_map(|line| line.text.split_whitespace());
    let has_gaps = lines.iter().any(|line| line.text.trim().contains(' '));
    let is_number = |word: &str| is_scientific(word) || word.parse::<i32>().is_ok();
    if !has_gaps {
        return Ok(Spacing::Packed);
    }
    // Most lines decide. An odd one, such as a title or coordinates, is refused later as a row.
    let is_loose = |line: &&Line| line.text.split_whitespace().all(|word| length(word) == 1);
    let loose_lines = lines.iter().filter(is_loose).count();
    if floor == Floor::Marked && 2 * loose_lines > lines.len() {
        return Ok(Spacing::Spaced);
    }
    let are_cells = words().all(|word| length(word) == 1 || is_number(word));
    if are_cells && have_equal_words(lines) && words().any(is_number) {
        return Ok(Spacing::Spaced);
    }

    let indent = indent(lines);
    let is_blank_between = |line: &Line| {
        let mut odd_columns = line.text.chars().skip(indent + 1).step_by(2);
        odd_columns.all(char::is_whitespace)
    };
    let has_walls = words().any(|word| !word.contains(char::is_alphanumeric) || word == "X");
    if lines.len() == 1 || !has_walls || !lines.iter().all(is_blank_between) {
        return Ok(Spacing::Packed);
    }
    // If the maze were packed, this top wall would be half gaps.
    let top: Vec<&str> = lines[0].text.trim().split(' ').collect();
    let walls = top.iter().filter(|&&word| word == top[0]).count();
    if walls >= SHORTEST_WALL && walls + 1 >= top.len() {
        Ok(Spacing::Spaced)
    } else {
        Err(OnLine::anywhere(MazeFault::AmbiguousSpaces))
    }
}

/// Returns the length of the longest line, without the blanks at its end.
fn longest(lines: &[Line]) -> usize {
    let lengths = lines.iter().map(|line| length(line.text.trim_end()));
    lengths.max().unwrap_or(0)
}

fn packed(lines: &[Line], floor: Floor) -> Result<Grid, Fault> {
    let mut grid = Grid::new(Form::Packed);
    if floor == Floor::Marked {
        let indent = indent(lines);
        let end = longest(lines);
        grid.has_margin = indent > 0;
        for line in filled(lines) {
            grid.add_row(line.number, characters(line.text).take(end).skip(indent))?;
        }
        return Ok(grid);
    }
    let first_length = length(lines[0].text);
    let is_rectangle = lines.iter().all(|line| length(line.text) == first_length);
    let width = if is_rectangle {
        first_length
    } else {
        longest(lines)
    };
    for line in lines {
        let padded = characters(line.text).chain(repeat(BLANK));
        grid.add_row(line.number, padded.take(width))?;
    }
    Ok(grid)
}

fn words(lines: &[Line]) -> Result<Grid, Fault> {
    let mut grid = Grid::new(Form::Spaced);
    for line in filled(lines) {
        let words = line.text.split_whitespace();
        let marks = words.map(|word| {
            if is_scientific(word) {
                mark_in(word)
            } else {
                word
            }
        });
        grid.add_row(line.number, marks)?;
    }
    Ok(grid)
}

fn every_other_column(lines: &[Line]) -> Result<Grid, Fault> {
    let mut grid = Grid::new(Form::Spaced);
    let indent = indent(lines);
    let end = longest(lines);
    for line in lines {
        let padded = characters(line.text).chain(repeat(BLANK));
        grid.add_row(line.number, padded.take(end).skip(indent).step_by(2))?;
    }
    Ok(grid)
}

fn table(lines: &[Line], separator: char, floor: Floor) -> Result<Grid, Fault> {
    let mut grid = Grid::new(Form::Table);
    if floor == Floor::Blank {
        for line in lines {
            grid.add_row(line.number, line.text.split(separator).map(mark_in))?;
        }
        return Ok(grid);
    }
    // A spreadsheet saves the empty rows and columns round the maze too.
    let first_mark = |line: &Line| {
        let mut cells = line.text.split(separator);
        cells.position(|cell| mark_in(cell) != BLANK)
    };
    let margin = lines.iter().filter_map(first_mark).min().unwrap_or(0);
    for line in lines.iter().filter(|line| first_mark(line).is_some()) {
        let text = line.text.trim_end_matches([separator, ' ']);
        grid.add_row(line.number, text.split(separator).skip(margin).map(mark_in))?;
    }
    Ok(grid)
}
