//! The part of the window that a picture is drawn in.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{self, CursorIcon, Pos2, Response, Sense, Ui};

use super::context::ViewContext;
use crate::{
    app::scene::Stage,
    picture::{Picture, Rect, Target, theme::Tone},
};

pub fn point(position: Pos2) -> DVec2 {
    dvec2(position.x.into(), position.y.into())
}

pub fn position(point: DVec2) -> Pos2 {
    egui::pos2(point.x as f32, point.y as f32)
}

pub fn room(rect: egui::Rect) -> Rect {
    Rect::new(point(rect.min), point(rect.max) - point(rect.min))
}

pub struct PictureArea {
    pub response: Response,
    pub room: Rect,
    pub pictures: Vec<Picture>,
    /// While the user moves it, the picture must not lag.
    pub is_steered: bool,
    id: egui::Id,
}

impl PictureArea {
    pub fn new(ui: &mut Ui, rect: egui::Rect) -> Self {
        let id = ui.id().with("picture");
        Self {
            response: ui.interact(rect, id, Sense::CLICK | Sense::DRAG),
            room: room(rect),
            pictures: Vec::new(),
            is_steered: false,
            id,
        }
    }

    pub fn target_at(&self, position: Pos2) -> Option<Target> {
        let mut targets = self.pictures.iter().flat_map(|picture| &picture.targets);
        let (_, target) = targets.rfind(|(rect, _)| rect.contains(point(position)))?;
        Some(*target)
    }

    /// The place of the picture that this point lies in.
    pub fn picture_at(&self, position: Pos2) -> Option<usize> {
        self.pictures
            .iter()
            .position(|picture| picture.room.contains(point(position)))
    }

    pub fn legend(&self) -> &[(Tone, String)] {
        self.pictures.first().map_or(&[], |picture| &picture.legend)
    }

    /// Returns where it was clicked.
    pub fn click(&self) -> Option<Pos2> {
        if self.response.clicked() {
            self.response.interact_pointer_pos()
        } else {
            None
        }
    }

    pub fn clicked(&self) -> Option<Target> {
        self.target_at(self.click()?)
    }

    pub fn hovered(&self) -> Option<Target> {
        self.target_at(self.response.hover_pos()?)
    }

    /// Shows a hand over the targets that a click would do something to.
    pub fn point_at(&self, is_clickable: impl FnOnce(Target) -> bool) {
        if self.hovered().is_some_and(is_clickable) {
            self.response.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
    }

    /// Hands the pictures to the scene.
    pub fn show(self, cx: &mut ViewContext) {
        for (place, picture) in self.pictures.into_iter().enumerate() {
            let id = self.id.with((cx.outbox.document, place));
            cx.scene.stages.push(Stage {
                id,
                picture,
                is_steered: self.is_steered,
            });
        }
    }
}
