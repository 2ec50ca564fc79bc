//! The maps of the Moving AI benchmarks.

use super::{
    Fault, Line, Role,
    grid::{Form, Grid},
};
use crate::problems::{
    maze::{Maze, MazeFault},
    text::{OnLine, characters, excerpt},
};

pub(super) fn is_header(line: Line) -> bool {
    let opening = excerpt(line.text.trim_start()).to_lowercase();
    let mut keywords = ["type", "height", "width"].into_iter();
    keywords.any(|word| opening.starts_with(word))
}

pub(super) fn role_of(mark: &str) -> Option<Role> {
    match mark {
        "." | "G" | "S" => Some(Role::Floor),
        "@" | "O" | "T" => Some(Role::Wall),
        "W" => Some(Role::Water),
        _ => None,
    }
}

pub(super) fn split(lines: &[Line]) -> Result<Grid, Fault> {
    let mut width = 0;
    let mut height = 0;
    let mut rows = lines;
    while let Some(header) = rows.split_off_first() {
        let bad_header = || header.fault(MazeFault::BadHeader(excerpt(header.text)));
        let lowercase = header.text.to_lowercase();
        let words: Vec<&str> = lowercase.split_whitespace().collect();
        match words[..] {
            [] | ["type", _] => {}
            ["width", number] => width = number.parse().map_err(|_| bad_header())?,
            ["height", number] => height = number.parse().map_err(|_| bad_header())?,
            ["map"] if width > 0 && height > 0 => break,
            _ => return Err(bad_header()),
        }
    }
    Maze::check_size(width, height).map_err(OnLine::anywhere)?;
    if rows.len() != height {
        return Err(lines[lines.len() - 1].fault(MazeFault::RowCount {
            found: rows.len(),
            wanted: height,
        }));
    }

    let mut grid = Grid::new(Form::MovingAi);
    for line in rows {
        let marks = line.text.trim();
        let found = marks.chars().count();
        if found != width {
            return Err(line.fault(MazeFault::NotAsWide { found, width }));
        }
        grid.add_row(line.number, characters(marks))?;
    }
    Ok(grid)
}
