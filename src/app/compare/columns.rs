//! Where the cells of a table's row lie. Where one line is too narrow, the figures stand beneath
//! the names.

use bevy_egui::egui::{Align2, FontId, Rect, Ui, Vec2, vec2};

use crate::{
    app::{
        theme::{BODY, GAP, SMALL_GAP, Theme, WIDE_GAP},
        widgets,
    },
    lab::results::Table,
    picture::text::{self, Weight},
};

const LINE_HEIGHT: f32 = 24.0;
const TEXT_SIZE: f32 = 16.0;
const NARROWEST_FIGURE: f32 = 84.0;
/// In widths of a figure's column.
const NAME_WIDTH: f32 = 1.9;
/// A figure's header may reach into the column before it.
const FIGURE_ROOM: f32 = 1.3;

const STACKED_TEXT_SIZE: f32 = 14.0;
const STACKED_HEADER_SIZE: f32 = 12.0;

struct Cell {
    /// Where its text is anchored, from the row's top left corner.
    at: Vec2,
    anchor: Align2,
    room: f32,
}

impl Cell {
    fn name(line: usize, left: f32, room: f32) -> Self {
        Self {
            at: vec2(GAP + left, middle_of(line)),
            anchor: Align2::LEFT_CENTER,
            room,
        }
    }

    fn figure(line: usize, right: f32, room: f32) -> Self {
        Self {
            at: vec2(GAP + right, middle_of(line)),
            anchor: Align2::RIGHT_CENTER,
            room,
        }
    }
}

fn middle_of(line: usize) -> f32 {
    (line as f32 + 0.5) * LINE_HEIGHT
}

fn stacked_width(table: &Table, rows: &[Vec<String>], column: usize) -> f32 {
    let mut widest = text::width(&table.headers[column], Weight::Bold) as f32 * STACKED_HEADER_SIZE;
    for row in rows {
        widest = widest.max(text::width(&row[column], Weight::Regular) as f32 * STACKED_TEXT_SIZE);
    }
    widest + SMALL_GAP
}

pub struct Columns {
    cells: Vec<Cell>,
    lines: usize,
    pub text_size: f32,
    pub header_size: f32,
}

impl Columns {
    pub fn new(table: &Table, rows: &[Vec<String>], width: f32) -> Self {
        let names = table.name_columns;
        let figures = table.headers.len() - names;
        let inside = width - GAP - WIDE_GAP;
        let unit = inside / (NAME_WIDTH * names as f32 + figures as f32);
        if unit >= NARROWEST_FIGURE {
            Self::in_one_line(names, figures, unit)
        } else {
            let needs: Vec<f32> = (names..names + figures)
                .map(|column| stacked_width(table, rows, column))
                .collect();
            Self::stacked(names, &needs, inside)
        }
    }

    /// `unit` is the width of a figure's column.
    fn in_one_line(names: usize, figures: usize, unit: f32) -> Self {
        let mut cells = Vec::new();
        let mut x = 0.0;
        for _ in 0..names {
            cells.push(Cell::name(0, x, NAME_WIDTH * unit - GAP));
            x += NAME_WIDTH * unit;
        }
        for _ in 0..figures {
            x += unit;
            cells.push(Cell::figure(0, x, FIGURE_ROOM * unit));
        }
        Self {
            cells,
            lines: 1,
            text_size: TEXT_SIZE,
            header_size: BODY,
        }
    }

    /// Each figure needs its own width. They take as few lines as that allows.
    fn stacked(names: usize, needs: &[f32], width: f32) -> Self {
        let mut cells = Vec::new();
        let name_width = width / names as f32;
        for place in 0..names {
            cells.push(Cell::name(0, place as f32 * name_width, name_width - GAP));
        }

        let fits = |line: &[f32]| line.iter().sum::<f32>() <= width;
        let mut splits = (1..=needs.len()).map(|lines| needs.len().div_ceil(lines));
        let across = splits
            .find(|&across| needs.chunks(across).all(fits))
            .unwrap_or(1);
        let mut lines = 1;
        for line in needs.chunks(across) {
            let spare = (width - line.iter().sum::<f32>()) / line.len() as f32;
            let mut right = 0.0;
            for need in line {
                right += need + spare;
                cells.push(Cell::figure(lines, right, need + spare));
            }
            lines += 1;
        }
        Self {
            cells,
            lines,
            text_size: STACKED_TEXT_SIZE,
            header_size: STACKED_HEADER_SIZE,
        }
    }

    pub fn row_height(&self) -> f32 {
        self.lines as f32 * LINE_HEIGHT
    }

    pub fn paint(&self, ui: &Ui, theme: &Theme, row: Rect, texts: &[String], font: &FontId) {
        for (cell, text) in self.cells.iter().zip(texts) {
            let at = row.min + cell.at;
            widgets::paint_cut_short(
                ui,
                (at, cell.anchor),
                text.clone(),
                font.clone(),
                theme.ink,
                cell.room,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;

    #[test]
    fn every_cell_is_in_view_and_apart_at_any_width() {
        for count in [7, 9] {
            let table = Table {
                title: String::new(),
                headers: vec!["Generated".into(); count],
                name_columns: 2,
                rows: Vec::new(),
            };
            for width in [290.0, 360.0, 800.0, 1000.0] {
                let columns = Columns::new(&table, &[vec!["2,000,001".into(); count]], width);
                let row = Rect::from_min_size(Pos2::ZERO, vec2(width, columns.row_height()));
                assert_eq!(columns.cells.len(), count);
                for (place, cell) in columns.cells.iter().enumerate() {
                    assert!(row.contains(cell.at.to_pos2()));
                    assert!(
                        cell.room
                            >= text::width("2,000,001", Weight::Regular) as f32 * columns.text_size
                    );
                    assert!(
                        columns.cells[..place]
                            .iter()
                            .all(|other| other.at != cell.at)
                    );
                }
            }
        }
    }
}
