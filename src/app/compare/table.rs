//! A table in the window. A click on a row returns the search that it stands for.

use bevy_egui::egui::{CursorIcon, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::columns::Columns;
use crate::{
    app::{
        theme::{CORNER, Theme, bold, regular},
        widgets,
    },
    lab::results::{Link, Table},
};

const HEAD_PADDING: f32 = 4.0;
const RULE_WIDTH: f32 = 1.5;

pub fn show(ui: &mut Ui, theme: &Theme, table: &Table) -> Option<Link> {
    ui.scope(|ui| show_rows(ui, theme, table)).inner
}

fn show_rows(ui: &mut Ui, theme: &Theme, table: &Table) -> Option<Link> {
    let texts = table.shown_rows();
    let columns = Columns::new(table, &texts, ui.available_width());
    let row_height = columns.row_height();
    ui.spacing_mut().item_spacing.y = 0.0;
    let head = widgets::strip(ui, row_height + HEAD_PADDING);
    columns.paint(ui, theme, head, &table.headers, &bold(columns.header_size));
    ui.painter()
        .hline(head.x_range(), head.bottom(), (RULE_WIDTH, theme.muted));

    let mut clicked = None;
    let area = ScrollArea::vertical()
        .id_salt(&table.title)
        .auto_shrink(false);
    area.show_rows(ui, row_height, table.rows.len(), |ui, rows| {
        for index in rows {
            let size = vec2(ui.available_width(), row_height);
            let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, texts[index].join(" "))
            });
            if response.hovered() {
                ui.painter().rect_filled(rect, CORNER, theme.open.soft);
            } else if index % 2 == 0 {
                ui.painter().rect_filled(rect, CORNER, theme.card);
            }
            columns.paint(ui, theme, rect, &texts[index], &regular(columns.text_size));
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                let (_, link) = &table.rows[index];
                clicked = Some(link.clone());
            }
        }
    });
    clicked
}
