//! The panels round a problem's stage, from the outside in.

use bevy_egui::egui::Ui;

use super::{bottom, inspector, middle, transport};
use crate::app::{in_view::InView, widgets::ViewContext};

/// While presenting, the controls over the stage show only for a moment after the pointer has moved.
/// Returns whether it rests on them.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, in_view: &mut InView, is_pointing: bool) -> bool {
    let timeline = in_view.watch.replay().timeline();
    bottom::show(ui, cx, &in_view.watch, &timeline);
    if !cx.is_compact {
        if !cx.is_practising && (!cx.is_presenting || cx.presentation.has_controls) {
            middle::controls(ui, cx, &mut *in_view.view);
        }
        inspector::show(ui, cx, in_view);
    }
    let stage = ui.available_rect_before_wrap();
    middle::stage(ui, cx, in_view);

    cx.is_presenting
        && !cx.is_practising
        && is_pointing
        && in_view.watch.replay().has_steps()
        && transport::show_floating(ui, cx, stage, &timeline)
}
