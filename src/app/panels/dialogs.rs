//! What lies over the window: the keys, the note editor, and questions about saving.

use std::{ops::RangeInclusive, path::Path};

use bevy::{
    app::AppExit,
    ecs::{entity::Entity, system::SystemParam},
    prelude::{Res, ResMut},
};
use bevy_egui::egui::{Context, Frame, Grid, Modal, RichText, TextEdit, Ui};

use super::{check, import, keys, lecture, notices, qr_code, report, sharing, sheet};
use crate::{
    app::{
        copying::Clip,
        device::{Places, Screen},
        document::{Edit, ReplaceDocument},
        exercises::SheetPreview,
        homework::Homework,
        marks::Marks,
        overlay::{LinkForm, Overlay, Overlays},
        requests::{ChooseFile, FileAction, FileRequest, Leaving},
        theme::{BODY, bold},
        widgets::{self, Number, ViewContext},
        write_up::OwnWriteUp,
    },
    language::{Bilingual, Language, numbers::count, t},
};

const WIDTH: f32 = 460.0;
const WIDE: f32 = 620.0;
/// On both sides together, with the dialog's own margins.
const SCREEN_MARGIN: f32 = 48.0;

/// What is open over the window, and what the dialogs show.
#[derive(SystemParam)]
pub struct Dialogs<'w> {
    overlays: ResMut<'w, Overlays>,
    sheet: Res<'w, SheetPreview>,
    homework: Res<'w, Homework>,
    write_up: Res<'w, OwnWriteUp>,
    marks: ResMut<'w, Marks>,
}

impl Dialogs<'_> {
    pub fn show(
        &mut self,
        context: &Context,
        cx: &mut ViewContext,
        places: &mut Places,
        last_step: usize,
    ) {
        // Nothing may lie on a code that is being scanned.
        if !self.overlays.shows_code() {
            notices::show(context, cx, &mut self.overlays);
        }
        let Some(dialog) = &mut self.overlays.dialog else {
            return;
        };
        if let Overlay::Code(link) = dialog {
            let stays_open = qr_code::show(context, cx.l, link);
            if !stays_open {
                self.overlays.dialog = None;
                context.request_repaint();
            }
            return;
        }
        let write_up = &self.write_up.0;
        let frame = Frame::window(&context.global_style());
        let modal = Modal::new("overlay".into())
            .frame(frame)
            .show(context, |ui| {
                let width = match dialog {
                    Overlay::Sheet(_) => sheet::WIDTH,
                    Overlay::Check(_) | Overlay::Marks(_) => check::WIDTH,
                    Overlay::Keys
                    | Overlay::Parts
                    | Overlay::Link(_)
                    | Overlay::Import(_)
                    | Overlay::Oral(_)
                    | Overlay::Report(_) => WIDE,
                    _ => WIDTH,
                };
                let room = (context.content_rect().width() - SCREEN_MARGIN).max(1.0);
                ui.set_width(room.min(width));
                match dialog {
                    Overlay::Keys => key_table(ui, cx),
                    Overlay::Note => note_editor(ui, cx),
                    Overlay::Parts => {
                        lecture::list::show(ui, cx);
                        buttons(ui, [t!(cx.l, "done")]);
                    }
                    Overlay::Slides(steps) => slides(ui, cx, steps, last_step),
                    Overlay::Unsaved(document, leaving) => unsaved(ui, cx, *document, leaving),
                    Overlay::FileChanged(action, path) => file_changed(ui, cx, action, path),
                    Overlay::FileExists(action, path) => file_exists(ui, cx, action, path),
                    Overlay::Link(form) => link(ui, cx, places, form),
                    Overlay::Code(_) => {}
                    Overlay::Screens(screens) => choose_screen(ui, cx.l, places, screens),
                    Overlay::Import(text) => import::show(ui, cx, text),
                    Overlay::Sheet(form) => sheet::show(ui, cx, form, &self.sheet, places),
                    Overlay::Check(form) => check::show(ui, cx, form, &self.homework, write_up),
                    Overlay::Oral(form) => check::oral::show(ui, cx, form),
                    Overlay::Marks(form) => check::marks::show(ui, cx, form, &mut self.marks),
                    Overlay::Report(lab) => report::show(ui, cx, lab, &self.homework, write_up),
                    Overlay::Error(error) => {
                        widgets::paragraph(ui, error.get(cx.l), BODY, cx.theme.ink);
                        buttons(ui, [t!(cx.l, "close")]);
                    }
                }
            });
        if modal.should_close() {
            self.overlays.dialog = None;
            context.request_repaint();
        }
    }
}

