//! The gallery's small boards. Only the rows in view are drawn.

use bevy_egui::egui::{
    self, Align2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};

use crate::{
    app::{
        theme::{BODY, GAP, SMALL_GAP, bold},
        widgets::{self, ViewContext},
    },
    language::{numbers::count, t},
    problems::queens::{Placement, Square},
};

const LARGEST_FAMILY: usize = 8;
const FAMILY_NUMBER_WIDTH: f32 = 26.0;
/// A thumbnail is this many points for each square, within these widths.
const THUMBNAIL_SQUARE: f32 = 6.0;
const NARROWEST_THUMBNAIL: f32 = 40.0;
const WIDEST_THUMBNAIL: f32 = 120.0;
const THUMBNAIL_MARGIN: f32 = 2.0;
/// Smaller squares would only make a grey.
const SMALLEST_SQUARE: f32 = 4.0;
/// In squares.
const QUEEN_RADIUS: f32 = 0.42;

pub struct Thumbnails<'a> {
    pub solutions: &'a [(usize, Placement)],
    /// If they are grouped, each family's members by their places in `solutions`.
    pub families: Option<Vec<Vec<usize>>>,
    /// The one on the large board.
    pub shown: Placement,
}

impl Thumbnails<'_> {
    /// Returns one that was clicked.
    pub fn show(&self, ui: &mut Ui, cx: &ViewContext) -> Option<Placement> {
        let wanted = self.shown.size() as f32 * THUMBNAIL_SQUARE;
        let width = ui.available_width() - GAP;
        let mut margin = 0.0;
        let mut columns =
            (width / wanted.clamp(NARROWEST_THUMBNAIL, WIDEST_THUMBNAIL)).max(1.0) as usize;
        let mut rows = self.solutions.len().div_ceil(columns);
        if let Some(families) = &self.families {
            margin = FAMILY_NUMBER_WIDTH;
            columns = LARGEST_FAMILY;
            rows = families.len();
        }
        let pitch = ((width - margin) / columns as f32).max(GAP);

        let mut clicked = None;
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show_rows(ui, pitch, rows, |ui, rows| {
            for row in rows {
                let strip = widgets::strip(ui, pitch);
                let members = if let Some(families) = &self.families {
                    let end = strip.left_center() + vec2(margin - SMALL_GAP, 0.0);
                    let painter = ui.painter();
                    painter.text(
                        end,
                        Align2::RIGHT_CENTER,
                        row + 1,
                        bold(BODY),
                        cx.theme.muted,
                    );
                    families[row].clone()
                } else {
                    (row * columns..self.solutions.len().min((row + 1) * columns)).collect()
                };
                for (column, number) in members.into_iter().enumerate() {
                    let corner = strip.min + vec2(margin + pitch * column as f32, 0.0);
                    let rect = Rect::from_min_size(corner, Vec2::splat(pitch - SMALL_GAP));
                    if self.thumbnail(ui, cx, rect, number) {
                        clicked = Some(self.solutions[number].1);
                    }
                }
            }
        });
        clicked
    }

    /// Returns whether it was clicked.
    fn thumbnail(&self, ui: &mut Ui, cx: &ViewContext, rect: Rect, number: usize) -> bool {
        let theme = cx.theme;
        let (_, solution) = self.solutions[number];
        let response = ui.interact(rect, ui.id().with(number), Sense::CLICK);
        let name = t!(cx.l, "solution-number", number = count(number + 1));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        let (fill, outline) = if solution == self.shown {
            (theme.solution.soft, Stroke::new(2.0, theme.solution.strong))
        } else {
            (theme.card, Stroke::new(1.0, theme.edge))
        };
        let painter = ui.painter();
        painter.rect(rect, THUMBNAIL_MARGIN, fill, outline, StrokeKind::Inside);

        let board = rect.shrink(THUMBNAIL_MARGIN);
        let side = board.width() / solution.size() as f32;
        let place = |square: Square| {
            board.min + vec2(square.column as f32 + 0.5, square.row as f32 + 0.5) * side
        };
        if side >= SMALLEST_SQUARE {
            let mut dark_squares = egui::Mesh::default();
            for row in 0..solution.size() {
                for column in ((row + 1) % 2..solution.size()).step_by(2) {
                    let at = place(Square { row, column });
                    let square = Rect::from_center_size(at, Vec2::splat(side));
                    dark_squares.add_colored_rect(square, theme.rule);
                }
            }
            painter.add(dark_squares);
        }
        for queen in solution.queens() {
            painter.circle_filled(place(queen), (side * QUEEN_RADIUS).max(1.0), theme.ink);
        }
        response.on_hover_text(name).clicked()
    }
}
