//! Jump point search: A* on a maze whose moves run on until something forces a choice.
//!
//! On level ground with diagonals, many paths of equal cost differ only in the order of their
//! moves. Taking diagonal moves first picks one of them, and then only the cells just past a wall's
//! end need to be nodes.

use super::{
    Cell, Walk,
    direction::{Direction, Directions},
};
use crate::search::Problem;

/// This problem is a walk that moves by jumps. It must have diagonals, in a maze that allows jumps.
pub struct Jumps<'a>(pub Walk<'a>);

/// Whether a side opens up on arriving in the straight `direction`. That side could not be reached
/// diagonally, so this is a jump point.
#[inline]
fn side_opens(direction: Direction, exits_behind: Directions, exits: Directions) -> bool {
    let sides = Directions::pair([direction.left(), direction.right()]);
    let opened = exits.without(exits_behind);
    !opened.intersection(sides).is_empty()
}

impl Jumps<'_> {
    #[inline]
    fn exits(&self, cell: Cell) -> Directions {
        self.0.exits.at(self.0.maze.index(cell))
    }

    /// The index of the cell one move on.
    #[inline]
    fn next_index(&self, index: usize, direction: Direction) -> usize {
        let (dx, dy) = direction.step();
        let width = self.0.maze.width().cast_signed();
        index.wrapping_add_signed(isize::from(dy) * width + isize::from(dx))
    }

    /// For each cell, the straight directions in which a jump point lies. Most looks ahead end at
    /// a wall, and this spares them.
    #[inline]
    fn jump_points_ahead(&self) -> &[Directions] {
        self.0
            .exits
            .jump_points_ahead
            .get_or_init(|| self.find_jump_points_ahead())
    }

    fn find_jump_points_ahead(&self) -> Vec<Directions> {
        let exits = self.0.exits;
        let cells = self.0.maze.terrain.len();
        let mut ahead = vec![Directions::NONE; cells];
        for direction in Direction::STRAIGHT {
            let (dx, dy) = direction.step();
            let leads_to_lower_indices = dx < 0 || dy < 0;
            for count in 0..cells {
                // The sweep runs against the direction, so each cell takes over what the next sees.
                let index = if leads_to_lower_indices {
                    count
                } else {
                    cells - 1 - count
                };
                if !exits.at(index).contains(direction) {
                    continue;
                }
                let next = self.next_index(index, direction);
                if ahead[next].contains(direction)
                    || side_opens(direction, exits.at(index), exits.at(next))
                {
                    ahead[index].insert(direction);
                }
            }
        }
        ahead
    }

    #[inline]
    fn is_in_line_with_a_goal(&self, cell: Cell) -> bool {
        let is_in_line = |goal: &Cell| goal.x == cell.x || goal.y == cell.y;
        self.0.goals.iter().any(is_in_line)
    }

    /// The moves to the nearest goal straight ahead, walls aside.
    fn moves_to_goal(&self, from: Cell, direction: Direction) -> Option<i16> {
        let is_ahead = |goal: &&Cell| from.heading_to(**goal) == direction.step();
        let moves = |goal: &Cell| goal.x.abs_diff(from.x) + goal.y.abs_diff(from.y);
        let nearest = self.0.goals.iter().filter(is_ahead).map(moves).min()?;
        Some(nearest.cast_signed())
    }

    /// The moves to the first goal or jump point straight ahead.
    #[inline]
    fn jump_straight(&self, from: Cell, direction: Direction) -> Option<i16> {
        let mut index = self.0.maze.index(from);
        let mut to_goal = None;
        if self.is_in_line_with_a_goal(from) {
            to_goal = self.moves_to_goal(from, direction);
        } else if !self.jump_points_ahead()[index].contains(direction) {
            return None;
        }

        let mut moves = 0;
        let mut exits = self.0.exits.at(index);
        while exits.contains(direction) {
            index = self.next_index(index, direction);
            moves += 1;
            let exits_behind = exits;
            exits = self.0.exits.at(index);
            if side_opens(direction, exits_behind, exits) || to_goal == Some(moves) {
                return Some(moves);
            }
        }
        None
    }

    /// The moves to the first cell on the diagonal that is a goal, or from which a straight jump
    /// finds something.
    #[inline]
    fn jump_diagonally(&self, from: Cell, direction: Direction) -> Option<i16> {
        let jump_points_ahead = self.jump_points_ahead();
        let parts = direction.parts();
        let mut cell = from;
        let mut moves = 0;
        while self.exits(cell).contains(direction) {
            cell = cell.offset(direction.step());
            moves += 1;
            let ahead = jump_points_ahead[self.0.maze.index(cell)];
            if !ahead.intersection(Directions::pair(parts)).is_empty() {
                return Some(moves);
            }
            if self.is_in_line_with_a_goal(cell) {
                let can_jump = |part| self.jump_straight(cell, part).is_some();
                if self.is_goal(cell) || parts.into_iter().any(can_jump) {
                    return Some(moves);
                }
            }
        }
        None
    }

    /// The directions that are worth trying after arriving from `parent`.
    fn onward(&self, cell: Cell, parent: Option<Cell>) -> Directions {
        let Some(parent) = parent else {
            return Directions::ALL;
        };
        let heading = Direction::of_step(parent.heading_to(cell));
        let mut onward = Directions::NONE;
        onward.insert(heading);
        if heading.is_diagonal() {
            for part in heading.parts() {
                onward.insert(part);
            }
            return onward;
        }
        let behind = cell.offset(heading.opposite().step());
        let opened = self.exits(cell).without(self.exits(behind));
        if opened.contains(heading.right()) {
            onward.insert(heading.right());
            onward.insert(heading.half_right());
        }
        if opened.contains(heading.left()) {
            onward.insert(heading.left());
            onward.insert(heading.left().half_right());
        }
        onward
    }

    /// Every cell along a path of jumps.
    pub fn fill_in(jump_points: &[Cell]) -> Vec<Cell> {
        let Some(&start) = jump_points.first() else {
            return Vec::new();
        };
        let mut cell = start;
        let mut cells = vec![start];
        for &target in jump_points {
            while cell != target {
                cell = cell.offset(cell.heading_to(target));
                cells.push(cell);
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
        let directions = self.onward(cell, parent).intersection(self.exits(cell));
        for direction in directions.iter() {
            let jump = if direction.is_diagonal() {
                self.jump_diagonally(cell, direction)
            } else {
                self.jump_straight(cell, direction)
            };
            if let Some(moves) = jump {
                let (dx, dy) = direction.step();
                let to = cell.offset((dx * moves, dy * moves));
                visit(to, direction.length() * f64::from(moves));
            }
        }
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> f64 {
        self.0.estimate(cell)
    }
}
