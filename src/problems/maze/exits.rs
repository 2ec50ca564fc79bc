//! Which moves a maze allows from each cell.

use std::sync::OnceLock;

use super::{
    Cell, Maze, Terrain,
    direction::{Direction, Directions},
    jump_points::JumpPoints,
};

/// The moves allowed from each cell, worked out once for all searches of a maze.
pub struct Exits {
    pub(super) of_cells: Vec<Directions>,
    /// This tells whether the ground is level. If so, a move's cost needs no look at the terrain,
    /// which on a large map is seldom in the cache.
    pub(super) is_level: bool,
    /// What jump point search keeps of the maze, once it has run.
    pub(super) jump_points: OnceLock<JumpPoints>,
}

impl Exits {
    pub fn of(maze: &Maze, diagonal: bool) -> Self {
        let of_cells = maze.cells().map(|cell| {
            let straight = straight_exits(maze, cell);
            if diagonal {
                with_diagonals(maze, cell, straight)
            } else {
                straight
            }
        });
        Self {
            of_cells: of_cells.collect(),
            is_level: maze.is_level(),
            jump_points: OnceLock::new(),
        }
    }

    #[inline]
    pub(super) fn at(&self, index: usize) -> Directions {
        self.of_cells[index]
    }
}

fn straight_exits(maze: &Maze, from: Cell) -> Directions {
    let mut exits = Directions::NONE;
    for direction in Direction::STRAIGHT {
        let to = from.offset(direction.step());
        if can_enter(maze.terrain(from), maze.terrain(to)) && !maze.has_wall_between(from, to) {
            exits.insert(direction);
        }
    }
    exits
}

/// Adds the diagonal exits. None passes a wall's corner, so both ways round it must be clear.
fn with_diagonals(maze: &Maze, from: Cell, straight: Directions) -> Directions {
    let mut exits = straight;
    for diagonal in Direction::STRAIGHT.map(Direction::half_right) {
        let to = from.offset(diagonal.step());
        let is_clear = |first: Direction| {
            straight.contains(first) && !maze.has_wall_between(from.offset(first.step()), to)
        };
        let [one, other] = diagonal.parts();
        if can_enter(maze.terrain(from), maze.terrain(to)) && is_clear(one) && is_clear(other) {
            exits.insert(diagonal);
        }
    }
    exits
}

fn can_enter(from: Terrain, to: Terrain) -> bool {
    match to {
        Terrain::Wall => false,
        Terrain::Water => from == Terrain::Water,
        Terrain::Floor(_) => from != Terrain::Wall,
    }
}
