//! Additive pattern databases.
//!
//! The tiles are split into groups. For every placement of a group, a table holds the fewest moves *of that group's
//! tiles* that bring it home. No move is counted twice, so the sum over the groups never overestimates.
//!
//! A table knows tiles only by their home cells, so it serves every goal with the blank in the same place. Turning
//! the board leaves three such places: a corner, an edge, and the inside.

use std::sync::Arc;

use rayon::prelude::*;

use super::Board;
use crate::{
    problems::symmetry::Symmetry,
    search::{Halt, progress::Progress},
};

/// Home cells. The first group loses the one that is the blank's.
const GROUPS_3X3: &[&[usize]] = &[&[0, 1, 2, 3, 4], &[5, 6, 7, 8]];
const GROUPS_4X4: &[&[usize]] = &[
    &[0, 1, 4, 5, 8, 9, 12],
    &[2, 3, 6, 7, 10, 11],
    &[13, 14, 15],
];

/// A placement is an index with four bits for each tile's cell.
const CELL_BITS: usize = 4;

pub struct PatternDb {
    side: usize,
    blank_home: usize,
    tables: Vec<Vec<u8>>,
}

impl PatternDb {
    /// Which database serves `goal`: its side, and the lowest cell that turning can bring its blank to.
    pub fn key(goal: Board) -> (usize, usize) {
        let cells = Symmetry::all().map(|symmetry| symmetry.apply(goal.blank(), goal.side()));
        (goal.side(), cells.min().unwrap_or(0))
    }

    pub fn build(goal: Board, progress: &Progress) -> Result<Self, Halt> {
        let (side, blank_home) = Self::key(goal);
        let groups = groups(side, blank_home);
        let placements = |tiles: usize| {
            (0..tiles)
                .map(|placed| (side * side - placed) as u64)
                .product::<u64>()
        };
        progress.begin(groups.iter().map(|homes| placements(homes.len())).sum());
        let tables = groups
            .par_iter()
            .map(|homes| fill_table(side, homes, blank_home, progress));
        Ok(Self {
            side,
            blank_home,
            tables: tables.collect::<Result<_, _>>()?,
        })
    }

    pub fn serves(&self, goal: Board) -> bool {
        (self.side, self.blank_home) == Self::key(goal)
    }

    /// The groups come first, so that tables made for other groups are never taken for these.
    pub fn to_bytes(&self) -> Vec<u8> {
        let heading = heading(self.side, self.blank_home);
        [&heading]
            .into_iter()
            .chain(&self.tables)
            .map(Vec::as_slice)
            .collect::<Vec<_>>()
            .concat()
    }

    /// `None` if `bytes` has the wrong length or the wrong groups.
    pub fn from_bytes(goal: Board, bytes: &[u8]) -> Option<Self> {
        let (side, blank_home) = Self::key(goal);
        let mut bytes = bytes.strip_prefix(&heading(side, blank_home)[..])?;
        let table =
            |homes: &Vec<usize>| Some(bytes.split_off(..1 << (CELL_BITS * homes.len()))?.to_vec());
        let tables = groups(side, blank_home)
            .iter()
            .map(table)
            .collect::<Option<_>>()?;
        bytes.is_empty().then_some(Self {
            side,
            blank_home,
            tables,
        })
    }
}

fn heading(side: usize, blank_home: usize) -> Vec<u8> {
    groups(side, blank_home)
        .concat()
        .into_iter()
        .map(|home| home as u8)
        .collect()
}

fn groups(side: usize, blank_home: usize) -> Vec<Vec<usize>> {
    let groups = if side == 3 { GROUPS_3X3 } else { GROUPS_4X4 };
    groups
        .iter()
        .map(|homes| {
            homes
                .iter()
                .copied()
                .filter(|&home| home != blank_home)
                .collect()
        })
        .collect()
}

