//! A small board in a panel.

use bevy_egui::egui::{Align2, CursorIcon, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::{
    app::{
        theme::{BODY, CORNER, Theme, regular},
        widgets::Appearance,
    },
    lab::audit::Overestimate,
    language::{numbers::number, t},
    problems::puzzle::Board,
};

const MARGIN: f32 = 2.0;
/// In widths of a cell.
const NUMBER_SIZE: f32 = 0.68;
const COUNTEREXAMPLE_WIDTH: f32 = 58.0;

/// Returns the board with two cells swapped, when one was dragged onto the other.
pub fn small(ui: &mut Ui, theme: &Theme, board: Board, width: f32, sense: Sense) -> Option<Board> {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(width), sense);
    let side = board.side();
    let pitch = (width - 2.0 * MARGIN) / side as f32;
    let centre = |cell: usize| {
        let place = vec2((cell % side) as f32 + 0.5, (cell / side) as f32 + 0.5);
        rect.shrink(MARGIN).min + place * pitch
    };
    let cell_at = |pointer: Pos2| {
        (0..board.cells()).find(|&cell| (centre(cell) - pointer).abs().max_elem() <= pitch / 2.0)
    };
    if response.drag_started() {
        let origin = ui
            .input(|input| input.pointer.press_origin())
            .and_then(cell_at);
        ui.data_mut(|data| data.insert_temp(response.id, origin));
    }
    let held = ui
        .data(|data| data.get_temp::<Option<usize>>(response.id))
        .flatten()
        .filter(|_| response.dragged() || response.drag_stopped());
    let pointer = response
        .interact_pointer_pos()
        .or(response.hover_pos())
        .filter(|_| sense.senses_drag());

    ui.painter().rect(
        rect,
        CORNER,
        theme.paper,
        Stroke::new(1.0, theme.edge),
        StrokeKind::Inside,
    );
    if let Some(cell) = pointer.and_then(cell_at) {
        ui.painter().rect_filled(
            Rect::from_center_size(centre(cell), Vec2::splat(pitch)),
            CORNER,
            theme.open.soft,
        );
        ui.ctx().set_cursor_icon(if held.is_some() {
            CursorIcon::Grabbing
        } else {
            CursorIcon::Grab
        });
    }
    let font = regular(if side > 3 {
        pitch * NUMBER_SIZE
    } else {
        (pitch * NUMBER_SIZE).max(BODY)
    });
    for (cell, tile) in board.placed_tiles() {
        let at = pointer
            .filter(|_| held == Some(cell))
            .unwrap_or(centre(cell));
        ui.painter()
            .text(at, Align2::CENTER_CENTER, tile, font.clone(), theme.ink);
    }
    held.zip(pointer.and_then(cell_at))
        .filter(|_| response.drag_stopped())
        .map(|(from, to)| board.swapped(from, to))
}

/// Returns whether the user asks to load it.
pub fn counterexample(ui: &mut Ui, look: Appearance, found: Overestimate) -> bool {
    let row = ui.horizontal(|ui| {
        small(
            ui,
            look.theme,
            found.board,
            COUNTEREXAMPLE_WIDTH,
            Sense::hover(),
        );
        let column = ui.vertical(|ui| {
            ui.label(format!(
                "h = {} > h* = {}",
                number(found.h),
                found.true_cost
            ));
            ui.button(t!(look.l, "load-board")).clicked()
        });
        column.inner
    });
    row.inner
}
