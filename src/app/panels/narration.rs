//! Above the transport: the caption, the teacher's note, and the quiz's question.

use bevy_egui::egui::{
    Align, Button, Event, Key, Layout, Modifiers, Rect, RichText, Ui, UiBuilder, vec2,
};

use super::widgets;
use crate::{
    app::{
        desk::Desk,
        keys,
        lab::{Lab, Request},
        quiz::{Expected, Question},
        theme::{bold, regular},
    },
    language::t,
    problems::text::plain,
};

const CAPTION: f32 = 50.0;
const NOTE: f32 = 52.0;
const ANSWERS: f32 = 36.0;

/// It is the same at every step, so that the picture above keeps its size.
pub fn height(desk: &Desk) -> f32 {
    CAPTION
        + if desk.shows_notes() { NOTE } else { 0.0 }
        + if desk.quiz.is_some() { ANSWERS } else { 0.0 }
}

pub fn show(ui: &mut Ui, lab: &mut Lab, presses: &[(Key, Modifiers)]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let l = lab.language();
    let theme = lab.theme();
    let desk = lab.desk();
    let step = desk.step();
    let question = desk
        .is_asking()
        .then(|| desk.view.question(l, step))
        .flatten();

    let note = desk
        .notes
        .get(&step)
        .filter(|_| question.is_none() && desk.shows_notes());
    let note_height = if desk.shows_notes() { NOTE } else { 0.0 };
    let mut rect = widgets::strip(ui, CAPTION + note_height).shrink2(vec2(0.0, 4.0));
    if let Some(note) = note {
        let card = Rect::from_min_size(rect.min + vec2(0.0, 3.0), vec2(rect.width(), NOTE - 2.0));
        let text = if desk.notes_fit() {
            note.get(l).into()
        } else {
            t!(l, "note-outdated", note = note.get(l))
        };
        ui.painter().rect_filled(card, 10, theme.ink);
        widgets::fitted(
            ui,
            card.shrink2(vec2(14.0, 2.0)),
            &text,
            regular(19.0),
            theme.card,
            Align::Center,
        );
        rect.min.y = card.bottom();
    }
    match &question {
        Some(question) => widgets::fitted(
            ui,
            rect,
            &question.prompt,
            bold(21.0),
            theme.open.strong,
            Align::Center,
        ),
        None => widgets::fitted(
            ui,
            rect,
            &desk.view.caption(l, step),
            regular(21.0),
            theme.ink,
            Align::Center,
        ),
    }

    let Some(quiz) = &desk.quiz else { return };
    let row = widgets::strip(ui, ANSWERS);
    let mut ui = ui.new_child(
        UiBuilder::new()
            .max_rect(row)
            .layout(Layout::left_to_right(Align::Center)),
    );
    widgets::at_right(&mut ui, |ui| {
        ui.label(
            RichText::new(t!(l, "quiz-score", right = quiz.right, all = quiz.answered))
                .font(bold(17.0)),
        )
    });
    match (question, quiz.verdict) {
        (Some(question), _) => answers(&mut ui, lab, &question, presses),
        (None, Some((at, verdict))) if at == step => {
            let tone = if verdict.is_right() {
                theme.solution
            } else {
                theme.conflict
            };
            let rect = ui.max_rect();
            widgets::fitted(
                &mut ui,
                rect,
                &verdict.text(l),
                bold(18.0),
                tone.strong,
                Align::Min,
            );
        }
        (None, _) => drop(ui.weak(t!(l, "quiz-waiting"))),
    }
}

fn answers(ui: &mut Ui, lab: &mut Lab, question: &Question, presses: &[(Key, Modifiers)]) {
    let l = lab.language();
    if let Expected::Pick { offered, .. } = &question.expected {
        for (number, (pick, text)) in (1..).zip(offered) {
            if ui
                .add(
                    Button::new(if text.is_empty() {
                        format!(" {number} ")
                    } else {
                        format!("{number})  {text}")
                    })
                    .truncate(),
                )
                .clicked()
            {
                lab.requests.push(Request::Pick(*pick));
            }
        }
        let typed = presses
            .iter()
            .filter(|(_, modifiers)| !modifiers.command)
            .filter_map(|&(key, _)| keys::digit(key));
        lab.requests
            .extend(typed.map(|digit| Request::Submit(digit.to_string())));
        return;
    }
    // No text field, since that would take the clicker's keys.
    let (desk, _, _, requests) = lab.parts();
    let Some(quiz) = &mut desk.quiz else { return };
    if !ui.ctx().text_edit_focused() {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) if quiz.typed.len() < 12 => {
                    quiz.typed.extend(
                        plain(&text)
                            .chars()
                            .filter(|&c| c.is_ascii_digit() || "+-.,".contains(c)),
                    );
                }
                Event::Key {
                    key: Key::Backspace,
                    pressed: true,
                    ..
                } => drop(quiz.typed.pop()),
                Event::Key {
                    key: Key::Enter,
                    pressed: true,
                    ..
                } => requests.push(Request::Submit(quiz.typed.clone())),
                _ => {}
            }
        }
    }
    ui.weak(t!(l, "quiz-type"));
    let answer = Button::new(RichText::new(format!("{}_", quiz.typed)).font(bold(18.0)))
        .min_size(vec2(90.0, 28.0));
    if ui.add(answer).clicked() {
        requests.push(Request::Submit(quiz.typed.clone()));
    }
}
