//! Answering the quiz: the choices, a typed number, and the verdict.

use bevy_egui::egui::{
    Button, Color32, Event, InputState, Key, RichText, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::{
    app::{
        playback::StepCommand,
        theme::{BODY, CONTROL_HEIGHT, LARGE, SMALL_GAP, bold, icon},
        watch::Watch,
        widgets::{
            self, ViewContext,
            keyboard::{self, Press},
        },
    },
    language::{numbers::number, t},
    problems::text::plain,
    replay::{Blank, Expected, Pick, Question},
};

const ANSWER_TEXT: f32 = 18.0;
const ANSWER_WIDTH: f32 = 90.0;
const LONGEST_ANSWER: usize = 12;
const KEY_WIDTH: f32 = 32.0;

/// Shows the quiz in one row, with its score at the right.
pub fn show_in_row(ui: &mut Ui, cx: &mut ViewContext, watch: &Watch, question: Option<&Question>) {
    if !cx.is_practising {
        widgets::at_right(ui, |ui| score(ui, cx));
    }
    if let Some(question) = question {
        answers(ui, cx, question);
    } else if let Some((text, colour)) = feedback(cx, watch) {
        let rect = ui.max_rect();
        widgets::fitted(ui, rect, &text, bold(ANSWER_TEXT), colour);
    } else if !cx.is_practising {
        ui.weak(t!(cx.l, "quiz-waiting"));
    }
}

/// Shows the quiz in a compact window.
pub fn show_stacked(ui: &mut Ui, cx: &mut ViewContext, watch: &Watch, question: Option<&Question>) {
    if let Some(question) = question {
        ui.horizontal_wrapped(|ui| answers(ui, cx, question));
        return;
    }
    if let Some((text, colour)) = feedback(cx, watch) {
        widgets::paragraph(ui, &text, BODY, colour);
    }
    if !cx.is_practising {
        score(ui, cx);
    }
}

pub fn score(ui: &mut Ui, cx: &ViewContext) {
    let quiz = cx.quiz;
    let score = t!(cx.l, "quiz-score", right = quiz.right, all = quiz.answered);
    ui.label(RichText::new(score).font(bold(LARGE)));
}

fn feedback(cx: &ViewContext, watch: &Watch) -> Option<(String, Color32)> {
    let ViewContext { l, quiz, .. } = *cx;
    let text = quiz.feedback(l, cx.step, |step| watch.question(l, step))?;
    let (_, verdict) = quiz.verdict?;
    let tone = if verdict.is_right() {
        cx.theme.solution
    } else {
        cx.theme.conflict
    };
    Some((text, tone.strong))
}

fn answers(ui: &mut Ui, cx: &mut ViewContext, question: &Question) {
    match &question.expected {
        Expected::Pick { offered, .. } => offered_answers(ui, cx, offered),
        Expected::Numbers(blanks) => typed_answer(ui, cx, cx.quiz.asked(blanks)),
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

/// Shows the answer as it is typed. A text field would take the clicker's keys.
fn typed_answer(ui: &mut Ui, cx: &mut ViewContext, blanks: &[Blank]) {
    let mut typed = cx.quiz.typed.clone();
    if !keyboard::is_taken(ui.ctx()) {
        for event in ui.input(|input| input.events.clone()) {
            let key = Press::of(&event).map(|press| press.key);
            if let Event::Text(text) = event
                && typed.len() < LONGEST_ANSWER
            {
                let is_numeric = |&mark: &char| mark.is_ascii_digit() || "+-.,%".contains(mark);
                typed.extend(plain(&text).chars().filter(is_numeric));
            } else if key == Some(Key::Backspace) {
                erase(cx, &mut typed);
            } else if key == Some(Key::Enter) {
                // Each is sent at once, since several can come in one frame.
                cx.outbox.send(StepCommand::Submit(typed.clone()));
                typed.clear();
            }
        }
    }
    let has_keypad = cx.is_compact || ui.input(InputState::has_touch_screen);
    if !has_keypad {
        ui.weak(t!(cx.l, "quiz-type"));
    }
    let mut is_submitted = false;
    for (place, blank) in blanks.iter().enumerate() {
        let is_current = place == cx.quiz.given.len();
        let value = match cx.quiz.given.get(place) {
            Some(&given) => number(given),
            None if is_current => format!("{typed}_"),
            None => "?".into(),
        };
        let text = RichText::new(format!("{} = {value}", blank.name)).font(bold(ANSWER_TEXT));
        let button = Button::new(text).min_size(vec2(ANSWER_WIDTH, CONTROL_HEIGHT));
        is_submitted |= ui.add(button.frame(is_current)).clicked() && is_current;
    }
    if has_keypad {
        if cx.is_compact {
            ui.end_row();
        }
        is_submitted |= keypad(ui, cx, &mut typed);
    }

    if typed != cx.quiz.typed {
        cx.outbox.send(StepCommand::TypeAnswer(typed.clone()));
    }
    if is_submitted {
        cx.outbox.send(StepCommand::Submit(typed));
    }
}

fn erase(cx: &mut ViewContext, typed: &mut String) {
    if typed.pop().is_none() {
        cx.outbox.send(StepCommand::TakeBack);
    }
}

/// Shows keys for a finger, since there is no field to bring up a keyboard. Returns whether the
/// tick was hit.
fn keypad(ui: &mut Ui, cx: &mut ViewContext, typed: &mut String) -> bool {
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
        erase(cx, typed);
    }
    key(icon::CHECK, &t!(cx.l, "submit"))
}
