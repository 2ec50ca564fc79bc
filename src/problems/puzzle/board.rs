//! A board packed into one integer, and how its blank moves.

use serde::{Serialize, Serializer};

const BITS: usize = 5;
const TILE_MASK: u128 = 0b11111;
const SIDE_SHIFT: usize = 125;
/// The lowest bit of each of the 25 cells.
const LOW_BITS: u128 = ((1 << SIDE_SHIFT) - 1) / TILE_MASK;

/// Five bits for each cell, row by row from the low end, and the side in the top three. The blank is 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// A bare u128 would pad every node that holds one to a multiple of 16 bytes.
#[repr(C, packed(4))]
pub struct Board(u128);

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

    /// `tiles` must hold each of 0 to side² − 1 once.
    pub(super) fn from_tiles(tiles: &[u8]) -> Self {
        let cells = tiles.iter().rev().fold(0, |packed, &tile| packed << BITS | u128::from(tile));
        Self(cells | (tiles.len().isqrt() as u128) << SIDE_SHIFT)
    }

    /// 1, 2, … with the blank last.
    pub fn ordered(side: usize) -> Self {
        let cells = (side * side) as u8;
        Self::from_tiles(&(1..=cells).map(|tile| tile % cells).collect::<Vec<_>>())
    }

    #[inline]
    pub fn side(self) -> usize {
        (self.0 >> SIDE_SHIFT) as usize
    }

    #[inline]
    pub fn cells(self) -> usize {
        self.side() * self.side()
    }

    #[inline]
    pub fn tile(self, cell: usize) -> u8 {
        (self.0 >> (cell * BITS) & TILE_MASK) as u8
    }

    /// Row by row, the blank included.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self.0;
        (0..self.cells()).map(move |_| {
            let tile = (rest & TILE_MASK) as u8;
            rest >>= BITS;
            tile
        })
    }

    /// Each tile with its cell. The blank is no tile.
    #[inline]
    pub fn placed_tiles(self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.tiles().enumerate().filter(|&(_, tile)| tile != 0)
    }

    #[inline]
    pub fn blank(self) -> usize {
        // Taking 1 from every cell sets the top bit of the first cell that was 0, and of none before it.
        let zeros = self.0.wrapping_sub(LOW_BITS) & !self.0 & LOW_BITS << (BITS - 1);
        zeros.trailing_zeros() as usize / BITS
    }

    #[inline]
    #[must_use]
    pub fn swapped(self, a: usize, b: usize) -> Self {
        let difference = u128::from(self.tile(a) ^ self.tile(b));
        Self(self.0 ^ difference << (a * BITS) ^ difference << (b * BITS))
    }

    /// The boards one move away: the blank goes left, up, right, down.
    #[inline]
    pub fn for_each_slide(self, mut visit: impl FnMut(Self)) {
        let (side, blank) = (self.side(), self.blank());
        let column = usize::from(blank as u8 % side as u8);
        let mut slide = |from: usize| {
            let tile = u128::from(self.tile(from));
            visit(Self(self.0 ^ tile << (from * BITS) ^ tile << (blank * BITS)));
        };
        if column > 0 {
            slide(blank - 1);
        }
        if blank >= side {
            slide(blank - side);
        }
        if column + 1 < side {
            slide(blank + 1);
        }
        if blank + side < self.cells() {
            slide(blank + side);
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
        let inversions =
            (0..tiles.len()).map(|at| tiles[at..].iter().filter(|&&later| later < tiles[at]).count()).sum();
        Parity { inversions, blank_row: self.side().is_multiple_of(2).then(|| self.blank() / self.side() + 1) }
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
