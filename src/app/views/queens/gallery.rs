//! The solutions found so far, as small boards, and turning or mirroring one of them.

use std::f64::consts::FRAC_PI_2;

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::Ui;

use super::{families::Families, thumbnails::Thumbnails};
use crate::{
    app::{
        playback::{END, StepCommand},
        theme::WIDE_GAP,
        widgets::{self, PictureArea, ViewContext},
    },
    language::{numbers::count, t},
    picture::queens::{Chessboard, Queen},
    problems::{
        queens::{Placement, Square},
        symmetry::Symmetry,
    },
};

const BOARD_SHARE: f32 = 0.45;

#[derive(Default)]
pub struct Gallery {
    is_grouped: bool,
    families: Families,
    /// The queens on the large board, each with the arc that brought it there.
    shown: Vec<(Square, Vec<DVec2>)>,
}

impl Gallery {
    /// `found` are all that are recorded, of which the step has reached the first `reached`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        empty: Placement,
        found: &[(usize, Placement)],
        reached: usize,
    ) {
        let all = ui.available_rect_before_wrap();
        let board_width = all.height().min(all.width() * BOARD_SHARE);
        let (left, right) = all.split_left_right_at_x(all.left() + board_width);
        let latest = found[..reached].last().map_or(empty, |&(_, last)| last);
        let shown = self.show_board(&mut widgets::region(ui, "board", left), cx, empty, latest);

        let ui = &mut widgets::region(ui, "gallery", right.with_min_x(right.left() + WIDE_GAP));
        let mut families = None;
        if self.is_grouped {
            if self.families.sort_more(found) {
                ui.ctx().request_repaint();
            }
            families = Some(self.families.among_first(reached));
        }
        ui.horizontal(|ui| {
            let name = match &families {
                Some(families) => t!(cx.l, "families", count = count(families.len())),
                None => t!(cx.l, "group-families"),
            };
            ui.checkbox(&mut self.is_grouped, name);
            if reached < found.len() && ui.button(t!(cx.l, "find-all")).clicked() {
                cx.outbox.send(StepCommand::Seek(END));
            }
        });
        let thumbnails = Thumbnails {
            solutions: &found[..reached],
            families,
            shown,
        };
        if let Some(chosen) = thumbnails.show(ui, cx) {
            self.choose(&chosen);
        }
    }

    /// Returns what stands on it.
    fn show_board(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        empty: Placement,
        latest: Placement,
    ) -> Placement {
        let mut queens = self.shown.clone();
        if queens.is_empty() {
            queens.extend(latest.queens().map(|queen| (queen, Vec::new())));
        }
        let (rect, mut footer) = widgets::with_footer(ui);
        for (name, symmetry) in [
            (t!(cx.l, "rotate"), Symmetry::QUARTER_TURN),
            (t!(cx.l, "mirror"), Symmetry::MIRROR),
        ] {
            if footer.button(name).clicked() {
                let squares = queens.iter().map(|&(queen, _)| queen);
                let size = empty.size();
                self.shown = squares.map(|queen| turned(queen, symmetry, size)).collect();
            }
        }

        let mut placement = empty;
        let mut board = Chessboard::of(&empty, |_| cx.theme.ink);
        for (id, (square, trail)) in queens.into_iter().enumerate() {
            placement = placement.with(square);
            board.queens.push(Queen {
                id,
                square,
                colour: cx.theme.solution.strong,
                trail,
            });
        }
        let mut area = PictureArea::new(ui, rect);
        let room = area.picture.room;
        board.draw(&mut area.picture, &cx.style(), room);
        area.show(cx);
        placement
    }

    /// Each queen keeps its row, and slides along it.
    fn choose(&mut self, solution: &Placement) {
        if self.shown.is_empty() {
            self.shown = solution.queens().map(|queen| (queen, Vec::new())).collect();
        }
        for (queen, trail) in &mut self.shown {
            queen.column = solution.column(queen.row).unwrap_or(0);
            trail.clear();
        }
    }
}

/// In squares from the top left corner.
fn centre(square: Square) -> DVec2 {
    dvec2(square.column as f64, square.row as f64) + 0.5
}

/// Where a queen goes, and for a turn the arc that it swings through.
fn turned(queen: Square, symmetry: Symmetry, size: usize) -> (Square, Vec<DVec2>) {
    const ARC_POINTS: u8 = 12;
    let cell = symmetry.apply(queen.row * size + queen.column, size);
    let target = Square {
        row: cell / size,
        column: cell % size,
    };
    let mut trail = vec![centre(queen)];
    if symmetry == Symmetry::QUARTER_TURN {
        let middle = DVec2::splat(size as f64 / 2.0);
        for point in 1..ARC_POINTS {
            let angle = FRAC_PI_2 * f64::from(point) / f64::from(ARC_POINTS);
            trail.push(middle + DVec2::from_angle(angle).rotate(centre(queen) - middle));
        }
    }
    trail.push(centre(target));
    (target, trail)
}
