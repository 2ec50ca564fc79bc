//! The three maze formats: plain, Moving AI, and thin walls (micromouse).

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{Cell, Fences, Maze, MazeFault, Terrain};
use crate::problems::text::{OnLine, excerpt, pair, plain};

type Line<'a> = (usize, &'a str);
type Reading = Result<Maze, OnLine<MazeFault>>;

impl FromStr for Maze {
    type Err = OnLine<MazeFault>;

    fn from_str(text: &str) -> Reading {
        let text = plain(text);
        let is_blank = |(_, line): &Line| line.trim().is_empty();
        let mut lines: Vec<Line> = (1..)
            .zip(text.trim_end_matches('\n').lines())
            .skip_while(is_blank)
            .collect();
        while lines.pop_if(|line| is_blank(line)).is_some() {}
        let &(_, first) = lines.first().ok_or(OnLine::anywhere(MazeFault::Empty))?;
        if ["type", "height", "width"]
            .iter()
            .any(|word| first.trim_start().to_lowercase().starts_with(word))
        {
            read_moving_ai(&lines)
        } else if first.trim_start().starts_with(['o', '+']) {
            read_thin_walls(&lines)
        } else {
            read_plain(&lines)
        }
    }
}

fn unknown(line: usize, mark: char) -> OnLine<MazeFault> {
    OnLine::at(
        line,
        MazeFault::UnknownMark(mark.escape_debug().to_string()),
    )
}

fn read_plain(lines: &[Line]) -> Reading {
    // Where dots are the floor, spaces at a line's end are padding. Where spaces are, editors may have cut them off.
    let has_dots = lines.iter().any(|(_, row)| row.contains('.'));
    let length = |row: &str| row.chars().count();
    let is_even = lines
        .iter()
        .all(|(_, row)| length(row) == length(lines[0].1));
    let width = lines
        .iter()
        .map(|(_, row)| {
            length(if is_even && !has_dots {
                row
            } else {
                row.trim_end()
            })
        })
        .max();
    let width = width.unwrap_or(0);
    let mut maze = Maze::filled(width, lines.len(), Terrain::PLAIN).map_err(OnLine::anywhere)?;
    for (y, &(line, row)) in (0..).zip(lines) {
        for (x, mark) in (0..).zip(row.chars().take(width)) {
            let terrain = match mark {
                '#' => Terrain::Wall,
                '.' | ' ' | 'S' | 's' | 'G' | 'g' => Terrain::PLAIN,
                '1'..='9' => Terrain::Floor(mark as u8 - b'0'),
                'W' => Terrain::Water,
                _ => return Err(unknown(line, mark)),
            };
            maze.note(Cell { x, y }, terrain, mark)
                .map_err(|fault| OnLine::at(line, fault))?;
        }
    }
    // The row at fault is the one that differs from most.
    let mut lengths: Vec<usize> = lines
        .iter()
        .map(|(_, row)| length(row).min(width))
        .collect();
    let wanted = *lengths.select_nth_unstable(lines.len() / 2).1;
    match lines
        .iter()
        .find(|(_, row)| has_dots && length(row).min(width) != wanted)
    {
        Some(&(line, row)) => Err(OnLine::at(
            line,
            MazeFault::RowLength {
                found: length(row).min(width),
                wanted,
            },
        )),
        None => Ok(maze),
    }
}

fn read_moving_ai(lines: &[Line]) -> Reading {
    let mut width = 0;
    let mut height = 0;
    let mut rows = lines;
    while let Some(&(line, header)) = rows.split_off_first() {
        let bad_header = || OnLine::at(line, MazeFault::BadHeader(excerpt(header)));
        match header.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["type", _] => {}
            ["width", number] => width = number.parse().map_err(|_| bad_header())?,
            ["height", number] => height = number.parse().map_err(|_| bad_header())?,
            ["map"] if width > 0 && height > 0 => break,
            _ => return Err(bad_header()),
        }
    }
    let mut maze = Maze::filled(width, height, Terrain::PLAIN).map_err(OnLine::anywhere)?;
    if rows.len() != height {
        return Err(OnLine::at(
            lines[lines.len() - 1].0,
            MazeFault::RowCount {
                found: rows.len(),
                wanted: height,
            },
        ));
    }
    for (&(line, row), cells) in rows.iter().zip(maze.terrain.chunks_mut(width)) {
        let found = row.trim().chars().count();
        if found != width {
            return Err(OnLine::at(
                line,
                MazeFault::RowLength {
                    found,
                    wanted: width,
                },
            ));
        }
        for (mark, terrain) in row.trim().chars().zip(cells) {
            *terrain = match mark {
                '.' | 'G' | 'S' => Terrain::PLAIN,
                '@' | 'O' | 'T' => Terrain::Wall,
                'W' => Terrain::Water,
                _ => return Err(unknown(line, mark)),
            };
        }
    }
    Ok(maze)
}

