//! A board in its three sizes: large on a stage, as the face of a tree's node, and small in a panel.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use crate::{
    analysis::audit::Overestimate,
    app::{
        scene::{Align, Layer, Mark, Viewpoint},
        theme::{BODY, Theme, Tone, regular},
        views::tree,
        widgets::ViewContext,
    },
    language::{numbers::number, t},
    picture::Bounds,
    problems::puzzle::Board,
};

/// A cell's centre, where cells are 1 wide and the board's centre is the origin.
fn centre_of(cell: usize, side: usize) -> DVec2 {
    dvec2((cell % side) as f64, (cell / side) as f64) - (side - 1) as f64 / 2.0
}

pub fn face(board: Board, ink: Color32) -> Vec<Mark> {
    let pitch = tree::SIDE * 0.92 / board.side() as f64;
    let size = pitch * if board.side() > 3 { 0.74 } else { 0.9 };
    board
        .placed_tiles()
        .map(|(cell, tile)| {
            Mark::text(
                centre_of(cell, board.side()) * pitch,
                size,
                tile.to_string(),
                ink,
            )
        })
        .collect()
}

/// `marked` tiles are drawn in `tone`. Returns the board after a tile was slid by hand.
pub fn large(
    ui: &mut Ui,
    cx: &mut ViewContext,
    rect: Rect,
    board: Board,
    marked: &[(u8, Option<String>)],
    tone: Tone,
) -> Option<Board> {
    let theme = cx.theme;
    let side = board.side();
    let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
    let tray = side as f64 + 0.18;
    let stage = cx.scene.stage(
        response.id.with(side),
        rect,
        Viewpoint::fitting(Bounds::around([DVec2::ZERO]).grown(tray / 2.0), rect),
    );
    stage.add(Mark::square(DVec2::ZERO, tray, (0.17 / tray) as f32, theme.well).on(Layer::Ground));
    for (cell, tile) in board.placed_tiles() {
        let mark = marked.iter().find(|(marked, _)| *marked == tile);
        let mut riders = vec![
            Mark::square(dvec2(0.0, 0.035), 0.92, 0.11, Color32::from_black_alpha(38))
                .on(Layer::Edge),
            Mark::text(DVec2::ZERO, 0.5, tile.to_string(), theme.ink).bold(),
        ];
        if let Some((_, Some(share))) = mark {
            let height = stage.points(BODY).clamp(0.17, 0.26);
            riders.push(
                Mark::text(dvec2(0.4, 0.42 - height * 0.55), height, share, tone.strong)
                    .bold()
                    .aligned(Align::Right),
            );
        }
        let (fill, outline) = mark.map_or((theme.card, theme.card), |_| (tone.soft, tone.strong));
        stage.add(
            Mark::square(centre_of(cell, side), 0.92, 0.11, fill)
                .outlined(2.0, outline)
                .carrying(riders)
                .key(tile),
        );
    }

    let after_sliding = |pointer: Pos2| {
        let at = stage.world_from_screen(pointer);
        board
            .slides()
            .into_iter()
            .find(|next| (centre_of(next.blank(), side) - at).abs().max_element() < 0.5)
    };
    if response.hover_pos().and_then(after_sliding).is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    let pressed = ui
        .input(|input| input.pointer.press_origin())
        .or(response.interact_pointer_pos());
    pressed
        .filter(|_| response.clicked() || response.drag_started())
        .and_then(after_sliding)
}

/// Returns the board with two cells swapped, when one was dragged onto the other.
pub fn small(ui: &mut Ui, theme: &Theme, board: Board, width: f32, sense: Sense) -> Option<Board> {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(width), sense);
    let side = board.side();
    let pitch = (width - 4.0) / board.side() as f32;
    let centre = |cell: usize| {
        let at = centre_of(cell, side).as_vec2() * pitch;
        rect.center() + vec2(at.x, at.y)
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
        7,
        theme.paper,
        Stroke::new(1.0, theme.edge),
        StrokeKind::Inside,
    );
    if let Some(cell) = pointer.and_then(cell_at) {
        ui.painter().rect_filled(
            Rect::from_center_size(centre(cell), Vec2::splat(pitch)),
            5,
            theme.open.soft,
        );
        ui.ctx().set_cursor_icon(if held.is_some() {
            CursorIcon::Grabbing
        } else {
            CursorIcon::Grab
        });
    }
    let font = regular(if side > 3 {
        pitch * 0.68
    } else {
        (pitch * 0.7).max(BODY)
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
pub fn counterexample(ui: &mut Ui, cx: &ViewContext, found: Overestimate) -> bool {
    let row = ui.horizontal(|ui| {
        small(ui, cx.theme, found.board, 58.0, Sense::hover());
        let column = ui.vertical(|ui| {
            ui.label(format!(
                "h = {} > h* = {}",
                number(found.h),
                found.true_cost
            ));
            ui.button(t!(cx.l, "load-board")).clicked()
        });
        column.inner
    });
    row.inner
}
