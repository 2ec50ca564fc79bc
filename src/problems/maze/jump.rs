//! Jump point search: A* on a maze whose moves run on until something forces a choice.
//!
//! On level ground with diagonals, many paths of equal cost differ only in the order of their moves. Taking diagonal
//! moves first picks one of them, and then only the cells just past a wall's end need to be nodes.

use std::f64::consts::SQRT_2;

use super::{
    Cell, Walk,
    walk::{MOVES, ways_in},
};
use crate::search::Problem;

/// The walk must have diagonals, in a maze that allows jumps.
pub struct Jumps<'a>(pub Walk<'a>);

/// The two straight moves that make up a diagonal one.
fn parts_of(diagonal: usize) -> [usize; 2] {
    [diagonal - 4, (diagonal - 3) % 4]
}

/// Whether a side opens up on arriving by `way`. That side could not be reached diagonally, so this is a jump point.
#[inline]
fn opens_up(way: usize, exits_behind: u8, exits: u8) -> bool {
    exits & !exits_behind & 0b1010 >> (way % 2) != 0
}

impl Jumps<'_> {
    #[inline]
    fn exits(&self, cell: Cell) -> u8 {
        self.0.exits.at(self.0.maze.index(cell))
    }

    /// How far one move changes a cell's index.
    #[inline]
    fn stride(&self, way: usize) -> isize {
        isize::from(MOVES[way].1) * self.0.maze.width().cast_signed() + isize::from(MOVES[way].0)
    }

    /// For each cell, one bit for each straight way along which a jump point lies. Most looks ahead end at a wall,
    /// and this spares them.
    #[inline]
    fn sights(&self) -> &[u8] {
        let exits = self.0.exits;
        exits.sights.get_or_init(|| {
            let mut sights = vec![0; self.0.maze.terrain.len()];
            for way in 0..4 {
                // Against the way, so that each cell can take over what the next one sees.
                for count in 0..sights.len() {
                    let index = if way < 2 {
                        count
                    } else {
                        sights.len() - 1 - count
                    };
                    if exits.at(index) >> way & 1 == 1 {
                        let next = index.wrapping_add_signed(self.stride(way));
                        sights[index] |= (sights[next]
                            | u8::from(opens_up(way, exits.at(index), exits.at(next))) << way)
                            & 1 << way;
                    }
                }
            }
            sights
        })
    }

    #[inline]
    fn is_in_line_with_a_goal(&self, cell: Cell) -> bool {
        self.0
            .goals
            .iter()
            .any(|goal| goal.x == cell.x || goal.y == cell.y)
    }

    /// The first goal or jump point straight ahead, in moves.
    #[inline]
    fn jump_straight(&self, from: Cell, way: usize) -> Option<i16> {
        let mut index = self.0.maze.index(from);
        let mut moves = 0;
        let mut to_goal = None;
        if self.is_in_line_with_a_goal(from) {
            let ahead = self
                .0
                .goals
                .iter()
                .filter(|&&goal| from.heading_to(goal) == MOVES[way]);
            to_goal = ahead
                .map(|goal| (goal.x.abs_diff(from.x) + goal.y.abs_diff(from.y)).cast_signed())
                .min();
        } else if self.sights()[index] >> way & 1 == 0 {
            return None;
        }

        let mut exits = self.0.exits.at(index);
        while exits >> way & 1 == 1 {
            index = index.wrapping_add_signed(self.stride(way));
            moves = moves + 1;
            let behind = std::mem::replace(&mut exits, self.0.exits.at(index));
            if opens_up(way, behind, exits) || to_goal == Some(moves) {
                return Some(moves);
            }
        }
        None
    }

    /// The first cell on the diagonal that is a goal, or from which a straight jump finds something.
    #[inline]
    fn jump_diagonally(&self, from: Cell, way: usize) -> Option<i16> {
        let sights = self.sights();
        let [one, other] = parts_of(way);
        let sees_a_goal = |cell| {
            self.is_goal(cell)
                || self
                    .jump_straight(cell, one)
                    .or(self.jump_straight(cell, other))
                    .is_some()
        };
        let mut cell = from;
        let mut moves = 0;
        while self.exits(cell) >> way & 1 == 1 {
            cell = cell.offset(MOVES[way]);
            moves = moves + 1;
            let sees_a_jump_point = sights[self.0.maze.index(cell)] & (1 << one | 1 << other) != 0;
            if sees_a_jump_point || self.is_in_line_with_a_goal(cell) && sees_a_goal(cell) {
                return Some(moves);
            }
        }
        None
    }

    /// One bit for each way that is worth trying after arriving from `parent`.
    fn onward(&self, cell: Cell, parent: Option<Cell>) -> u8 {
        /// The number of each move, by its dy + 1 and its dx + 1.
        const WAYS: [[usize; 3]; 3] = [[4, 1, 5], [0, 0, 2], [7, 3, 6]];
        let heading = parent.map(|parent| parent.heading_to(cell));
        match heading.map(|(dx, dy)| WAYS[(dy + 1) as usize][(dx + 1) as usize]) {
            None => u8::MAX,
            Some(way @ 4..) => parts_of(way)
                .iter()
                .fold(1 << way, |ways, part| ways | 1 << part),
            Some(way) => {
                let opened = self.exits(cell) & !self.exits(cell.offset(MOVES[way ^ 2]));
                let right = (way + 1) % 4;
                let left = (way + 3) % 4;
                let turn = |side: usize, diagonal: usize| {
                    (opened >> side & 1) * (1 << side | 1 << diagonal)
                };
                1 << way | turn(right, way + 4) | turn(left, left + 4)
            }
        }
    }

    /// Every cell along a path of jumps.
    pub fn fill_in(jump_points: &[Cell]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = jump_points.first().copied().into_iter().collect();
        for &target in jump_points {
            while let Some(last) = cells.last().copied().filter(|&last| last != target) {
                cells.push(last.offset(last.heading_to(target)));
            }
        }
        cells
    }
}

impl Problem for Jumps<'_> {
    type State = Cell;

    fn start(&self) -> Cell {
        self.0.start
    }

    #[inline]
    fn is_goal(&self, cell: Cell) -> bool {
        self.0.is_goal(cell)
    }

    fn successors(&self, cell: Cell, parent: Option<Cell>, mut visit: impl FnMut(Cell, f64)) {
        for way in ways_in(self.onward(cell, parent) & self.exits(cell)) {
            let (dx, dy) = MOVES[way];
            let (jump, cost) = if way < 4 {
                (self.jump_straight(cell, way), 1.0)
            } else {
                (self.jump_diagonally(cell, way), SQRT_2)
            };
            if let Some(moves) = jump {
                visit(
                    cell.offset((dx * moves, dy * moves)),
                    cost * f64::from(moves),
                );
            }
        }
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> f64 {
        self.0.estimate(cell)
    }
}