/// Shows a row of buttons that each close the dialog. Says which are clicked.
fn buttons<const N: usize>(ui: &mut Ui, names: [String; N]) -> [bool; N] {
    ui.horizontal_wrapped(|ui| names.map(|name| widgets::closing_button(ui, name)))
        .inner
}

fn link(ui: &mut Ui, cx: &mut ViewContext, places: &mut Places, form: &mut LinkForm) {
    sharing::show_link(ui, cx, places, form);
    ui.horizontal_wrapped(|ui| {
        if ui.button(t!(cx.l, "copy-again")).clicked() {
            form.answer = None;
            cx.outbox.send(Clip::Link(form.link.clone()));
        }
        widgets::closing_button(ui, t!(cx.l, "close"));
    });
}

fn choose_screen(ui: &mut Ui, l: Language, places: &mut Places, screens: &[Screen]) {
    ui.heading(t!(l, "choose-screen"));
    for (number, screen) in (1..).zip(screens) {
        let [width, height] = screen.pixels.map(|side| side.to_string());
        let name = t!(l, "screen", number = number, width = width, height = height);
        if widgets::wide_button(ui, name) {
            places.screen = Some(screen.name.clone());
            ui.close();
        }
    }
    widgets::hint(ui, t!(l, "choose-screen-help"));
}

fn key_table(ui: &mut Ui, cx: &ViewContext) {
    const SPACING: [f32; 2] = [24.0, 2.0];
    const ROW_HEIGHT: f32 = 22.0;
    const HEIGHT_OF_FRAME: f32 = 130.0;
    ui.heading(t!(cx.l, "keys"));
    let grid = Grid::new("keys")
        .spacing(SPACING)
        .min_row_height(ROW_HEIGHT);
    widgets::tall_area(ui, HEIGHT_OF_FRAME).show(ui, |ui| {
        grid.show(ui, |ui| {
            for (keys, meaning) in keys::table(cx.l, cx.device) {
                ui.label(RichText::new(keys).font(bold(BODY)));
                ui.label(meaning);
                ui.end_row();
            }
        })
    });
    buttons(ui, [t!(cx.l, "close")]);
}

/// Each key stroke goes straight into the lesson, so closing the editor loses nothing.
fn note_editor(ui: &mut Ui, cx: &mut ViewContext) {
    let l = cx.l;
    let lesson = cx.document.lesson();
    ui.heading(t!(l, "note-at", step = count(cx.step)));

    let mut note = lesson.notes.get(&cx.step).cloned().unwrap_or_default();
    let mut text = note.get(l).to_owned();
    let field = ui.add(
        TextEdit::multiline(&mut text)
            .desired_rows(3)
            .desired_width(f32::INFINITY),
    );
    widgets::undo_this_visit_only(&field);
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    if field.changed() {
        note.set(l, &text);
        cx.outbox.edit(Edit::Note(cx.step, note.clone()));
    }
    if cx.document.trial().is_some() {
        widgets::caution(ui, cx.theme, &t!(l, "note-in-trial"));
    }
    if lesson.outdated_notes.contains(&cx.step) {
        widgets::warning(ui, cx.theme, &t!(l, "note-outdated"));
        if ui.button(t!(l, "note-still-true")).clicked() {
            cx.outbox.edit(Edit::Note(cx.step, note));
        }
    }

    ui.weak(t!(l, "lesson-title"));
    if let Some(title) = lecture::title_field(ui, ui.id().with("title"), l, &lesson.title, "") {
        cx.outbox.edit(Edit::Title(title));
    }

    let [_done, remove] = buttons(ui, [t!(l, "done"), t!(l, "remove-note")]);
    if remove {
        cx.outbox.edit(Edit::Note(cx.step, Bilingual::default()));
    }
}

