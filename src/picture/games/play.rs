//! The board to play on, with each free cell's key and its hint.

use glam::dvec2;

use super::board;
use crate::{
    language::{names, numbers::number, t},
    picture::{canvas::Picture, mark::Mark, style::Style},
    problems::tictactoe::{Position, Score},
};

const MARGIN: f64 = 6.0;
/// In cells, from a cell's centre.
const KEY_OFFSET: f64 = 0.36;
const HINT_SIZE: f64 = 0.3;
const HINT_WORDS_DROP: f64 = 0.3;

/// `hints` are backed-up values, from X's side.
pub fn draw_play(
    picture: &mut Picture,
    style: &Style,
    position: Position,
    hints: &[(usize, Score)],
) {
    let theme = style.theme;
    let grid = board::draw_large(picture, theme, picture.room.padded(-MARGIN), position, None);
    if grid.cell * HINT_SIZE < style.text {
        return;
    }
    for cell in position.free_cells() {
        let key = Mark::text((cell + 1).to_string(), style.text, theme.muted);
        picture.add(
            key.at(grid.at(cell) - KEY_OFFSET * grid.cell)
                .key(("key", cell)),
        );
    }
    for &(cell, score) in hints {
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
            riders.push(
                Mark::text(words, style.text, colour).at(dvec2(0.0, HINT_WORDS_DROP * grid.cell)),
            );
        }
        let value =
            Mark::bold(number(score.number()), HINT_SIZE * grid.cell, colour).at(grid.at(cell));
        picture.add(value.carrying(riders).key(("hint", cell)));
    }
}
