//! Reading the three maze formats: plain, Moving AI, and thin walls (micromouse).

use std::str::FromStr;

use super::{Cell, Maze, MazeFault, Terrain, ThinWalls};
use crate::problems::text::{OnLine, excerpt, pair, plain};

#[derive(Clone, Copy)]
struct Line<'a> {
    /// From 1.
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn fault(self, fault: MazeFault) -> OnLine<MazeFault> {
        OnLine::at(self.number, fault)
    }

    fn wrong_length(self, found: usize, wanted: usize) -> OnLine<MazeFault> {
        self.fault(MazeFault::RowLength { found, wanted })
    }

    fn unknown_mark(self, mark: char) -> OnLine<MazeFault> {
        self.fault(MazeFault::UnknownMark(mark.escape_debug().to_string()))
    }
}

type Reading = Result<Maze, OnLine<MazeFault>>;

impl FromStr for Maze {
    type Err = OnLine<MazeFault>;

    fn from_str(text: &str) -> Reading {
        let text = plain(text);
        let all: Vec<Line> = (1..)
            .zip(text.lines())
            .map(|(number, text)| Line { number, text })
            .collect();
        let is_filled = |line: &Line| !line.text.trim().is_empty();
        let Some(first) = all.iter().position(is_filled) else {
            return Err(OnLine::anywhere(MazeFault::Empty));
        };
        let last = all.iter().rposition(is_filled).unwrap_or(first);
        let lines = &all[first..=last];

        let opening = lines[0].text.trim_start();
        let is_header = |word| opening.to_lowercase().starts_with(word);
        if ["type", "height", "width"].into_iter().any(is_header) {
            read_moving_ai(lines)
        } else if opening.starts_with(['o', '+']) {
            read_thin_walls(lines)
        } else {
            read_plain(lines)
        }
    }
}

fn length(text: &str) -> usize {
    text.chars().count()
}

fn read_plain(lines: &[Line]) -> Reading {
    // Where dots are the floor, spaces at a line's end are padding. Where spaces are, editors may
    // have cut them off.
    let has_dots = lines.iter().any(|line| line.text.contains('.'));
    let first_length = length(lines[0].text);
    let is_rectangle = lines.iter().all(|line| length(line.text) == first_length);
    let width = if is_rectangle && !has_dots {
        first_length
    } else {
        let lengths = lines.iter().map(|line| length(line.text.trim_end()));
        lengths.max().unwrap_or(0)
    };
    let mut maze = Maze::filled(width, lines.len(), Terrain::PLAIN).map_err(OnLine::anywhere)?;
    for (y, line) in (0..).zip(lines) {
        for (x, mark) in (0..).zip(line.text.chars().take(width)) {
            maze.put_mark(Cell { x, y }, mark, *line)?;
        }
    }
    if has_dots {
        check_row_lengths(lines, width)?;
    }
    Ok(maze)
}

/// The row at fault is the one that differs from most.
fn check_row_lengths(lines: &[Line], width: usize) -> Result<(), OnLine<MazeFault>> {
    let unpadded = |line: &Line| length(line.text).min(width);
    let mut lengths: Vec<usize> = lines.iter().map(unpadded).collect();
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    match lines.iter().find(|line| unpadded(line) != median) {
        Some(line) => Err(line.wrong_length(unpadded(line), median)),
        None => Ok(()),
    }
}

fn read_moving_ai(lines: &[Line]) -> Reading {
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
    let mut maze = Maze::filled(width, height, Terrain::PLAIN).map_err(OnLine::anywhere)?;
    if rows.len() != height {
        let fault = MazeFault::RowCount {
            found: rows.len(),
            wanted: height,
        };
        return Err(lines[lines.len() - 1].fault(fault));
    }
    for (line, cells) in rows.iter().zip(maze.terrain.chunks_mut(width)) {
        let marks = line.text.trim();
        if length(marks) != width {
            return Err(line.wrong_length(length(marks), width));
        }
        for (mark, terrain) in marks.chars().zip(cells) {
            *terrain = match mark {
                '.' | 'G' | 'S' => Terrain::PLAIN,
                '@' | 'O' | 'T' => Terrain::Wall,
                'W' => Terrain::Water,
                _ => return Err(line.unknown_mark(mark)),
            };
        }
    }
    Ok(maze)
}

/// With thin walls a cell takes this many characters and lines, its right and lower wall included.
const CELL_WIDTH: usize = 4;
const CELL_HEIGHT: usize = 2;

