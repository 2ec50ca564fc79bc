//! A board packed into one integer, and how its blank moves.

use serde::{Serialize, Serializer};

const BITS: usize = 5;
const TILE_MASK: u128 = 0b11111;
const SIDE_SHIFT: usize = 125;
/// The lowest bit of each of the 25 cells.
const LOW_BITS: u128 = ((1 << SIDE_SHIFT) - 1) / TILE_MASK;

/// For each side and cell, how many cells lie beside it, and which: left, up, right, down.
static NEIGHBOURS: [[(u8, [u8; 4]); 32]; 8] = {
    let mut table = [[(0, [0; 4]); 32]; 8];
    let mut side = 2;
    let mut cell = 0;
    while side <= 5 {
        let row = cell / side;
        let column = cell % side;
        let (count, cells) = &mut table[side][cell];
        let exists = [column > 0, row > 0, column + 1 < side, row + 1 < side];
        let mut way = 0;
        while way < 4 {
            cells[*count as usize] = [
                cell.wrapping_sub(1),
                cell.wrapping_sub(side),
                cell + 1,
                cell + side,
            ][way] as u8;
            *count += exists[way] as u8;
            way += 1;
        }
        (side, cell) = if cell + 1 < side * side {
            (side, cell + 1)
        } else {
            (side + 1, 0)
        };
    }
    table
};

/// Five bits for each cell, row by row from the low end, and the side in the top three. The blank is 0.
// In two halves, since a u128 would pad every node that holds one to a multiple of 16 bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    low: u64,
    high: u64,
}

/// Where the blank goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

/// What no move can change about a board. Two boards can reach each other exactly when their sums are both odd or both even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parity {
    /// Pairs of tiles that stand in the wrong order, read row by row.
    pub inversions: usize,
    /// From 1 at the top. It counts only on even sides, where a vertical move flips the inversions' parity.
    pub blank_row: Option<usize>,
}

impl Parity {
    pub fn is_odd(self) -> bool {
        (self.inversions + self.blank_row.unwrap_or(0)) % 2 == 1
    }
}

impl Board {
    pub const SIDES: std::ops::RangeInclusive<usize> = 2..=5;

    #[inline]
    fn from_bits(bits: u128) -> Self {
        Self {
            low: bits as u64,
            high: (bits >> 64) as u64,
        }
    }

    #[inline]
    fn bits(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    /// `tiles` must hold each of 0 to side² − 1 once.
    pub(super) fn from_tiles(tiles: &[u8]) -> Self {
        let cells = tiles
            .iter()
            .rev()
            .fold(0, |packed, &tile| packed << BITS | u128::from(tile));
        Self::from_bits(cells | (tiles.len().isqrt() as u128) << SIDE_SHIFT)
    }

    /// 1, 2, … with the blank last.
    pub fn ordered(side: usize) -> Self {
        let cells = (side * side) as u8;
        Self::from_tiles(&(1..=cells).map(|tile| tile % cells).collect::<Vec<_>>())
    }

    #[inline]
    pub fn side(self) -> usize {
        (self.bits() >> SIDE_SHIFT) as usize
    }

    #[inline]
    pub fn cells(self) -> usize {
        self.side() * self.side()
    }

    #[inline]
    pub fn tile(self, cell: usize) -> u8 {
        (self.bits() >> (cell * BITS) & TILE_MASK) as u8
    }

    /// Row by row, the blank included.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self.bits();
        (0..self.cells()).map(move |_| {
            let tile = (rest & TILE_MASK) as u8;
            rest >>= BITS;
            tile
        })
    }

    /// Folds over each cell and its tile, the blank included. With the size fixed, the loop unrolls.
    #[expect(clippy::inline_always, reason = "boards then stay in registers")]
    #[inline(always)]
    pub(super) fn fold_cells<T>(self, start: T, add: impl Fn(T, usize, usize) -> T) -> T {
        let step = |sum, cell| add(sum, cell, usize::from(self.tile(cell)));
        match self.side() {
            3 => (0..9).fold(start, step),
            4 => (0..16).fold(start, step),
            _ => (0..self.cells()).fold(start, step),
        }
    }

    /// Each tile with its cell. The blank is no tile.
    #[inline]
    pub fn placed_tiles(self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.tiles().enumerate().filter(|&(_, tile)| tile != 0)
    }

    #[inline]
    pub fn blank(self) -> usize {
        // Taking 1 from every cell sets the top bit of the first cell that was 0, and of none before it.
        let zeros = self.bits().wrapping_sub(LOW_BITS) & !self.bits() & LOW_BITS << (BITS - 1);
        zeros.trailing_zeros() as usize / BITS
    }

    #[inline]
    #[must_use]
    pub fn swapped(self, a: usize, b: usize) -> Self {
        let difference = u128::from(self.tile(a) ^ self.tile(b));
        Self::from_bits(self.bits() ^ difference << (a * BITS) ^ difference << (b * BITS))
    }

    /// The boards one move away: the blank goes left, up, right, down.
    #[expect(clippy::inline_always, reason = "boards then stay in registers")]
    #[inline(always)]
    pub fn for_each_slide(self, mut visit: impl FnMut(Self)) {
        let blank = self.blank();
        let (count, cells) = &NEIGHBOURS[self.side()][blank];
        for from in cells[..usize::from(*count)]
            .iter()
            .copied()
            .map(usize::from)
        {
            let tile = u128::from(self.tile(from));
            visit(Self::from_bits(
                self.bits() ^ tile << (from * BITS) ^ tile << (blank * BITS),
            ));
        }
    }

    pub fn slides(self) -> Vec<Self> {
        let mut boards = Vec::new();
        self.for_each_slide(|next| boards.push(next));
        boards
    }

    /// How the blank moves to make `next`, which is one move away.
    pub fn direction_to(self, next: Self) -> Direction {
        match next.blank().cast_signed() - self.blank().cast_signed() {
            -1 => Direction::Left,
            1 => Direction::Right,
            ..=0 => Direction::Up,
            _ => Direction::Down,
        }
    }

    pub fn parity(self) -> Parity {
        let tiles: Vec<u8> = self.placed_tiles().map(|(_, tile)| tile).collect();
        let inversions = (0..tiles.len())
            .map(|at| {
                tiles[at..]
                    .iter()
                    .filter(|&&later| later < tiles[at])
                    .count()
            })
            .sum();
        Parity {
            inversions,
            blank_row: self
                .side()
                .is_multiple_of(2)
                .then(|| self.blank() / self.side() + 1),
        }
    }

    pub fn can_reach(self, goal: Self) -> bool {
        self.side() == goal.side() && self.parity().is_odd() == goal.parity().is_odd()
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.tiles())
    }
}
