//! Reading a maze: a text is split into cells, and then each mark is given a role from one legend.

mod grid;
mod legend;
mod lists;
mod moving_ai;
mod rows;
mod thin_walls;

use std::str::FromStr;

pub use grid::Form;
use grid::Grid;
pub use legend::{Marks, Role};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Cell, Maze, MazeFault, Terrain};
use crate::problems::text::{OnLine, excerpt, pair, plain};

type Fault = OnLine<MazeFault>;

/// Whether the spaces in a row are floor, or only set its cells apart.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Spacing {
    Packed,
    Spaced,
}

/// What the user has said of a text. Anything else is worked out from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub marks: Marks,
    pub spacing: Option<Spacing>,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// Lines are numbered from 1.
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn fault(self, fault: MazeFault) -> Fault {
        OnLine::at(self.number, fault)
    }
}

/// A text's cells and its legend, in which a mark may still lack a role.
pub struct Survey {
    grid: Grid,
    /// Each of the grid's marks has its role here, if it has one.
    roles: Vec<Option<Role>>,
}

impl Survey {
    pub fn of(text: &str, hints: &Hints) -> Result<Self, Fault> {
        let grid = split(&plain(text), hints)?;
        let has = |mark: &str| grid.marks.iter().any(|other| other == mark);
        let mut roles = Vec::new();
        for mark in &grid.marks {
            let role = match grid.form {
                Form::MovingAi => hints.marks.role_of(mark).or(moving_ai::role_of(mark)),
                // Between thin walls all floor is alike.
                Form::ThinWalls(_) => legend::role_of(mark, &hints.marks, &has)
                    .filter(|role| !matches!(role, Role::Cost(_) | Role::Water)),
                Form::Packed | Form::Spaced | Form::Table | Form::Lists => {
                    legend::role_of(mark, &hints.marks, &has)
                }
            };
            roles.push(role);
        }
        Ok(Self { grid, roles })
    }

    pub fn form(&self) -> Form {
        self.grid.form
    }

    pub fn size(&self) -> [usize; 2] {
        [self.grid.width(), self.grid.rows.len()]
    }

    pub fn has_size_line(&self) -> bool {
        self.grid.has_size_line
    }

    /// Lists each mark that the text has, with its role.
    pub fn legend(&self) -> impl Iterator<Item = (&str, Option<Role>)> {
        let marks = self.grid.marks.iter().map(String::as_str);
        marks.zip(self.roles.iter().copied())
    }

    /// The marks that mean something else than in the format's own description.
    pub fn unusual_marks(&self) -> impl Iterator<Item = (&str, Role)> {
        self.legend().filter_map(|(mark, role)| {
            let usual = match self.grid.form {
                Form::MovingAi => moving_ai::role_of(mark),
                _ => legend::plain_role(mark),
            };
            Some((mark, role.filter(|&role| Some(role) != usual)?))
        })
    }

    /// Tells whether the text is in one of the three formats, exactly as they are described.
    pub fn is_plain(&self) -> bool {
        let is_plain_form = match self.grid.form {
            Form::Packed | Form::MovingAi => true,
            Form::ThinWalls(characters) => characters == thin_walls::USUAL_CELL_WIDTH,
            Form::Spaced | Form::Table | Form::Lists => false,
        };
        is_plain_form
            && !self.grid.has_size_line
            && !self.grid.has_margin
            && self.unusual_marks().next().is_none()
    }

    pub fn maze(&self) -> Result<Maze, Fault> {
        let [width, height] = self.size();
        let mut maze = Maze::filled(width, height, Terrain::PLAIN).map_err(OnLine::anywhere)?;
        maze.thin_walls.clone_from(&self.grid.thin_walls);
        for (y, row) in (0..).zip(&self.grid.rows) {
            for (x, &mark) in (0..).zip(&row.cells) {
                let result = match self.roles[usize::from(mark)] {
                    Some(role) => maze.put(Cell { x, y }, role),
                    None => Err(self.without_role(&self.grid.marks[usize::from(mark)])),
                };
                result.map_err(|fault| OnLine::at(row.line, fault))?;
            }
        }
        Ok(maze)
    }

