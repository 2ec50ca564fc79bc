//! Where a stage looks, and the user's panning and zooming.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{self, PointerButton, Pos2, Rect, Response};

use crate::picture::Bounds;

fn size_of(rect: Rect) -> DVec2 {
    dvec2(rect.width().into(), rect.height().into()).max(DVec2::ONE)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub centre: DVec2,
    /// Points for each unit.
    pub scale: f64,
    /// Heights never shrink below this scale, which keeps the rows of a very wide tree apart.
    pub least_y_scale: f64,
}

impl Viewpoint {
    pub fn fitting(bounds: Bounds, rect: Rect) -> Self {
        Self {
            centre: bounds.centre(),
            scale: (size_of(rect) / bounds.size().max(DVec2::splat(1e-9))).min_element(),
            least_y_scale: 0.0,
        }
    }

    /// Shows all of `bounds` if a scale within `scales` can, and otherwise as much as it can around `focus`.
    pub fn following(bounds: Bounds, rect: Rect, scales: [f64; 2], focus: DVec2) -> Self {
        let scale = Self::fitting(bounds, rect)
            .scale
            .clamp(scales[0], scales[1]);
        let slack = ((bounds.size() - size_of(rect) / scale) / 2.0).max(DVec2::ZERO);
        Self {
            centre: focus.clamp(bounds.centre() - slack, bounds.centre() + slack),
            scale,
            least_y_scale: 0.0,
        }
    }

    /// Moved as little as brings `subject` into view.
    pub fn including(self, subject: Bounds, rect: Rect) -> Self {
        let reach = ((size_of(rect) / self.scales() - subject.size()) / 2.0).max(DVec2::ZERO);
        Self {
            centre: self
                .centre
                .clamp(subject.centre() - reach, subject.centre() + reach),
            ..self
        }
    }

    pub fn scales(self) -> DVec2 {
        dvec2(self.scale, self.scale.max(self.least_y_scale))
    }

    pub fn world_from_screen(self, rect: Rect, position: Pos2) -> DVec2 {
        let offset = position - rect.center();
        self.centre + dvec2(offset.x.into(), offset.y.into()) / self.scales()
    }
}

/// The user's own viewpoint, once they have panned or zoomed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lens(pub Option<Viewpoint>);

impl Lens {
    /// The viewpoint to use, and whether the user is moving it. `pans` lists the buttons that drag it.
    pub fn steer(
        &mut self,
        response: &Response,
        automatic: Viewpoint,
        scales: [f64; 2],
        pans: &[PointerButton],
    ) -> (Viewpoint, bool) {
        const ZOOM_PER_POINT: f64 = 0.004;
        let before = Viewpoint {
            least_y_scale: automatic.least_y_scale,
            ..self.0.unwrap_or(automatic)
        };
        let mut view = before;
        if pans.iter().any(|&button| response.dragged_by(button)) {
            let egui::Vec2 { x, y } = response.drag_delta();
            view.centre -= dvec2(x.into(), y.into()) / view.scales();
        }
        let zoom = response.ctx.input(|input| {
            f64::from(input.zoom_delta())
                * (f64::from(input.smooth_scroll_delta.y) * ZOOM_PER_POINT).exp()
        });
        if let Some(pointer) = response.hover_pos().filter(|_| (zoom - 1.0).abs() > 1e-6) {
            let anchor = view.world_from_screen(response.rect, pointer);
            view.scale = (view.scale * zoom)
                .min(scales[1])
                .max(scales[0].min(before.scale));
            view.centre += anchor - view.world_from_screen(response.rect, pointer);
        }
        if view != before {
            self.0 = Some(view);
        }
        (view, view != before)
    }
}
