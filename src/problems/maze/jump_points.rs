//! Where a maze's jump points are, goals aside.
//!
//! This depends on the walls alone, so it is worked out once for all searches of a maze. It keeps
//! two bytes a cell. A table of the distances themselves outgrows the cache, and is slower.

use super::{
    Maze,
    direction::{Direction, Directions},
};

#[derive(Clone, Copy)]
struct Outlook {
    /// The directions in which a jump point lies before any wall.
    ahead: Directions,
    /// The directions in which a jump ends here.
    stops: Directions,
}

pub(super) struct JumpPoints {
    cells: Vec<Outlook>,
    /// How one move in each direction changes a cell's index.
    strides: [isize; Direction::COUNT],
}

impl JumpPoints {
    pub fn of(maze: &Maze, exits: &[Directions]) -> Self {
        let blind = Outlook {
            ahead: Directions::NONE,
            stops: Directions::NONE,
        };
        let mut points = Self {
            cells: vec![blind; maze.terrain.len()],
            strides: [0; Direction::COUNT],
        };
        // The straight directions come first, and the diagonal ones build on them.
        for direction in Direction::all() {
            let (dx, dy) = direction.step();
            points.strides[direction.place()] =
                isize::from(dy) * maze.width().cast_signed() + isize::from(dx);
            points.sweep(exits, direction);
        }
        points
    }

    /// Goes against the direction, so that each cell takes over what the next one sees.
    fn sweep(&mut self, exits: &[Directions], direction: Direction) {
        let stride = self.strides[direction.place()];
        let cells = self.cells.len();
        for count in 0..cells {
            let index = if stride < 0 { count } else { cells - 1 - count };
            if !exits[index].contains(direction) {
                continue;
            }
            let next = index.wrapping_add_signed(stride);
            let ahead = self.cells[next].ahead;
            let stops = if direction.is_diagonal() {
                !ahead
                    .intersection(Directions::pair(direction.parts()))
                    .is_empty()
            } else {
                side_opens(direction, exits[index], exits[next])
            };
            if stops {
                self.cells[next].stops.insert(direction);
            }
            if stops || ahead.contains(direction) {
                self.cells[index].ahead.insert(direction);
            }
        }
    }

    #[inline]
    pub fn ahead_of(&self, index: usize) -> Directions {
        self.cells[index].ahead
    }

    /// The moves to the first jump point in a direction that has one ahead.
    #[inline]
    pub fn moves_to_next(&self, mut index: usize, direction: Direction) -> i16 {
        let mut moves = 0;
        loop {
            index = index.wrapping_add_signed(self.strides[direction.place()]);
            moves += 1;
            if self.cells[index].stops.contains(direction) {
                return moves;
            }
        }
    }
}

/// Whether a side opens up on arriving in the straight `direction`. That side could not be reached
/// diagonally, so this is a jump point.
fn side_opens(direction: Direction, exits_behind: Directions, exits: Directions) -> bool {
    let sides = Directions::pair([direction.left(), direction.right()]);
    let opened = exits.without(exits_behind);
    !opened.intersection(sides).is_empty()
}
