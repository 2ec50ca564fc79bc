//! Additive pattern databases.
//!
//! The tiles are split into groups. For every placement of a group, a table holds the fewest moves
//! *of that group's tiles* that bring it home. No move is counted twice, so the sum over the groups
//! never overestimates.
//!
//! A table knows tiles only by their home cells, so it serves every goal with the blank in the same
//! place. Turning the board leaves three such places: a corner, an edge, and the inside.

mod fill;

use std::sync::Arc;

use rayon::prelude::*;

use super::Board;
use crate::{
    problems::symmetry::Symmetry,
    search::{Halt, progress::Progress},
};
use fill::fill_table;

/// Each group lists its tiles' home cells. The first group loses the one that is the blank's.
const GROUPS_3X3: &[&[usize]] = &[&[0, 1, 2, 3, 4], &[5, 6, 7, 8]];
/// These groups generate the fewest nodes of six groupings tried on Korf's 100 boards. The worst
/// generates six times as many.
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
    /// Which database serves `goal`: its side, and the lowest cell that turning can bring its blank
    /// to.
    pub fn key(goal: Board) -> (usize, usize) {
        let cells = Symmetry::all().map(|symmetry| symmetry.apply(goal.blank(), goal.side()));
        (goal.side(), cells.min().unwrap_or(0))
    }

    pub fn build(goal: Board, progress: &Progress) -> Result<Self, Halt> {
        let (side, blank_home) = Self::key(goal);
        let groups = groups(side, blank_home);
        let placements = groups
            .iter()
            .map(|homes| placement_count(side, homes.len()));
        progress.begin(placements.sum());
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

    /// Writes the groups and then the tables, so that other groups' tables never pass for these.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = heading(self.side, self.blank_home);
        for table in &self.tables {
            bytes.extend_from_slice(table);
        }
        bytes
    }

    /// Reads a database, or returns `None` if `bytes` has the wrong length or the wrong groups.
    pub fn from_bytes(goal: Board, bytes: &[u8]) -> Option<Self> {
        let (side, blank_home) = Self::key(goal);
        let mut bytes = bytes.strip_prefix(&heading(side, blank_home)[..])?;
        let mut tables = Vec::new();
        for homes in groups(side, blank_home) {
            let table = bytes.split_off(..table_length(homes.len()))?;
            tables.push(table.to_vec());
        }
        if !bytes.is_empty() {
            return None;
        }
        Some(Self {
            side,
            blank_home,
            tables,
        })
    }
}

fn table_length(tiles: usize) -> usize {
    1 << (CELL_BITS * tiles)
}

/// The ways to put this many tiles on different cells.
fn placement_count(side: usize, tiles: usize) -> u64 {
    let choices = (0..tiles).map(|placed| (side * side - placed) as u64);
    choices.product()
}

fn heading(side: usize, blank_home: usize) -> Vec<u8> {
    let homes = groups(side, blank_home).concat();
    homes.into_iter().map(|home| home as u8).collect()
}

fn groups(side: usize, blank_home: usize) -> Vec<Vec<usize>> {
    let groups = if side == 3 { GROUPS_3X3 } else { GROUPS_4X4 };
    let mut groups: Vec<Vec<usize>> = groups.iter().map(|homes| homes.to_vec()).collect();
    for homes in &mut groups {
        homes.retain(|&home| home != blank_home);
    }
    groups
}

/// A database turned to fit one goal.
pub(super) struct PatternLookup {
    database: Arc<PatternDb>,
    /// For each cell and tile, its share of every table's index, for two views of the board.
    shares: Box<[[[u64; 2]; 32]; 16]>,
}

impl PatternLookup {
    /// Turns the database to fit `goal`. Where the blank's home lies on a line of symmetry, the
    /// mirrored board gives a second estimate for free.
    pub fn new(database: Arc<PatternDb>, goal: Board) -> Self {
        let side = database.side;
        let homes = groups(side, database.blank_home).concat();
        let views: Vec<_> = Symmetry::all()
            .filter(|view| view.apply(goal.blank(), side) == database.blank_home)
            .collect();
        let mut shares = Box::new([[[0; 2]; 32]; 16]);
        for (slot, view) in [views[0], views[views.len() - 1]].into_iter().enumerate() {
            for (home, tile) in goal.placed_tiles() {
                let turned_home = view.apply(home, side);
                let place = homes.iter().position(|&cell| cell == turned_home);
                let shift = place.unwrap_or(0) * CELL_BITS;
                for (cell, shares) in shares.iter_mut().enumerate().take(goal.cells()) {
                    shares[usize::from(tile)][slot] = (view.apply(cell, side) as u64) << shift;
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
        // The tables' indices lie side by side in one number, the first table's in the lowest bits.
        for table in &self.database.tables {
            for (sum, index) in sums.iter_mut().zip(&mut indices) {
                let own_bits = *index as usize & (table.len() - 1);
                *sum += u32::from(table[own_bits]);
                *index >>= table.len().trailing_zeros();
            }
        }
        sums[0].max(sums[1])
    }
}
