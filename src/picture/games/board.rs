//! The board of any game: large, and as the face of a card. A new game answers the matches here.

use super::{connect4, pieces::Spot, tictactoe};
use crate::{
    picture::{
        canvas::Picture,
        mark::Mark,
        rect::Rect,
        style::Style,
        theme::{Colour, Theme},
    },
    problems::board_game::Position,
};

/// The side of the least card that is legible.
pub fn least_card(style: &Style, position: Position) -> f64 {
    match position {
        Position::TicTacToe(_) => tictactoe::LEAST_CARD,
        Position::Connect4(_) => connect4::LEAST_CARD * style.text,
    }
}

/// Makes a position's marks for a card of this side, from its centre. `newest` is the move that
/// stands out, and `only` gives all the marks one colour.
pub fn face(
    style: &Style,
    position: Position,
    newest: Option<usize>,
    side: f64,
    only: Option<Colour>,
) -> Vec<Mark> {
    match position {
        Position::TicTacToe(position) => tictactoe::face(style.theme, position, newest, side, only),
        Position::Connect4(position) => connect4::face(style, position, newest, side, only),
    }
}

/// Draws the board as large as fits in `room`. Returns a spot for each move, free or not.
pub fn draw_large(
    picture: &mut Picture,
    theme: &Theme,
    room: Rect,
    position: Position,
    newest: Option<usize>,
) -> Vec<Spot> {
    match position {
        Position::TicTacToe(position) => {
            tictactoe::draw_large(picture, theme, room, position, newest)
        }
        Position::Connect4(position) => {
            connect4::draw_large(picture, theme, room, position, newest)
        }
    }
}
