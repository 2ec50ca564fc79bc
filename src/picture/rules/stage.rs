//! Draws one state, and beneath it the move that has led to it.

use glam::dvec2;

use super::{state::StatePicture, things::Things, values::draw_values};
use crate::{
    language::captions::Naming,
    picture::{canvas::Picture, mark::Mark, rect::Rect, style::Style, text::LINE_HEIGHT},
    problems::rules::state_name,
};

/// The state takes at most this share of the height, where something else is shown beneath it.
const MOST_SHARE: f64 = 0.5;
/// In text sizes.
const MOVE_SIZE: f64 = 1.2;
const MOVE_HEIGHT: f64 = 2.0;
const VALUES_HEIGHT: f64 = 4.4;
const GAP: f64 = 4.0;

impl StatePicture<'_> {
    /// Draws it at the top of `room`. Returns what is left.
    pub fn draw(&self, picture: &mut Picture, room: Rect) -> Rect {
        let text = self.style.text;
        let most = room.height() * MOST_SHARE - MOVE_HEIGHT * text;
        let things = Things::of(self);
        let wanted = things
            .as_ref()
            .map_or(VALUES_HEIGHT * text, |things| things.height(room.width()));
        let (band, rest) = room.split_top(wanted.min(most));
        let (row, rest) = rest.split_top(MOVE_HEIGHT * text);

        let is_drawn = things.is_some_and(|things| things.draw(picture, band));
        if !is_drawn {
            draw_values(picture, self, band);
        }
        self.draw_move(picture, row);
        rest.without_top(GAP)
    }

    /// Writes the move as `(3,3,1) → go(0,2) → (3,1,0)`, or as much of its end as fits.
    fn draw_move(&self, picture: &mut Picture, row: Rect) {
        let Style { l, theme, text, .. } = *self.style;
        let mut parts = vec![(state_name(self.state()), theme.ink)];
        if let [.., from, to] = *self.way
            && let Some(rule) = self.task.move_name(l, from, to)
        {
            parts.insert(0, (format!("{rule}  →"), self.tone.strong));
            parts.insert(0, (format!("{}  →", self.task.name(l, from)), theme.muted));
        }

        for (skipped, size) in [(0, MOVE_SIZE), (0, 1.0), (1, 1.0), (2, 1.0)] {
            let marks: Vec<Mark> = parts
                .iter()
                .skip(skipped)
                .map(|(words, colour)| Mark::bold(words, size * text, *colour))
                .collect();
            let gap = text / 2.0;
            let width = marks.iter().map(|mark| mark.size().x + gap).sum::<f64>() - gap;
            if width <= row.width() && row.height() >= LINE_HEIGHT * text {
                let mut at = row.centre() - dvec2(width / 2.0, 0.0);
                for mark in marks {
                    let width = mark.size().x;
                    picture.place(mark.starting_at(at));
                    at.x += width + gap;
                }
                return;
            }
        }
    }
}
