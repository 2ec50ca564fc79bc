//! The user's panning and zooming of a picture.

use bevy::math::DVec2;
use bevy_egui::egui::{PointerButton, Ui};

use super::{
    area::{PictureArea, point},
    buttons::pill,
    context::Appearance,
    layout::at_right,
};
use crate::{
    language::t,
    picture::{Projection, Zoom},
};

const ZOOM_PER_POINT: f64 = 0.004;
const LEAST_FACTOR: f64 = 0.6;

pub const ALL_BUTTONS: &[PointerButton] = &[
    PointerButton::Primary,
    PointerButton::Middle,
    PointerButton::Secondary,
];

/// The point of the map that was zoomed about, and where on screen it is to stay.
#[derive(Clone, Copy)]
pub struct Anchor {
    on_map: DVec2,
    on_screen: DVec2,
}

#[derive(Clone, Copy, Default)]
pub struct Lens {
    pub zoom: Zoom,
    /// The place of the picture that it is on, and that picture's projection as last drawn.
    pub place: usize,
    pub projection: Option<Projection>,
}

impl Lens {
    /// Turns to the picture that the pointer is in. A drag keeps to the one that it began in.
    pub fn aim(&mut self, area: &PictureArea) {
        let response = &area.response;
        if !response.dragged()
            && !response.drag_stopped()
            && let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos())
            && let Some(place) = area.picture_at(pointer)
        {
            self.place = place;
        }
        let picture = area.pictures.get(self.place).or(area.pictures.first());
        self.projection = picture.and_then(|picture| picture.projection);
    }

    /// The factor at which a unit of the map is this many points wide.
    pub fn factor_for(&self, scale: f64) -> f64 {
        let fitted = self
            .projection
            .map_or(scale, |shown| shown.scale.min_element())
            / self.zoom.factor;
        (scale / fitted).max(1.0)
    }

    /// Follows the wheel, two fingers, and a drag with one of `pans`.
    pub fn steer(
        &mut self,
        area: &mut PictureArea,
        pans: &[PointerButton],
        most_factor: f64,
    ) -> Option<Anchor> {
        let response = &area.response;
        let projection = self.projection?;
        let pinch = response.ctx.multi_touch();
        if let Some(pinch) = pinch {
            self.zoom.offset += point(pinch.translation_delta.to_pos2());
            area.is_steered = true;
        } else if pans.iter().any(|&button| response.dragged_by(button)) {
            self.zoom.offset += point(response.drag_delta().to_pos2());
            area.is_steered = true;
            return None;
        }

        let pointer = point(
            pinch
                .map(|pinch| pinch.center_pos)
                .or(response.hover_pos())?,
        );
        let wanted = response.ctx.input(|input| {
            let wheel = f64::from(input.smooth_scroll_delta.y) * ZOOM_PER_POINT;
            f64::from(input.zoom_delta()) * wheel.exp()
        });
        if (wanted - 1.0).abs() < f64::EPSILON || !projection.room.contains(pointer) {
            return None;
        }
        let factor = (self.zoom.factor * wanted).clamp(LEAST_FACTOR, most_factor.max(1.0));
        let from_centre = pointer - projection.room.centre();
        let change = factor / self.zoom.factor;
        self.zoom = Zoom {
            factor,
            offset: from_centre - (from_centre - self.zoom.offset) * change,
        };
        area.is_steered = true;
        Some(Anchor {
            on_map: projection.to_map(pointer),
            on_screen: pointer,
        })
    }

    /// Keeps the anchor in place in a picture that does not grow alike both ways. `projection` is
    /// that of the new zoom.
    pub fn hold(&mut self, anchor: Anchor, projection: Projection) {
        self.zoom.offset += anchor.on_screen - projection.to_screen(anchor.on_map);
    }

    /// Offers to show everything again, once the user has panned or zoomed.
    pub fn fit_button(&mut self, footer: &mut Ui, look: Appearance) {
        if self.zoom != Zoom::default() {
            self.offer_to_fit(footer, look);
        }
    }

    /// Returns whether the offer is taken.
    pub fn offer_to_fit(&mut self, footer: &mut Ui, look: Appearance) -> bool {
        let button = at_right(footer, |ui| pill(ui, look.theme, &t!(look.l, "fit"), true));
        if button.clicked() {
            self.zoom = Zoom::default();
            footer.ctx().request_repaint();
        }
        button.clicked()
    }
}
