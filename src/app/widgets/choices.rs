//! Choosing one of several things.

use bevy_egui::egui::{ComboBox, LayerId, Ui, vec2};
use strum::VariantArray;

use super::{Appearance, buttons::pill};
use crate::{
    app::theme::Theme,
    language::{Language, Localize},
};

const TALLEST_LIST: f32 = 400.0;

/// A row of choices, all in view.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    theme: &Theme,
    value: &mut T,
    choices: &[(T, String)],
) {
    const ROOMY_SEGMENT: f32 = 70.0;
    const PADDING: f32 = 10.0;
    const TIGHT_PADDING: f32 = 6.0;
    ui.horizontal_wrapped(|ui| {
        let is_tight = ui.available_width() < ROOMY_SEGMENT * choices.len() as f32;
        ui.spacing_mut().item_spacing = vec2(1.0, 2.0);
        ui.spacing_mut().button_padding.x = if is_tight { TIGHT_PADDING } else { PADDING };
        for (choice, text) in choices {
            if pill(ui, theme, text, value == choice).clicked() {
                *value = *choice;
            }
        }
    });
}

/// A drop-down list. Its entries are added by `entries`.
pub fn dropdown(ui: &mut Ui, id: &str, chosen: String, entries: impl FnOnce(&mut Ui)) {
    let beneath = ui.layer_id();
    ComboBox::from_id_salt(id)
        .width(ui.available_width())
        .height(TALLEST_LIST)
        .truncate()
        .selected_text(chosen)
        .show_ui(ui, |ui| {
            keep_above(ui, beneath);
            entries(ui);
        });
}

/// Keeps a list above the drawer or dialog that it opens from, which a tap brings to the front.
pub fn keep_above(list: &Ui, beneath: LayerId) {
    if list.layer_id().order == beneath.order {
        list.ctx().set_sublayer(beneath, list.layer_id());
    }
}

pub fn choice<T: Copy + PartialEq + Localize>(
    ui: &mut Ui,
    l: Language,
    id: &str,
    value: &mut T,
    choices: &[T],
) {
    dropdown(ui, id, value.text(l), |ui| {
        for &choice in choices {
            ui.selectable_value(value, choice, choice.text(l));
        }
    });
}

/// Shows every variant of an enum in a drop-down list.
pub fn variant_list<T>(ui: &mut Ui, l: Language, id: &str, value: &mut T)
where
    T: Copy + PartialEq + Localize + VariantArray,
{
    choice(ui, l, id, value, T::VARIANTS);
}

/// Shows every variant of an enum as a row of choices.
pub fn variants<T: Copy + PartialEq + Localize + VariantArray>(
    ui: &mut Ui,
    look: Appearance,
    value: &mut T,
) {
    let named = T::VARIANTS
        .iter()
        .map(|&choice| (choice, choice.text(look.l)));
    segments(ui, look.theme, value, &named.collect::<Vec<_>>());
}
