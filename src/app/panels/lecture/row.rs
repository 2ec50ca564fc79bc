//! Beneath the tabs, the lecture's parts in a row.

use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::{slide, stand_in};
use crate::{
    app::{
        document::Front,
        lecture::{LectureCommand, LectureDocument, LectureEdit},
        overlay::Overlay,
        requests::FileRequest,
        theme::{SMALL_GAP, icon},
        widgets::{self, ViewContext},
    },
    language::t,
    lesson::{Lecture, Part, Slide},
};

pub const HEIGHT: f32 = 38.0;
const MARGIN: Margin = Margin::symmetric(10, 0);
/// In characters. A longer title is cut short.
const LONGEST_NAME: usize = 26;

pub fn show(ui: &mut Ui, cx: &mut ViewContext) {
    let Some((_, lecture)) = cx.lecture else {
        return;
    };
    let panel = Panel::top("lecture").exact_size(HEIGHT);
    panel
        .frame(Frame::new().inner_margin(MARGIN))
        .show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = SMALL_GAP;
                widgets::at_right(ui, |ui| buttons(ui, cx, lecture));
                ScrollArea::horizontal().show(ui, |ui| parts(ui, cx, lecture));
            });
        });
}

/// Adds the lecture's buttons, from the right end of the row.
fn buttons(ui: &mut Ui, cx: &mut ViewContext, lecture: &LectureDocument) {
    let l = cx.l;
    if widgets::icon_button(ui, cx.theme, icon::X, &t!(l, "lecture-close"), true) {
        cx.outbox
            .send(FileRequest::LeaveLecture(LectureCommand::Close));
    }
    if cx.is_compact {
        return;
    }
    if ui.button(t!(l, "lecture-parts")).clicked() {
        open_list(cx);
    }
    let has_room = lecture.lecture().parts.len() < Lecture::MOST_PARTS;
    if widgets::button(ui, t!(l, "lecture-add-text"), has_room) {
        cx.outbox
            .edit_lecture(LectureEdit::Add(Part::Slide(Slide::default())));
        ui.memory_mut(|memory| memory.request_focus(slide::title_id()));
    }
    if cx.front != Front::Slide && widgets::button(ui, t!(l, "lecture-add"), has_room) {
        add_problem(cx);
    }
}

pub fn open_list(cx: &mut ViewContext) {
    cx.outbox.send(LectureCommand::Resume);
    cx.outbox.send(Overlay::Parts);
}

/// The one in view, as it is now.
pub fn add_problem(cx: &mut ViewContext) {
    cx.outbox
        .edit_lecture(LectureEdit::Add(cx.document.lesson().clone().into()));
}

fn parts(ui: &mut Ui, cx: &mut ViewContext, lecture: &LectureDocument) {
    let id = ui.id().with("scrolled to");
    let has_moved = ui.data(|data| data.get_temp(id)) != Some(lecture.current());
    ui.data_mut(|data| data.insert_temp(id, lecture.current()));
    for (place, part) in lecture.lecture().parts.iter().enumerate() {
        let mut name = part.title().get(cx.l).to_owned();
        if name.is_empty() {
            name = stand_in(cx.l, part);
        }
        if let Some((end, _)) = name.char_indices().nth(LONGEST_NAME) {
            name.replace_range(end.., "…");
        }
        let is_current = place == lecture.current();
        let label = format!("{}  {name}", place + 1);
        let pill = widgets::pill(ui, cx.theme, &label, is_current && cx.front != Front::Tab);
        if is_current && has_moved {
            pill.scroll_to_me(None);
        }
        if pill.clicked() {
            cx.outbox.send(if is_current {
                LectureCommand::Resume
            } else {
                LectureCommand::Show(place, 0)
            });
        }
    }
}
