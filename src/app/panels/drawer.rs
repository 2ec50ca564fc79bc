//! In a compact window the side panels are drawers, which lie over the stage until it is tapped.

use bevy_egui::egui::{Align2, Color32, Frame, Id, Modal, Ui, Vec2, vec2};

use super::{middle, top_bar};
use crate::app::{preferences::Shown, views::View, widgets::ViewContext};

/// The picture behind stays in sight, since the controls change it.
const SHADE: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Controls,
    Inspector,
}

impl Drawer {
    /// Returns whether it stays open.
    pub fn show(self, ui: &Ui, cx: &mut ViewContext, view: &mut dyn View) -> bool {
        let (side, width) = match self {
            Self::Controls => (Align2::LEFT_TOP, middle::CONTROLS_WIDTH),
            Self::Inspector => (Align2::RIGHT_TOP, middle::INSPECTOR_WIDTH),
        };
        let everything = Shown {
            code: true,
            lists: true,
            tree: true,
        };
        let shown = view.inspector(cx, everything);
        if self == Self::Inspector && !shown.code && !shown.lists {
            return false;
        }

        let id = Id::new(("drawer", width as u32));
        let area = Modal::default_area(id).anchor(side, vec2(0.0, top_bar::HEIGHT));
        let modal = Modal::new(id)
            .area(area.fade_in(false))
            .backdrop_color(Color32::from_black_alpha(SHADE))
            .frame(Frame::new().fill(cx.theme.card));
        let height = ui.ctx().content_rect().height() - top_bar::HEIGHT;
        let response = modal.show(ui.ctx(), |ui| {
            let whole = vec2(width, height).max(Vec2::ONE);
            ui.set_min_size(whole);
            ui.set_max_size(whole);
            match self {
                Self::Controls => middle::fill_controls(ui, cx, view),
                Self::Inspector => middle::fill_inspector(ui, cx, view, shown),
            }
        });
        !response.should_close()
    }
}
