//! What the views ask the scene to show in one frame.

use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::Id;

use crate::picture::{Picture, Rect, theme::Colour};

pub struct Stage {
    /// A stage that changes its id starts afresh, with no tweens from what was there.
    pub id: Id,
    pub picture: Picture,
    /// While the user moves it, the picture must not lag.
    pub is_steered: bool,
}

#[derive(Resource, Default)]
pub struct Scene {
    pub stages: Vec<Stage>,
    pub pixels_per_point: f32,
    /// Behind the panels.
    pub background: Colour,
    /// The middle of the window, and its colour.
    pub paper: (Rect, Colour),
    /// How long a mark takes to reach its place.
    pub tween_seconds: f32,
}

impl Scene {
    /// Bevy's world counts pixels from the window's top left corner, with y growing upwards.
    pub(super) fn world_from_points(&self, at: DVec2) -> Vec2 {
        at.as_vec2() * vec2(1.0, -1.0) * self.pixels_per_point
    }

    pub(super) fn pixels(&self, points: f64) -> f32 {
        points as f32 * self.pixels_per_point
    }
}

pub(super) fn bevy_colour(colour: Colour, opacity: f32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let solid = Color::srgba_u8(red, green, blue, alpha);
    solid.with_alpha(solid.alpha() * opacity)
}
