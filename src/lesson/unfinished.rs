//! Work in progress that a lesson keeps besides its set-up: text with a mistake in it, and a game.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::problems::board_game::Position;

/// A part of a set-up that is typed as text.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Start,
    Goal,
    Formula,
    RivalFormula,
    Graph,
    Position,
    Tree,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Scoreboard {
    /// Games won by X.
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

/// A game that is being played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// From the first position to the present one. Empty until a move is made.
    pub positions: Vec<Position>,
    /// Of the games before this one.
    pub earlier: Scoreboard,
}
