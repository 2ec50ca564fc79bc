//! A game in progress, which a lesson keeps besides its set-up.

use serde::{Deserialize, Serialize};

use crate::problems::board_game::Position;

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
