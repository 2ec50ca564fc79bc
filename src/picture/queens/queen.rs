//! A queen, who stands on her square or hovers over it.

use glam::{DVec2, dvec2};

use crate::{
    picture::{
        canvas::Picture,
        mark::{Layer, Mark},
        rect::Rect,
        theme::Colour,
    },
    problems::queens::Square,
};

/// In points. On a smaller square she is a disc.
const SMALLEST_CROWN: f64 = 16.0;
/// In widths of a square.
const HOVER_HEIGHT: f64 = 0.26;
const FIGURE: f64 = 0.75;
const TO_FEET: f64 = 0.36;
const FOOT_SHADOW: DVec2 = dvec2(0.5, 0.11);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Standing,
    /// She is being tried there, or has been lifted from there.
    Hovering,
}

pub struct Queen {
    /// What makes it the same queen at another step.
    pub id: usize,
    pub square: Square,
    pub colour: Colour,
    pub pose: Pose,
    /// The way that she comes, in squares from the top left corner. With none, she is carried over.
    pub trail: Vec<DVec2>,
}

impl Queen {
    pub fn standing(square: Square, colour: Colour) -> Self {
        Self {
            id: square.row,
            square,
            colour,
            pose: Pose::Standing,
            trail: Vec::new(),
        }
    }

    pub fn hovering(square: Square, colour: Colour) -> Self {
        Self {
            pose: Pose::Hovering,
            ..Self::standing(square, colour)
        }
    }

    /// Draws her on a board with this top left corner, and squares of this width.
    pub fn draw(&self, picture: &mut Picture, corner: DVec2, square: f64, shadow: Colour) {
        let ground =
            corner + (dvec2(self.square.column as f64, self.square.row as f64) + 0.5) * square;
        let aloft = ground - dvec2(0.0, HOVER_HEIGHT * square);
        let at = match self.pose {
            Pose::Standing => ground,
            Pose::Hovering => aloft,
        };

        let figure = Rect::centred(at, DVec2::splat(FIGURE * square));
        let mut mark = Mark::group(figure, crown(self.colour, square)).entering_from(aloft);
        if self.trail.is_empty() {
            mark = mark.crossing_at(aloft.y);
        } else {
            mark = mark.along(
                self.trail
                    .iter()
                    .map(|point| corner + *point * square)
                    .collect(),
            );
        }
        picture.add(mark.key(("queen", self.id)));

        if self.pose == Pose::Hovering {
            let feet = Rect::centred(ground + dvec2(0.0, TO_FEET * square), FOOT_SHADOW * square);
            picture.add(
                Mark::rect(feet, feet.height() / 2.0, shadow)
                    .on(Layer::Detail)
                    .key(("feet", self.id)),
            );
        }
    }
}

/// A crown of five points on a base. The numbers are its outline, in squares from its centre.
fn crown(colour: Colour, square: f64) -> Vec<Mark> {
    if square < SMALLEST_CROWN {
        return vec![Mark::disc(DVec2::ZERO, square * 0.8, colour).on(Layer::Overlay)];
    }
    let bar = |y: f64, size: DVec2| {
        Mark::rect(
            Rect::centred(dvec2(0.0, y) * square, size * square),
            0.03 * square,
            colour,
        )
    };
    let mut parts = vec![bar(0.325, dvec2(0.62, 0.1)), bar(0.185, dvec2(0.49, 0.13))];
    for point in [-2.0_f64, -1.0, 0.0, 1.0, 2.0] {
        let tip = dvec2(point * 0.17, point * point * 0.026 - 0.31);
        let foot = point * 0.078;
        let corners = [tip, dvec2(foot + 0.088, 0.16), dvec2(foot - 0.088, 0.16)];
        parts.push(Mark::triangle(
            DVec2::ZERO,
            corners.map(|corner| corner * square),
            colour,
        ));
        parts.push(Mark::disc(tip * square, 0.11 * square, colour));
    }
    parts
        .into_iter()
        .map(|part| part.on(Layer::Overlay))
        .collect()
}
