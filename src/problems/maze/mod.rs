//! Mazes on a grid, with solid cells or with thin walls between cells.

mod direction;
mod edit;
mod exits;
mod generate;
mod jump;
mod jump_points;
mod read;
mod scenario;
#[cfg(test)]
mod tests;
mod walk;
mod write;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use edit::{Brush, Marker};
pub use generate::{Style, generate};
pub use jump::Jumps;
pub use read::{Axes, Form, Hints, Marks, Role, Spacing, Survey};
pub use scenario::{Scenario, read_scenarios};

pub use exits::Exits;
pub use walk::{Distance, Walk};

const COURSE: &str = "\
+---+---+---+---+---+
| # |           | # |
+---+   +   +---+---+
| S             | # |
+---+   +   +---+---+
| # |   |         G |
+---+---+---+---+---+
";

/// A cell is a place in the grid, with (0, 0) at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "[u16; 2]", from = "[u16; 2]")]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

impl Cell {
    /// Makes the cell in column `x` and row `y`.
    pub fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Returns the cell at this offset. Off the top or left, it wraps to a cell that no maze has.
    #[inline]
    #[must_use]
    pub fn offset(self, (dx, dy): (i16, i16)) -> Self {
        Self {
            x: self.x.wrapping_add_signed(dx),
            y: self.y.wrapping_add_signed(dy),
        }
    }

    /// The single step, straight or diagonal, that leads towards `other`.
    #[inline]
    pub fn heading_to(self, other: Self) -> (i16, i16) {
        // As numbers, `Less`, `Equal` and `Greater` are −1, 0 and 1.
        (other.x.cmp(&self.x) as i16, other.y.cmp(&self.y) as i16)
    }
}

