//! Two searches side by side.

use super::{canvas::Picture, path::Moment, rect::Rect, style::Style, text::Weight};
use crate::{
    language::{
        numbers::{count, number},
        t,
    },
    search::Outcome,
    setup::PathTask,
};

/// In text sizes.
const NAME_SIZE: f64 = 1.2;

const GAP_BETWEEN_LANES: f64 = 24.0;

/// The rooms of the two sides: left and right, or on an upright phone one above the other.
pub fn lanes(room: Rect, style: &Style) -> [Rect; 2] {
    if style.is_stacked {
        let (upper, lower) = room.split_top(room.height() / 2.0);
        return [upper, lower];
    }
    let (left, right) = room.split_left((room.width() - GAP_BETWEEN_LANES) / 2.0);
    [left, right.without_left(GAP_BETWEEN_LANES)]
}

/// The method's name and its counts so far. They take the top of the picture's room.
pub fn draw_heading<T: PathTask>(
    picture: &mut Picture,
    style: &Style,
    name: &str,
    moment: &Moment<T>,
) {
    let Style { l, theme, text, .. } = *style;
    let rest = picture.headline(picture.room, name, text..=text * NAME_SIZE, theme.ink);

    let counts = moment.tally.counts;
    let expanded = count(counts.expanded);
    let figures = match moment.outcome.and_then(Outcome::path) {
        Some(path) if moment.is_solved() => {
            t!(
                l,
                "lane-solved",
                expanded = expanded,
                cost = number(path.cost)
            )
        }
        _ => t!(
            l,
            "lane-searching",
            expanded = expanded,
            list = style.words(moment.trace.settings()).open_title(),
            open = count(counts.open)
        ),
    };
    picture.room = picture.paragraph(
        rest,
        &figures,
        (text * NAME_SIZE, Weight::Regular),
        theme.muted,
    );
}
