//! The entries of the File and View menus.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Button, Ui};

use super::{keys, note, sharing};
use crate::{
    app::{
        device::Places,
        document::{OpenDocuments, Tab},
        overlay::Overlay,
        preferences::{ChangeLook, Preferences, Shown},
        requests::{ChooseFile, FigureRequest, FileAction, FileRequest},
        widgets::ViewContext,
    },
    language::t,
    picture::figure::FigureFormat,
    replay::TableFormat,
};

const USUAL_SLIDES: usize = 20;
const MOST_FILES_LISTED: usize = 12;

const FIGURE_FORMATS: [(&str, FigureFormat); 2] =
    [("SVG", FigureFormat::Svg), ("PNG", FigureFormat::Png)];

pub struct Menus<'a> {
    pub preferences: Preferences,
    pub places: &'a mut Places,
    pub last_step: usize,
    pub has_inspector: bool,
    pub open: &'a OpenDocuments,
    pub set_aside: &'a [PathBuf],
}

impl Menus<'_> {
    pub fn file(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let document = cx.to_save();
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
        if cx.slide().is_some() {
            ui.separator();
            self.link_entries(ui, cx);
        } else if cx.tab != Tab::Compare {
            if entry(ui, t!(l, "edit-note"), "N") {
                note::open_editor(cx);
            }
            ui.separator();
            self.link_entries(ui, cx);
            self.figure_entries(ui, cx);
        }
        if entry(ui, t!(l, "save-picture"), "") {
            cx.outbox.send(ChooseFile(FileAction::SavePicture));
        }
    }

    fn link_entries(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        if entry(ui, t!(l, "copy-link"), "") {
            sharing::copy_link(cx, self.places);
        }
        if entry(ui, t!(l, "save-page"), "") {
            sharing::save_page(cx);
        }
        ui.separator();
    }

    fn figure_entries(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        if entry(ui, t!(l, "copy-figure"), "") {
            cx.outbox.send(FigureRequest::Copy);
        }
        for (name, format) in FIGURE_FORMATS {
            if entry(ui, t!(l, "save-figure", format = name), "") {
                cx.outbox.send(ChooseFile(FileAction::SaveFigure(format)));
            }
        }
        ui.menu_button(t!(l, "save-whole-tree"), |ui| {
            for (name, format) in FIGURE_FORMATS {
                if entry(ui, format!("{name}…"), "") {
                    cx.outbox
                        .send(ChooseFile(FileAction::SaveWholeTree(format)));
                }
            }
        });
        for (name, format) in [
            ("Markdown", TableFormat::Markdown),
            ("CSV", TableFormat::Csv),
        ] {
            if entry(ui, t!(l, "save-table", format = name), "") {
                cx.outbox.send(ChooseFile(FileAction::SaveTable(format)));
            }
        }
        if entry(ui, t!(l, "save-steps"), "") {
            // Whoever has watched to the end means the search, and not its last step.
            let first = if cx.step == self.last_step {
                0
            } else {
                cx.step
            };
            let last = self.last_step.min(first + USUAL_SLIDES);
            cx.outbox.send(Overlay::Slides(first..=last));
        }
    }

    pub fn view(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let Shown { code, lists, .. } = cx.presentation.shown();
        let is_dark = self.preferences.dark;
        let is_still = self.preferences.reduced_motion;
        let tree_switch = keys::tree_switch(cx);
        let mut switch = |ui: &mut Ui, name: String, mut is_on: bool, change: ChangeLook| {
            if ui.checkbox(&mut is_on, name).changed() {
                cx.outbox.send(change);
            }
        };
        if !cx.is_compact {
            switch(ui, t!(l, "show-code"), code, ChangeLook::ToggleCode);
            switch(ui, t!(l, "show-lists"), lists, ChangeLook::ToggleLists);
        }
        switch(ui, t!(l, "show-tree"), cx.shows_tree, tree_switch);
        switch(
            ui,
            t!(l, "show-paths"),
            cx.lists_paths,
            ChangeLook::TogglePaths,
        );
        ui.separator();
        switch(ui, t!(l, "dark-theme"), is_dark, ChangeLook::ToggleDark);
        switch(
            ui,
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

/// Shows one entry of a menu, with the keys that do the same. Returns whether it is clicked.
pub fn entry(ui: &mut Ui, name: String, keys: &str) -> bool {
    ui.add(Button::new(name).shortcut_text(keys)).clicked()
}
