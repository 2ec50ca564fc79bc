//! A maze as a search problem: which moves there are, what they cost, and how far the goal seems.

use std::{f64::consts::SQRT_2, sync::OnceLock};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Cell, Maze, Terrain};
use crate::search::{Problem, bidirectional::Reversible, guarantee::Quality};

/// Left, up, right, down; then the diagonals, each between the straight move of its number and the next.
pub(super) const MOVES: [(i16, i16); 8] = [
    (-1, 0),
    (0, -1),
    (1, 0),
    (0, 1),
    (-1, -1),
    (1, -1),
    (1, 1),
    (-1, 1),
];

/// The numbers of the [`MOVES`] whose bits are set, the lowest first.
#[inline]
pub(super) fn ways_in(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let way = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(way)
    })
}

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
    /// The highest that is admissible for these moves.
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
    fn between(self, a: Cell, b: Cell) -> f64 {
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

/// For each cell, one bit for each of [`MOVES`] that is allowed from it. Worked out once for all searches of a maze.
pub struct Exits {
    of_cells: Vec<u8>,
    /// On level ground a move's cost needs no look at the terrain, which on a large map is seldom in the cache.
    is_level: bool,
    /// What jump point search keeps of the maze, once it has run.
    pub(super) sights: OnceLock<Vec<u8>>,
}

impl Exits {
    pub fn of(maze: &Maze, diagonal: bool) -> Self {
        let exits = |from: Cell| {
            let here = maze.terrain(from);
            let can_enter = |step| match maze.terrain(from.offset(step)) {
                Terrain::Wall => false,
                Terrain::Water => here == Terrain::Water,
                Terrain::Floor(_) => here != Terrain::Wall,
            };
            let straight = |way: usize| {
                can_enter(MOVES[way]) && !maze.is_fenced(from, from.offset(MOVES[way]))
            };
            let mut exits = (0..4).fold(0, |exits, way| exits | u8::from(straight(way)) << way);
            for way in (0..4).filter(|_| diagonal) {
                // No diagonal passes a wall's corner.
                let to = from.offset(MOVES[way + 4]);
                let is_clear = |side: usize| {
                    exits >> side & 1 == 1 && !maze.is_fenced(from.offset(MOVES[side]), to)
                };
                exits |=
                    u8::from(can_enter(MOVES[way + 4]) && is_clear(way) && is_clear((way + 1) % 4))
                        << (way + 4);
            }
            exits
        };
        Self {
            of_cells: maze.cells().map(exits).collect(),
            is_level: maze.is_level(),
            sights: OnceLock::new(),
        }
    }

    #[inline]
    pub(super) fn at(&self, index: usize) -> u8 {
        self.of_cells[index]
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
    fn cost(&self, way: usize, to: Cell) -> f64 {
        const LENGTHS: &[f64] = &[1.0, SQRT_2];
        if !self.exits.is_level
            && let Terrain::Floor(toll) = self.maze.terrain[self.maze.index(to)]
        {
            return f64::from(toll) * LENGTHS[way / 4];
        }
        LENGTHS[way / 4]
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
        for way in ways_in(self.exits.at(self.maze.index(cell))) {
            let to = cell.offset(MOVES[way]);
            visit(to, self.cost(way, to));
        }
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> f64 {
        self.goals
            .iter()
            .map(|&goal| self.heuristic.between(cell, goal))
            .reduce(f64::min)
            .unwrap_or(0.0)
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
        for (way, &step) in MOVES.iter().enumerate() {
            let from = cell.offset(step);
            let opposite = way ^ 2;
            if self.maze.contains(from) && self.exits.at(self.maze.index(from)) >> opposite & 1 == 1
            {
                visit(from, self.cost(way, cell));
            }
        }
    }
}
