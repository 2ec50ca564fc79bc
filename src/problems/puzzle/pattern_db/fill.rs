//! Filling one table of a pattern database, breadth-first from the home placement.
//!
//! Tiles outside the group move for free, so a state is a placement together with the region that
//! the blank can wander in. There is no queue: each round sweeps all placements in order, which
//! keeps the memory accesses close together.

use super::{CELL_BITS, table_length};
use crate::search::{Halt, progress::Progress};

/// A set with one bit for each cell.
type Cells = u16;

const CELL_MASK: usize = (1 << CELL_BITS) - 1;
const UNREACHED: u8 = u8::MAX;
const PLACEMENTS_PER_REPORT: usize = 1 << 16;

/// Finds, for each placement of the tiles whose homes these are, the fewest moves that bring them
/// home.
pub(super) fn fill_table(
    side: usize,
    homes: &[usize],
    blank_home: usize,
    progress: &Progress,
) -> Result<Vec<u8>, Halt> {
    let grid = Grid::new(side, homes.len());
    let length = table_length(homes.len());
    let mut moves = vec![UNREACHED; length];
    // For each placement, the blank's cells: in earlier rounds, in this one, and in the next.
    let mut seen: Vec<Cells> = vec![0; length];
    let mut frontier: Vec<Cells> = vec![0; length];
    let mut next: Vec<Cells> = vec![0; length];
    frontier[placement_of(homes)] = 1 << blank_home;

    for distance in 0..UNREACHED {
        let mut has_spread = false;
        for (chunk, frontier) in frontier.chunks_mut(PLACEMENTS_PER_REPORT).enumerate() {
            let mut newly_reached = 0;
            for (placement, blanks) in (chunk * PLACEMENTS_PER_REPORT..).zip(frontier) {
                if *blanks == 0 {
                    continue;
                }
                let new_blanks = *blanks & !seen[placement];
                *blanks = 0;
                if new_blanks == 0 {
                    continue;
                }
                if seen[placement] == 0 {
                    moves[placement] = distance;
                    newly_reached += 1;
                }
                let region = grid.region_around(new_blanks, placement);
                seen[placement] |= region;
                grid.slide_into(region, placement, &mut next);
                has_spread = true;
            }
            progress.advance(newly_reached)?;
        }
        if !has_spread {
            break;
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    Ok(moves)
}

fn placement_of(cells: &[usize]) -> usize {
    let mut placement = 0;
    for (tile, cell) in cells.iter().enumerate() {
        placement |= cell << (tile * CELL_BITS);
    }
    placement
}

fn cell_of(tile: usize, placement: usize) -> usize {
    (placement >> (tile * CELL_BITS)) & CELL_MASK
}

/// The board on which one group's tiles move.
struct Grid {
    side: usize,
    tiles: usize,
    all: Cells,
    left_column: Cells,
    right_column: Cells,
}

impl Grid {
    fn new(side: usize, tiles: usize) -> Self {
        let left_column: Cells = (0..side).map(|row| 1 << (row * side)).sum();
        Self {
            side,
            tiles,
            all: (0..side * side).map(|cell| 1 << cell).sum(),
            left_column,
            right_column: left_column << (side - 1),
        }
    }

    /// The cells one step from any of `cells`.
    #[inline]
    fn beside(&self, cells: Cells) -> Cells {
        let left = (cells & !self.left_column) >> 1;
        let right = (cells & !self.right_column) << 1;
        let above = cells >> self.side;
        let below = cells << self.side;
        (left | right | above | below) & self.all
    }

    /// Returns where the blank can get from `blanks` without moving a tile of the group.
    #[inline]
    fn region_around(&self, blanks: Cells, placement: usize) -> Cells {
        let mut free = self.all;
        for tile in 0..self.tiles {
            free &= !(1 << cell_of(tile, placement));
        }
        let mut region = blanks;
        loop {
            let grown = region | (self.beside(region) & free);
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// Notes in `next` each state that comes of sliding one tile into `region`.
    #[inline]
    fn slide_into(&self, region: Cells, placement: usize, next: &mut [Cells]) {
        for tile in 0..self.tiles {
            let from = cell_of(tile, placement);
            let shift = tile * CELL_BITS;
            let other_tiles = placement & !(CELL_MASK << shift);
            let mut targets = self.beside(1 << from) & region;
            while targets != 0 {
                let to = targets.trailing_zeros() as usize;
                // This clears the lowest bit that is set.
                targets &= targets - 1;
                next[other_tiles | (to << shift)] |= 1 << from;
            }
        }
    }
}