/// Breadth-first from the home placement. Other tiles move for free, so a state is a placement with the set of cells
/// that the blank can wander to. Sweeping the placements in order keeps the memory accesses close together.
fn fill_table(
    side: usize,
    homes: &[usize],
    blank_home: usize,
    progress: &Progress,
) -> Result<Vec<u8>, Halt> {
    const SWEEP: usize = 1 << 16;
    let all_cells = ((1_u32 << (side * side)) - 1) as u16;
    let left_column = (0..side).fold(0_u16, |cells, row| cells | 1 << (row * side));
    let right_column = left_column << (side - 1);
    let beside = |cells: u16| {
        ((cells & !left_column) >> 1 | (cells & !right_column) << 1 | cells >> side | cells << side)
            & all_cells
    };

    let length = 1 << (CELL_BITS * homes.len());
    let mut moves = vec![u8::MAX; length];
    let mut seen = vec![0_u16; length];
    let mut frontier = vec![0_u16; length];
    let mut next = vec![0_u16; length];
    frontier[homes
        .iter()
        .rev()
        .fold(0, |index, home| index << CELL_BITS | home)] = 1 << blank_home;

    for distance in 0..u8::MAX {
        let mut has_spread = false;
        for first in (0..length).step_by(SWEEP) {
            let mut placed = 0;
            for (index, blanks) in (first..).zip(&mut frontier[first..length.min(first + SWEEP)]) {
                if *blanks == 0 {
                    continue;
                }
                let mut region = std::mem::take(blanks) & !seen[index];
                if region == 0 {
                    continue;
                }
                let tiles = (0..homes.len())
                    .map(|tile| (tile * CELL_BITS, index >> (tile * CELL_BITS) & 0xF));
                let free = tiles
                    .clone()
                    .fold(all_cells, |free, (_, cell)| free & !(1 << cell));
                while beside(region) & free & !region != 0 {
                    region |= beside(region) & free;
                }
                if seen[index] == 0 {
                    moves[index] = distance;
                    placed += 1;
                }
                seen[index] |= region;
                has_spread = true;
                for (shift, cell) in tiles {
                    let mut targets = beside(1 << cell) & region;
                    while targets != 0 {
                        next[index ^ (cell ^ targets.trailing_zeros() as usize) << shift] |=
                            1 << cell;
                        targets &= targets - 1;
                    }
                }
            }
            progress.advance(placed)?;
        }
        if !has_spread {
            break;
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    Ok(moves)
}

/// A database turned to fit one goal.
pub(super) struct PatternLookup {
    database: Arc<PatternDb>,
    /// For each cell and tile, its share of every table's index, for two views of the board.
    shares: Box<[[[u64; 2]; 32]; 16]>,
}

impl PatternLookup {
    /// Where the blank's home lies on a line of symmetry, the mirrored board gives a second estimate for free.
    pub fn new(database: Arc<PatternDb>, goal: Board) -> Self {
        let side = database.side;
        let homes = groups(side, database.blank_home).concat();
        let views: Vec<_> = Symmetry::all()
            .filter(|view| view.apply(goal.blank(), side) == database.blank_home)
            .collect();
        let mut shares = Box::new([[[0; 2]; 32]; 16]);
        for (slot, view) in [views[0], views[views.len() - 1]].into_iter().enumerate() {
            for (home, tile) in goal.placed_tiles() {
                let place = homes
                    .iter()
                    .position(|&cell| cell == view.apply(home, side))
                    .unwrap_or(0);
                for (cell, shares) in shares.iter_mut().enumerate().take(goal.cells()) {
                    shares[usize::from(tile)][slot] =
                        (view.apply(cell, side) as u64) << (place * CELL_BITS);
                }
            }
        }
        Self { database, shares }
    }

    #[inline]
    pub fn estimate(&self, board: Board) -> u32 {
        let mut indices = board.fold_cells([0, 0], |sum, cell, tile| {
            let share = self.shares[cell][tile];
            [sum[0] | share[0], sum[1] | share[1]]
        });
        let mut sums = [0, 0];
        for table in &self.database.tables {
            for (sum, index) in sums.iter_mut().zip(&mut indices) {
                *sum += u32::from(table[*index as usize & (table.len() - 1)]);
                *index >>= table.len().trailing_zeros();
            }
        }
        sums[0].max(sums[1])
    }
}
