//! The panels round a problem's stage, from the outside in.

use bevy_egui::egui::Ui;

use super::{bottom::Bottom, inspector, middle, transport};
use crate::app::{
    in_view::InView, playback::Playback, preferences::Presentation, quiz::Quiz,
    widgets::ViewContext,
};

pub struct ProblemPanels<'a> {
    pub playback: &'a Playback,
    pub quiz: &'a Quiz,
    pub presentation: Presentation,
    /// While presenting, the controls over the stage show only for a moment after that.
    pub has_pointer_moved: bool,
}

impl ProblemPanels<'_> {
    /// Returns whether the pointer rests on those controls.
    pub fn show(&self, ui: &mut Ui, cx: &mut ViewContext, in_view: &mut InView) -> bool {
        let timeline = in_view.watch.replay().timeline();
        let bottom = Bottom {
            watch: &in_view.watch,
            playback: self.playback,
            quiz: self.quiz,
            timeline: &timeline,
        };
        bottom.show(ui, cx);
        if !cx.is_compact {
            if !cx.is_practising && (!cx.is_presenting || self.presentation.has_controls) {
                middle::controls(ui, cx, &mut *in_view.view);
            }
            inspector::show(ui, cx, in_view, self.presentation.shown());
        }
        let stage = ui.available_rect_before_wrap();
        middle::stage(ui, cx, in_view);

        cx.is_presenting
            && !cx.is_practising
            && self.has_pointer_moved
            && in_view.watch.replay().has_steps()
            && transport::show_floating(ui, cx, stage, self.playback, &timeline)
    }
}
