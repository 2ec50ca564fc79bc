//! The tabs and the menus.

use std::path::PathBuf;

use bevy_egui::egui::{
    Button, Frame, Margin, RichText, ScrollArea, Stroke, Ui, WidgetInfo, WidgetType,
    containers::menu::MenuButton,
};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    app::{
        document::{NewDocument, ShowTab, Tab, UndoCommand},
        overlay::Overlay,
        playback::StepCommand,
        preferences::{ChangeLook, Preferences, Shown},
        requests::{ChooseFile, FigureRequest, FileAction, FileRequest},
        theme::{HEADING, LARGE, PILL_CORNER, SMALL_GAP, Theme, WIDE_GAP, bold},
        widgets::{self, ViewContext},
    },
    language::{Localize, t},
    lesson::course,
    picture::figure::Format,
};

const MARGIN: Margin = Margin::symmetric(18, 0);
const GAP_BETWEEN_PILLS: f32 = 2.0;
const PRESENT_OUTLINE: f32 = 1.5;
const USUAL_SLIDES: usize = 20;
const MOST_SET_ASIDE_LISTED: usize = 12;

pub struct TopBar<'a> {
    pub tab: Tab,
    pub preferences: Preferences,
    pub shown: Shown,
    pub last_step: usize,
    pub can_undo: bool,
    pub can_redo: bool,
    pub set_aside: &'a [PathBuf],
}

