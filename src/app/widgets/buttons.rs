//! Buttons.

use bevy_egui::egui::{Button, Response, RichText, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use super::context::ViewContext;
use crate::{
    app::{
        requests::{ChooseFile, FileAction},
        theme::{BODY, CONTROL_HEIGHT, LARGE, PILL_CORNER, SMALL_GAP, Theme, bold},
    },
    language::t,
};

const NARROWEST_PILL: f32 = 32.0;
const GAP_IN_ROW: f32 = 6.0;
const PADDING_IN_ROW: f32 = 2.0;

pub fn wide_button(ui: &mut Ui, text: impl Into<String>) -> bool {
    ui.add_sized(
        [ui.available_width(), CONTROL_HEIGHT],
        Button::new(text.into()),
    )
    .clicked()
}

pub fn button(ui: &mut Ui, text: String, is_enabled: bool) -> bool {
    ui.add_enabled(is_enabled, dimmed_unless(is_enabled, text, ui))
        .clicked()
}

fn dimmed_unless(is_enabled: bool, text: String, ui: &Ui) -> Button<'static> {
    let visuals = ui.visuals();
    let colour = if is_enabled {
        visuals.text_color()
    } else {
        visuals.widgets.hovered.bg_stroke.color
    };
    Button::new(RichText::new(text).color(colour))
}

/// Buttons of equal width in one row, each with whether it is enabled. Says which are clicked.
pub fn button_row<const N: usize>(ui: &mut Ui, buttons: [(String, bool); N]) -> [bool; N] {
    let width = (ui.available_width() + GAP_IN_ROW) / N as f32 - GAP_IN_ROW;
    let size = [width.max(1.0), CONTROL_HEIGHT];
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP_IN_ROW;
        ui.spacing_mut().button_padding.x = PADDING_IN_ROW;
        buttons.map(|(text, is_enabled)| {
            let button = dimmed_unless(is_enabled, text, ui).truncate();
            ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, button).clicked())
                .inner
        })
    });
    row.inner
}

pub fn pill(ui: &mut Ui, theme: &Theme, text: &str, is_chosen: bool) -> Response {
    let ink = if is_chosen { theme.card } else { theme.muted };
    let button = Button::new(RichText::new(text).color(ink))
        .corner_radius(PILL_CORNER)
        .stroke(Stroke::NONE)
        .min_size(vec2(NARROWEST_PILL, CONTROL_HEIGHT));
    ui.add(if is_chosen {
        button.fill(theme.ink)
    } else {
        button.frame_when_inactive(false)
    })
}

/// Shows the button for the one thing that most users have come to do.
pub fn main_button(ui: &mut Ui, theme: &Theme, text: &str) -> bool {
    let size = [ui.available_width(), CONTROL_HEIGHT + SMALL_GAP];
    ui.add_sized(size, stressed(theme, text)).clicked()
}

pub fn stressed(theme: &Theme, text: &str) -> Button<'static> {
    let text = RichText::new(text).font(bold(BODY)).color(theme.card);
    Button::new(text)
        .fill(theme.solution.strong)
        .stroke(Stroke::NONE)
}

/// Shows Open and Save for a problem's own text form, which is saved under a name like `name`.
pub fn open_and_save(
    ui: &mut Ui,
    cx: &mut ViewContext,
    name: &'static str,
    text: impl FnOnce() -> String,
) {
    let [open, save] = button_row(
        ui,
        [(t!(cx.l, "open"), true), (t!(cx.l, "save-text"), true)],
    );
    if open {
        cx.outbox.send(ChooseFile(FileAction::Open));
    }
    if save {
        cx.outbox.save_as(name, text());
    }
}

pub fn flat_button(text: RichText) -> Button<'static> {
    Button::new(text)
        .corner_radius(PILL_CORNER)
        .stroke(Stroke::NONE)
        .frame_when_inactive(false)
}

pub fn icon_button(ui: &mut Ui, theme: &Theme, icon: &str, name: &str, is_enabled: bool) -> bool {
    let colour = if is_enabled { theme.ink } else { theme.edge };
    let button = flat_button(RichText::new(icon).size(LARGE).color(colour));
    let response = ui.add_enabled(is_enabled, button);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, name));
    response.on_hover_text(name).clicked()
}

/// Shows a button that closes the dialog that it is in. Returns whether it is clicked.
pub fn closing_button(ui: &mut Ui, text: String) -> bool {
    let is_clicked = ui.button(text).clicked();
    if is_clicked {
        ui.close();
    }
    is_clicked
}
