//! A set of cells as the bits of one number, so that one shift looks along every line at once.
//!
//! Each column takes seven bits, from the bottom. The seventh is always 0, which keeps a line from
//! running on into the next column.

use super::{COLUMNS, ROWS};

pub type Cells = u64;

const STRIDE: usize = ROWS + 1;
/// These shifts lead from a cell to the next of a line: up, right, and the two diagonals.
pub const DIRECTIONS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];
pub const BOTTOM_ROW: Cells = ((1 << (STRIDE * COLUMNS)) - 1) / ((1 << STRIDE) - 1);
pub const BOARD: Cells = BOTTOM_ROW * ((1 << ROWS) - 1);

/// Returns the set that holds only this cell. Row 0 is the lowest.
pub fn cell(column: usize, row: usize) -> Cells {
    1 << (column * STRIDE + row)
}

pub fn column(column: usize) -> Cells {
    ((1 << ROWS) - 1) << (column * STRIDE)
}

/// The column and the row of the cell with this bit.
pub fn place_of(bit: usize) -> [usize; 2] {
    [bit / STRIDE, bit % STRIDE]
}

/// The lowest free cell of each column. Adding 1 carries through the discs beneath it.
pub fn playable(taken: Cells) -> Cells {
    (taken + BOTTOM_ROW) & BOARD
}

/// The first cell of each four in this direction that lie all in `cells`.
pub fn fours(cells: Cells, step: usize) -> Cells {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The free cells that would give `own` four in a row.
pub fn completing(own: Cells, taken: Cells) -> Cells {
    let mut cells = 0;
    for step in DIRECTIONS {
        let two_before = (own << step) & (own << (2 * step));
        let two_after = (own >> step) & (own >> (2 * step));
        cells |= two_before & ((own << (3 * step)) | (own >> step));
        cells |= two_after & ((own >> (3 * step)) | (own << step));
    }
    cells & BOARD & !taken
}
