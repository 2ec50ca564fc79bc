//! The panel that holds the narration and the transport.

use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::{narration, practice, scrubber, transport};
use crate::{
    app::{
        watch::Watch,
        widgets::{self, ViewContext},
    },
    replay::Timeline,
};

const COMPACT_MARGIN: Margin = Margin::symmetric(10, 6);
/// On a phone that lies on its side, the panel stands beside the stage.
const SIDE_WIDTH: f32 = 300.0;
/// On one that is upright, the room for a caption, and for a note or the quiz besides.
const CAPTION_HEIGHT: f32 = 72.0;
const NOTE_HEIGHT: f32 = 80.0;
const QUIZ_HEIGHT: f32 = 116.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, watch: &Watch, timeline: &Timeline) {
    if cx.is_compact {
        return show_compact(ui, cx, watch, timeline);
    }
    let height_below = if cx.is_practising {
        practice::HEIGHT
    } else {
        transport::height(cx, watch)
    };
    let height = narration::height(ui, cx) + height_below;
    let panel = Panel::bottom("bottom").exact_size(height);
    panel.frame(narration::FRAME).show(ui, |ui| {
        narration::show(ui, cx, watch);
        if cx.is_practising {
            return practice::show(ui, cx);
        }
        if !watch.replay().has_steps() {
            return;
        }
        if cx.is_presenting {
            scrubber::show_thin(ui, cx, timeline);
        } else {
            transport::show(ui, cx, timeline);
        }
    });
}

fn show_compact(ui: &mut Ui, cx: &mut ViewContext, watch: &Watch, timeline: &Timeline) {
    let has_steps = watch.replay().has_steps();
    let transport_height = if cx.is_practising {
        practice::HEIGHT
    } else if has_steps {
        transport::STACKED_HEIGHT
    } else {
        0.0
    };
    let panel = if cx.is_upright {
        let mut height = COMPACT_MARGIN.sum().y + CAPTION_HEIGHT + transport_height;
        if cx.has_quiz {
            height += QUIZ_HEIGHT;
        } else if cx.document.noted_steps().next().is_some() {
            height += NOTE_HEIGHT;
        }
        Panel::bottom("bottom").exact_size(height)
    } else {
        Panel::right("side").exact_size(SIDE_WIDTH)
    };
    let frame = Frame::new().inner_margin(COMPACT_MARGIN);
    panel.resizable(false).frame(frame).show(ui, |ui| {
        let all = ui.available_rect_before_wrap();
        let (words, rest) = all.split_top_bottom_at_y(all.bottom() - transport_height);
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .auto_shrink(false)
            .show(&mut widgets::region(ui, "words", words), |ui| {
                narration::show_stacked(ui, cx, watch);
            });
        let ui = &mut widgets::region(ui, "transport", rest);
        if cx.is_practising {
            practice::show(ui, cx);
        } else if has_steps {
            transport::show_stacked(ui, cx, timeline);
        }
    });
}
