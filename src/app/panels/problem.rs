//! The panels round a problem's stage, from the outside in.

use bevy_egui::egui::Ui;

use super::{bottom::Bottom, middle, transport};
use crate::app::{
    playback::Playback, preferences::Presentation, quiz::Quiz, views::View, widgets::ViewContext,
};

pub struct Problem<'a> {
    pub playback: &'a Playback,
    pub quiz: &'a Quiz,
    pub presentation: Presentation,
    /// While presenting, the controls over the stage show only for a moment after that.
    pub has_pointer_moved: bool,
}

impl Problem<'_> {
    /// Returns whether the pointer rests on those controls.
    pub fn show(&self, ui: &mut Ui, cx: &mut ViewContext, view: &mut dyn View) -> bool {
        let timeline = view.timeline();
        let bottom = Bottom {
            view,
            playback: self.playback,
            quiz: self.quiz,
            timeline: &timeline,
        };
        bottom.show(ui, cx);
        if !cx.is_compact {
            if !cx.is_practising && (!cx.is_presenting || self.presentation.has_controls) {
                middle::controls(ui, cx, view);
            }
            middle::inspector(ui, cx, view, self.presentation.shown());
        }
        let stage = ui.available_rect_before_wrap();
        middle::stage(ui, cx, view);

        cx.is_presenting
            && !cx.is_practising
            && self.has_pointer_moved
            && view.has_steps()
            && transport::show_floating(ui, cx, stage, self.playback, &timeline)
    }
}
