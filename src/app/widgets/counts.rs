//! Figures with their names.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::theme::{BODY, HEADING, SMALL_GAP, Theme, WIDE_GAP, bold, regular},
    replay::Count,
};

/// At the right of `row`, as many as fit. The figures are large if all then fit in `room` points.
/// Returns where they begin.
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
    let measure = |text: &str, font| {
        let colour = ui.visuals().text_color();
        let galley = ui.painter().layout_no_wrap(text.into(), font, colour);
        galley.size().x
    };
    let name = measure(&count.name, regular(BODY));
    WIDE_GAP + name + SMALL_GAP + measure(&count.figure, bold(figure_size))
}

fn show(ui: &Ui, rect: Rect, theme: &Theme, count: &Count, figure_size: f32) {
    let response = ui.interact(rect, ui.id().with(&count.name), Sense::hover());
    response.widget_info(|| {
        let text = format!("{}: {}", count.name, count.figure);
        WidgetInfo::labeled(WidgetType::Label, true, text)
    });

    let painter = ui.painter();
    let start = rect.left_center() + vec2(WIDE_GAP, 0.0);
    let end = rect.right_center();
    let figure_font = bold(figure_size);
    painter.text(
        start,
        Align2::LEFT_CENTER,
        &count.name,
        regular(BODY),
        theme.muted,
    );
    painter.text(
        end,
        Align2::RIGHT_CENTER,
        &count.figure,
        figure_font,
        theme.ink,
    );
}
