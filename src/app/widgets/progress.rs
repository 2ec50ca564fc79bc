//! Long work that the user has asked for in a panel.

use bevy_egui::egui::Ui;

use super::{buttons::wide_button, context::Appearance, rail::progress_bar, text::caution};
use crate::{app::computed::Computed, language::t};

/// Shows how far the work is, with Stop, or else why it ended without a result.
pub fn progress<T>(ui: &mut Ui, look: Appearance, work: &mut Computed<T>) {
    if work.is_running() {
        let share = work.fraction().unwrap_or(0.0);
        progress_bar(ui, look.theme, share, ui.available_width());
        if wide_button(ui, t!(look.l, "stop")) {
            work.stop();
        }
    } else if let Some(failure) = work.failure() {
        caution(ui, look.theme, failure.get(look.l));
    }
}