impl TopBar<'_> {
    pub const FRAME: Frame = Frame {
        inner_margin: MARGIN,
        ..Frame::NONE
    };

    pub fn show(&self, ui: &mut Ui, cx: &mut ViewContext) {
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = GAP_BETWEEN_PILLS;
            widgets::at_right(ui, |ui| self.menus(ui, cx));
            ScrollArea::horizontal().show(ui, |ui| self.tabs(ui, cx));
        });
    }

    fn tabs(&self, ui: &mut Ui, cx: &mut ViewContext) {
        ui.label(RichText::new("Searchlab").font(bold(HEADING)));
        ui.add_space(WIDE_GAP);
        for &tab in Tab::VARIANTS {
            if widgets::pill(ui, cx.theme, &tab.text(cx.l), tab == self.tab).clicked() {
                cx.outbox.send(ShowTab(tab));
            }
        }
    }

    /// From the right.
    fn menus(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let present = Button::new(t!(l, "present"))
            .corner_radius(PILL_CORNER)
            .fill(cx.theme.card)
            .stroke(Stroke::new(PRESENT_OUTLINE, cx.theme.ink));
        if ui.add(present).clicked() {
            cx.outbox.send(ChangeLook::TogglePresenting);
        }
        ui.add_space(SMALL_GAP);
        if widgets::pill(ui, cx.theme, &t!(l.other(), "language-name"), false).clicked() {
            cx.outbox.send(ChangeLook::Language(l.other()));
        }
        menu(&t!(l, "menu-view")).ui(ui, |ui| self.view_menu(ui, cx));
        menu(&t!(l, "menu-lessons")).ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            course_entries(ui, cx);
            ui.separator();
            self.file_entries(ui, cx);
        });
        if self.tab != Tab::Compare
            && widgets::pill(ui, cx.theme, &t!(l, "quiz"), cx.has_quiz).clicked()
        {
            cx.outbox.send(StepCommand::ToggleQuiz);
        }
        if icon_button(
            ui,
            cx.theme,
            icon::ARROW_U_UP_RIGHT,
            &t!(l, "redo"),
            self.can_redo,
        ) {
            cx.outbox.send(UndoCommand::Redo);
        }
        if icon_button(
            ui,
            cx.theme,
            icon::ARROW_U_UP_LEFT,
            &t!(l, "undo"),
            self.can_undo,
        ) {
            cx.outbox.send(UndoCommand::Undo);
        }
    }

    fn file_entries(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let document = cx.outbox.document;
        if entry(ui, t!(l, "open"), "Ctrl+O") {
            cx.outbox.send(ChooseFile(FileAction::Open));
        }
        if !self.set_aside.is_empty() {
            ui.menu_button(t!(l, "open-set-aside"), |ui| self.set_aside_entries(ui, cx));
        }
        if entry(ui, t!(l, "save-lesson"), "Ctrl+S") {
            cx.outbox.send(FileRequest::Save {
                document,
                then: None,
            });
        }
        if entry(ui, t!(l, "save-lesson-as"), "") {
            cx.outbox.send(ChooseFile(FileAction::SaveLesson {
                document,
                then: None,
            }));
        }
        if entry(ui, t!(l, "save-picture"), "") {
            cx.outbox.send(ChooseFile(FileAction::SavePicture));
        }
        // Compare has no steps.
        if self.tab == Tab::Compare {
            return;
        }
        ui.menu_button(t!(l, "save-figure"), |ui| {
            for (name, format) in [("SVG…", Format::Svg), ("PNG…", Format::Png)] {
                if ui.button(name).clicked() {
                    cx.outbox.send(ChooseFile(FileAction::SaveFigure(format)));
                }
            }
        });
        if entry(ui, t!(l, "copy-figure"), "") {
            cx.outbox.send(FigureRequest::Copy);
        }
        if entry(ui, t!(l, "save-steps"), "") {
            let last = self.last_step.min(cx.step + USUAL_SLIDES);
            cx.outbox.send(Overlay::Slides(cx.step..=last));
        }
        if entry(ui, t!(l, "edit-note"), "N") {
            cx.outbox.send(Overlay::Note);
        }
    }

    fn set_aside_entries(&self, ui: &mut Ui, cx: &mut ViewContext) {
        for path in self.set_aside.iter().take(MOST_SET_ASIDE_LISTED) {
            if ui
                .button(path.file_name().unwrap_or_default().to_string_lossy())
                .clicked()
            {
                cx.outbox
                    .send(FileRequest::Perform(FileAction::Open, path.clone()));
            }
        }
    }

    fn view_menu(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let mut switch = |ui: &mut Ui, name: String, mut is_on: bool, change: ChangeLook| {
            if ui.checkbox(&mut is_on, name).changed() {
                cx.outbox.send(change);
            }
        };
        switch(
            ui,
            t!(l, "show-code"),
            self.shown.code,
            ChangeLook::ToggleCode,
        );
        switch(
            ui,
            t!(l, "show-lists"),
            self.shown.lists,
            ChangeLook::ToggleLists,
        );
        switch(
            ui,
            t!(l, "show-tree"),
            self.shown.tree,
            ChangeLook::ToggleTree,
        );
        ui.separator();
        switch(
            ui,
            t!(l, "dark-theme"),
            self.preferences.dark,
            ChangeLook::ToggleDark,
        );
        let is_still = self.preferences.reduced_motion;
        switch(
            ui,
            t!(l, "reduced-motion"),
            is_still,
            ChangeLook::ToggleReducedMotion,
        );
        ui.separator();
        if entry(ui, t!(l, "larger"), "Ctrl +") {
            cx.outbox.send(ChangeLook::ZoomIn);
        }
        if entry(ui, t!(l, "smaller"), "Ctrl −") {
            cx.outbox.send(ChangeLook::ZoomOut);
        }
        if entry(ui, t!(l, "keys"), "?") {
            cx.outbox.send(Overlay::Keys);
        }
    }
}

fn course_entries(ui: &mut Ui, cx: &mut ViewContext) {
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

fn flat_button(text: RichText) -> Button<'static> {
    Button::new(text)
        .corner_radius(PILL_CORNER)
        .stroke(Stroke::NONE)
        .frame_when_inactive(false)
}

fn menu(name: &str) -> MenuButton<'static> {
    let text = RichText::new(format!("{name} {}", icon::CARET_DOWN)).weak();
    MenuButton::from_button(flat_button(text))
}

fn entry(ui: &mut Ui, name: String, keys: &str) -> bool {
    ui.add(Button::new(name).shortcut_text(keys)).clicked()
}

fn icon_button(ui: &mut Ui, theme: &Theme, icon: &str, name: &str, is_enabled: bool) -> bool {
    let colour = if is_enabled { theme.ink } else { theme.edge };
    let button = flat_button(RichText::new(icon).size(LARGE).color(colour));
    let response = ui.add_enabled(is_enabled, button);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, name));
    response.on_hover_text(name).clicked()
}
