//! The value e(P) of a tic-tac-toe position, with each open line on a board of its own to be counted.

use glam::{DVec2, dvec2};

use super::{pieces::colour, tictactoe::face_with_line};
use crate::{
    language::names,
    picture::{canvas::Picture, mark::Mark, rect::Rect, style::Style, text::LINE_HEIGHT},
    problems::tictactoe::Position,
    search::game::Player,
};

const MOST_LINES: f64 = 8.0;
const LARGEST_BOARD: f64 = 76.0;
/// A small board's share of its place in the row.
const BOARD_SHARE: f64 = 0.92;
const BOARD_CORNER: f64 = 0.1;
/// In text sizes.
const LETTER_WIDTH: f64 = 1.5;
const COUNT_WIDTH: f64 = 1.8;
const COUNT_SIZE: f64 = 1.4;
const SUM_SIZE: f64 = 1.4;
const SUM_WIDTH: f64 = 12.0;
/// In lengths of the usual motion. The boards appear one after another, as they would be counted.
const PER_BOARD: f32 = 0.06;
const FADE: f32 = 0.4;

/// Draws a row of boards for each player, and the sum beside or beneath them.
pub fn draw_counting(
    picture: &mut Picture,
    style: &Style,
    room: Rect,
    position: Position,
    sum: &str,
) {
    let beside = room.split_left(room.width() - SUM_WIDTH * style.text);
    let sum_height = (SUM_SIZE * LINE_HEIGHT * style.text).floor() + 1.0;
    let beneath = room.split_top(room.height() - sum_height);
    let (rows, for_sum) = if pitch(style, beside.0) >= pitch(style, beneath.0) {
        beside
    } else {
        beneath
    };

    let pitch = pitch(style, rows);
    for (player, down) in [(Player::Max, -0.5), (Player::Min, 0.5)] {
        let start = dvec2(rows.min.x, rows.centre().y + down * pitch);
        draw_row(picture, style, (start, pitch), position, player);
    }
    let line = Rect::centred(for_sum.centre(), dvec2(for_sum.width(), sum_height));
    picture.headline(
        line,
        sum,
        style.text..=style.text * SUM_SIZE,
        style.theme.current.strong,
    );
}

/// Returns the distance from one small board to the next, if two full rows are to fit.
fn pitch(style: &Style, rows: Rect) -> f64 {
    let width = rows.width() - (LETTER_WIDTH + COUNT_WIDTH) * style.text;
    (width / MOST_LINES)
        .min(rows.height() / 2.0)
        .min(LARGEST_BOARD)
}

/// Draws one row from `start`: the player's letter, a board for each open line, and their number.
fn draw_row(
    picture: &mut Picture,
    style: &Style,
    (start, pitch): (DVec2, f64),
    position: Position,
    player: Player,
) {
    let Style { theme, text, .. } = *style;
    let ink = colour(theme, player, false);
    let mut at = start;
    picture.place(
        Mark::bold(names::mark(player), text, ink)
            .starting_at(at)
            .key(("counted for", player)),
    );
    at.x += LETTER_WIDTH * text;

    let side = pitch * BOARD_SHARE;
    let mut lines = 0_u8;
    for line in position.open_lines(player) {
        let board = Mark::square(
            at + dvec2(pitch / 2.0, 0.0),
            side,
            side * BOARD_CORNER,
            theme.card,
        );
        let board = board
            .outlined(1.0, theme.edge)
            .carrying(face_with_line(theme, position, side, player, line));
        let begins = f32::from(lines) * PER_BOARD;
        picture.add_solid(
            board
                .appearing(begins..begins + FADE)
                .key(("counted", player, lines)),
        );
        at.x += pitch;
        lines += 1;
    }
    let font_size = (COUNT_SIZE * text).min(pitch).max(text);
    let count =
        Mark::bold(lines.to_string(), font_size, ink).at(at + dvec2(COUNT_WIDTH * text / 2.0, 0.0));
    picture.place(count.key(("count", player)));
}
