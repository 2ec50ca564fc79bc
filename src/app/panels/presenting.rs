//! What presenting lays over the stage: a blank screen, and the way to put changes back.

use bevy_egui::egui::{Align2, Area, Color32, Context, Frame, Margin, Order, Rect, Sense};

use crate::{
    app::{
        document::Improvised, preferences::ChangeLook, theme::CARD_CORNER, widgets::ViewContext,
    },
    language::t,
};

const MARGIN: Margin = Margin::symmetric(10, 4);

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

/// At the top of the stage, while the document in view has changes that it has not kept.
pub fn offer_to_put_back(context: &Context, cx: &mut ViewContext, stage: Rect) {
    if !cx.document.is_improvised() {
        return;
    }
    let l = cx.l;
    let tone = cx.theme.current;
    let frame = Frame::new()
        .fill(tone.soft)
        .stroke((1.0, tone.strong))
        .corner_radius(CARD_CORNER)
        .inner_margin(MARGIN);
    let area = Area::new("improvised".into())
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(stage.center_top());
    area.fade_in(false).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(t!(l, "improvised"));
                if ui.button(t!(l, "put-back")).clicked() {
                    cx.outbox.send(Improvised::PutBack);
                }
                if ui.button(t!(l, "keep-change")).clicked() {
                    cx.outbox.send(Improvised::Keep);
                }
            });
        });
    });
}
