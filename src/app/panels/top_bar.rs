//! The tabs and the menus.

use bevy_egui::egui::{Button, RichText, ScrollArea, Stroke, Ui, containers::menu::MenuButton};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::widgets;
use crate::{
    app::{
        files::Errand,
        lab::{Lab, Overlay, Preferences, Request, Tab},
        theme::bold,
    },
    language::{Localize, t},
    lesson::course,
};

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    let l = lab.language();
    let theme = lab.theme();
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        widgets::at_right(ui, |ui| {
            if ui
                .add(
                    Button::new(t!(l, "present"))
                        .corner_radius(14)
                        .fill(theme.card)
                        .stroke(Stroke::new(1.5, theme.ink)),
                )
                .clicked()
            {
                lab.is_presenting = true;
            }
            ui.add_space(6.0);
            if widgets::pill(ui, theme, &t!(l.other(), "language-name"), false).clicked() {
                lab.preferences.language = Some(l.other());
            }
            let menu = |name: String| {
                let text = RichText::new(format!("{name} {}", icon::CARET_DOWN)).weak();
                MenuButton::from_button(
                    Button::new(text)
                        .corner_radius(14)
                        .stroke(Stroke::NONE)
                        .frame_when_inactive(false),
                )
            };
            menu(t!(l, "menu-view")).ui(ui, |ui| view_menu(ui, lab));
            menu(t!(l, "menu-lessons")).ui(ui, |ui| lessons_menu(ui, lab));
            if lab.tab != Tab::Compare
                && widgets::pill(ui, theme, &t!(l, "quiz"), lab.desk().quiz.is_some()).clicked()
            {
                lab.requests.push(Request::ToggleQuiz);
            }
        });
        ScrollArea::horizontal().show(ui, |ui| {
            ui.label(RichText::new("Searchlab").font(bold(20.0)));
            ui.add_space(22.0);
            for &tab in Tab::VARIANTS {
                if widgets::pill(ui, theme, &tab.text(l), lab.tab == tab).clicked() {
                    lab.requests.push(Request::ShowTab(tab));
                }
            }
        });
    });
}

fn lessons_menu(ui: &mut Ui, lab: &mut Lab) {
    let l = lab.language();
    let step = lab.desk().step();
    let last = lab.desk().timeline().last;
    ui.spacing_mut().item_spacing.y = 1.0;
    for (number, lesson) in (1..).zip(course::lessons()) {
        if ui
            .button(format!("{number}.  {}", lesson.title.get(l)))
            .clicked()
        {
            lab.requests
                .push(Request::Open(Box::new(lesson.clone()), None));
        }
    }
    ui.separator();
    for (name, keys, request) in [
        (t!(l, "open"), "Ctrl+O", Request::Ask(Errand::Open)),
        (t!(l, "save-lesson"), "Ctrl+S", Request::Save),
        (
            t!(l, "save-lesson-as"),
            "",
            Request::Ask(Errand::SaveLesson),
        ),
        (t!(l, "edit-note"), "N", Request::Show(Overlay::Note)),
        (t!(l, "save-picture"), "", Request::Ask(Errand::Picture)),
        (
            t!(l, "save-steps"),
            "",
            Request::Show(Overlay::Slides(step..=last.min(step + 20))),
        ),
    ] {
        if ui.add(Button::new(name).shortcut_text(keys)).clicked() {
            lab.requests.push(request);
        }
    }
}

fn view_menu(ui: &mut Ui, lab: &mut Lab) {
    let l = lab.language();
    ui.checkbox(&mut lab.shown().code, t!(l, "show-code"));
    ui.checkbox(&mut lab.shown().lists, t!(l, "show-lists"));
    ui.checkbox(&mut lab.shown().tree, t!(l, "show-tree"));
    ui.separator();
    ui.checkbox(&mut lab.preferences.dark, t!(l, "dark-theme"));
    ui.checkbox(&mut lab.preferences.reduced_motion, t!(l, "reduced-motion"));
    ui.separator();
    for (name, keys, by) in [
        (t!(l, "larger"), "Ctrl +", 0.1),
        (t!(l, "smaller"), "Ctrl −", -0.1),
    ] {
        if ui.add(Button::new(name).shortcut_text(keys)).clicked() {
            lab.preferences.zoom = (lab.preferences.zoom + by)
                .clamp(*Preferences::ZOOMS.start(), *Preferences::ZOOMS.end());
        }
    }
    if ui
        .add(Button::new(t!(l, "keys")).shortcut_text("?"))
        .clicked()
    {
        lab.overlay = Some(Overlay::Keys);
    }
}
