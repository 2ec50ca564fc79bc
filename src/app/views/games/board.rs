//! The tic-tac-toe board: large on a stage, and as the face of a tree's node.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{Color32, Rect, Sense, Ui};

use crate::{
    app::{
        scene::{Layer, Mark, Stage, Viewpoint},
        theme::Theme,
        views::tree::SIDE,
        widgets::ViewContext,
    },
    picture::Bounds,
    problems::tictactoe::Position,
    search::game::Player,
};

/// Cells are 1 wide, and the middle one is at the origin.
pub fn centre(cell: usize) -> DVec2 {
    dvec2((cell % 3) as f64, (cell / 3) as f64) - 1.0
}

pub fn colour(theme: &Theme, player: Player) -> Color32 {
    if player == Player::Max {
        theme.ink
    } else {
        theme.open.strong
    }
}

/// The grid and the marks, for cells `pitch` wide.
fn strokes(
    position: Position,
    pitch: f64,
    widths: [f32; 2],
    grid: Color32,
    colour: impl Fn(Player) -> Color32,
) -> Vec<(usize, Mark)> {
    let bars = [dvec2(0.5, 1.4), dvec2(-0.5, 1.4)]
        .into_iter()
        .flat_map(|end| {
            [
                (end, end * dvec2(1.0, -1.0)),
                (end.perp(), end.perp() * dvec2(-1.0, 1.0)),
            ]
        });
    let mut strokes: Vec<_> = (100..)
        .zip(bars)
        .map(|(key, (from, to))| (key, Mark::line(from * pitch, to * pitch, widths[0], grid)))
        .collect();
    for (cell, player) in (0..9).filter_map(|cell| Some((cell, position.mark(cell)?))) {
        let at = centre(cell) * pitch;
        if player == Player::Max {
            let arms = [dvec2(1.0, 1.0), dvec2(-1.0, 1.0)].map(|arm| arm * pitch * 0.26);
            strokes.extend([10, 20].into_iter().zip(arms).map(|(key, arm)| {
                (
                    key + cell,
                    Mark::line(at - arm, at + arm, widths[1], colour(player)),
                )
            }));
        } else {
            strokes.push((
                30 + cell,
                Mark::disc(at, pitch * 0.66, Color32::TRANSPARENT)
                    .outlined(widths[1], colour(player)),
            ));
        }
    }
    strokes
        .into_iter()
        .map(|(key, stroke)| (key, stroke.on(Layer::Detail)))
        .collect()
}

pub fn face(theme: &Theme, position: Position, is_faint: bool) -> Vec<Mark> {
    let colour = |player| {
        if is_faint {
            theme.edge
        } else {
            colour(theme, player)
        }
    };
    strokes(position, SIDE * 0.31, [1.0, 2.0], theme.rule, colour)
        .into_iter()
        .map(|(_, stroke)| stroke)
        .collect()
}

/// Returns the stage, to draw more on, and a cell that was clicked.
pub fn large<'a>(
    ui: &mut Ui,
    cx: &'a mut ViewContext,
    rect: Rect,
    position: Position,
) -> (&'a mut Stage, Option<usize>) {
    let theme = cx.theme;
    let response = ui.allocate_rect(rect, Sense::CLICK);
    let stage = cx.scene.stage(
        response.id,
        rect,
        Viewpoint::fitting(Bounds::around([DVec2::ZERO]).grown(1.6), rect),
    );
    let width = |share: f64| (stage.viewpoint.scale * share) as f32;
    let widths = [width(0.03).max(1.2), width(0.1)];
    let winning = width(0.13);
    stage.add(
        Mark::square(DVec2::ZERO, 3.16, 0.05, theme.card)
            .outlined(1.0, theme.rule)
            .on(Layer::Ground),
    );
    let strokes = strokes(position, 1.0, widths, theme.edge, |player| {
        colour(theme, player)
    });
    stage.marks.extend(
        strokes
            .into_iter()
            .map(|(key, stroke)| stroke.drawn_in().key(key)),
    );
    if let Some((_, line)) = position.winner() {
        stage.add(
            along(line, 0.0, winning, theme.solution.strong)
                .on(Layer::Overlay)
                .key(("win", line)),
        );
    }
    let cell = stage
        .click(&response)
        .and_then(|at| (0..9).find(|&cell| (centre(cell) - at).abs().max_element() <= 0.5));
    (stage, cell)
}

/// A stroke through three cells, moved `aside`.
pub fn along(line: [usize; 3], aside: f64, width: f32, colour: Color32) -> Mark {
    let from = centre(line[0]);
    let to = centre(line[2]);
    let way = (to - from).normalize();
    Mark::line(
        from - way * 0.36 + way.perp() * aside,
        to + way * 0.36 + way.perp() * aside,
        width,
        colour,
    )
    .drawn_in()
}
