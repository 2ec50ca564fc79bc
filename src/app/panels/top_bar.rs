//! The tabs and the menus.

use bevy_egui::egui::{
    Button, Frame, Margin, Panel, Popup, RichText, ScrollArea, Stroke, Ui, WidgetInfo, WidgetType,
    containers::menu::MenuButton,
};

use super::{course_menus, drawer::Drawer, menus::Menus};
use crate::{
    app::{
        document::{Front, ShowTab, Tab, TrialKind, UndoCommand},
        preferences::ChangeLook,
        theme::{HEADING, PILL_CORNER, SMALL_GAP, TOP_BAR_HEIGHT, WIDE_GAP, bold, icon},
        widgets::{self, ViewContext},
    },
    language::{Localize, t},
};

const MARGIN: Margin = Margin::symmetric(18, 0);
const COMPACT_MARGIN: Margin = Margin::symmetric(4, 0);
const GAP_BETWEEN_PILLS: f32 = 2.0;
const PRESENT_OUTLINE: f32 = 1.5;
const WIDEST_TAB_LIST: f32 = 160.0;

/// `drawer` is the one that is open in a compact window.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, menus: &mut Menus, drawer: &mut Option<Drawer>) {
    let margin = if cx.is_compact {
        COMPACT_MARGIN
    } else {
        MARGIN
    };
    let panel = Panel::top("top").exact_size(TOP_BAR_HEIGHT);
    panel
        .frame(Frame::new().inner_margin(margin))
        .show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = GAP_BETWEEN_PILLS;
                if cx.is_compact {
                    compact(ui, cx, menus, drawer);
                } else {
                    widgets::at_right(ui, |ui| right_part(ui, cx, menus));
                    ScrollArea::horizontal().show(ui, |ui| tabs(ui, cx));
                }
            });
        });
}

fn tabs(ui: &mut Ui, cx: &mut ViewContext) {
    ui.label(RichText::new("Searchlab").font(bold(HEADING)));
    ui.add_space(WIDE_GAP);
    let shown = (cx.front == Front::Tab).then_some(cx.tab);
    let first_game = Tab::all().find(|tab| tab.entry().is_game);
    for tab in Tab::all() {
        if Some(tab) == first_game {
            games(ui, cx, shown);
        } else if has_pill(tab, cx) {
            let pill = widgets::pill(ui, cx.theme, &tab.text(cx.l), shown == Some(tab));
            if pill.clicked() {
                cx.outbox.send(ShowTab(tab));
            }
        }
    }
}

/// The games share a menu. Compare opens from the Lab menu, and stands here only while it is in use.
fn has_pill(tab: Tab, cx: &ViewContext) -> bool {
    if tab == Tab::Compare {
        cx.tab == tab || cx.document.trial() == Some(TrialKind::Compared)
    } else {
        !tab.entry().is_game
    }
}

fn games(ui: &mut Ui, cx: &mut ViewContext, shown: Option<Tab>) {
    let game = shown.filter(|tab| tab.entry().is_game);
    let name = game.map_or_else(|| t!(cx.l, "tab-games"), |game| game.text(cx.l));
    let pill = widgets::pill(ui, cx.theme, &with_caret(&name), game.is_some());
    Popup::menu(&pill).show(|ui| {
        for tab in Tab::all().filter(|tab| tab.entry().is_game) {
            cx.button(ui, tab.text(cx.l), ShowTab(tab));
        }
    });
}

/// Shows the menus and switches, beginning at the right end.
fn right_part(ui: &mut Ui, cx: &mut ViewContext, menus: &mut Menus) {
    let l = cx.l;
    let present = Button::new(t!(l, "present"))
        .corner_radius(PILL_CORNER)
        .fill(cx.theme.card)
        .stroke(Stroke::new(PRESENT_OUTLINE, cx.theme.ink));
    if ui.add(present).clicked() {
        cx.outbox.send(ChangeLook::TogglePresenting);
    }
    ui.add_space(SMALL_GAP);
    language_switch(ui, cx);
    menu(&t!(l, "menu-view")).ui(ui, |ui| menus.view(ui, cx));
    menu(&t!(l, "menu-lab")).ui(ui, |ui| course_menus::lab(ui, cx));
    menu(&t!(l, "menu-lessons")).ui(ui, |ui| {
        course_menus::lectures(ui, cx);
        ui.separator();
        course_menus::for_a_class(ui, cx);
    });
    menu(&t!(l, "menu-file")).ui(ui, |ui| menus.file(ui, cx));
    quiz_menu(ui, cx);
    redo_and_undo(ui, cx, menus);
}

