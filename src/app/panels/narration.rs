//! Above the transport: the caption, the teacher's note, and the quiz's question.

use bevy_egui::egui::{Frame, Margin, Rect, Ui, vec2};

use super::answers;
use crate::{
    app::{
        theme::{BODY, CAPTION, CARD_CORNER, GAP, SMALL_GAP, WIDE_GAP, bold, regular},
        watch::Watch,
        widgets::{self, ViewContext},
    },
    language::t,
    replay::Question,
};

const MARGIN: Margin = Margin::symmetric(16, 0);
const CAPTION_HEIGHT: f32 = 50.0;
const NOTE_HEIGHT: f32 = 52.0;
const NOTE_TEXT: f32 = 19.0;
const ANSWERS_HEIGHT: f32 = 36.0;

pub const FRAME: Frame = Frame {
    inner_margin: MARGIN,
    ..Frame::NONE
};

/// It is the same at every step, so that the picture above keeps its size.
pub fn height(cx: &ViewContext) -> f32 {
    let answers = if cx.has_quiz { ANSWERS_HEIGHT } else { 0.0 };
    CAPTION_HEIGHT + note_height(cx) + answers
}

fn note_height(cx: &ViewContext) -> f32 {
    if cx.document.noted_steps().next().is_some() {
        NOTE_HEIGHT
    } else {
        0.0
    }
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, watch: &Watch) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let theme = cx.theme;
    let rect = widgets::strip(ui, CAPTION_HEIGHT + note_height(cx)).shrink2(vec2(0.0, SMALL_GAP));
    let question = question(cx, watch);
    if let Some(question) = &question {
        widgets::centred(ui, rect, &question.prompt, bold(CAPTION), theme.open.strong);
    } else {
        let remainder = note(ui, cx, rect);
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

/// Shows the step's note, if it has one. Returns what is left of `rect`.
fn note(ui: &mut Ui, cx: &ViewContext, rect: Rect) -> Rect {
    const REMINDER_WIDTH: f32 = 220.0;
    let theme = cx.theme;
    if let Some(note) = cx.document.note(cx.step) {
        let (card, remainder) = rect.split_top_bottom_at_y(rect.top() + NOTE_HEIGHT);
        let card = card.with_min_y(card.top() + SMALL_GAP / 2.0);
        ui.painter().rect_filled(card, CARD_CORNER, theme.ink);
        let inside = card.shrink2(vec2(WIDE_GAP, SMALL_GAP / 2.0));
        widgets::centred(ui, inside, note.get(cx.l), regular(NOTE_TEXT), theme.card);
        return remainder;
    }
    // The teacher is told that a note is hidden, but the class is not told what it said.
    if cx.document.lesson().outdated_notes.contains(&cx.step) && !cx.is_presenting {
        let (remainder, corner) = rect.split_left_right_at_x(rect.right() - REMINDER_WIDTH);
        let text = t!(cx.l, "note-hidden");
        widgets::centred(ui, corner, &text, regular(BODY), theme.muted);
        return remainder;
    }
    rect
}

/// For a compact window, where the words take as many lines as they need.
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