/// A cell is four characters wide and two lines high, with its centre at (4x + 2, 2y + 1).
fn read_thin_walls(lines: &[Line]) -> Reading {
    let (first_line, top) = lines[0];
    let indent = top.chars().take_while(|mark| mark.is_whitespace()).count();
    let length = top.trim().chars().count();
    let width = length / 4;
    let height = lines.len() / 2;
    let mut maze = Maze::filled(width, height, Terrain::PLAIN).map_err(OnLine::anywhere)?;
    if length != 4 * width + 1 {
        return Err(OnLine::at(
            first_line,
            MazeFault::RowLength {
                found: length,
                wanted: 4 * width + 1,
            },
        ));
    }
    if lines.len().is_multiple_of(2) {
        let fault = MazeFault::RowCount {
            found: lines.len(),
            wanted: lines.len() + 1,
        };
        return Err(OnLine::at(lines[lines.len() - 1].0, fault));
    }
    maze.fences = vec![Fences::default(); width * height];
    let mut last_marked = None;
    for (row, &(line, marks)) in lines.iter().enumerate() {
        let found = marks.trim_end().chars().count().saturating_sub(indent);
        if found > length || found < length && row % 2 == 0 {
            return Err(OnLine::at(
                line,
                MazeFault::RowLength {
                    found,
                    wanted: length,
                },
            ));
        }
        for (column, mark) in marks.trim_end().chars().skip(indent).enumerate() {
            // The cell whose centre, right wall or lower wall this is. The outer walls always stand.
            let cell = Cell {
                x: (column.saturating_sub(1) / 4) as u16,
                y: (row.saturating_sub(1) / 2) as u16,
            };
            let index = maze.index(cell);
            match (row % 2, column % 4, mark) {
                (_, _, ' ') | (0, 0, 'o' | '+') => {}
                (0, 1.., '-') => maze.fences[index].below |= row > 0 && row < 2 * height,
                (1, 0, '|') => maze.fences[index].right |= column > 0 && column < 4 * width,
                (1, 1.., '#' | 'S' | 's' | 'G' | 'g') if last_marked != Some(cell) => {
                    last_marked = Some(cell);
                    let terrain = if mark == '#' {
                        Terrain::Wall
                    } else {
                        Terrain::PLAIN
                    };
                    maze.note(cell, terrain, mark)
                        .map_err(|fault| OnLine::at(line, fault))?;
                }
                _ => return Err(unknown(line, mark)),
            }
        }
    }
    Ok(maze)
}

impl Maze {
    fn note(&mut self, cell: Cell, terrain: Terrain, mark: char) -> Result<(), MazeFault> {
        let index = self.index(cell);
        self.terrain[index] = terrain;
        match mark {
            'S' | 's' if self.start.replace(cell).is_some() => return Err(MazeFault::SecondStart),
            'G' | 'g' if self.goals.len() == Self::MOST_GOALS => {
                return Err(MazeFault::TooManyGoals);
            }
            'G' | 'g' => self.goals.push(cell),
            _ => {}
        }
        Ok(())
    }

    /// A cell typed as `X,Y`, if one can stand there.
    pub fn read_cell(&self, text: &str) -> Result<Cell, MazeFault> {
        let (x, y) = pair(text).ok_or_else(|| MazeFault::NotACell(excerpt(text)))?;
        self.standing_place(x, y)
    }

    /// The maze drawn as text, with `overlay`'s marks on top.
    pub fn drawn(&self, overlay: impl Fn(Cell) -> Option<char>) -> String {
        let mark = |cell: Cell| match self.terrain(cell) {
            Terrain::PLAIN if self.start == Some(cell) => 'S',
            Terrain::PLAIN if self.goals.contains(&cell) => 'G',
            _ if let Some(mark) = overlay(cell) => mark,
            Terrain::PLAIN if self.has_thin_walls() => ' ',
            Terrain::PLAIN => '.',
            Terrain::Floor(toll) => char::from(b'0' + toll),
            Terrain::Wall => '#',
            Terrain::Water => 'W',
        };
        let mut text = if self.has_thin_walls() {
            format!("{}+\n", "+---".repeat(self.width))
        } else {
            String::new()
        };
        for y in 0..self.height as u16 {
            let row = (0..self.width as u16).map(|x| Cell { x, y });
            if self.has_thin_walls() {
                let is_walled = |cell: Cell, step| {
                    !self.contains(cell.offset(step)) || self.is_fenced(cell, cell.offset(step))
                };
                text.push('|');
                for cell in row.clone() {
                    let _ = write!(
                        text,
                        " {} {}",
                        mark(cell),
                        if is_walled(cell, (1, 0)) { '|' } else { ' ' }
                    );
                }
                text.push_str("\n+");
                text.extend(row.map(|cell| {
                    if is_walled(cell, (0, 1)) {
                        "---+"
                    } else {
                        "   +"
                    }
                }));
            } else {
                text.extend(row.map(mark));
            }
            text.push('\n');
        }
        text
    }
}

/// The plain format, or that of thin walls.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.drawn(|_| None))
    }
}
