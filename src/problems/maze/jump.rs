//! Jump point search: A* on a maze whose moves run on until something forces a choice.
//!
//! On level ground with diagonals, many paths of equal cost differ only in the order of their moves. Taking diagonal
//! moves first picks one of them, and then only the cells just past a wall's end need to be nodes.

use std::f64::consts::SQRT_2;

use super::{Cell, Walk, walk::MOVES};
use crate::search::Problem;

/// The walk must have diagonals, in a maze that allows jumps.
pub struct Jumps<'a>(pub Walk<'a>);

/// The two straight moves that make up a diagonal one.
fn parts_of(diagonal: usize) -> [usize; 2] {
    [diagonal - 4, (diagonal - 3) % 4]
}

impl Jumps<'_> {
    #[inline]
    fn exits(&self, cell: Cell) -> u8 {
        self.0.exits.at(self.0.maze.index(cell))
    }

    /// The first goal or jump point straight ahead, in moves.
    #[inline]
    fn jump_straight(&self, from: Cell, way: usize) -> Option<i16> {
        let (dx, dy) = MOVES[way];
        let sideways = if dy == 0 { 0b1010 } else { 0b0101 };
        let stride = isize::from(dy) * self.0.maze.width().cast_signed() + isize::from(dx);
        let goals_ahead = self.0.goals.iter().filter(|&&goal| from.heading_to(goal) == (dx, dy));
        let to_goal = goals_ahead.map(|goal| (goal.x.abs_diff(from.x) + goal.y.abs_diff(from.y)).cast_signed()).min();

        let (mut index, mut moves) = (self.0.maze.index(from), 0);
        let mut exits = self.0.exits.at(index);
        while exits >> way & 1 == 1 {
            (index, moves) = (index.wrapping_add_signed(stride), moves + 1);
            let behind = std::mem::replace(&mut exits, self.0.exits.at(index));
            // A side that has just opened up could not be reached diagonally.
            if exits & !behind & sideways != 0 || to_goal == Some(moves) {
                return Some(moves);
            }
        }
        None
    }

    /// The first cell on the diagonal that is a goal, or from which a straight jump finds something.
    fn jump_diagonally(&self, from: Cell, way: usize) -> Option<i16> {
        let (mut cell, mut moves) = (from, 0);
        while self.exits(cell) >> way & 1 == 1 {
            (cell, moves) = (cell.offset(MOVES[way]), moves + 1);
            if self.is_goal(cell) || parts_of(way).iter().any(|&part| self.jump_straight(cell, part).is_some()) {
                return Some(moves);
            }
        }
        None
    }

    /// One bit for each way that is worth trying after arriving from `parent`.
    fn onward(&self, cell: Cell, parent: Option<Cell>) -> u8 {
        let arrival = parent.and_then(|parent| MOVES.iter().position(|&step| step == parent.heading_to(cell)));
        match arrival {
            None => u8::MAX,
            Some(way @ 4..) => parts_of(way).iter().fold(1 << way, |ways, part| ways | 1 << part),
            Some(way) => {
                let opened = self.exits(cell) & !self.exits(cell.offset(MOVES[way ^ 2]));
                let (right, left) = ((way + 1) % 4, (way + 3) % 4);
                let turn = |side: usize, diagonal: usize| (opened >> side & 1) * (1 << side | 1 << diagonal);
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
        let ways = self.onward(cell, parent) & self.exits(cell);
        for (way, (dx, dy)) in MOVES.into_iter().enumerate().filter(|(way, _)| ways >> way & 1 == 1) {
            let (jump, cost) =
                if way < 4 { (self.jump_straight(cell, way), 1.0) } else { (self.jump_diagonally(cell, way), SQRT_2) };
            if let Some(moves) = jump {
                visit(cell.offset((dx * moves, dy * moves)), cost * f64::from(moves));
            }
        }
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> f64 {
        self.0.estimate(cell)
    }
}
