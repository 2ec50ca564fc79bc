//! OPEN, CLOSED and the other lists. Only the rows in view are worked out.

use bevy_egui::egui::{
    Align2, Pos2, Rect, Response, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{
    layout::{region, strip},
    text::paint_cut_short,
};
use crate::{
    app::theme::{BODY, CORNER, GAP, Theme, bold, regular},
    language::numbers::count,
    picture::Target,
    replay::{List, Row},
};

const HEAD_HEIGHT: f32 = 26.0;
const ROW_HEIGHT: f32 = 20.5;
const DIGIT_WIDTH: f32 = 8.2;
const NARROWEST_COLUMN: f32 = 34.0;
const GAP_BETWEEN_COLUMNS: f32 = 10.0;
const RIGHT_MARGIN: f32 = 10.0;

/// What the rows stand for that the pointer has to do with.
#[derive(Clone, Copy, Default)]
pub struct Pointing {
    pub clicked: Option<Target>,
    pub hovered: Option<Target>,
}

/// The widths that the rows in view need.
#[derive(Clone, Copy)]
struct Columns {
    number: f32,
    figure: f32,
}

impl Columns {
    fn of(rows: &[Row]) -> Self {
        let numbers = rows.iter().filter_map(|row| row.number);
        let number_digits = numbers
            .map(|number| number.to_string().len())
            .max()
            .unwrap_or(1);
        let figures = rows.iter().flat_map(|row| &row.figures);
        let figure_digits = figures
            .map(|figure| figure.chars().count())
            .max()
            .unwrap_or(0);
        Self {
            number: number_digits as f32 * DIGIT_WIDTH + GAP,
            figure: NARROWEST_COLUMN.max(figure_digits as f32 * DIGIT_WIDTH + GAP_BETWEEN_COLUMNS),
        }
    }

    /// Returns where the figure ends that has this many to its right.
    fn figure_end(self, rect: Rect, from_right: usize) -> Pos2 {
        pos2(
            rect.right() - RIGHT_MARGIN - self.figure * from_right as f32,
            rect.center().y,
        )
    }
}

/// The height that shows all of its rows.
pub fn height(list: &List) -> f32 {
    HEAD_HEIGHT + (list.len + 1) as f32 * ROW_HEIGHT
}

pub fn show(ui: &mut Ui, theme: &Theme, list: &List, height: f32, step: usize) -> Pointing {
    let rect = strip(ui, height - ui.spacing().item_spacing.y);
    let ui = &mut region(ui, &list.title, rect);
    ui.spacing_mut().item_spacing.y = 0.0;
    let head = strip(ui, HEAD_HEIGHT);

    let mut pointing = Pointing::default();
    let mut columns = Columns::of(&[]);
    scroll_area(ui, list, step).show_rows(ui, ROW_HEIGHT, list.len, |ui, range| {
        let rows = (list.rows)(range);
        columns = Columns::of(&rows);
        for row in &rows {
            let response = show_row(ui, theme, list, row, columns);
            if response.clicked() {
                pointing.clicked = row.target;
            }
            if response.hovered() {
                pointing.hovered = row.target;
            }
        }
    });
    paint_head(ui, theme, list, head, columns);
    pointing
}

/// Makes an area that shows whole rows, and goes back to its own end at each new step.
fn scroll_area(ui: &Ui, list: &List, step: usize) -> ScrollArea {
    let height = (ui.available_height() / ROW_HEIGHT).floor().max(1.0) * ROW_HEIGHT;
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .max_height(height)
        .min_scrolled_height(ROW_HEIGHT);

    let id = ui.id().with("shown");
    let shown = (step, list.len);
    if ui.data(|data| data.get_temp(id)) == Some(shown) {
        return area;
    }
    ui.data_mut(|data| data.insert_temp(id, shown));
    let hidden_height = (list.len as f32 * ROW_HEIGHT - height).max(0.0);
    area.vertical_scroll_offset(if list.follows_end { hidden_height } else { 0.0 })
}

fn show_row(ui: &mut Ui, theme: &Theme, list: &List, row: &Row, columns: Columns) -> Response {
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(
            WidgetType::Button,
            true,
            format!("{} {}", list.title, row.name),
        )
    });

    let painter = ui.painter();
    if row.is_lit {
        painter.rect_filled(rect, CORNER, list.tone.soft);
    } else if response.hovered() {
        painter.rect_filled(rect, CORNER, theme.paper);
    }
    let number_end = rect.left_center() + vec2(columns.number, 0.0);
    if let Some(number) = row.number {
        painter.text(
            number_end,
            Align2::RIGHT_CENTER,
            number,
            regular(BODY),
            theme.muted,
        );
    }
    let name_start = number_end + vec2(GAP, 0.0);
    let room = columns.figure_end(rect, row.figures.len()).x - name_start.x;
    let anchor = (name_start, Align2::LEFT_CENTER);
    paint_cut_short(ui, anchor, row.name.clone(), regular(BODY), theme.ink, room);
    for (from_right, figure) in row.figures.iter().rev().enumerate() {
        let font = if from_right == 0 {
            bold(BODY)
        } else {
            regular(BODY)
        };
        let end = columns.figure_end(rect, from_right);
        painter.text(end, Align2::RIGHT_CENTER, figure, font, theme.ink);
    }
    response
}

fn paint_head(ui: &Ui, theme: &Theme, list: &List, head: Rect, columns: Columns) {
    let painter = ui.painter();
    let title = format!("{} · {}", list.title, count(list.len));
    let start = head.left_center() + vec2(GAP, 0.0);
    painter.text(
        start,
        Align2::LEFT_CENTER,
        title,
        bold(BODY),
        list.tone.strong,
    );
    for (from_right, header) in list.headers.iter().rev().enumerate() {
        let end = columns.figure_end(head, from_right);
        painter.text(
            end,
            Align2::RIGHT_CENTER,
            header,
            regular(BODY),
            theme.muted,
        );
    }
}
