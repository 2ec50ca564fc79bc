//! Answering the quiz: the choices, a typed number, and the verdict.

use bevy_egui::egui::{
    Align, Button, Color32, Event, InputState, Key, RichText, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use crate::{
    app::{
        playback::StepCommand,
        quiz::{Expected, Pick, Question, Quiz},
        theme::{CONTROL_HEIGHT, LARGE, SMALL_GAP, bold},
        widgets::{self, ViewContext, keyboard},
    },
    language::t,
    problems::text::plain,
};

const ANSWER_TEXT: f32 = 18.0;
const ANSWER_WIDTH: f32 = 90.0;
const LONGEST_ANSWER: usize = 12;
const KEY_WIDTH: f32 = 32.0;

/// Its score is at the right.
pub fn show_in_row(ui: &mut Ui, cx: &mut ViewContext, quiz: &Quiz, question: Option<&Question>) {
    widgets::at_right(ui, |ui| score(ui, cx, quiz));
    if let Some(question) = question {
        answers(ui, cx, quiz, question);
    } else if let Some((text, colour)) = verdict(cx, quiz) {
        let rect = ui.max_rect();
        widgets::fitted(ui, rect, &text, bold(ANSWER_TEXT), colour, Align::Min);
    } else {
        ui.weak(t!(cx.l, "quiz-waiting"));
    }
}

/// For a compact window.
pub fn show_stacked(ui: &mut Ui, cx: &mut ViewContext, quiz: &Quiz, question: Option<&Question>) {
    if let Some(question) = question {
        ui.horizontal_wrapped(|ui| answers(ui, cx, quiz, question));
        return;
    }
    if let Some((text, colour)) = verdict(cx, quiz) {
        widgets::paragraph(ui, &text, LARGE, colour);
    }
    score(ui, cx, quiz);
}

fn score(ui: &mut Ui, cx: &ViewContext, quiz: &Quiz) {
    let score = t!(cx.l, "quiz-score", right = quiz.right, all = quiz.answered);
    ui.label(RichText::new(score).font(bold(LARGE)));
}

fn verdict(cx: &ViewContext, quiz: &Quiz) -> Option<(String, Color32)> {
    let (step, verdict) = quiz.verdict?;
    if step != cx.step {
        return None;
    }
    let tone = if verdict.is_right() {
        cx.theme.solution
    } else {
        cx.theme.conflict
    };
    Some((verdict.text(cx.l), tone.strong))
}

fn answers(ui: &mut Ui, cx: &mut ViewContext, quiz: &Quiz, question: &Question) {
    match &question.expected {
        Expected::Pick { offered, .. } => offered_answers(ui, cx, offered),
        Expected::Number(_) => typed_answer(ui, cx, &quiz.typed),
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
    let has_keypad = cx.is_compact || ui.input(InputState::has_touch_screen);
    if !has_keypad {
        ui.weak(t!(cx.l, "quiz-type"));
    }
    let text = RichText::new(format!("{typed}_")).font(bold(ANSWER_TEXT));
    let button = Button::new(text).min_size(vec2(ANSWER_WIDTH, CONTROL_HEIGHT));
    is_submitted |= ui.add(button).clicked();
    if has_keypad {
        is_submitted |= keypad(ui, cx, &mut typed);
    }

    if typed != so_far {
        cx.outbox.send(StepCommand::TypeAnswer(typed.clone()));
    }
    if is_submitted {
        cx.outbox.send(StepCommand::Submit(typed));
    }
}

/// For a finger, since there is no field to bring up a keyboard. Returns whether its tick was hit.
fn keypad(ui: &mut Ui, cx: &ViewContext, typed: &mut String) -> bool {
    ui.spacing_mut().item_spacing.x = SMALL_GAP;
    ui.spacing_mut().button_padding.x = 0.0;
    let mut key = |sign: &str, name: &str| {
        let response = ui.add(Button::new(sign).min_size(vec2(KEY_WIDTH, KEY_WIDTH)));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
        response.clicked()
    };
    for sign in "1234567890-.".chars().map(String::from) {
        if key(&sign, &sign) && typed.len() < LONGEST_ANSWER {
            *typed += &sign;
        }
    }
    if key(icon::BACKSPACE, &t!(cx.l, "erase")) {
        typed.pop();
    }
    key(icon::CHECK, &t!(cx.l, "submit"))
}
