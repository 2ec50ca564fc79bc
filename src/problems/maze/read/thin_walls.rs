//! Mazes drawn with posts and thin walls, as for micromouse contests.

use std::ops::RangeInclusive;

use super::{
    Fault, Line, Marks,
    grid::{BLANK, Form, Grid},
    shown,
};
use crate::problems::{
    maze::{Maze, MazeFault, ThinWalls},
    text::{OnLine, characters},
};

/// A cell takes this many characters and lines, its right and lower wall included.
pub(super) const USUAL_CELL_WIDTH: usize = 4;
const CELL_HEIGHT: usize = 2;
const CELL_WIDTHS: RangeInclusive<usize> = 2..=6;
const POSTS: [char; 2] = ['+', 'o'];

/// Returns a cell's width in characters, or `None` unless the lines are drawn with thin walls.
pub(super) fn cell_width(lines: &[Line], named: &Marks) -> Option<usize> {
    let top = lines[0].text.trim();
    let after_post = top.strip_prefix(POSTS)?;
    let has_upright_walls = lines.iter().any(|line| line.text.contains('|'));
    let is_drawn_so =
        has_upright_walls || after_post.starts_with("---+") || top.starts_with("o---o");
    if !is_drawn_so || named.role_of(&top[..1]).is_some() {
        return None;
    }
    match after_post.find(POSTS) {
        Some(between) if CELL_WIDTHS.contains(&(between + 1)) => Some(between + 1),
        _ => Some(USUAL_CELL_WIDTH),
    }
}

pub(super) fn split(lines: &[Line], cell_width: usize) -> Result<Grid, Fault> {
    let top = lines[0];
    let indent = top.text.chars().count() - top.text.trim_start().chars().count();
    let top_length = top.text.trim().chars().count();
    let width = top_length / cell_width;
    let height = lines.len() / CELL_HEIGHT;
    Maze::check_size(width, height).map_err(OnLine::anywhere)?;
    if lines.len() != CELL_HEIGHT * height + 1 {
        return Err(lines[lines.len() - 1].fault(MazeFault::NoBottomWall));
    }

    let mut drawing = Drawing {
        grid: Grid::new(Form::ThinWalls(cell_width)),
        width,
        height,
        cell_width,
    };
    drawing.grid.thin_walls = vec![ThinWalls::default(); width * height];
    let wanted = cell_width * width + 1;
    for (row, &line) in lines.iter().enumerate() {
        let marks: Vec<&str> = characters(line.text.trim_end()).skip(indent).collect();
        let found = marks.len();
        let is_between_cells = row.is_multiple_of(CELL_HEIGHT);
        if found > wanted || (is_between_cells && found < wanted) {
            return Err(line.fault(MazeFault::PostsOutOfLine { found, wanted }));
        }
        if is_between_cells {
            drawing.read_walls_above(row / CELL_HEIGHT, &marks, line)?;
        } else {
            drawing.read_cells(row / CELL_HEIGHT, &marks, line)?;
        }
    }
    Ok(drawing.grid)
}

struct Drawing {
    grid: Grid,
    /// The width and the height are counted in cells.
    width: usize,
    height: usize,
    cell_width: usize,
}

impl Drawing {
    /// Reads a line such as `+---+   +`, above the cells of row `y`.
    fn read_walls_above(&mut self, y: usize, marks: &[&str], line: Line) -> Result<(), Fault> {
        // The outer walls always stand, and are not stored.
        let is_inner = y > 0 && y < self.height;
        for (column, &mark) in marks.iter().enumerate() {
            let is_corner = column.is_multiple_of(self.cell_width);
            match mark {
                BLANK => {}
                "o" | "+" if is_corner => {}
                "-" if !is_corner => {
                    if is_inner {
                        let above = (y - 1) * self.width + column / self.cell_width;
                        self.grid.thin_walls[above].below = true;
                    }
                }
                _ => return Err(line.fault(MazeFault::Misplaced(shown(mark)))),
            }
        }
        Ok(())
    }

    /// Reads a line such as `| S |   |`, which holds the cells of row `y`.
    fn read_cells(&mut self, y: usize, marks: &[&str], line: Line) -> Result<(), Fault> {
        let mut cells = vec![BLANK; self.width];
        for (column, &mark) in marks.iter().enumerate() {
            let x = column / self.cell_width;
            let is_left_wall = column.is_multiple_of(self.cell_width);
            if mark == BLANK {
                continue;
            }
            if is_left_wall && mark == "|" {
                if x > 0 && x < self.width {
                    self.grid.thin_walls[y * self.width + x - 1].right = true;
                }
            } else if !is_left_wall && mark != "|" && cells[x] == BLANK {
                cells[x] = mark;
            } else {
                return Err(line.fault(MazeFault::Misplaced(shown(mark))));
            }
        }
        self.grid.add_row(line.number, cells)
    }
}