fn read_thin_walls(lines: &[Line]) -> Reading {
    let top = lines[0];
    let indent = length(top.text) - length(top.text.trim_start());
    let full_length = length(top.text.trim());
    let width = full_length / CELL_WIDTH;
    let height = lines.len() / CELL_HEIGHT;
    let mut maze = Maze::filled(width, height, Terrain::PLAIN).map_err(OnLine::anywhere)?;
    if full_length != CELL_WIDTH * width + 1 {
        return Err(top.wrong_length(full_length, CELL_WIDTH * width + 1));
    }
    if lines.len() != CELL_HEIGHT * height + 1 {
        let fault = MazeFault::RowCount {
            found: lines.len(),
            wanted: lines.len() + 1,
        };
        return Err(lines[lines.len() - 1].fault(fault));
    }
    maze.thin_walls = vec![ThinWalls::default(); width * height];
    for (row, &line) in lines.iter().enumerate() {
        let marks: Vec<char> = line.text.trim_end().chars().skip(indent).collect();
        let is_between_cells = row.is_multiple_of(CELL_HEIGHT);
        if marks.len() > full_length || (is_between_cells && marks.len() < full_length) {
            return Err(line.wrong_length(marks.len(), full_length));
        }
        if is_between_cells {
            maze.read_walls_above(row / CELL_HEIGHT, &marks, line)?;
        } else {
            maze.read_cells(row / CELL_HEIGHT, &marks, line)?;
        }
    }
    Ok(maze)
}

impl Maze {
    /// A line such as `+---+   +`, above the cells of row `y`.
    fn read_walls_above(
        &mut self,
        y: usize,
        marks: &[char],
        line: Line,
    ) -> Result<(), OnLine<MazeFault>> {
        // The outer walls always stand, and are not stored.
        let is_inner = y > 0 && y < self.height;
        for (column, &mark) in marks.iter().enumerate() {
            let is_corner = column.is_multiple_of(CELL_WIDTH);
            match mark {
                ' ' => {}
                'o' | '+' if is_corner => {}
                '-' if !is_corner => {
                    if is_inner {
                        self.thin_walls[(y - 1) * self.width + column / CELL_WIDTH].below = true;
                    }
                }
                _ => return Err(line.unknown_mark(mark)),
            }
        }
        Ok(())
    }

    /// A line such as `| S |   |`, which holds the cells of row `y`.
    fn read_cells(
        &mut self,
        y: usize,
        marks: &[char],
        line: Line,
    ) -> Result<(), OnLine<MazeFault>> {
        let mut last_marked = None;
        for (column, &mark) in marks.iter().enumerate() {
            let x = column / CELL_WIDTH;
            let is_left_wall = column.is_multiple_of(CELL_WIDTH);
            match mark {
                ' ' => {}
                '|' if is_left_wall => {
                    if x > 0 && x < self.width {
                        self.thin_walls[y * self.width + x - 1].right = true;
                    }
                }
                '#' | 'S' | 's' | 'G' | 'g' if !is_left_wall && last_marked != Some(x) => {
                    last_marked = Some(x);
                    self.put_mark(
                        Cell {
                            x: x as u16,
                            y: y as u16,
                        },
                        mark,
                        line,
                    )?;
                }
                _ => return Err(line.unknown_mark(mark)),
            }
        }
        Ok(())
    }

    /// Gives a cell of plain floor what its mark stands for.
    fn put_mark(&mut self, cell: Cell, mark: char, line: Line) -> Result<(), OnLine<MazeFault>> {
        match mark {
            '.' | ' ' => {}
            '#' => self.set(cell, Terrain::Wall),
            'W' => self.set(cell, Terrain::Water),
            '1'..='9' => self.set(cell, Terrain::Floor(mark as u8 - b'0')),
            'S' | 's' => {
                if self.start.is_some() {
                    return Err(line.fault(MazeFault::SecondStart));
                }
                self.start = Some(cell);
            }
            'G' | 'g' => {
                if self.goals.len() == Self::MOST_GOALS {
                    return Err(line.fault(MazeFault::TooManyGoals));
                }
                self.goals.push(cell);
            }
            _ => return Err(line.unknown_mark(mark)),
        }
        Ok(())
    }

    /// A cell typed as `X,Y`, if one can stand there.
    pub fn read_cell(&self, text: &str) -> Result<Cell, MazeFault> {
        let (x, y) = pair(text).ok_or_else(|| MazeFault::NotACell(excerpt(text)))?;
        self.floor_cell(x, y)
    }
}