    fn without_role(&self, mark: &str) -> MazeFault {
        if mark == "1" {
            return MazeFault::AmbiguousOnes;
        }
        let unknown = self.legend().filter(|(_, role)| role.is_none());
        MazeFault::UnknownMarks(unknown.map(|(mark, _)| shown(mark)).collect())
    }
}

/// Escapes a mark for a message, in which a control character would not show.
fn shown(mark: &str) -> String {
    excerpt(&mark.escape_debug().to_string())
}

fn split(text: &str, hints: &Hints) -> Result<Grid, Fault> {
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

    if moving_ai::is_header(lines[0]) {
        return moving_ai::split(lines);
    }
    let size = stated_size(lines[0].text);
    if size.is_empty() || lines.len() == 1 {
        return split_cells(lines, hints);
    }
    let first_row = lines[1..].iter().position(is_filled).unwrap_or(0) + 1;
    match split_cells(&lines[first_row..], hints) {
        Ok(grid) if grid.has_size(&size) => Ok(Grid {
            has_size_line: true,
            ..grid
        }),
        // The first line is too short to be a row.
        Ok(grid) if size.len() == 2 && grid.width() > lines[0].text.len() => {
            Err(lines[0].fault(MazeFault::WrongSize {
                width: grid.width(),
                height: grid.rows.len(),
            }))
        }
        _ => split_cells(lines, hints),
    }
}

fn split_cells(lines: &[Line], hints: &Hints) -> Result<Grid, Fault> {
    if let Some(cell_width) = thin_walls::cell_width(lines, &hints.marks) {
        thin_walls::split(lines, cell_width)
    } else if lists::are_in(lines, &hints.marks) {
        lists::split(lines)
    } else {
        rows::split(lines, hints)
    }
}

/// The one or two numbers of a line such as `5 7` or `5x7`, or none.
fn stated_size(line: &str) -> Vec<usize> {
    let words = line.split(|mark: char| mark.is_whitespace() || ",;xX×*".contains(mark));
    let mut size = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        match word.parse() {
            Ok(length @ 1..=Maze::LONGEST_SIDE) if size.len() < 2 => size.push(length),
            _ => return Vec::new(),
        }
    }
    size
}

impl FromStr for Maze {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Survey::of(text, &Hints::default())?.maze()
    }
}

/// In which order a cell's two numbers are given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axes {
    #[default]
    ColumnFirst,
    RowFirst,
}

impl Axes {
    pub fn of(rows_first: bool) -> Self {
        if rows_first {
            Self::RowFirst
        } else {
            Self::ColumnFirst
        }
    }
}

impl Maze {
    /// Gives a cell of plain floor its role.
    fn put(&mut self, cell: Cell, role: Role) -> Result<(), MazeFault> {
        match role {
            Role::Floor => {}
            Role::Wall => self.set(cell, Terrain::Wall),
            Role::Water => self.set(cell, Terrain::Water),
            Role::Cost(cost) => self.set(cell, Terrain::Floor(cost)),
            Role::Start if self.start.is_some() => return Err(MazeFault::SecondStart),
            Role::Start => self.start = Some(cell),
            Role::Goal if self.goals.len() == Self::MOST_GOALS => {
                return Err(MazeFault::TooManyGoals);
            }
            Role::Goal => self.goals.push(cell),
        }
        Ok(())
    }

    /// A cell typed as two numbers, if one can stand there.
    pub fn read_cell(&self, text: &str, axes: Axes) -> Result<Cell, MazeFault> {
        let numbers = pair(text).ok_or_else(|| MazeFault::NotACell(excerpt(text)))?;
        self.cell_given_as(numbers.into(), axes)
    }

    pub fn cell_given_as(
        &self,
        [first, second]: [usize; 2],
        axes: Axes,
    ) -> Result<Cell, MazeFault> {
        match axes {
            Axes::ColumnFirst => self.floor_cell(first, second),
            Axes::RowFirst => self.floor_cell(second, first),
        }
    }
}
