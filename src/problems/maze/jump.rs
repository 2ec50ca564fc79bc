//! Jump point search: A* on a maze whose moves run on until something forces a choice.
//!
//! On level ground with diagonals, many paths of equal cost differ only in the order of their
//! moves. Taking diagonal moves first picks one of them, and then only the cells just past a wall's
//! end need to be nodes.

use super::{
    Cell, Walk,
    direction::{Direction, Directions},
    jump_points::JumpPoints,
};
use crate::search::Problem;

/// This problem is a walk that moves by jumps. It must have diagonals, in a maze that allows jumps.
pub struct Jumps<'a>(pub Walk<'a>);

#[inline]
fn moved(cell: Cell, direction: Direction, moves: i16) -> Cell {
    let (dx, dy) = direction.step();
    cell.offset((dx * moves, dy * moves))
}

impl Jumps<'_> {
    #[inline]
    fn exits(&self, cell: Cell) -> Directions {
        self.0.exits.at(self.0.maze.index(cell))
    }

    /// Whether nothing blocks so many moves.
    fn is_clear(&self, from: Cell, direction: Direction, moves: i16) -> bool {
        (0..moves).all(|made| self.exits(moved(from, direction, made)).contains(direction))
    }

    /// The fewest moves, up to `most`, after which a goal is reached or is in plain sight straight ahead.
    fn moves_to_a_goal(&self, from: Cell, direction: Direction, most: i16) -> Option<i16> {
        let moves_to = |&goal: &Cell| {
            let across = goal.x.abs_diff(from.x).cast_signed();
            let down = goal.y.abs_diff(from.y).cast_signed();
            let moves = if direction.is_diagonal() {
                across.min(down)
            } else {
                across.max(down)
            };
            if moves > most
                || from.heading_to(goal) != direction.step()
                || !self.is_clear(from, direction, moves)
            {
                return None;
            }
            let turn = moved(from, direction, moves);
            let last_stretch = Direction::of_step(turn.heading_to(goal));
            (turn == goal || self.is_clear(turn, last_stretch, across.max(down) - moves))
                .then_some(moves)
        };
        self.0.goals.iter().filter_map(moves_to).min()
    }

    #[inline]
    fn towards_goals(&self, cell: Cell) -> Directions {
        let mut directions = Directions::NONE;
        for &goal in self.0.goals.iter().filter(|&&goal| goal != cell) {
            directions.insert(Direction::of_step(cell.heading_to(goal)));
        }
        directions
    }

    /// The directions that are worth trying after arriving from `parent`.
    #[inline]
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

    #[inline]
    fn successors(&self, cell: Cell, parent: Option<Cell>, mut visit: impl FnMut(Cell, f64)) {
        let Walk { maze, exits, .. } = self.0;
        let points = exits
            .jump_points
            .get_or_init(|| JumpPoints::of(maze, &exits.of_cells));
        let index = maze.index(cell);
        let towards_points = points.ahead_of(index);
        let towards_goals = self.towards_goals(cell);
        let promising = towards_points.union(towards_goals);
        for direction in self.onward(cell, parent).intersection(promising).iter() {
            let mut jump = None;
            if towards_points.contains(direction) {
                jump = Some(points.moves_to_next(index, direction));
            }
            if towards_goals.contains(direction) {
                jump = self
                    .moves_to_a_goal(cell, direction, jump.unwrap_or(i16::MAX))
                    .or(jump);
            }
            if let Some(moves) = jump {
                visit(
                    moved(cell, direction, moves),
                    direction.length() * f64::from(moves),
                );
            }
        }
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> f64 {
        self.0.estimate(cell)
    }

    fn state_count(&self) -> Option<usize> {
        self.0.state_count()
    }

    #[inline]
    fn number(&self, cell: Cell) -> usize {
        self.0.number(cell)
    }
}
