//! The eight ways to turn or mirror a square board.

/// A mirror from left to right if wanted, then some quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    mirrored: bool,
    quarter_turns: u8,
}

impl Symmetry {
    pub const MIRROR: Self = Self {
        mirrored: true,
        quarter_turns: 0,
    };
    pub const QUARTER_TURN: Self = Self {
        mirrored: false,
        quarter_turns: 1,
    };

    /// Lists all eight symmetries. The identity comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|index| Self {
            mirrored: index >= 4,
            quarter_turns: index % 4,
        })
    }

    /// Returns where a cell goes. Cells are numbered row by row.
    pub fn apply(self, cell: usize, side: usize) -> usize {
        let mut row = cell / side;
        let mut column = cell % side;
        if self.mirrored {
            column = side - 1 - column;
        }
        for _ in 0..self.quarter_turns {
            let old_row = row;
            row = column;
            column = side - 1 - old_row;
        }
        row * side + column
    }
}
