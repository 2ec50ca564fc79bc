//! What lies over the window: the keys, the note editor, questions about saving, and messages.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align2, Area, Context, DragValue, Frame, Grid, Modal, RichText, TextEdit, Ui,
};

use crate::{
    app::{
        files::Errand,
        keys,
        lab::{Lab, Overlay, Request},
        theme::{BODY, Theme, bold},
    },
    language::{numbers::count, t},
};

pub fn toast(context: &Context, theme: &Theme, text: &str) {
    Area::new("toast".into())
        .anchor(Align2::CENTER_TOP, [0.0, 54.0])
        .interactable(false)
        .fade_in(false)
        .show(context, |ui| {
            Frame::new()
                .fill(theme.ink)
                .corner_radius(10)
                .inner_margin(10)
                .show(ui, |ui| {
                    ui.set_max_width(context.content_rect().width() * 0.6);
                    ui.label(RichText::new(text).color(theme.card));
                });
        });
}

pub fn show(context: &Context, lab: &mut Lab) {
    let l = lab.language();
    // A picture being saved shows the lesson alone.
    if lab.export.is_some() {
        return;
    }
    if let Some(notice) = &lab.notice {
        toast(context, lab.theme(), notice.get(l));
    }
    let Some(mut overlay) = lab.overlay.take() else {
        return;
    };
    let modal = Modal::new("overlay".into())
        .frame(Frame::window(&context.global_style()))
        .show(context, |ui| {
            ui.set_width(if overlay == Overlay::Keys {
                620.0
            } else {
                460.0
            });
            match &mut overlay {
                Overlay::Keys => key_table(ui, lab),
                Overlay::Note => note_editor(ui, lab),
                Overlay::Slides(steps) => slides(ui, lab, steps),
                Overlay::Replace(lesson, file) => match unsaved(ui, lab, &t!(l, "unsaved-open")) {
                    Some(Choice::Discard) => {
                        lab.open((**lesson).clone(), file.clone());
                        true
                    }
                    choice => choice.is_some(),
                },
                Overlay::Quit => {
                    let choice = unsaved(ui, lab, &t!(l, "unsaved-quit"));
                    lab.wants_to_quit = choice == Some(Choice::Discard);
                    choice.is_some()
                }
                Overlay::Refusal(words) => {
                    ui.label(words.get(l));
                    ui.button(t!(l, "close")).clicked()
                }
            }
        });
    if !(modal.inner || modal.should_close()) {
        lab.overlay.get_or_insert(overlay);
    }
}

fn key_table(ui: &mut Ui, lab: &Lab) -> bool {
    let l = lab.language();
    ui.heading(t!(l, "keys"));
    Grid::new("keys")
        .spacing([24.0, 2.0])
        .min_row_height(22.0)
        .show(ui, |ui| {
            for (keys, meaning) in keys::table(l) {
                ui.label(RichText::new(keys).font(bold(BODY)));
                ui.label(meaning);
                ui.end_row();
            }
        });
    ui.button(t!(l, "close")).clicked()
}

/// Each key stroke goes straight into the lesson, so closing the editor loses nothing.
fn note_editor(ui: &mut Ui, lab: &mut Lab) -> bool {
    let l = lab.language();
    let desk = lab.desk_mut();
    let step = desk.step();
    ui.heading(t!(l, "note-at", step = count(step)));
    let mut note = desk.notes.get(&step).cloned().unwrap_or_default();
    let mut text = note.get(l).to_owned();
    let field = ui.add(
        TextEdit::multiline(&mut text)
            .desired_rows(3)
            .desired_width(f32::INFINITY),
    );
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    if field.changed() {
        note.set(l, &text);
        desk.pin(step, note);
    }
    ui.weak(t!(l, "lesson-title"));
    let mut title = desk.title.get(l).to_owned();
    if ui
        .add(TextEdit::singleline(&mut title).desired_width(f32::INFINITY))
        .changed()
    {
        desk.title.set(l, &title);
    }
    let buttons = ui
        .horizontal(|ui| {
            [t!(l, "done"), t!(l, "remove-note")].map(|name| ui.button(name).clicked())
        })
        .inner;
    if buttons[1] {
        desk.notes.remove(&step);
    }
    buttons.contains(&true)
}

fn slides(ui: &mut Ui, lab: &mut Lab, steps: &mut RangeInclusive<usize>) -> bool {
    let l = lab.language();
    let last = lab.desk().timeline().last;
    let (mut from, mut to) = steps.clone().into_inner();
    ui.heading(t!(l, "save-steps"));
    ui.horizontal(|ui| {
        ui.label(t!(l, "from-step"));
        ui.add(DragValue::new(&mut from).range(0..=last));
        ui.label(t!(l, "to-step"));
        ui.add(DragValue::new(&mut to).range(from.min(last)..=last));
    });
    *steps = from..=to;
    let choices = [
        (t!(l, "as-gif"), Some("steps.gif")),
        (t!(l, "as-pngs"), Some("step.png")),
        (t!(l, "cancel"), None),
    ];
    let chosen = ui
        .horizontal(|ui| {
            choices.map(|(name, file)| ui.add(egui::Button::new(name)).clicked().then_some(file))
        })
        .inner;
    let chosen = chosen.into_iter().flatten().next();
    lab.requests.extend(
        chosen
            .flatten()
            .map(|name| Request::Ask(Errand::Steps(name, steps.clone()))),
    );
    chosen.is_some()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Save,
    Discard,
    Cancel,
}

fn unsaved(ui: &mut Ui, lab: &mut Lab, question: &str) -> Option<Choice> {
    let l = lab.language();
    ui.heading(t!(l, "unsaved"));
    ui.label(question);
    let choices = [
        (t!(l, "save-first"), Choice::Save),
        (t!(l, "discard"), Choice::Discard),
        (t!(l, "cancel"), Choice::Cancel),
    ];
    let chosen = ui
        .horizontal(|ui| choices.map(|(name, choice)| ui.button(name).clicked().then_some(choice)))
        .inner;
    let chosen = chosen.into_iter().flatten().next();
    if chosen == Some(Choice::Save) {
        lab.requests.push(Request::Save);
    }
    chosen
}
