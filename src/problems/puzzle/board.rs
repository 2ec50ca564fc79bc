//! A board packed into one integer, and how its blank moves.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

const BITS: usize = 5;
const TILE_MASK: u128 = 0b11111;
const SIDE_SHIFT: usize = 125;
/// A browser shifts 128 bits by a varying amount in a slow routine, so a cell is found within one of
/// three 64-bit words. With plain shifts, IDA* with Manhattan takes twice as long there.
const CELLS_IN_WORD: usize = 12;
const WORD_BITS: usize = CELLS_IN_WORD * BITS;
const LAST_CELL: usize = 2 * CELLS_IN_WORD;
/// The lowest bit of each of the 25 cells.
const LOW_BITS: u128 = ((1 << SIDE_SHIFT) - 1) / TILE_MASK;

/// The cells beside one cell: left, up, right, down, as far as they exist.
#[derive(Clone, Copy)]
struct Neighbours {
    cells: [u8; 4],
    count: u8,
}

impl Neighbours {
    const NONE: Self = Self {
        cells: [0; 4],
        count: 0,
    };

    const fn of(cell: usize, side: usize) -> Self {
        let row = cell / side;
        let column = cell % side;
        let mut neighbours = Self::NONE;
        if column > 0 {
            neighbours.push(cell - 1);
        }
        if row > 0 {
            neighbours.push(cell - side);
        }
        if column + 1 < side {
            neighbours.push(cell + 1);
        }
        if row + 1 < side {
            neighbours.push(cell + side);
        }
        neighbours
    }

    const fn push(&mut self, cell: usize) {
        self.cells[self.count as usize] = cell as u8;
        self.count += 1;
    }
}

/// This table holds the neighbours by side and cell. Room for any three-bit side and five-bit cell
/// spares the bounds checks. The compiler fills it in, and can run `while` but not `for`.
static NEIGHBOURS: [[Neighbours; 32]; 8] = {
    let mut table = [[Neighbours::NONE; 32]; 8];
    let mut side = *Board::SIDES.start();
    while side <= *Board::SIDES.end() {
        let mut cell = 0;
        while cell < side * side {
            table[side][cell] = Neighbours::of(cell, side);
            cell += 1;
        }
        side += 1;
    }
    table
};

/// A board is one number, with five bits for each cell, row by row from the low end, and the side
/// in the top three. The blank is 0.
// It is kept in two halves, since a u128 would pad every node with one to a multiple of 16 bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    low: u64,
    high: u64,
}

/// The bits of a board that has only this tile.
#[inline]
fn in_cell(tile: u8, cell: usize) -> u128 {
    let in_word = |place: usize| u128::from(u64::from(tile) << (place * BITS));
    match cell {
        ..CELLS_IN_WORD => in_word(cell),
        CELLS_IN_WORD..LAST_CELL => in_word(cell - CELLS_IN_WORD) << WORD_BITS,
        LAST_CELL.. => in_word(0) << (2 * WORD_BITS),
    }
}

/// Where the blank goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }
}

