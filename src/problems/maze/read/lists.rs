//! A maze as a program holds it: `[[0, 1], [0, 0]]`, or `["S#", ".G"]`.

use super::{
    Fault, Line, Marks,
    grid::{Form, Grid, mark_in},
};
use crate::problems::{maze::Maze, text::characters};

const OPENING: [&str; 3] = ["[", "{", "("];
const CLOSING: [&str; 3] = ["]", "}", ")"];
const ROW_END: &str = ";";
const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn are_in(lines: &[Line], named: &Marks) -> bool {
    OPENING.into_iter().any(|bracket| {
        named.role_of(bracket).is_none() && lines.iter().any(|line| line.text.contains(bracket))
    })
}

/// Makes a row of each innermost list. What stands round them, such as `maze =`, is passed over.
pub(super) fn split(lines: &[Line]) -> Result<Grid, Fault> {
    let mut grid = Grid::new(Form::Lists);
    let mut row: Option<Vec<&str>> = None;
    let mut depth = 0_usize;
    // Until nesting is seen, each row may have brackets of its own and none round them all.
    let mut is_nested = false;
    let mut strings_in_list = 0;
    let has_matlab_rows = has_matlab_rows(lines);
    for line in lines {
        for token in tokens(without_declaration(line.text)).chain([ROW_END]) {
            if token == ROW_END {
                if has_matlab_rows
                    && let Some(cells) = row.as_mut().filter(|cells| !cells.is_empty())
                {
                    grid.add_row(line.number, std::mem::take(cells))?;
                    is_nested = true;
                }
            } else if OPENING.contains(&token) {
                depth += 1;
                is_nested |= depth > 1;
                strings_in_list = 0;
                row = Some(Vec::new());
            } else if CLOSING.contains(&token) {
                depth = depth.saturating_sub(1);
                if let Some(cells) = row.take()
                    && !cells.is_empty()
                {
                    grid.add_row(line.number, cells)?;
                }
                if depth == 0 && is_nested {
                    return grid.checked(lines);
                }
            } else if depth > 0
                && let Some(marks) = packed_row(token)
            {
                strings_in_list += 1;
                is_nested |= strings_in_list > 1;
                grid.add_row(line.number, characters(marks))?;
            } else if let Some(cells) = &mut row
                && cells.len() <= Maze::LONGEST_SIDE
            {
                cells.push(mark_in(token));
            }
        }
    }
    // The text was cut off, and the length of its last row shows that.
    if let Some(cells) = row {
        grid.add_row(lines[lines.len() - 1].number, cells)?;
    }
    grid.checked(lines)
}

/// Tells whether all the rows stand in one pair of square brackets, as MATLAB writes them.
fn has_matlab_rows(lines: &[Line]) -> bool {
    let tokens = lines
        .iter()
        .flat_map(|line| tokens(without_declaration(line.text)));
    tokens.filter(|token| OPENING.contains(token)).eq(["["])
}

/// Cuts off what stands before the value, such as `int maze[3][4] =`.
fn without_declaration(line: &str) -> &str {
    match line.split_once('=') {
        Some((name, value))
            if name.trim_start().starts_with(char::is_alphabetic) && !name.contains(QUOTES) =>
        {
            value
        }
        _ => line,
    }
}

/// The marks of a string that holds a whole row.
fn packed_row(token: &str) -> Option<&str> {
    let marks = token.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    if marks.chars().count() > 1 && marks != "-1" {
        Some(marks)
    } else {
        None
    }
}

/// Splits a line into brackets, semicolons, strings with their quotes, and words.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    let is_gap = |mark: char| mark.is_whitespace() || mark == ',';
    let is_sign = |mark: char| "[]{}();".contains(mark);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_gap);
        let first = rest.chars().next()?;
        let end = if is_sign(first) {
            Some(1)
        } else if QUOTES.contains(&first) {
            rest[1..].find(first).map(|length| length + 2)
        } else {
            rest.find(|mark| is_gap(mark) || is_sign(mark))
        };
        let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        Some(token)
    })
}
