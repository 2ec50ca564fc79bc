//! The goals that textbooks use, by name.

use strum::{EnumString, VariantArray};

use super::{Board, BoardFault};
use crate::problems::text::plain;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum UsualGoal {
    #[default]
    BlankLast,
    BlankFirst,
    /// The tiles run clockwise from the top left, inwards to the blank.
    Snail,
}

impl UsualGoal {
    pub fn board(self, side: usize) -> Board {
        match self {
            Self::BlankLast => Board::ordered(side),
            Self::BlankFirst => Board::from_tiles(&(0..(side * side) as u8).collect::<Vec<_>>()),
            Self::Snail => snail(side),
        }
    }
}

fn snail(side: usize) -> Board {
    let mut cells = Vec::new();
    for near in 0..side / 2 {
        let far = side - 1 - near;
        cells.extend((near..far).map(|column| near * side + column));
        cells.extend((near..far).map(|row| row * side + far));
        cells.extend((near + 1..=far).rev().map(|column| far * side + column));
        cells.extend((near + 1..=far).rev().map(|row| row * side + near));
    }
    let mut tiles = vec![0; side * side];
    for (tile, cell) in (1..(side * side) as u8).zip(cells) {
        tiles[cell] = tile;
    }
    Board::from_tiles(&tiles)
}

impl Board {
    /// Reads a board, or the name of a usual goal with this side.
    pub fn read_goal(text: &str, side: usize) -> Result<Self, BoardFault> {
        let name = plain(text).trim().to_lowercase().replace(['_', ' '], "-");
        match name.parse::<UsualGoal>() {
            Ok(goal) => Ok(goal.board(side)),
            Err(_) => text.parse(),
        }
    }
}