impl From<[u16; 2]> for Cell {
    fn from([x, y]: [u16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terrain {
    Wall,
    /// Floor costs this much to enter, from 1 to 9.
    Floor(u8),
    /// Water can be entered only from water.
    Water,
}

impl Terrain {
    pub const PLAIN: Self = Self::Floor(1);
}

/// The thin walls that a cell owns. Those to its left and above belong to its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThinWalls {
    pub right: bool,
    pub below: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MazeFault {
    Empty,
    TooLarge {
        width: usize,
        height: usize,
    },
    UnknownMarks(Vec<String>),
    /// Nothing shows whether 1 is a wall or a cost.
    AmbiguousOnes,
    /// Nothing shows whether the spaces are floor.
    AmbiguousSpaces,
    BadMarks(String),
    /// A row has more or fewer cells than most.
    OddRow {
        text: String,
        found: usize,
        wanted: usize,
    },
    /// The maze has this size, but its first line gives another.
    WrongSize {
        width: usize,
        height: usize,
    },
    /// A mark stands where a drawing with thin walls cannot have it.
    Misplaced(String),
    PostsOutOfLine {
        found: usize,
        wanted: usize,
    },
    NoBottomWall,
    /// A row is not as wide as the Moving AI header says.
    NotAsWide {
        found: usize,
        width: usize,
    },
    RowCount {
        found: usize,
        wanted: usize,
    },
    BadHeader(String),
    SecondStart,
    NoStart,
    NoGoal,
    TooManyGoals,
    NotACell(String),
    Outside {
        x: usize,
        y: usize,
        width: usize,
        height: usize,
    },
    InWall(Cell),
    BadScenario(String),
    OtherMap {
        width: usize,
        height: usize,
    },
    CannotJump,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    width: usize,
    height: usize,
    terrain: Vec<Terrain>,
    /// This list is empty unless the maze has thin walls.
    thin_walls: Vec<ThinWalls>,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

impl Maze {
    pub const LONGEST_SIDE: usize = 2048;
    /// The number of goals is limited because h looks at every goal.
    pub const MOST_GOALS: usize = 256;

    fn check_size(width: usize, height: usize) -> Result<(), MazeFault> {
        if width == 0 || height == 0 {
            return Err(MazeFault::Empty);
        }
        if width.max(height) > Self::LONGEST_SIDE {
            return Err(MazeFault::TooLarge { width, height });
        }
        Ok(())
    }

    fn filled(width: usize, height: usize, terrain: Terrain) -> Result<Self, MazeFault> {
        Self::check_size(width, height)?;
        Ok(Self {
            width,
            height,
            terrain: vec![terrain; width * height],
            thin_walls: Vec::new(),
            start: None,
            goals: Vec::new(),
        })
    }

    /// The course's maze: S1 to S9 in three rows, the entrance S0 left of S4, and the exit Sg
    /// beside S9.
    pub fn course() -> Self {
        COURSE.parse().expect("a test reads the course's maze")
    }

    /// Tells whether the maze has the course's outline, whatever its passages.
    pub fn has_names(&self) -> bool {
        const OUTLINE: [&str; 3] = ["#...#", "....#", "#...."];
        if !self.has_thin_walls() || self.width != OUTLINE[0].len() {
            return false;
        }
        let walls = self.terrain.iter().map(|&terrain| terrain == Terrain::Wall);
        walls.eq(OUTLINE.concat().chars().map(|mark| mark == '#'))
    }

    pub fn name(&self, cell: Cell) -> String {
        if !self.has_names() {
            return cell.to_string();
        }
        match cell.x {
            0 => "S0".into(),
            4 => "Sg".into(),
            x => format!("S{}", cell.y * 3 + x),
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn contains(&self, cell: Cell) -> bool {
        usize::from(cell.x) < self.width && usize::from(cell.y) < self.height
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.y) * self.width + usize::from(cell.x)
    }

    /// Lists the cells row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width as u16;
        (0..self.height as u16).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    /// Returns a cell's terrain. Outside the maze all is wall.
    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        if self.contains(cell) {
            self.terrain[self.index(cell)]
        } else {
            Terrain::Wall
        }
    }

    pub fn has_thin_walls(&self) -> bool {
        !self.thin_walls.is_empty()
    }

    /// Whether a thin wall stands between two cells side by side, both in the maze.
    pub fn has_wall_between(&self, a: Cell, b: Cell) -> bool {
        let owner = self.index(a).min(self.index(b));
        let Some(walls) = self.thin_walls.get(owner) else {
            return false;
        };
        if a.y == b.y { walls.right } else { walls.below }
    }

    /// Whether every cell costs the same to enter.
    pub fn is_level(&self) -> bool {
        self.terrain
            .iter()
            .all(|terrain| !matches!(terrain, Terrain::Floor(2..)))
    }

    /// Tells whether the maze is only plain floor and solid walls, as jump point search needs.
    pub fn allows_jumps(&self) -> bool {
        let is_plain = |&terrain: &Terrain| terrain == Terrain::Wall || terrain == Terrain::PLAIN;
        !self.has_thin_walls() && self.terrain.iter().all(is_plain)
    }

    /// The cell at (x, y), if one can stand there.
    pub fn floor_cell(&self, x: usize, y: usize) -> Result<Cell, MazeFault> {
        if x >= self.width || y >= self.height {
            return Err(MazeFault::Outside {
                x,
                y,
                width: self.width,
                height: self.height,
            });
        }
        let cell = Cell::new(x as u16, y as u16);
        if self.terrain(cell) == Terrain::Wall {
            Err(MazeFault::InWall(cell))
        } else {
            Ok(cell)
        }
    }

    /// Returns the start, after checking that there is one and that the number of goals is allowed.
    pub fn checked_start(&self) -> Result<Cell, MazeFault> {
        let start = self.start.ok_or(MazeFault::NoStart)?;
        match self.goals.len() {
            0 => Err(MazeFault::NoGoal),
            1..=Self::MOST_GOALS => Ok(start),
            _ => Err(MazeFault::TooManyGoals),
        }
    }
}
