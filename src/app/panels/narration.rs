//! Above the transport: the caption, the teacher's note, and the quiz's question.

use bevy_egui::egui::{Frame, Margin, Ui, vec2};

use super::{answers, note};
use crate::{
    app::{
        theme::{BODY, CAPTION, GAP, SMALL_GAP, bold, regular},
        watch::Watch,
        widgets::{self, ViewContext},
    },
    replay::Question,
};

const MARGIN: Margin = Margin::symmetric(16, 0);
const CAPTION_HEIGHT: f32 = 50.0;

const ANSWERS_HEIGHT: f32 = 36.0;

pub const FRAME: Frame = Frame {
    inner_margin: MARGIN,
    ..Frame::NONE
};

/// Returns the panel's height, which is the same at every step so that the picture above keeps its
/// size.
pub fn height(ui: &Ui, cx: &ViewContext) -> f32 {
    let width = ui.available_width() - MARGIN.sum().x;
    let answers = if cx.has_quiz { ANSWERS_HEIGHT } else { 0.0 };
    CAPTION_HEIGHT + note::height(cx, width) + answers
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, watch: &Watch) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let theme = cx.theme;
    let height = CAPTION_HEIGHT + note::height(cx, ui.available_width());
    let rect = widgets::strip(ui, height).shrink2(vec2(0.0, SMALL_GAP));
    let question = question(cx, watch);
    if let Some(question) = &question {
        widgets::centred(ui, rect, &question.prompt, bold(CAPTION), theme.open.strong);
    } else {
        let remainder = note::show(ui, cx, rect);
        let caption = caption(cx, watch);
        widgets::centred(ui, remainder, &caption, regular(CAPTION), theme.ink);
    }
    if cx.quiz.is_on() {
        let rect = widgets::strip(ui, ANSWERS_HEIGHT);
        answers::show_in_row(
            &mut widgets::row(ui, "quiz", rect),
            cx,
            watch,
            question.as_ref(),
        );
    }
}

/// Shows the narration in a compact window, where the words take as many lines as they need.
pub fn show_stacked(ui: &mut Ui, cx: &mut ViewContext, watch: &Watch) {
    let theme = cx.theme;
    let question = question(cx, watch);
    if let Some(question) = &question {
        widgets::paragraph(ui, &question.prompt, BODY, theme.open.strong);
    } else {
        if let Some(note) = cx.document.note(cx.step) {
            widgets::card(theme.ink, GAP).show(ui, |ui| {
                widgets::paragraph(ui, note.get(cx.l), BODY, theme.card);
            });
        }
        widgets::paragraph(ui, &caption(cx, watch), BODY, theme.ink);
    }
    if cx.quiz.is_on() {
        answers::show_stacked(ui, cx, watch, question.as_ref());
    }
}

fn caption(cx: &ViewContext, watch: &Watch) -> String {
    if cx.quiz.is_over() {
        cx.quiz.summary(cx.l)
    } else {
        watch.replay().caption(cx.l, cx.step)
    }
}

fn question(cx: &ViewContext, watch: &Watch) -> Option<Question> {
    if cx.is_asking {
        watch.question(cx.l, cx.step)
    } else {
        None
    }
}
