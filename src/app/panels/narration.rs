//! Above the transport: the caption, the teacher's note, and the quiz's question.

use bevy_egui::egui::{Align, Button, Event, Frame, Key, Margin, Rect, RichText, Ui, vec2};

use crate::{
    app::{
        playback::StepCommand,
        quiz::{Expected, Pick, Question, Quiz},
        theme::{
            BODY, CAPTION, CARD_CORNER, CONTROL_HEIGHT, LARGE, SMALL_GAP, WIDE_GAP, bold, regular,
        },
        views::View,
        widgets::{self, ViewContext, keyboard},
    },
    language::t,
    problems::text::plain,
};

const MARGIN: Margin = Margin::symmetric(16, 0);
const CAPTION_HEIGHT: f32 = 50.0;
const NOTE_HEIGHT: f32 = 52.0;
const NOTE_TEXT: f32 = 19.0;
const ANSWERS_HEIGHT: f32 = 36.0;
const ANSWER_TEXT: f32 = 18.0;
const ANSWER_WIDTH: f32 = 90.0;
const LONGEST_ANSWER: usize = 12;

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

pub fn show(ui: &mut Ui, cx: &mut ViewContext, view: &dyn View, quiz: &Quiz) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let theme = cx.theme;
    let rect = widgets::strip(ui, CAPTION_HEIGHT + note_height(cx)).shrink2(vec2(0.0, SMALL_GAP));
    let question = if cx.is_asking {
        view.question(cx.l, cx.step)
    } else {
        None
    };
    if let Some(question) = &question {
        widgets::fitted(
            ui,
            rect,
            &question.prompt,
            bold(CAPTION),
            theme.open.strong,
            Align::Center,
        );
    } else {
        let remainder = note(ui, cx, rect);
        let caption = view.caption(cx.l, cx.step);
        widgets::fitted(
            ui,
            remainder,
            &caption,
            regular(CAPTION),
            theme.ink,
            Align::Center,
        );
    }
    if quiz.is_on {
        let rect = widgets::strip(ui, ANSWERS_HEIGHT);
        quiz_row(
            &mut widgets::row(ui, "quiz", rect),
            cx,
            quiz,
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
        widgets::fitted(
            ui,
            inside,
            note.get(cx.l),
            regular(NOTE_TEXT),
            theme.card,
            Align::Center,
        );
        return remainder;
    }
    // The teacher is told that a note is hidden, but the class is not told what it said.
    if cx.document.lesson().outdated_notes.contains(&cx.step) && !cx.is_presenting {
        let (remainder, corner) = rect.split_left_right_at_x(rect.right() - REMINDER_WIDTH);
        let text = t!(cx.l, "note-hidden");
        widgets::fitted(ui, corner, &text, regular(BODY), theme.muted, Align::Center);
        return remainder;
    }
    rect
}

fn quiz_row(ui: &mut Ui, cx: &mut ViewContext, quiz: &Quiz, question: Option<&Question>) {
    let l = cx.l;
    let score = t!(l, "quiz-score", right = quiz.right, all = quiz.answered);
    widgets::at_right(ui, |ui| ui.label(RichText::new(score).font(bold(LARGE))));

    if let Some(question) = question {
        match &question.expected {
            Expected::Pick { offered, .. } => offered_answers(ui, cx, offered),
            Expected::Number(_) => typed_answer(ui, cx, &quiz.typed),
        }
    } else if let Some((step, verdict)) = quiz.verdict
        && step == cx.step
    {
        let tone = if verdict.is_right() {
            cx.theme.solution
        } else {
            cx.theme.conflict
        };
        let rect = ui.max_rect();
        widgets::fitted(
            ui,
            rect,
            &verdict.text(l),
            bold(ANSWER_TEXT),
            tone.strong,
            Align::Min,
        );
    } else {
        ui.weak(t!(l, "quiz-waiting"));
    }
}

fn offered_answers(ui: &mut Ui, cx: &mut ViewContext, offered: &[(Pick, String)]) {
    for (number, (pick, name)) in (1..).zip(offered) {
        let text = if name.is_empty() {
            format!(" {number} ")
        } else {
            format!("{number})  {name}")
        };
        if ui.add(Button::new(text).truncate()).clicked() {
            cx.outbox.send(StepCommand::Pick(*pick));
        }
    }
    for digit in keyboard::digits(cx.presses) {
        cx.outbox.send(StepCommand::Submit(digit.to_string()));
    }
}

/// It is no text field, since that would take the clicker's keys.
fn typed_answer(ui: &mut Ui, cx: &mut ViewContext, so_far: &str) {
    let mut typed = so_far.to_owned();
    let mut is_submitted = false;
    if !keyboard::is_taken(ui.ctx()) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) if typed.len() < LONGEST_ANSWER => {
                    let is_numeric = |&mark: &char| mark.is_ascii_digit() || "+-.,".contains(mark);
                    typed.extend(plain(&text).chars().filter(is_numeric));
                }
                Event::Key {
                    key: Key::Backspace,
                    pressed: true,
                    ..
                } => _ = typed.pop(),
                Event::Key {
                    key: Key::Enter,
                    pressed: true,
                    ..
                } => is_submitted = true,
                _ => {}
            }
        }
    }
    if typed != so_far {
        cx.outbox.send(StepCommand::TypeAnswer(typed.clone()));
    }

    ui.weak(t!(cx.l, "quiz-type"));
    let text = RichText::new(format!("{typed}_")).font(bold(ANSWER_TEXT));
    let button = ui.add(Button::new(text).min_size(vec2(ANSWER_WIDTH, CONTROL_HEIGHT)));
    if is_submitted || button.clicked() {
        cx.outbox.send(StepCommand::Submit(typed));
    }
}
