//! A part that is only words, and the fields in which they are written.

use bevy_egui::egui::{CentralPanel, Id, Panel, ScrollArea, TextEdit, Ui, WidgetInfo, WidgetType};

use super::{changed, title_field};
use crate::{
    app::{
        lecture::LectureEdit,
        panels::middle,
        widgets::{self, LONGEST_TEXT, PictureArea, ViewContext},
    },
    language::t,
    lesson::Slide,
    picture::slide,
};

const EDITOR_WIDTH: f32 = 320.0;
const EDITOR_ROWS: usize = 12;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, slide: &Slide) {
    if !cx.is_presenting && !cx.is_compact {
        let panel = Panel::left("slide")
            .exact_size(EDITOR_WIDTH)
            .resizable(false);
        panel
            .frame(middle::PAGE_FRAME)
            .show(ui, |ui| editor(ui, cx, slide));
    }
    middle::lay_paper(ui, cx);
    CentralPanel::default()
        .frame(middle::PAGE_FRAME)
        .show(ui, |ui| {
            let rect = ui.available_rect_before_wrap();
            let mut area = PictureArea::new(ui, rect);
            let words = format!("{}\n{}", slide.title.get(cx.l), slide.text.get(cx.l));
            let mut pages = slide::draw(&cx.style(), slide, area.room);
            let page = cx.pages.show(&words, pages.len());
            area.pictures = vec![pages.swap_remove(page)];
            if area.click().is_some() {
                cx.pages.turn_round();
            }
            area.response
                .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
            area.show(cx);
        });
}

pub fn title_id() -> Id {
    Id::new("slide title")
}

fn editor(ui: &mut Ui, cx: &mut ViewContext, slide: &Slide) {
    let Some((_, lecture)) = cx.lecture else {
        return;
    };
    let l = cx.l;
    let place = lecture.current();
    widgets::heading(ui, t!(l, "slide-title"));
    if let Some(title) = title_field(ui, title_id(), l, &slide.title, "") {
        cx.outbox.edit_lecture(LectureEdit::Rename(place, title));
    }
    widgets::heading(ui, t!(l, "slide-text"));
    let mut text = slide.text.get(l).to_owned();
    ScrollArea::vertical().show(ui, |ui| {
        let field = TextEdit::multiline(&mut text).desired_rows(EDITOR_ROWS);
        let field = ui.add(field.char_limit(LONGEST_TEXT).desired_width(f32::INFINITY));
        widgets::undo_this_visit_only(&field);
    });
    if let Some(text) = changed(l, &slide.text, &text) {
        cx.outbox.edit_lecture(LectureEdit::Text(place, text));
    }
}
