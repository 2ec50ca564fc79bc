//! The top of the right panel: the pseudocode with its active line lit, or the result.

use bevy_egui::egui::{
    Align2, Color32, Frame, Label, Margin, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{
    counts,
    layout::strip,
    text::{fitted, lay_out},
};
use crate::{
    app::theme::{BODY, CORNER, GAP, SMALL_GAP, Theme, bold, regular},
    language::pseudocode::{Line, Listing},
    replay::{Count, Summary},
};

const TITLE_HEIGHT: f32 = 25.0;
const TITLE_SIZE: f32 = 16.0;
const NUMBER_MARGIN: f32 = 9.0;
const TEXT_MARGIN: f32 = 25.0;
const INDENT: f32 = 10.0;
const LINE_PADDING: f32 = 1.0;
const FIGURE_HEIGHT: f32 = 20.0;
/// The lists get the rest.
const RESULT_SHARE: f32 = 0.52;

pub fn listing(ui: &mut Ui, theme: &Theme, name: &str, listing: &Listing) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        title(ui, name, theme.ink);
        for (index, line) in listing.lines.iter().enumerate() {
            code_line(ui, theme, line, listing.active == Some(index));
        }
        rule(ui, theme);
    });
}

fn code_line(ui: &mut Ui, theme: &Theme, line: &Line, is_lit: bool) {
    let margin = TEXT_MARGIN + INDENT * line.indent as f32;
    let width = ui.available_width() - margin - 2.0 * LINE_PADDING;
    // Always the regular weight: bold could wrap differently, and move the lines below.
    let text = lay_out(ui, &line.text, regular(BODY), theme.ink, width);
    let size = vec2(ui.available_width(), text.size().y + 2.0 * LINE_PADDING);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::SelectableLabel, true, is_lit, &line.text)
    });

    let painter = ui.painter();
    if is_lit {
        let bar = rect.with_max_x(rect.left() + SMALL_GAP);
        painter.rect_filled(rect, CORNER, theme.current.soft);
        painter.rect_filled(bar, bar.width() / 2.0, theme.current.strong);
    }
    if let Some(number) = line.number {
        let corner = rect.min + vec2(NUMBER_MARGIN, LINE_PADDING);
        painter.text(corner, Align2::LEFT_TOP, number, regular(BODY), theme.muted);
    }
    painter.galley(rect.min + vec2(margin, LINE_PADDING), text, theme.ink);
}

pub fn summary(ui: &mut Ui, theme: &Theme, summary: &Summary) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0 * LINE_PADDING;
        title(ui, &summary.headline, summary.tone.strong);
        let height = ui.available_height() * RESULT_SHARE;
        ScrollArea::vertical()
            .id_salt("result")
            .max_height(height)
            .show(ui, |ui| {
                Frame::new()
                    .inner_margin(Margin::symmetric(GAP as i8, 0))
                    .show(ui, |ui| {
                        figures(ui, theme, &summary.figures);
                        for sentence in &summary.sentences {
                            ui.add_space(SMALL_GAP);
                            let width = ui.available_width();
                            let text = lay_out(ui, sentence, regular(BODY), theme.ink, width);
                            ui.add(Label::new(text).selectable(true));
                        }
                    });
            });
        rule(ui, theme);
    });
}

fn figures(ui: &mut Ui, theme: &Theme, figures: &[Count]) {
    let paint = |ui: &Ui, rect, count| counts::paint(ui, rect, theme, count, BODY);
    let width = |text: &str, font| lay_out(ui, text, font, theme.ink, f32::INFINITY).size().x;
    let half_row = ui.available_width() / 2.0 - GAP;
    let is_wide = figures.iter().any(|count| {
        width(&count.name, regular(BODY)) + SMALL_GAP + width(&count.figure, bold(BODY)) > half_row
    });
    for in_row in figures.chunks(if is_wide { 1 } else { 2 }) {
        let row = strip(ui, FIGURE_HEIGHT);
        if let [left, right] = in_row {
            paint(ui, row.with_max_x(row.center().x - GAP), left);
            paint(ui, row.with_min_x(row.center().x + SMALL_GAP), right);
        } else {
            paint(ui, row, &in_row[0]);
        }
    }
}

fn title(ui: &mut Ui, text: &str, colour: Color32) {
    let rect = strip(ui, TITLE_HEIGHT).shrink2(vec2(GAP, 0.0));
    fitted(ui, rect, text, bold(TITLE_SIZE), colour);
}

/// Across the whole panel, margins and all.
fn rule(ui: &mut Ui, theme: &Theme) {
    const HEIGHT: f32 = 9.0;
    const DROP: f32 = 6.5;
    let rect = strip(ui, HEIGHT);
    ui.painter().hline(
        ui.clip_rect().x_range(),
        rect.top() + DROP,
        (1.0, theme.rule),
    );
}
