//! Large figures with their names beneath.

use bevy_egui::egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::theme::{BODY, Theme, bold, regular},
    language::numbers,
};

const HEIGHT: f32 = 52.0;
const GAP_BETWEEN: f32 = 6.0;
/// From the top to the middle of the figure.
const FIGURE_DROP: f32 = 17.0;
const LARGEST_FIGURE: f32 = 27.0;
/// In font sizes.
const DIGIT_WIDTH: f32 = 0.58;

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

pub fn count(ui: &mut Ui, theme: &Theme, count: &Count, least_width: f32, figure_size: f32) {
    let figure = ui
        .painter()
        .layout_no_wrap(count.figure.clone(), bold(figure_size), theme.ink);
    let name = ui
        .painter()
        .layout_no_wrap(count.name.clone(), regular(BODY), theme.muted);
    let width = figure.size().x.max(name.size().x).max(least_width) + GAP_BETWEEN;
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Label,
            true,
            format!("{}: {}", count.name, count.figure),
        )
    });

    let figure_centre = rect.center_top() + vec2(0.0, FIGURE_DROP);
    let figure_rect = Align2::CENTER_CENTER.anchor_size(figure_centre, figure.size());
    let name_rect = Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom(), name.size());
    ui.painter().galley(figure_rect.min, figure, theme.ink);
    ui.painter().galley(name_rect.min, name, theme.muted);
}

/// The size at which the longest of the figures fits `width`.
pub fn figure_size(counts: &[Count], width: f32) -> f32 {
    let longest = counts
        .iter()
        .map(|count| count.figure.len())
        .max()
        .unwrap_or(1);
    (width / (DIGIT_WIDTH * longest as f32))
        .clamp(BODY, LARGEST_FIGURE)
        .floor()
}

/// Counts side by side, sharing the whole width.
pub fn counts(ui: &mut Ui, theme: &Theme, counts: &[Count]) {
    let width = ui.available_width() / counts.len().max(1) as f32 - GAP_BETWEEN;
    let size = figure_size(counts, width);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for each in counts {
            count(ui, theme, each, width, size);
        }
    });
}
