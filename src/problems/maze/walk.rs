//! A maze as a search problem: which moves there are, what they cost, and how far the goal seems.

use std::f64::consts::SQRT_2;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Cell, Exits, Maze, Terrain, direction::Direction};
use crate::search::{Problem, bidirectional::Reversible, guarantee::Quality};

/// The heuristics for mazes: distances on an empty floor.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Distance {
    Manhattan,
    Octile,
    Euclidean,
    Chebyshev,
    Zero,
}

impl Distance {
    /// Returns the highest distance that is admissible for these moves.
    pub fn best(diagonal: bool) -> Self {
        if diagonal {
            Self::Octile
        } else {
            Self::Manhattan
        }
    }

    pub fn quality(self, diagonal: bool) -> Quality {
        if diagonal && self == Self::Manhattan {
            Quality::Overestimates
        } else {
            Quality::Consistent
        }
    }

    #[inline]
    pub fn between(self, a: Cell, b: Cell) -> f64 {
        let dx = a.x.abs_diff(b.x);
        let dy = a.y.abs_diff(b.y);
        let long = f64::from(dx.max(dy));
        let short = f64::from(dx.min(dy));
        match self {
            Self::Manhattan => long + short,
            Self::Octile => long - short + SQRT_2 * short,
            Self::Euclidean => (long * long + short * short).sqrt(),
            Self::Chebyshev => long,
            Self::Zero => 0.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Walk<'a> {
    pub maze: &'a Maze,
    pub exits: &'a Exits,
    pub start: Cell,
    pub goals: &'a [Cell],
    pub heuristic: Distance,
}

impl Walk<'_> {
    #[inline]
    fn cost(&self, direction: Direction, to: Cell) -> f64 {
        if !self.exits.is_level
            && let Terrain::Floor(toll) = self.maze.terrain[self.maze.index(to)]
        {
            return f64::from(toll) * direction.length();
        }
        direction.length()
    }
}

impl Problem for Walk<'_> {
    type State = Cell;

    fn start(&self) -> Cell {
        self.start
    }

    #[inline]
    fn is_goal(&self, cell: Cell) -> bool {
        self.goals.contains(&cell)
    }

    #[expect(clippy::inline_always, reason = "cells then stay in registers")]
    #[inline(always)]
    fn successors(&self, cell: Cell, _parent: Option<Cell>, mut visit: impl FnMut(Cell, f64)) {
        for direction in self.exits.at(self.maze.index(cell)).iter() {
            let to = cell.offset(direction.step());
            visit(to, self.cost(direction, to));
        }
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> f64 {
        let distances = self
            .goals
            .iter()
            .map(|&goal| self.heuristic.between(cell, goal));
        distances.reduce(f64::min).unwrap_or(0.0)
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.maze.terrain.len())
    }

    #[inline]
    fn number(&self, cell: Cell) -> usize {
        self.maze.index(cell)
    }
}

impl Reversible for Walk<'_> {
    fn goals(&self) -> &[Cell] {
        self.goals
    }

    fn predecessors(&self, cell: Cell, mut visit: impl FnMut(Cell, f64)) {
        for direction in Direction::all() {
            let from = cell.offset(direction.step());
            if !self.maze.contains(from) {
                continue;
            }
            let exits = self.exits.at(self.maze.index(from));
            if exits.contains(direction.opposite()) {
                visit(from, self.cost(direction, cell));
            }
        }
    }
}
