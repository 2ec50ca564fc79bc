//! Figures with their names.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType};

use super::text_width;
use crate::{
    app::theme::{BODY, HEADING, SMALL_GAP, Theme, WIDE_GAP, bold, regular},
    replay::Count,
};

/// Paints as many counts as fit at the right of `row`. The figures are large if all then fit in
/// `room` points. Returns where they begin.
pub fn counts(ui: &Ui, row: Rect, theme: &Theme, counts: &[Count], room: f32) -> f32 {
    let large_width: f32 = counts.iter().map(|count| width(ui, count, HEADING)).sum();
    let size = if large_width <= room { HEADING } else { BODY };
    let mut left = row.right();
    for count in counts.iter().rev() {
        let right = left;
        // The gap before the first may stick out.
        if right - width(ui, count, size) + WIDE_GAP < row.left() {
            break;
        }
        left -= width(ui, count, size);
        show(
            ui,
            row.with_min_x(left).with_max_x(right),
            theme,
            count,
            size,
        );
    }
    left
}

fn width(ui: &Ui, count: &Count, figure_size: f32) -> f32 {
    let name = text_width(ui, &count.name, regular(BODY));
    WIDE_GAP + name + SMALL_GAP + text_width(ui, &count.figure, bold(figure_size))
}

fn show(ui: &Ui, rect: Rect, theme: &Theme, count: &Count, figure_size: f32) {
    let response = ui.interact(rect, ui.id().with(&count.name), Sense::hover());
    response.widget_info(|| {
        let text = format!("{}: {}", count.name, count.figure);
        WidgetInfo::labeled(WidgetType::Label, true, text)
    });

    let after_gap = rect.with_min_x(rect.left() + WIDE_GAP);
    paint(ui, after_gap, theme, count, figure_size);
}

/// Paints a count's name at the left of `rect`, and its figure at the right.
pub(super) fn paint(ui: &Ui, rect: Rect, theme: &Theme, count: &Count, figure_size: f32) {
    let painter = ui.painter();
    painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        &count.name,
        regular(BODY),
        theme.muted,
    );
    painter.text(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        &count.figure,
        bold(figure_size),
        theme.ink,
    );
}
