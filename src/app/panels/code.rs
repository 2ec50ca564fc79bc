//! The top of the right panel: the pseudocode with its active line lit, or the result once the search is over.

use bevy_egui::egui::{
    Align, Align2, Color32, Frame, Label, Margin, RichText, ScrollArea, Sense, Ui, WidgetInfo,
    WidgetType, vec2,
};

use super::widgets;
use crate::{
    app::{
        theme::{BODY, Tone, bold, regular},
        views::Cx,
    },
    language::pseudocode::Listing,
};

fn title(ui: &mut Ui, text: &str, colour: Color32) {
    let rect = widgets::strip(ui, 25.0).shrink2(vec2(8.0, 0.0));
    widgets::fitted(ui, rect, text, bold(16.0), colour, Align::Min);
}

fn rule(ui: &mut Ui, cx: &Cx) {
    let rect = widgets::strip(ui, 9.0);
    ui.painter().hline(
        rect.x_range().expand(10.0),
        rect.center().y + 2.0,
        (1.0, cx.theme.rule),
    );
}

pub fn listing(ui: &mut Ui, cx: &Cx, name: &str, listing: &Listing) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        title(ui, name, cx.theme.ink);
        for (index, line) in listing.lines.iter().enumerate() {
            let is_lit = listing.active == Some(index);
            let margin = 25.0 + 10.0 * line.indent as f32;
            // Always the regular weight: bold could wrap differently, and move the lines below.
            let text = ui.painter().layout(
                line.text.clone(),
                regular(BODY),
                cx.theme.ink,
                ui.available_width() - margin - 2.0,
            );
            let (rect, response) = ui.allocate_exact_size(
                vec2(ui.available_width(), text.size().y + 2.0),
                Sense::hover(),
            );
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::SelectableLabel, true, is_lit, &line.text)
            });
            if is_lit {
                ui.painter().rect_filled(rect, 5, cx.theme.current.soft);
                ui.painter().rect_filled(
                    rect.with_max_x(rect.left() + 4.0),
                    2,
                    cx.theme.current.strong,
                );
            }
            if let Some(number) = line.number {
                ui.painter().text(
                    rect.min + vec2(9.0, 1.0),
                    Align2::LEFT_TOP,
                    number,
                    regular(BODY),
                    cx.theme.muted,
                );
            }
            ui.painter()
                .galley(rect.min + vec2(margin, 1.0), text, cx.theme.ink);
        }
        rule(ui, cx);
    });
}

pub fn result(
    ui: &mut Ui,
    cx: &Cx,
    (headline, tone): (&str, Tone),
    figures: &[widgets::Count],
    sentences: &[String],
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        title(ui, headline, tone.strong);
        ScrollArea::vertical()
            .id_salt("result")
            .max_height(ui.available_height() * 0.52)
            .show(ui, |ui| {
                Frame::new()
                    .inner_margin(Margin::symmetric(8, 0))
                    .show(ui, |ui| {
                        // Long figures need a whole row.
                        let is_wide = figures.iter().any(|(figure, _)| figure.len() > 7);
                        for pair in figures.chunks(if is_wide { 1 } else { 2 }) {
                            let row = widgets::strip(ui, 20.0);
                            for ((figure, name), half) in pair.iter().zip([
                                if is_wide {
                                    row
                                } else {
                                    row.with_max_x(row.center().x - 8.0)
                                },
                                row.with_min_x(row.center().x + 4.0),
                            ]) {
                                ui.painter().text(
                                    half.left_center(),
                                    Align2::LEFT_CENTER,
                                    name,
                                    regular(BODY),
                                    cx.theme.muted,
                                );
                                ui.painter().text(
                                    half.right_center(),
                                    Align2::RIGHT_CENTER,
                                    figure,
                                    bold(BODY),
                                    cx.theme.ink,
                                );
                            }
                        }
                        for sentence in sentences {
                            ui.add_space(3.0);
                            ui.add(Label::new(RichText::new(sentence)).wrap().selectable(true));
                        }
                    });
            });
        rule(ui, cx);
    });
}
