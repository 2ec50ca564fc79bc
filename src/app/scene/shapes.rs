//! Boxes, discs, lines and triangles.

use std::f32::consts::TAU;

use bevy::{math::DVec2, prelude::*};
use bevy_vector_shapes::prelude::*;

use super::stage::{Scene, bevy_colour};
use crate::picture::{Look, Mark, Shape, arrow_head};

/// In points, from one dash to the next.
const DASH_PERIOD: f64 = 8.0;
const DASH_SHARE: f32 = 0.375;
const MOST_DASHES: f32 = 400.0;
/// A mark that is drawn in has its full colour by this much of the way.
const DRAWN_IN_FADE: f32 = 0.125;
/// Lifts an outline above its own fill, and no further.
const OUTLINE_DEPTH: f32 = 5e-5;

pub struct Pen<'a, 'w, 's> {
    pub painter: &'a mut ShapePainter<'w, 's>,
    pub scene: &'a Scene,
    pub depth: f32,
}

impl Pen<'_, '_, '_> {
    pub fn draw(&mut self, mark: &Mark, mut look: Look) {
        let mut drawn_share = 1.0;
        if mark.draws_in {
            drawn_share = look.presence;
            look.presence = (look.presence / DRAWN_IN_FADE).min(1.0);
        }
        self.painter.cap = Cap::Round;
        self.painter.thickness = self.scene.pixels(look.width);
        match mark.shape {
            Shape::Box { corner } => self.draw_box(look, corner, mark.is_dashed),
            Shape::Disc => self.draw_disc(look, drawn_share),
            Shape::Line { has_arrow } => {
                let mut end = look.at + look.reach * f64::from(drawn_share);
                let colour = stroke(look);
                if has_arrow {
                    let (head, start_of_head) = arrow_head(look.at, end, look.width);
                    self.draw_triangle(head, colour);
                    end = start_of_head;
                }
                let ends = [look.at, end].map(|at| self.scene.world_from_points(at));
                self.draw_line(ends, colour, mark.is_dashed);
            }
            Shape::Triangle(corners) => {
                let corners = corners.map(|corner| look.at + corner * look.reach);
                self.draw_triangle(corners, fill(look));
            }
            Shape::Text { .. } => {}
        }
    }

    /// Returns whether there is anything to see in this colour.
    fn start_fill(&mut self, at: Vec2, colour: Color) -> bool {
        self.painter.color = colour;
        self.painter.hollow = false;
        self.painter.set_translation(at.extend(self.depth));
        !colour.is_fully_transparent()
    }

    fn start_outline(&mut self, at: Vec2, colour: Color) {
        self.depth += OUTLINE_DEPTH;
        self.start_fill(at, colour);
        self.painter.hollow = true;
    }

    /// Draws a box on whole pixels, so that its sides are sharp and neighbours leave no seam.
    fn draw_box(&mut self, look: Look, corner: f64, is_dashed: bool) {
        let half = look.reach / 2.0;
        let top_left = self.scene.world_from_points(look.at - half).round();
        let bottom_right = self.scene.world_from_points(look.at + half).round();
        let rect = Rect::from_corners(top_left, bottom_right);
        let size = rect.size().max(Vec2::ONE);
        let radius = self.scene.pixels(corner).min(size.min_element() / 2.0);
        self.painter.corner_radii = Vec4::splat(radius);
        if self.start_fill(rect.center(), fill(look)) {
            self.painter.rect(size);
        }
        if look.width <= 0.0 {
            return;
        }
        if is_dashed {
            let Rect { min, max } = rect.inflate(-self.painter.thickness / 2.0);
            let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y), min];
            self.depth += OUTLINE_DEPTH;
            for side in corners.windows(2) {
                self.draw_line([side[0], side[1]], stroke(look), true);
            }
        } else {
            self.start_outline(rect.center(), stroke(look));
            self.painter.thickness = self.painter.thickness.round().max(1.0);
            self.painter.rect(size);
        }
    }

    fn draw_disc(&mut self, look: Look, drawn_share: f32) {
        let centre = self.scene.world_from_points(look.at);
        let radius = self.scene.pixels(look.reach.x / 2.0);
        if self.start_fill(centre, fill(look)) {
            self.painter.circle(radius);
        }
        if look.width <= 0.0 {
            return;
        }
        self.start_outline(centre, stroke(look));
        if drawn_share < 1.0 {
            self.painter.arc(radius, 0.0, TAU * drawn_share);
        } else {
            self.painter.circle(radius);
        }
    }

    fn draw_triangle(&mut self, corners: [DVec2; 3], colour: Color) {
        let [a, b, c] = corners.map(|corner| self.scene.world_from_points(corner));
        self.start_fill(a, colour);
        self.painter.triangle(Vec2::ZERO, b - a, c - a);
    }

    fn draw_line(&mut self, [from, to]: [Vec2; 2], colour: Color, is_dashed: bool) {
        self.start_fill(Vec2::ZERO, colour);
        let point = |share: f32| from.lerp(to, share).extend(0.0);
        if !is_dashed {
            self.painter.line(point(0.0), point(1.0));
            return;
        }
        let dashes = from.distance(to) / self.scene.pixels(DASH_PERIOD);
        let dashes = dashes.round().clamp(1.0, MOST_DASHES);
        for dash in 0..dashes as u32 {
            let begin = dash as f32 + (1.0 - DASH_SHARE) / 2.0;
            let end = begin + DASH_SHARE;
            self.painter
                .line(point(begin / dashes), point(end / dashes));
        }
    }
}

fn fill(look: Look) -> Color {
    bevy_colour(look.fill, look.presence)
}

fn stroke(look: Look) -> Color {
    bevy_colour(look.stroke, look.presence)
}