fn compact(ui: &mut Ui, cx: &mut ViewContext, menus: &mut Menus, drawer: &mut Option<Drawer>) {
    let l = cx.l;
    widgets::at_right(ui, |ui| {
        let button = widgets::flat_button(RichText::new(icon::LIST).size(HEADING));
        let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
            widgets::tall_area(ui, 2.0 * TOP_BAR_HEIGHT).show(ui, |ui| only_menu(ui, cx, menus));
        });
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, t!(l, "menu")));
        let name = t!(l, "code-and-lists");
        if cx.tab != Tab::Compare
            && widgets::icon_button(ui, cx.theme, icon::CODE, &name, menus.has_inspector)
        {
            *drawer = Some(Drawer::Inspector);
        }
        quiz_menu(ui, cx);
    });
    if ui.button(t!(l, "set-up")).clicked() {
        *drawer = Some(Drawer::Controls);
    }
    ui.add_space(SMALL_GAP);
    let mut room = ui.available_rect_before_wrap();
    room.set_width(room.width().min(WIDEST_TAB_LIST));
    let mut tab = cx.tab;
    let mut list = widgets::row(ui, "tabs", room);
    widgets::variant_list(&mut list, l, "tab", &mut tab);
    if tab != cx.tab {
        cx.outbox.send(ShowTab(tab));
    }
}

/// A compact window's one menu holds all the others.
fn only_menu(ui: &mut Ui, cx: &mut ViewContext, menus: &mut Menus) {
    ui.horizontal(|ui| {
        language_switch(ui, cx);
        widgets::at_right(ui, |ui| redo_and_undo(ui, cx, menus));
    });
    ui.separator();
    course_menus::lab(ui, cx);
    ui.separator();
    course_menus::lectures(ui, cx);
    ui.separator();
    course_menus::for_a_class(ui, cx);
    ui.separator();
    menus.file(ui, cx);
    ui.separator();
    menus.view(ui, cx);
}

fn language_switch(ui: &mut Ui, cx: &mut ViewContext) {
    let other = cx.l.other();
    if widgets::pill(ui, cx.theme, &t!(other, "language-name"), false).clicked() {
        cx.outbox.send(ChangeLook::Language(other));
    }
}

/// Shows the menu of the quiz, which is lit while a quiz is on.
fn quiz_menu(ui: &mut Ui, cx: &mut ViewContext) {
    if cx.tab == Tab::Compare || cx.slide().is_some() {
        return;
    }
    let mut name = t!(cx.l, "quiz");
    if !cx.is_compact {
        name = with_caret(&name);
    }
    let pill = widgets::pill(ui, cx.theme, &name, cx.has_quiz);
    Popup::menu(&pill).show(|ui| course_menus::quiz(ui, cx));
}

fn redo_and_undo(ui: &mut Ui, cx: &mut ViewContext, menus: &Menus) {
    let can_undo = match cx.lecture_to_undo(UndoCommand::Undo) {
        Some(lecture) => lecture.can_undo(),
        None => cx.document.can_undo() || menus.open.has_earlier(cx.tab),
    };
    let can_redo = match cx.lecture_to_undo(UndoCommand::Redo) {
        Some(lecture) => lecture.can_redo(),
        None => cx.document.can_redo() || menus.open.has_later(cx.tab),
    };
    let name = t!(cx.l, "redo");
    if widgets::icon_button(ui, cx.theme, icon::ARROW_U_UP_RIGHT, &name, can_redo) {
        cx.undo_or_redo(UndoCommand::Redo);
    }
    let name = t!(cx.l, "undo");
    if widgets::icon_button(ui, cx.theme, icon::ARROW_U_UP_LEFT, &name, can_undo) {
        cx.undo_or_redo(UndoCommand::Undo);
    }
}

fn menu(name: &str) -> MenuButton<'static> {
    let text = RichText::new(with_caret(name)).weak();
    MenuButton::from_button(widgets::flat_button(text))
}

fn with_caret(name: &str) -> String {
    format!("{name} {}", icon::CARET_DOWN)
}
