//! In a compact window the side panels are drawers, which lie over the stage until it is tapped.

use bevy_egui::egui::{Align2, Color32, Frame, Id, Modal, Ui, Vec2, vec2};

use super::{inspector, middle};
use crate::app::{
    in_view::InView, preferences::Shown, theme::TOP_BAR_HEIGHT, widgets::ViewContext,
};

/// The picture behind stays in sight, since the controls change it.
const SHADE: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Controls,
    Inspector,
}

/// Tells whether the view has any pseudocode or lists to show.
pub fn has_inspector(cx: &ViewContext, in_view: &InView) -> bool {
    let shown = in_view.view.inspector(cx, Shown::ALL);
    shown.code || shown.lists
}

impl Drawer {
    /// Returns whether it stays open.
    pub fn show(self, ui: &Ui, cx: &mut ViewContext, in_view: &mut InView) -> bool {
        let (side, width) = match self {
            Self::Controls => (Align2::LEFT_TOP, middle::CONTROLS_WIDTH),
            Self::Inspector => (Align2::RIGHT_TOP, inspector::WIDTH),
        };
        let shown = in_view.view.inspector(cx, Shown::ALL);
        if self == Self::Inspector && !has_inspector(cx, in_view) {
            return false;
        }

        let id = Id::new(("drawer", width as u32));
        let area = Modal::default_area(id).anchor(side, vec2(0.0, TOP_BAR_HEIGHT));
        let modal = Modal::new(id)
            .area(area.fade_in(false))
            .backdrop_color(Color32::from_black_alpha(SHADE))
            .frame(Frame::new().fill(cx.theme.card));
        let height = ui.ctx().content_rect().height() - TOP_BAR_HEIGHT;
        let response = modal.show(ui.ctx(), |ui| {
            let whole = vec2(width, height).max(Vec2::ONE);
            ui.set_min_size(whole);
            ui.set_max_size(whole);
            match self {
                Self::Controls => middle::fill_controls(ui, cx, &mut *in_view.view),
                Self::Inspector => inspector::fill(ui, cx, in_view, shown),
            }
        });
        !response.should_close()
    }
}