fn slides(ui: &mut Ui, cx: &mut ViewContext, steps: &mut RangeInclusive<usize>, last: usize) {
    let l = cx.l;
    let (mut from, mut to) = steps.clone().into_inner();
    ui.heading(t!(l, "save-steps"));
    ui.horizontal(|ui| {
        ui.label(t!(l, "from-step"));
        ui.add(Number::new(&mut from).range(0..=last));
        ui.label(t!(l, "to-step"));
        ui.add(Number::new(&mut to).range(0..=last));
    });
    *steps = from..=to;
    // Either end may be typed first, so they are put in order only for saving.
    let (from, to) = (from.min(to), from.max(to));
    widgets::hint(ui, t!(l, "export-help"));

    let [gif, pngs, _cancel] = buttons(ui, [t!(l, "as-gif"), t!(l, "as-pngs"), t!(l, "cancel")]);
    if gif {
        cx.outbox.send(ChooseFile(FileAction::SaveGif(from..=to)));
    }
    // A browser drops most of many downloads.
    if pngs && cx.device.is_browser() {
        cx.outbox.send(ChooseFile(FileAction::SaveZip(from..=to)));
    } else if pngs {
        cx.outbox.send(ChooseFile(FileAction::SavePngs(from..=to)));
    }
}

fn unsaved(ui: &mut Ui, cx: &mut ViewContext, document: Entity, leaving: &Leaving) {
    let l = cx.l;
    ui.heading(t!(l, "unsaved"));
    ui.label(match leaving {
        Leaving::Replace(_) => t!(l, "unsaved-open"),
        Leaving::Lecture(_) => t!(l, "unsaved-lecture"),
        Leaving::Quit => t!(l, "unsaved-quit"),
    });
    let [save, discard, _cancel] =
        buttons(ui, [t!(l, "save-first"), t!(l, "discard"), t!(l, "cancel")]);
    if save {
        cx.outbox.send(FileRequest::Save {
            document,
            then: Some(leaving.clone()),
        });
    }
    if discard {
        match leaving {
            Leaving::Replace(new) => cx.outbox.send(ReplaceDocument(new.clone())),
            Leaving::Lecture(command) => cx.outbox.send(command.clone()),
            Leaving::Quit => cx.outbox.send(AppExit::Success),
        }
    }
}

fn file_changed(ui: &mut Ui, cx: &mut ViewContext, action: &FileAction, path: &Path) {
    let l = cx.l;
    ui.heading(t!(l, "file-changed"));
    ui.label(t!(
        l,
        "file-changed-help",
        file = path.display().to_string()
    ));
    let names = [
        t!(l, "save-elsewhere"),
        t!(l, "open-changed"),
        t!(l, "overwrite"),
        t!(l, "cancel"),
    ];
    let [elsewhere, open, overwrite, _cancel] = buttons(ui, names);
    if elsewhere {
        cx.outbox.send(ChooseFile(action.clone()));
    }
    if open {
        cx.outbox
            .send(FileRequest::Perform(FileAction::Open, path.into()));
    }
    if overwrite {
        cx.outbox
            .send(FileRequest::Perform(action.clone(), path.into()));
    }
}

fn file_exists(ui: &mut Ui, cx: &mut ViewContext, action: &FileAction, path: &Path) {
    let l = cx.l;
    let file = path.display().to_string();
    ui.label(match action {
        FileAction::SavePngs(_) => t!(l, "pictures-exist", file = file),
        _ => t!(l, "file-exists", file = file),
    });
    let [elsewhere, overwrite, _cancel] = buttons(
        ui,
        [t!(l, "save-elsewhere"), t!(l, "overwrite"), t!(l, "cancel")],
    );
    if elsewhere {
        cx.outbox.send(ChooseFile(action.clone()));
    }
    if overwrite {
        cx.outbox
            .send(FileRequest::Perform(action.clone(), path.into()));
    }
}
