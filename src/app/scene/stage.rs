//! What the views ask the scene to show in one frame.

use std::sync::Arc;

use bevy::{camera::visibility::RenderLayers, math::DVec2, prelude::Resource};
use bevy_egui::egui::{self, Color32, Id};

use super::{camera::Viewpoint, mark::Mark};
use crate::picture::Bounds;

/// A race of two puzzles takes this many.
pub const MOST_STAGES: usize = 4;

pub fn layer_of(stage: usize) -> RenderLayers {
    RenderLayers::layer(stage + 1)
}

/// A grid too fine for one mark a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    pub size: [usize; 2],
    pub pixels: Vec<Color32>,
    pub covers: Bounds,
}

/// A part of the window with a camera of its own.
pub struct Stage {
    /// A stage that changes its id starts afresh, with no tweens from what was there.
    pub id: Id,
    /// In egui's points.
    pub rect: egui::Rect,
    pub viewpoint: Viewpoint,
    /// While the user moves it, the camera must not lag.
    pub is_steered: bool,
    pub marks: Vec<Mark>,
    pub raster: Option<Arc<Raster>>,
}

impl Stage {
    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// A length on screen, in the stage's units.
    pub fn points(&self, points: f32) -> f64 {
        f64::from(points) / self.viewpoint.scale
    }

    pub fn world_from_screen(&self, position: egui::Pos2) -> DVec2 {
        self.viewpoint.world_from_screen(self.rect, position)
    }

    pub fn screen_from_world(&self, at: DVec2) -> egui::Pos2 {
        let offset = (at - self.viewpoint.centre) * self.viewpoint.scales();
        self.rect.center() + egui::vec2(offset.x as f32, offset.y as f32)
    }

    pub fn visible(&self) -> Bounds {
        Bounds {
            min: self.world_from_screen(self.rect.min),
            max: self.world_from_screen(self.rect.max),
        }
    }

    /// Where `response` was clicked.
    pub fn click(&self, response: &egui::Response) -> Option<DVec2> {
        response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
            .map(|position| self.world_from_screen(position))
    }
}

#[derive(Resource, Default)]
pub struct Scene {
    pub stages: Vec<Stage>,
    pub pixels_per_point: f32,
    pub background: Color32,
    /// How long a mark takes to reach its place.
    pub tween_seconds: f32,
}

impl Scene {
    pub fn stage(&mut self, id: Id, rect: egui::Rect, viewpoint: Viewpoint) -> &mut Stage {
        self.stages.push_mut(Stage {
            id,
            rect,
            viewpoint,
            is_steered: false,
            marks: Vec::new(),
            raster: None,
        })
    }
}
