//! What the boards of all games share: the colours of the players, and where a move is named.

use std::ops::Range;

use glam::DVec2;

use crate::{
    picture::theme::{Colour, Theme},
    search::game::Player,
};

/// How far the older marks of a position fade, so that the newest stands out.
const OLDER_PALENESS: f32 = 0.35;

/// In lengths of the usual motion: how long a mark takes, and when the winning line then follows.
pub const SIGN_DRAWN: f32 = 1.3;
pub const WINNING_LINE: Range<f32> = 1.4..2.6;

/// Where a move's key and its hint go on a large board.
#[derive(Clone, Copy)]
pub struct Spot {
    pub label: DVec2,
    pub hint: DVec2,
    /// Of a cell.
    pub width: f64,
}

pub fn colour(theme: &Theme, player: Player, is_older: bool) -> Colour {
    let full = match player {
        Player::Max => theme.ink,
        Player::Min => theme.open.strong,
    };
    if is_older {
        full.lerp_to_gamma(theme.card, OLDER_PALENESS)
    } else {
        full
    }
}
