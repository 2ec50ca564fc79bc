//! A table in the window. A click on a row returns the search that it stands for.

use bevy_egui::egui::{
    Align2, CursorIcon, FontId, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::{
    app::{
        theme::{BODY, CORNER, GAP, Theme, WIDE_GAP, bold, regular},
        widgets,
    },
    lab::results::{Link, Table},
};

const HEAD_HEIGHT: f32 = 28.0;
const ROW_HEIGHT: f32 = 24.0;
const TEXT_SIZE: f32 = 16.0;
const NARROWEST_FIGURE: f32 = 84.0;
const RULE_WIDTH: f32 = 1.5;
/// In widths of a figure's column.
const NAME_WIDTH: f32 = 1.9;
/// A figure's header may reach into the column before it.
const FIGURE_ROOM: f32 = 1.3;

/// A table that is too wide for the window scrolls sideways.
pub fn show(ui: &mut Ui, theme: &Theme, table: &Table) -> Option<Link> {
    let figures = table.headers.len() - table.name_columns;
    let units = NAME_WIDTH * table.name_columns as f32 + figures as f32;
    let width = ui
        .available_width()
        .max(units * NARROWEST_FIGURE + GAP + WIDE_GAP);
    let area = ScrollArea::horizontal()
        .id_salt((&table.title, "sideways"))
        .auto_shrink(false);
    area.show(ui, |ui| {
        ui.set_width(width);
        show_rows(ui, theme, table, units)
    })
    .inner
}

/// The table is `units` of a figure's column wide.
fn show_rows(ui: &mut Ui, theme: &Theme, table: &Table, units: f32) -> Option<Link> {
    let columns = Columns {
        names: table.name_columns,
        unit: (ui.available_width() - GAP - WIDE_GAP) / units,
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    let head = widgets::strip(ui, HEAD_HEIGHT);
    columns.paint(ui, theme, head, &table.headers, &bold(BODY));
    ui.painter()
        .hline(head.x_range(), head.bottom(), (RULE_WIDTH, theme.muted));

    let texts = table.shown_rows();
    let mut clicked = None;
    let area = ScrollArea::vertical()
        .id_salt(&table.title)
        .auto_shrink(false);
    area.show_rows(ui, ROW_HEIGHT, table.rows.len(), |ui, rows| {
        for index in rows {
            let size = vec2(ui.available_width(), ROW_HEIGHT);
            let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, texts[index].join(" "))
            });
            if response.hovered() {
                ui.painter().rect_filled(rect, CORNER, theme.open.soft);
            } else if index % 2 == 0 {
                ui.painter().rect_filled(rect, CORNER, theme.card);
            }
            columns.paint(ui, theme, rect, &texts[index], &regular(TEXT_SIZE));
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                let (_, link) = &table.rows[index];
                clicked = Some(link.clone());
            }
        }
    });
    clicked
}

struct Columns {
    /// How many of the first hold names. The others hold figures.
    names: usize,
    /// The width of a figure's column.
    unit: f32,
}

impl Columns {
    fn paint(&self, ui: &Ui, theme: &Theme, rect: Rect, texts: &[String], font: &FontId) {
        let mut x = rect.left() + GAP;
        let y = rect.center().y;
        for (column, text) in texts.iter().enumerate() {
            let is_name = column < self.names;
            let width = if is_name {
                NAME_WIDTH * self.unit
            } else {
                self.unit
            };
            let (anchor, room) = if is_name {
                ((pos2(x, y), Align2::LEFT_CENTER), width - GAP)
            } else {
                (
                    (pos2(x + width, y), Align2::RIGHT_CENTER),
                    width * FIGURE_ROOM,
                )
            };
            widgets::paint_cut_short(ui, anchor, text.clone(), font.clone(), theme.ink, room);
            x += width;
        }
    }
}
