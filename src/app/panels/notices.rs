//! News that needs no answer, on a card over the window.

use bevy_egui::egui::{Align2, Area, Context, Event, Id, InputState, Order, RichText, pos2, vec2};

use crate::{
    app::{
        document::Tab,
        overlay::{Overlay, Overlays},
        theme::GAP,
        widgets::{self, ViewContext},
    },
    language::t,
};

const MARGIN: i8 = 10;
/// Of the window's width.
const WIDTH_SHARE: f32 = 0.8;

/// Shows the notices, or that a file can be dropped.
pub fn show(context: &Context, cx: &ViewContext, overlays: &mut Overlays) {
    // A dialog and Compare have no steps to end a notice, and have buttons at their foot.
    let is_over_form = overlays.dialog.is_some() || cx.tab == Tab::Compare;
    if is_over_form && context.input(is_at_work) {
        overlays.notices.clear();
    }
    if context.input(|input| !input.raw.hovered_files.is_empty()) {
        card(context, cx, &t!(cx.l, "drop-to-open"), is_over_form);
    } else if !overlays.notices.is_empty() {
        let lines: Vec<&str> = overlays
            .notices
            .iter()
            .map(|notice| notice.get(cx.l))
            .collect();
        card(context, cx, &lines.join("\n"), is_over_form);
    } else if let Some(warning) = &overlays.unkept
        && let Some(Overlay::Report(_)) = overlays.dialog
    {
        // Whoever is typing a report would miss a notice, and has the most to lose.
        card(context, cx, warning.get(cx.l), is_over_form);
    }
}

/// Tells whether the user has gone on to something else.
fn is_at_work(input: &InputState) -> bool {
    let is_typing = input
        .events
        .iter()
        .any(|event| matches!(event, Event::Text(_) | Event::Ime(_)));
    is_typing || input.pointer.any_pressed()
}

/// The card keeps clear of the stage's heading and caption, and of a form's fields and buttons.
fn card(context: &Context, cx: &ViewContext, text: &str, is_over_form: bool) {
    let theme = cx.theme;
    let screen = context.content_rect();
    let (stage, _) = cx.scene.paper;
    let area = Area::new(Id::new(("notice", is_over_form)));
    let area = if is_over_form {
        area.order(Order::Tooltip)
            .pivot(Align2::CENTER_TOP)
            .fixed_pos(screen.center_top() + vec2(0.0, GAP))
    } else {
        area.pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(pos2(stage.centre().x as f32, stage.max.y as f32 - GAP))
    };
    area.interactable(false).fade_in(false).show(context, |ui| {
        widgets::card(theme.ink, MARGIN).show(ui, |ui| {
            ui.set_max_width(screen.width() * WIDTH_SHARE);
            ui.label(RichText::new(text).color(theme.card));
        });
    });
}
