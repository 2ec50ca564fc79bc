//! A placement as the face of a card: a small chequered board with a dot for each queen.

use glam::{DVec2, dvec2};

use crate::{
    picture::{
        mark::{Layer, Mark},
        path::Faces,
        rect::Rect,
        style::Style,
        theme::{Colour, Theme},
    },
    problems::queens::Placement,
    setup::QueensSetup,
};

/// In points.
const SIDE_PER_ROW: f64 = 6.3;
const SMALLEST: f64 = 40.0;
const LARGEST: f64 = 76.0;
/// Of the card's side. It keeps the board inside the card's round corners.
const BOARD_SHARE: f64 = 0.84;
/// Finer squares would be only noise.
const MOST_CHEQUERED: usize = 12;
const SMALLEST_DOT: f64 = 2.4;
const DOT_SHARE: f64 = 0.9;

/// The light and the dark squares.
pub fn square_colours(theme: &Theme) -> [Colour; 2] {
    const DARKNESS: f32 = 0.36;
    let light = if theme.is_dark {
        theme.rule
    } else {
        theme.card
    };
    [light, light.lerp_to_gamma(theme.costly, DARKNESS)]
}

impl Faces for QueensSetup {
    fn card_size(&self, _: &Style) -> DVec2 {
        DVec2::splat((self.given.size() as f64 * SIDE_PER_ROW).clamp(SMALLEST, LARGEST))
    }

    fn face(&self, placement: Placement, style: &Style, scale: f64) -> Vec<Mark> {
        let rows = placement.size();
        let side = self.card_size(style).x * BOARD_SHARE * scale;
        let square = side / rows as f64;
        let centre = |row: usize, column: usize| {
            (dvec2(column as f64, row as f64) + 0.5) * square - side / 2.0
        };
        let [light, dark] = square_colours(style.theme);

        let mut marks = vec![
            Mark::rect(Rect::centred(DVec2::ZERO, DVec2::splat(side)), 0.0, light)
                .on(Layer::Detail),
        ];
        if rows <= MOST_CHEQUERED {
            for row in 0..rows {
                for column in (1 - row % 2..rows).step_by(2) {
                    marks.push(
                        Mark::square(centre(row, column), square, 0.0, dark).on(Layer::Detail),
                    );
                }
            }
        }
        for queen in placement.queens() {
            let dot = (square * DOT_SHARE).max(SMALLEST_DOT);
            marks.push(
                Mark::disc(centre(queen.row, queen.column), dot, style.theme.ink).on(Layer::Detail),
            );
        }
        marks
    }
}
