//! The variables of a state, plainly, for rules that name no places.

use glam::{DVec2, dvec2};

use super::state::StatePicture;
use crate::picture::{
    canvas::Picture,
    mark::Mark,
    rect::Rect,
    text::{self, LINE_HEIGHT, Weight},
    tree::Card,
};

/// In text sizes.
const LARGEST_VALUE: f64 = 1.7;
const PADDING: f64 = 0.8;
const GAP: f64 = 8.0;

/// Draws a box for each variable with its name above it, if they fit. Those that the last move
/// changed stand out.
pub(super) fn draw_values(picture: &mut Picture, shown: &StatePicture, room: Rect) {
    let theme = shown.style.theme;
    let text = shown.style.text;
    let state = shown.state();
    let names = shown.task.rules.value_names();
    let widest = |words: &mut dyn Iterator<Item = String>| {
        words
            .map(|word| text::width(&word, Weight::Bold))
            .fold(1.0, f64::max)
    };
    let value_width = widest(&mut state.iter().map(i32::to_string)) + PADDING;
    let name_width = widest(&mut names.iter().cloned()) * text;

    let (name_row, row) = room.split_top(LINE_HEIGHT * text);
    let widest_pitch = room.width() / state.len() as f64;
    let size = ((widest_pitch - GAP) / value_width)
        .min(row.height() / (1.0 + PADDING))
        .min(LARGEST_VALUE * text);
    if size < text || name_width + 1.0 > widest_pitch {
        return;
    }

    let card = dvec2(value_width, 1.0 + PADDING) * size;
    let pitch = (card.x.max(name_width) + GAP).min(widest_pitch);
    for (place, (name, value)) in names.into_iter().zip(state).enumerate() {
        let x = room.centre().x + (place as f64 - (state.len() - 1) as f64 / 2.0) * pitch;
        picture.place(Mark::text(name, text, theme.muted).at(dvec2(x, name_row.centre().y)));

        let has_changed = shown.before().is_some_and(|before| before[place] != *value);
        let tone = if has_changed {
            shown.tone
        } else {
            theme.plain()
        };
        let face = vec![Mark::bold(value.to_string(), size, theme.ink)];
        let rect = Rect::centred(DVec2::new(x, row.min.y + card.y / 2.0), card);
        picture.add_solid(
            Card {
                is_emphasised: has_changed,
                ..Card::new(face, tone)
            }
            .mark(rect)
            .key(("value", place)),
        );
    }
}
