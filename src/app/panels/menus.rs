//! The entries of the menus.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Button, Ui};

use super::sharing;
use crate::{
    app::{
        device::Places,
        document::{NewDocument, Tab},
        overlay::Overlay,
        preferences::{ChangeLook, Preferences, Shown},
        requests::{ChooseFile, FigureRequest, FileAction, FileRequest},
        widgets::ViewContext,
    },
    language::t,
    lesson::course,
    picture::figure::Format,
};

const USUAL_SLIDES: usize = 20;
const MOST_FILES_LISTED: usize = 12;

pub struct Menus<'a> {
    pub tab: Tab,
    pub preferences: Preferences,
    pub places: &'a mut Places,
    pub shown: Shown,
    pub last_step: usize,
    pub can_undo: bool,
    pub can_redo: bool,
    pub set_aside: &'a [PathBuf],
}

impl Menus<'_> {
    pub fn file(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let document = cx.outbox.document;
        if entry(ui, t!(l, "open"), &cx.device.shortcut("O")) {
            cx.outbox.send(ChooseFile(FileAction::Open));
        }
        if !self.places.recent.is_empty() {
            let paths = self.places.recent.iter().map(Path::new);
            ui.menu_button(t!(l, "open-recent"), |ui| file_entries(ui, cx, paths));
        }
        if !self.set_aside.is_empty() {
            let paths = self.set_aside.iter().map(PathBuf::as_path);
            ui.menu_button(t!(l, "open-set-aside"), |ui| file_entries(ui, cx, paths));
        }
        let then = None;
        if entry(ui, t!(l, "save-lesson"), &cx.device.shortcut("S")) {
            cx.outbox.send(FileRequest::Save { document, then });
        } else if !cx.device.is_browser() && entry(ui, t!(l, "save-lesson-as"), "") {
            cx.outbox
                .send(ChooseFile(FileAction::SaveLesson { document, then }));
        }
        // Compare has no steps, and no picture.
        if self.tab != Tab::Compare {
            if entry(ui, t!(l, "edit-note"), "N") {
                cx.outbox.send(Overlay::Note);
            }
            ui.separator();
            self.sharing_entries(ui, cx);
        }
        if entry(ui, t!(l, "save-picture"), "") {
            cx.outbox.send(ChooseFile(FileAction::SavePicture));
        }
    }

    fn sharing_entries(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        if entry(ui, t!(l, "copy-link"), "") {
            sharing::copy_link(ui.ctx(), cx, self.places);
        }
        if entry(ui, t!(l, "save-page"), "") {
            sharing::save_page(cx);
        }
        ui.separator();
        if entry(ui, t!(l, "copy-figure"), "") {
            cx.outbox.send(FigureRequest::Copy);
        }
        for (name, format) in [("SVG", Format::Svg), ("PNG", Format::Png)] {
            if entry(ui, t!(l, "save-figure", format = name), "") {
                cx.outbox.send(ChooseFile(FileAction::SaveFigure(format)));
            }
        }
        if entry(ui, t!(l, "save-steps"), "") {
            let last = self.last_step.min(cx.step + USUAL_SLIDES);
            cx.outbox.send(Overlay::Slides(cx.step..=last));
        }
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let Shown { code, lists, tree } = self.shown;
        let is_still = self.preferences.reduced_motion;
        if !cx.is_compact {
            switch(ui, cx, t!(l, "show-code"), code, ChangeLook::ToggleCode);
            switch(ui, cx, t!(l, "show-lists"), lists, ChangeLook::ToggleLists);
        }
        switch(ui, cx, t!(l, "show-tree"), tree, ChangeLook::ToggleTree);
        ui.separator();
        switch(
            ui,
            cx,
            t!(l, "dark-theme"),
            self.preferences.dark,
            ChangeLook::ToggleDark,
        );
        switch(
            ui,
            cx,
            t!(l, "reduced-motion"),
            is_still,
            ChangeLook::ToggleReducedMotion,
        );
        if cx.is_compact {
            return;
        }
        ui.separator();
        if entry(ui, t!(l, "larger"), &cx.device.shortcut("+")) {
            cx.outbox.send(ChangeLook::ZoomIn);
        }
        if entry(ui, t!(l, "smaller"), &cx.device.shortcut("−")) {
            cx.outbox.send(ChangeLook::ZoomOut);
        }
        if self.places.screen.is_some() && entry(ui, t!(l, "forget-screen"), "") {
            self.places.screen = None;
        }
        if entry(ui, t!(l, "keys"), "?") {
            cx.outbox.send(Overlay::Keys);
        }
    }
}

fn file_entries<'a>(ui: &mut Ui, cx: &mut ViewContext, paths: impl Iterator<Item = &'a Path>) {
    for path in paths.take(MOST_FILES_LISTED) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let button = ui.button(name).on_hover_text(path.to_string_lossy());
        if button.clicked() {
            cx.outbox
                .send(FileRequest::Perform(FileAction::Open, path.into()));
        }
    }
}

pub fn course(ui: &mut Ui, cx: &mut ViewContext) {
    for (number, lesson) in (1..).zip(course::lessons()) {
        if ui
            .button(format!("{number}.  {}", lesson.title.get(cx.l)))
            .clicked()
        {
            cx.outbox
                .send(FileRequest::OpenDocument(NewDocument::lesson(
                    lesson.clone(),
                    None,
                )));
        }
    }
}

fn entry(ui: &mut Ui, name: String, keys: &str) -> bool {
    ui.add(Button::new(name).shortcut_text(keys)).clicked()
}

fn switch(ui: &mut Ui, cx: &mut ViewContext, name: String, mut is_on: bool, change: ChangeLook) {
    if ui.checkbox(&mut is_on, name).changed() {
        cx.outbox.send(change);
    }
}
