//! The blank screen.

use bevy_egui::egui::{Area, Color32, Context, Order, Sense};

use crate::app::{preferences::ChangeLook, widgets::ViewContext};

/// A click ends it.
pub fn blank(context: &Context, cx: &mut ViewContext) {
    let all = context.content_rect();
    let area = Area::new("blank".into())
        .fixed_pos(all.min)
        .order(Order::Foreground);
    area.fade_in(false).show(context, |ui| {
        ui.painter().rect_filled(all, 0.0, Color32::BLACK);
        if ui.allocate_rect(all, Sense::CLICK).clicked() {
            cx.outbox.send(ChangeLook::ToggleBlank);
        }
    });
}
