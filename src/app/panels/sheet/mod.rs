//! The dialog that makes an exercise sheet.

mod form;
mod preview;

use bevy_egui::egui::{Context, Ui};

use super::last_form;
use crate::{
    app::{
        device::Places,
        exercises::SheetPreview,
        overlay::{Overlay, SheetFile, SheetForm},
        theme::WIDE_GAP,
        widgets::{self, ViewContext},
    },
    exercises::{Cover, Recipe, Scale, has_variants},
    language::t,
    setup::{GraphTask, PathSetup, Setup, USUAL_SEED},
};

pub const WIDTH: f32 = 980.0;
const HEIGHT: f32 = 540.0;
const FORM_WIDTH: f32 = 270.0;
/// What the dialog needs of the window's height besides its middle part.
const HEIGHT_OF_FRAME: f32 = 150.0;
const USUAL_COUNT: usize = 4;

/// Opens the dialog as it was left, so that a key that is saved later still fits its questions.
pub fn open(context: &Context, cx: &mut ViewContext) {
    let mut form = fresh_form(cx);
    match last_form::get::<SheetForm>(context) {
        Some(last) if last.own == form.own => form = last,
        Some(last) => form.recipe = last.recipe,
        None => {}
    }
    form.to_save = None;
    cx.outbox.send(Overlay::Sheet(Box::new(form)));
}

fn fresh_form(cx: &ViewContext) -> SheetForm {
    let own = cx.document.setup().clone();
    let mut model = own.clone();
    if !has_variants(&own) {
        model = Setup::Graph(PathSetup::<GraphTask>::default());
        model.follow(cx.course);
    }
    SheetForm {
        is_of_own: matches!(own, Setup::Rules(_)),
        own,
        model,
        course: cx.course,
        recipe: Recipe {
            count: USUAL_COUNT,
            scale: Scale::default(),
            seed: USUAL_SEED,
            forces_reopening: false,
        },
        cover: Cover {
            language: cx.l,
            ..Cover::default()
        },
        page: 0,
        shows_key: false,
        to_save: None,
    }
}

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext,
    form: &mut SheetForm,
    preview: &SheetPreview,
    places: &mut Places,
) {
    let before = form.clone();
    ui.heading(t!(cx.l, "sheet-heading"));
    let height = HEIGHT.min(ui.ctx().content_rect().height() - HEIGHT_OF_FRAME);
    let middle = widgets::strip(ui, height);
    if cx.is_upright {
        widgets::form_area().show(&mut widgets::region(ui, "all", middle), |ui| {
            form::show(ui, cx, form, places);
            preview::show(ui, cx.appearance(), form, preview);
        });
    } else {
        let (left, right) = middle.split_left_right_at_x(middle.left() + FORM_WIDTH);
        let right = right.with_min_x(right.left() + WIDE_GAP);
        widgets::form_area().show(&mut widgets::region(ui, "form", left), |ui| {
            form::show(ui, cx, form, places);
        });
        widgets::form_area().show(&mut widgets::region(ui, "preview", right), |ui| {
            preview::show(ui, cx.appearance(), form, preview);
        });
    }
    ui.horizontal_wrapped(|ui| buttons(ui, cx, form, preview));
    save_once_made(cx, form, preview);
    last_form::keep(ui.ctx(), form);
    if *form != before {
        ui.ctx().request_repaint();
    }
}

fn buttons(ui: &mut Ui, cx: &ViewContext, form: &mut SheetForm, preview: &SheetPreview) {
    let l = cx.l;
    let can_save = preview.made.failure().is_none();
    for (file, name) in [
        (SheetFile::Questions, t!(l, "sheet-save-questions")),
        (SheetFile::Key, t!(l, "sheet-save-key")),
        (SheetFile::Lecture, t!(l, "sheet-save-lecture")),
    ] {
        if widgets::button(ui, name, can_save) {
            form.to_save = Some(file);
        }
    }
    widgets::closing_button(ui, t!(l, "close"));
}

/// Saves the file that has been asked for. The click that asks can also end the typing of a seed,
/// and the sheet that is then in view is not the one that is meant.
fn save_once_made(cx: &mut ViewContext, form: &mut SheetForm, preview: &SheetPreview) {
    let Some(file) = form.to_save else {
        return;
    };
    if !preview.is_of(form) || preview.made.is_running() {
        return;
    }
    form.to_save = None;
    let Some(made) = preview.made.value() else {
        return;
    };
    match file {
        SheetFile::Questions => cx.outbox.save_as("questions.html", made.sheet.questions()),
        SheetFile::Key => cx.outbox.save_as("key.html", made.sheet.key()),
        SheetFile::Lecture => cx.outbox.save_as("variants.toml", made.lecture.clone()),
    }
}
