//! The solution of a maze: its way is traced back from the goal, and then a walker follows it.

use std::ops::Range;

use glam::DVec2;

use crate::picture::{
    canvas::Picture,
    mark::{Layer, Mark},
    projection::Projection,
    rect::Rect,
    theme::{Colour, Theme},
};

/// In lengths of the usual motion: how long the tracing takes, and each dot of it.
const TRACING: f32 = 2.2;
const ONE_DOT: f32 = 0.4;
/// The ring of arrival is drawn once the last move is made.
const ARRIVAL: Range<f32> = 0.8..2.2;

/// In widths of the path.
const DOT: f64 = 0.8;
const DOT_PITCH: f64 = 2.2;
const MOST_DOTS: f64 = 900.0;

/// In widths of a cell, but no less than the smallest, which is in points.
const BODY: f64 = 0.6;
const SMALLEST_BODY: f64 = 22.0;
/// In widths of the body.
const BODY_OUTLINE: f64 = 0.06;
const EYE: f64 = 0.3;
const PUPIL: f64 = 0.15;
const EYE_AHEAD: f64 = 0.17;
const PUPIL_AHEAD: f64 = 0.23;
const EYE_ASIDE: f64 = 0.17;
const ARRIVAL_RING: f64 = 1.4;
const ARRIVAL_WIDTH: f64 = 0.11;
/// After a jump of up to this many moves, the walker still keeps to the path.
const LONGEST_RUN: usize = 150;

pub struct Walk<'a> {
    pub theme: &'static Theme,
    pub projection: Projection,
    /// The middles of the path's cells, from the start.
    pub points: &'a [DVec2],
}

impl Walk<'_> {
    /// Dots along the path. They appear from the goal, as the parent pointers are followed.
    pub fn draw_way_ahead(&self, picture: &mut Picture, path_width: f64) {
        let legs = || self.points.windows(2).rev();
        let length: f64 = legs().map(|leg| leg[0].distance(leg[1])).sum();
        let pitch = (DOT_PITCH * path_width).max(length / MOST_DOTS);
        let colour = self.theme.solution.strong;

        let mut dots: u32 = 0;
        let mut traced = 0.0;
        for leg in legs() {
            let leg_length = leg[0].distance(leg[1]);
            while f64::from(dots) * pitch < traced + leg_length {
                let from_goal = f64::from(dots) * pitch;
                let at = leg[1].move_towards(leg[0], from_goal - traced);
                let begins = TRACING * (from_goal / length) as f32;
                let dot =
                    Mark::disc(at, DOT * path_width, colour).appearing(begins..begins + ONE_DOT);
                picture.add_within(self.projection.room, dot.key(("way", dots)));
                dots += 1;
            }
            traced += leg_length;
        }
    }

    /// The walker after this many moves, facing the next. Returns where it stands.
    pub fn draw_walker(&self, picture: &mut Picture, moves: usize) -> Rect {
        let width = (self.projection.scale.x * BODY).max(SMALLEST_BODY);
        let place = Rect::centred(self.points[moves], DVec2::splat(width));
        if !picture.room.holds(place) {
            return place;
        }

        // The eyes have the same colours in both themes.
        let dark = Theme::LIGHT.ink;
        let part = |name: &str, size: f64, colour, offset: DVec2| {
            let at = |moves: usize| self.points[moves] + self.facing(moves).rotate(offset) * width;
            let run = moves.saturating_sub(LONGEST_RUN)..self.points.len().min(moves + LONGEST_RUN);
            let disc = Mark::disc(at(moves), size * width, colour).on(Layer::Badge);
            disc.along(run.map(at).collect())
                .key((name, offset.y > 0.0))
        };
        let body = part("walker", 1.0, self.theme.walker, DVec2::ZERO);
        picture.add(body.outlined(BODY_OUTLINE * width, dark));
        for aside in [-EYE_ASIDE, EYE_ASIDE] {
            picture.add(part(
                "eye",
                EYE,
                Colour::WHITE,
                DVec2::new(EYE_AHEAD, aside),
            ));
            picture.add(part("pupil", PUPIL, dark, DVec2::new(PUPIL_AHEAD, aside)));
        }

        if moves + 1 == self.points.len() {
            let ring = Mark::ring(
                place.centre(),
                ARRIVAL_RING * width,
                ARRIVAL_WIDTH * width,
                self.theme.solution.strong,
            );
            let ring = ring.on(Layer::Badge).drawn_in().appearing(ARRIVAL);
            picture.add_within(picture.room, ring.key("arrival"));
        }
        place
    }

    /// The way of the next move. At the goal, it is that of the last.
    fn facing(&self, moves: usize) -> DVec2 {
        let next = (moves + 1).min(self.points.len() - 1);
        (self.points[next] - self.points[next.saturating_sub(1)]).normalize_or(DVec2::Y)
    }
}
