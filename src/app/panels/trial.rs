//! Says that what is in view is a trial, and offers to put it back or keep it.

use bevy_egui::egui::{Align2, Area, Context, Frame, Margin, Panel, Rect, RichText, Ui};

use super::middle;
use crate::{
    app::{
        document::{EndTrial, Front, NewDocument, TrialKind},
        lecture::LectureEdit,
        requests::FileRequest,
        theme::{BODY, bold},
        widgets::{self, ViewContext},
    },
    language::{Localize, t},
};

const BAR_HEIGHT: f32 = 40.0;
const BAR_MARGIN: Margin = Margin::symmetric(16, 0);
const TAG_MARGIN: Margin = Margin::symmetric(10, 3);

/// The trial in view. A slide hides the document that lies beneath it.
pub fn in_view(cx: &ViewContext) -> Option<TrialKind> {
    if cx.front == Front::Slide {
        None
    } else {
        cx.document.trial()
    }
}

/// At the desk, a bar runs beneath the tabs.
pub fn show_bar(ui: &mut Ui, cx: &mut ViewContext) {
    let Some(kind) = in_view(cx) else {
        return;
    };
    let frame = Frame::new()
        .fill(cx.theme.current.soft)
        .inner_margin(BAR_MARGIN);
    let panel = Panel::top("trial").exact_size(BAR_HEIGHT).frame(frame);
    panel.show(ui, |ui| {
        let ui = &mut widgets::row(ui, "trial", ui.max_rect());
        widgets::at_right(ui, |ui| {
            keep_button(ui, cx, kind);
            put_back_button(ui, cx);
        });
        let words = if cx.is_upright {
            t!(cx.l, "trial-tag")
        } else {
            kind.text(cx.l)
        };
        widgets::fitted(ui, ui.max_rect(), &words, bold(BODY), cx.theme.ink);
    });
}

/// Before a class a tag hangs by the counts, since a bar would move the picture in mid-stroke.
pub fn show_tag(context: &Context, cx: &mut ViewContext, has_buttons: bool) {
    let Some(kind) = in_view(cx) else {
        return;
    };
    if !cx.is_presenting {
        return;
    }
    let tone = cx.theme.current;
    let frame = widgets::card(tone.soft, TAG_MARGIN).stroke((1.0, tone.strong));
    let (stage, _) = cx.scene.paper;
    let corner = middle::free_corner(Rect::from_min_max(
        widgets::position(stage.min),
        widgets::position(stage.max),
    ));
    let area = Area::new("trial tag".into())
        .pivot(Align2::RIGHT_TOP)
        .fixed_pos(corner);
    area.fade_in(false).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(RichText::new(t!(cx.l, "trial-tag")).font(bold(BODY)));
                if has_buttons || is_under_pointer(ui) {
                    put_back_button(ui, cx);
                    keep_button(ui, cx, kind);
                }
            });
        });
    });
}

/// The buttons must not vanish from under a pointer that rests on them.
fn is_under_pointer(ui: &Ui) -> bool {
    let pointer = ui.ctx().pointer_latest_pos();
    pointer.and_then(|at| ui.ctx().layer_id_at(at)) == Some(ui.layer_id())
}

fn put_back_button(ui: &mut Ui, cx: &mut ViewContext) {
    let mut name = t!(cx.l, "put-back");
    if !cx.is_compact {
        name = t!(cx.l, "with-key", name = name, key = "R");
    }
    cx.button(ui, name, EndTrial::PutBack);
}

/// A variant is another problem, so it is kept beside the lesson and not under its name.
fn keep_button(ui: &mut Ui, cx: &mut ViewContext, kind: TrialKind) {
    if !ui.button(t!(cx.l, "keep-change")).clicked() {
        return;
    }
    let lesson = cx.document.lesson().clone();
    if kind != TrialKind::Variant {
        cx.outbox.keep_trial();
    } else if cx.lecture_in_view().is_some() {
        cx.outbox.send(EndTrial::PutBack);
        cx.outbox.edit_lecture(LectureEdit::Add(lesson.into()));
    } else {
        cx.outbox.send(FileRequest::OpenDocument(NewDocument {
            is_unsaved: true,
            ..NewDocument::lesson(lesson, None)
        }));
    }
}