/// What no move can change about a board. Two boards can reach each other exactly when their sums
/// are both odd or both even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parity {
    /// Pairs of tiles that stand in the wrong order, read row by row.
    pub inversions: usize,
    /// The blank's row is numbered from 1 at the top. It counts only on even sides, where a
    /// vertical move flips the inversions' parity.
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
        (u128::from(self.high) << 64) | u128::from(self.low)
    }

    /// Makes a board from its tiles, row by row. `tiles` must hold each of 0 to side² − 1 once.
    pub fn from_tiles(tiles: &[u8]) -> Self {
        let side = tiles.len().isqrt();
        let mut bits = (side as u128) << SIDE_SHIFT;
        for (cell, &tile) in tiles.iter().enumerate() {
            bits |= u128::from(tile) << (cell * BITS);
        }
        Self::from_bits(bits)
    }

    /// Makes the board that reads 1, 2, … with the blank last.
    pub fn ordered(side: usize) -> Self {
        let mut tiles: Vec<u8> = (1..(side * side) as u8).collect();
        tiles.push(0);
        Self::from_tiles(&tiles)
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
        let (word, place) = match cell {
            ..CELLS_IN_WORD => (self.bits(), cell),
            CELLS_IN_WORD..LAST_CELL => (self.bits() >> WORD_BITS, cell - CELLS_IN_WORD),
            LAST_CELL.. => (self.bits() >> (2 * WORD_BITS), 0),
        };
        ((word as u64 >> (place * BITS)) & TILE_MASK as u64) as u8
    }

    /// Lists the tiles row by row, the blank included.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self.bits();
        (0..self.cells()).map(move |_| {
            let tile = (rest & TILE_MASK) as u8;
            rest >>= BITS;
            tile
        })
    }

    /// Folds over each cell and its tile, the blank included. With the size fixed, the loop
    /// unrolls.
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
        // Taking 1 from every cell sets the top bit of the first cell that was 0, and of none
        // before it.
        let newly_set = self.bits().wrapping_sub(LOW_BITS) & !self.bits();
        let top_bits = LOW_BITS << (BITS - 1);
        (newly_set & top_bits).trailing_zeros() as usize / BITS
    }

    #[inline]
    #[must_use]
    pub fn swapped(self, a: usize, b: usize) -> Self {
        let difference = u128::from(self.tile(a) ^ self.tile(b));
        // An exclusive or with their difference turns each tile into the other.
        Self::from_bits(self.bits() ^ (difference << (a * BITS)) ^ (difference << (b * BITS)))
    }

    /// The boards one move away: the blank goes left, up, right, down.
    #[expect(clippy::inline_always, reason = "boards then stay in registers")]
    #[inline(always)]
    pub fn for_each_slide(self, mut visit: impl FnMut(Self)) {
        let blank = self.blank();
        let neighbours = &NEIGHBOURS[self.side()][blank];
        for &from in &neighbours.cells[..usize::from(neighbours.count)] {
            let from = usize::from(from);
            let tile = self.tile(from);
            let lifted = self.bits() ^ in_cell(tile, from);
            visit(Self::from_bits(lifted | in_cell(tile, blank)));
        }
    }

    pub fn slides(self) -> Vec<Self> {
        let mut boards = Vec::new();
        self.for_each_slide(|next| boards.push(next));
        boards
    }

    /// Moves the blank, or returns `None` if it would leave the board.
    pub fn slide(self, direction: Direction) -> Option<Self> {
        let mut slid = None;
        self.for_each_slide(|next| {
            if self.direction_to(next) == direction {
                slid = Some(next);
            }
        });
        slid
    }

    /// Tells whether one move turns this board into `other`.
    pub fn is_beside(self, other: Self) -> bool {
        let mut is_beside = false;
        self.for_each_slide(|next| is_beside |= next == other);
        is_beside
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
        let mut inversions = 0;
        for (at, tile) in tiles.iter().enumerate() {
            inversions += tiles[at..].iter().filter(|&later| later < tile).count();
        }
        let side = self.side();
        let blank_row = if side.is_multiple_of(2) {
            Some(self.blank() / side + 1)
        } else {
            None
        };
        Parity {
            inversions,
            blank_row,
        }
    }

    /// Swaps the first two tiles. The result reaches just those boards that this one cannot.
    #[must_use]
    pub fn odd_twin(self) -> Self {
        let cells: Vec<usize> = self.placed_tiles().map(|(cell, _)| cell).collect();
        self.swapped(cells[0], cells[1])
    }

    pub fn can_reach(self, goal: Self) -> bool {
        self.side() == goal.side() && self.parity().is_odd() == goal.parity().is_odd()
    }
}

/// A board is sent as its tiles. Only the program sends these, so they are read back unchecked.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.tiles())
    }
}

impl<'a> Deserialize<'a> for Board {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        Ok(Self::from_tiles(&Vec::deserialize(from)?))
    }
}
