//! A puzzle as it is set.

use glam::{DVec2, dvec2};

use super::board::draw_large;
use crate::{
    language::t,
    picture::{canvas::Picture, mark::Mark, rect::Rect, style::Style, text::LINE_HEIGHT},
    setup::PuzzleTask,
};

/// In widths of a board, from the middle of the room.
const TO_BOARD: f64 = 0.9;
const TO_ARROW_END: f64 = 0.22;
const ARROW_WIDTH: f64 = 2.5;

pub fn draw_start_and_goal(picture: &mut Picture, style: &Style, task: &PuzzleTask) {
    let Style { l, theme, text, .. } = *style;
    let (names, boards) = picture.room.split_top(text * LINE_HEIGHT * 1.5);
    let side = boards.height();
    let middle = boards.centre();
    for (way, name, board) in [
        (-1.0, t!(l, "start"), task.start),
        (1.0, t!(l, "goal"), task.goal),
    ] {
        let centre = middle + dvec2(way * TO_BOARD * side, 0.0);
        let square = Rect::centred(centre, DVec2::splat(side));
        draw_large(picture, style, square, board, &[], theme.plain());
        picture.add(Mark::bold(name, text, theme.ink).at(dvec2(centre.x, names.centre().y)));
    }
    let reach = dvec2(TO_ARROW_END * side, 0.0);
    picture.add(Mark::arrow(
        middle - reach,
        middle + reach,
        ARROW_WIDTH,
        theme.ink,
    ));
}
