//! Figures with their names.

use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::theme::{BODY, HEADING, SMALL_GAP, Theme, WIDE_GAP, bold, regular},
    language::numbers,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub figure: String,
    pub name: String,
}

impl Count {
    pub fn new(number: impl TryInto<u64>, name: String) -> Self {
        Self {
            figure: numbers::count(number.try_into().unwrap_or(u64::MAX)),
            name,
        }
    }
}

/// In a row that is filled from the right, and in no more than `room` points of it.
pub fn counts(ui: &mut Ui, theme: &Theme, counts: &[Count], room: f32) {
    let width_at = |size: f32| -> f32 {
        let widths = counts.iter().map(|count| width(ui, count, size));
        widths.sum()
    };
    let size = if width_at(HEADING) <= room {
        HEADING
    } else {
        BODY
    };
    for count in counts.iter().rev() {
        show(ui, theme, count, size);
    }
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

fn show(ui: &mut Ui, theme: &Theme, count: &Count, figure_size: f32) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let size = vec2(width(ui, count, figure_size), ui.available_height());
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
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
