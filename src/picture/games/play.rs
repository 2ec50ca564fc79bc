//! The board to play on, with each move's key and its hint.

use glam::dvec2;

use super::board;
use crate::{
    language::{names, numbers::number, t},
    picture::{canvas::Picture, mark::Mark, style::Style},
    problems::board_game::{Position, Score},
};

const MARGIN: f64 = 6.0;
/// In widths of a cell.
const HINT_SIZE: f64 = 0.3;
const HINT_WORDS_DROP: f64 = 0.3;
/// In text sizes.
const SMALLEST_WITH_KEY: f64 = 2.2;

/// `hints` are backed-up values, from X's side.
pub fn draw_play(
    picture: &mut Picture,
    style: &Style,
    position: Position,
    newest: Option<usize>,
    hints: &[(usize, Score)],
) {
    let theme = style.theme;
    let newest = match position {
        Position::TicTacToe(_) => None,
        Position::Connect4(_) => newest,
    };
    let spots = board::draw_large(
        picture,
        theme,
        picture.room.padded(-MARGIN),
        position,
        newest,
    );
    let width = spots[0].width;
    if width < SMALLEST_WITH_KEY * style.text {
        return;
    }
    for choice in position.moves() {
        let key = Mark::text((choice + 1).to_string(), style.text, theme.muted);
        picture.add(key.at(spots[choice].label).key(("key", choice)));
    }
    for &(choice, score) in hints {
        let mut colour = theme.muted;
        let mut riders = Vec::new();
        if let Score::Win(winner, moves) = score {
            colour = if winner == position.mover() {
                theme.solution
            } else {
                theme.conflict
            }
            .strong;
            // As in chess, only the winner's moves count.
            let words = t!(
                style.l,
                "hint-wins",
                mark = names::mark(winner),
                moves = (moves + 1).div_ceil(2)
            );
            let words = Mark::text(words, style.text, colour);
            if words.size().x <= width {
                riders.push(words.at(dvec2(0.0, HINT_WORDS_DROP * width)));
            }
        }
        let size = (HINT_SIZE * width).max(style.text);
        let value = Mark::bold(number(score.number()), size, colour).at(spots[choice].hint);
        picture.add(value.carrying(riders).key(("hint", choice)));
    }
}
