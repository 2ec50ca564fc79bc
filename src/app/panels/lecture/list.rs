//! The dialog in which the lecture's parts are arranged, and the current one's delivery is set.

use std::collections::BTreeSet;

use bevy_egui::egui::{Id, Ui};
use strum::VariantArray;

use super::{stand_in, title_field};
use crate::{
    app::{
        lecture::{LectureCommand, LectureDocument, LectureEdit},
        theme::{CONTROL_HEIGHT, SMALL_GAP, icon},
        widgets::{self, ViewContext, keyboard::Press},
    },
    language::{Localize, t},
    lesson::{Lecture, Lesson, Panel},
};

/// Of the window's height, what the dialog needs besides the list.
const HEIGHT_OF_REST: f32 = 360.0;
const TALLEST_LIST: f32 = 360.0;

/// All of the dialog but its buttons.
pub fn show(ui: &mut Ui, cx: &mut ViewContext) {
    let Some((_, lecture)) = cx.lecture else {
        return;
    };
    let l = cx.l;
    ui.heading(t!(l, "lecture-heading"));
    undo_by_keys(ui, cx);
    if let Some(title) = title_field(
        ui,
        ui.id().with("title"),
        l,
        &lecture.lecture().title,
        &t!(l, "lecture-title"),
    ) {
        cx.outbox.edit_lecture(LectureEdit::Title(title));
    }
    ui.separator();
    // The list keeps its height, so that the rows do not move when a part is removed.
    let height =
        (ui.ctx().content_rect().height() - HEIGHT_OF_REST).clamp(CONTROL_HEIGHT, TALLEST_LIST);
    widgets::form_area()
        .auto_shrink(false)
        .min_scrolled_height(height)
        .max_height(height)
        .show(ui, |ui| {
            for place in 0..lecture.lecture().parts.len() {
                let rect = widgets::strip(ui, CONTROL_HEIGHT);
                let mut row = widgets::row(ui, &format!("part {place}"), rect);
                part(&mut row, cx, lecture, place);
            }
        });
    ui.separator();
    // Its room is kept for a slide too, so that the rows do not move under the pointer.
    let lesson = lecture.part().lesson();
    let mut lessons = lecture
        .lecture()
        .parts
        .iter()
        .filter_map(|part| part.lesson());
    if let Some(shown) = lesson.or(lessons.next()) {
        ui.scope(|ui| {
            if lesson.is_none() {
                ui.set_invisible();
            }
            delivery(ui, cx, lecture.current(), shown);
        });
    }
}

/// A dialog takes the window's keys, but a part that is removed by mistake must come back at once.
fn undo_by_keys(ui: &Ui, cx: &mut ViewContext) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    let presses: Vec<Press> = ui.input(|input| input.events.iter().filter_map(Press::of).collect());
    for command in presses.into_iter().filter_map(Press::as_undo) {
        cx.undo_or_redo(command);
    }
}

fn part(ui: &mut Ui, cx: &mut ViewContext, lecture: &LectureDocument, place: usize) {
    let l = cx.l;
    let parts = &lecture.lecture().parts;
    ui.spacing_mut().item_spacing.x = SMALL_GAP;
    ui.spacing_mut().button_padding.x = SMALL_GAP;
    let count = parts.len();
    let has_room = count < Lecture::MOST_PARTS;
    let moving = |to| LectureEdit::Move { from: place, to };
    widgets::at_right(ui, |ui| {
        let mut button = |icon, name: String, is_enabled| {
            widgets::icon_button(ui, cx.theme, icon, &name, is_enabled)
        };
        if button(icon::TRASH, t!(l, "part-remove"), count > 1) {
            cx.outbox.edit_lecture(LectureEdit::Remove(place));
        }
        if button(icon::COPY, t!(l, "part-duplicate"), has_room) {
            cx.outbox.edit_lecture(LectureEdit::Duplicate(place));
        }
        if button(icon::ARROW_DOWN, t!(l, "part-down"), place + 1 < count) {
            cx.outbox.edit_lecture(moving(place + 1));
        }
        if button(icon::ARROW_UP, t!(l, "part-up"), place > 0) {
            cx.outbox.edit_lecture(moving(place.saturating_sub(1)));
        }
    });
    let number = (place + 1).to_string();
    if widgets::pill(ui, cx.theme, &number, place == lecture.current()).clicked() {
        cx.outbox.send(LectureCommand::Show(place, 0));
    }
    if let Some(title) = title_field(
        ui,
        Id::new(("part title", place)),
        l,
        parts[place].title(),
        &stand_in(l, &parts[place]),
    ) {
        cx.outbox.edit_lecture(LectureEdit::Rename(place, title));
    }
}

fn delivery(ui: &mut Ui, cx: &mut ViewContext, place: usize, lesson: &Lesson) {
    let l = cx.l;
    let mut delivery = lesson.delivery.clone();
    ui.strong(t!(l, "part-giving", number = (place + 1)));
    ui.horizontal(|ui| {
        ui.weak(t!(l, "part-stride"));
        widgets::variants(ui, cx.appearance(), &mut delivery.stride);
    });
    ui.horizontal_wrapped(|ui| {
        ui.weak(t!(l, "part-panels"));
        let mut panels = delivery
            .panels
            .clone()
            .unwrap_or_else(|| usual_panels(lesson));
        for &panel in Panel::VARIANTS {
            let mut is_shown = panels.contains(&panel);
            if ui.checkbox(&mut is_shown, panel.text(l)).changed() {
                panels = &panels ^ &BTreeSet::from([panel]);
                delivery.panels = Some(panels.clone());
            }
        }
    });
    ui.checkbox(&mut delivery.has_quiz, t!(l, "part-quiz"));
    ui.checkbox(&mut delivery.is_practice, t!(l, "part-practice"));
    if delivery != lesson.delivery {
        cx.outbox
            .edit_lecture(LectureEdit::Delivery(place, delivery));
    }
}

fn usual_panels(lesson: &Lesson) -> BTreeSet<Panel> {
    if lesson.setup.is_map() {
        BTreeSet::new()
    } else {
        BTreeSet::from([Panel::Tree])
    }
}
