//! The whole of a tree, to pan and zoom in, in place of the picture that fits or folds.

use bevy_egui::egui::Ui;

use super::layouts::{Layouts, MOST_DRAWN};
use crate::{
    app::{
        schedule::Activity,
        widgets::{self, ALL_BUTTONS, Lens, PictureArea, ViewContext},
    },
    language::{numbers::count, t},
    picture::{
        Rect,
        tree::{Growing, explore},
    },
};

/// In points, from one node to its neighbour.
const LARGEST_SCALE: f64 = 260.0;

#[derive(Default)]
pub struct Explorer {
    pub is_on: bool,
    layouts: Layouts,
    lens: Lens,
    is_cut_short: bool,
}

impl Explorer {
    pub fn draw(
        &mut self,
        area: &mut PictureArea,
        cx: &mut ViewContext,
        room: Rect,
        tree: &impl Growing,
    ) {
        self.is_cut_short = tree.nodes().len() > MOST_DRAWN;
        if let Some(layout) = self.layouts.get(tree) {
            let lens = &mut self.lens;
            if let Some(anchor) = lens.steer(area, ALL_BUTTONS, lens.factor_for(LARGEST_SCALE)) {
                lens.hold(anchor, explore::projection(room, tree, layout, lens.zoom));
            }
            explore::draw(
                &mut area.picture,
                &cx.style(),
                room,
                tree,
                layout,
                lens.zoom,
            );
            lens.projection = area.picture.projection;
        }
        if self.layouts.is_pending() {
            cx.outbox.send(Activity::Busy);
        }
    }

    /// At the right of the footer.
    pub fn buttons(&mut self, footer: &mut Ui, cx: &ViewContext) {
        // Two fingers mean that the user wants to look round.
        self.is_on |= footer.ctx().multi_touch().is_some();
        if !cx.shows_tree || (cx.is_presenting && !self.is_on) {
            return;
        }
        let name = t!(cx.l, "whole-tree");
        let switch = widgets::at_right(footer, |ui| widgets::pill(ui, cx.theme, &name, self.is_on));
        if switch.on_hover_text(t!(cx.l, "whole-tree-help")).clicked() {
            *self = Self {
                is_on: !self.is_on,
                ..Self::default()
            };
            footer.ctx().request_repaint();
        }
        self.lens.fit_button(footer, cx);
        if self.is_cut_short {
            footer.weak(t!(cx.l, "tree-cut-short", limit = count(MOST_DRAWN)));
        }
    }
}
