//! OPEN, CLOSED and the other lists. Only the rows in view are worked out.

use std::ops::Range;

use bevy_egui::egui::{Align2, Color32, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::widgets;
use crate::{
    app::{
        theme::{BODY, Tone, bold, regular},
        views::Cx,
    },
    language::numbers::count,
};

const ROW: f32 = 20.5;

pub struct Row {
    /// Returned when the row is clicked.
    pub id: usize,
    pub number: Option<usize>,
    pub name: String,
    pub figures: Vec<String>,
    pub is_lit: bool,
}

pub struct List<'a> {
    pub title: &'a str,
    pub tone: Tone,
    pub headers: &'a [&'a str],
    pub len: usize,
    pub height: f32,
    /// After each step, show the last rows rather than the first.
    pub follows_end: bool,
}

impl List<'_> {
    pub fn show(
        &self,
        ui: &mut Ui,
        cx: &Cx,
        rows_in: impl FnOnce(Range<usize>) -> Vec<Row>,
    ) -> Option<usize> {
        let mut ui = {
            let rect = widgets::strip(ui, self.height - ui.spacing().item_spacing.y);
            widgets::region(ui, self.title, rect)
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        let head = widgets::strip(&mut ui, 26.0);
        let body_height = (ui.available_height() / ROW).floor().max(1.0) * ROW;

        let memory = ui.id().with("shown");
        let is_new = ui.data_mut(|data| {
            std::mem::replace(
                data.get_temp_mut_or(memory, (usize::MAX, 0)),
                (cx.step, self.len),
            )
        }) != (cx.step, self.len);
        let mut area = ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(body_height)
            .min_scrolled_height(ROW);
        if is_new {
            area = area.vertical_scroll_offset(if self.follows_end {
                (self.len as f32 * ROW - body_height).max(0.0)
            } else {
                0.0
            });
        }
        let mut clicked = None;
        let mut column = 34.0_f32;
        area.show_rows(&mut ui, ROW, self.len, |ui, range| {
            let rows = rows_in(range);
            let widest = |text: &dyn Fn(&Row) -> usize| {
                rows.iter().map(text).max().unwrap_or(0) as f32 * 8.2
            };
            column = column.max(
                widest(&|row| {
                    row.figures
                        .iter()
                        .map(|figure| figure.chars().count())
                        .max()
                        .unwrap_or(0)
                }) + 6.0,
            );
            let margin = widest(&|row| row.number.map_or(0, |number| number.to_string().len()))
                .max(8.0)
                + 8.0;
            for row in &rows {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        WidgetType::Button,
                        true,
                        format!("{} {}", self.title, row.name),
                    )
                });
                let ground = if row.is_lit {
                    self.tone.soft
                } else if response.hovered() {
                    cx.theme.paper
                } else {
                    Color32::TRANSPARENT
                };
                let painter = ui.painter();
                let y = rect.center().y;
                let ink = cx.theme.ink;
                painter.rect_filled(rect, 5, ground);
                if let Some(number) = row.number {
                    painter.text(
                        pos2(rect.left() + margin, y),
                        Align2::RIGHT_CENTER,
                        number,
                        regular(BODY),
                        cx.theme.muted,
                    );
                }
                let room = rect.width() - margin - 16.0 - column * row.figures.len() as f32;
                let start = (pos2(rect.left() + margin + 7.0, y), Align2::LEFT_CENTER);
                widgets::paint_cut_short(ui, start, row.name.clone(), regular(BODY), ink, room);
                for (index, figure) in row.figures.iter().rev().enumerate() {
                    let font = if index == 0 {
                        bold(BODY)
                    } else {
                        regular(BODY)
                    };
                    painter.text(
                        pos2(rect.right() - 10.0 - column * index as f32, y),
                        Align2::RIGHT_CENTER,
                        figure,
                        font,
                        ink,
                    );
                }
                clicked = clicked.or(response.clicked().then_some(row.id));
            }
        });

        let painter = ui.painter();
        let y = head.center().y;
        painter.text(
            pos2(head.left() + 8.0, y),
            Align2::LEFT_CENTER,
            format!("{} · {}", self.title, count(self.len)),
            bold(BODY),
            self.tone.strong,
        );
        for (index, header) in self.headers.iter().rev().enumerate() {
            painter.text(
                pos2(head.right() - 10.0 - column * index as f32, y),
                Align2::RIGHT_CENTER,
                header,
                regular(BODY),
                cx.theme.muted,
            );
        }
        clicked
    }
}
