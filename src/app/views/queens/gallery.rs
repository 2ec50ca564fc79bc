//! The solutions found so far, as small boards, and turning or mirroring one of them.

use std::collections::BTreeMap;

use bevy::math::DVec2;
use bevy_egui::egui::{
    Align2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::board::{self, Chessboard, Queen};
use crate::{
    app::{
        playback::{END, StepCommand},
        theme::{BODY, bold},
        widgets::{self, ViewContext},
    },
    language::{numbers::count, t},
    problems::{
        queens::{Placement, Square},
        symmetry::Symmetry,
    },
};

/// Sorting a solution into its family takes eight turns of the board, so a frame does only so many.
const SORTED_PER_FRAME: usize = 2000;

#[derive(Default)]
pub struct Gallery {
    is_grouped: bool,
    /// Each family's members by their numbers, in the order of finding, and each family's place in that list.
    families: Vec<Vec<usize>>,
    family_places: BTreeMap<Placement, usize>,
    sorted: usize,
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
        let l = cx.l;
        let (left, right) = board::split(ui.available_rect_before_wrap(), true);
        let latest = found[..reached]
            .last()
            .map_or(empty, |&(_, solution)| solution);
        let queens = if self.shown.is_empty() {
            latest.queens().map(|queen| (queen, Vec::new())).collect()
        } else {
            self.shown.clone()
        };
        let shown = queens
            .iter()
            .fold(empty, |board, &(queen, _)| board.with(queen));

        let board = &mut widgets::region(ui, "board", left);
        let (rect, mut footer) = widgets::with_footer(board);
        for (name, symmetry) in [
            (t!(l, "rotate"), Symmetry::QUARTER_TURN),
            (t!(l, "mirror"), Symmetry::MIRROR),
        ] {
            if footer.button(name).clicked() {
                self.shown = queens
                    .iter()
                    .map(|&(queen, _)| turned(queen, symmetry, empty.size()))
                    .collect();
            }
        }
        let queen = |(id, (square, trail))| Queen {
            id,
            square,
            colour: cx.theme.solution.strong,
            trail,
        };
        Chessboard {
            queens: queens.into_iter().enumerate().map(queen).collect(),
            ..Chessboard::of(&empty, |_| cx.theme.ink)
        }
        .show(board, cx, rect);

        let ui = &mut widgets::region(ui, "gallery", right.with_min_x(right.left() + 10.0));
        let lines = self.is_grouped.then(|| self.group(ui, found, reached));
        ui.horizontal(|ui| {
            let name = lines.as_ref().map_or(t!(l, "group-families"), |families| {
                t!(l, "families", count = count(families.len()))
            });
            ui.checkbox(&mut self.is_grouped, name);
            if reached < found.len() && ui.button(t!(l, "find-all")).clicked() {
                cx.outbox.send(StepCommand::Seek(END));
            }
        });
        let margin = if lines.is_some() { 26.0 } else { 0.0 };
        let columns = if lines.is_some() {
            8
        } else {
            (ui.available_width() / (empty.size() as f32 * 5.0).clamp(40.0, 120.0)).max(1.0)
                as usize
        };
        let pitch = ((ui.available_width() - margin - 6.0) / columns as f32).max(8.0);
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let rows = lines.as_ref().map_or(reached.div_ceil(columns), Vec::len);
        ScrollArea::vertical()
            .auto_shrink(false)
            .show_rows(ui, pitch, rows, |ui, rows| {
                for row in rows {
                    let strip = widgets::strip(ui, pitch);
                    let members = lines.as_ref().map(|families| families[row].clone());
                    if members.is_some() {
                        ui.painter().text(
                            strip.left_center() + vec2(margin - 5.0, 0.0),
                            Align2::RIGHT_CENTER,
                            row + 1,
                            bold(BODY),
                            cx.theme.muted,
                        );
                    }
                    for (column, number) in members
                        .unwrap_or_else(|| {
                            (row * columns..reached.min((row + 1) * columns)).collect()
                        })
                        .into_iter()
                        .enumerate()
                    {
                        let rect = Rect::from_min_size(
                            strip.min + vec2(margin + pitch * column as f32, 0.0),
                            Vec2::splat(pitch - 3.0),
                        );
                        if thumbnail(
                            ui,
                            cx,
                            rect,
                            number,
                            &found[number].1,
                            found[number].1 == shown,
                        ) {
                            self.choose(&found[number].1);
                        }
                    }
                }
            });
    }

    /// Each queen keeps its row, and slides along it.
    fn choose(&mut self, solution: &Placement) {
        if self.shown.is_empty() {
            self.shown = solution.queens().map(|queen| (queen, Vec::new())).collect();
        }
        for (queen, trail) in &mut self.shown {
            queen.column = solution.column(queen.row).unwrap_or(0);
            *trail = Vec::new();
        }
    }

    fn group(&mut self, ui: &Ui, found: &[(usize, Placement)], reached: usize) -> Vec<Vec<usize>> {
        for (_, solution) in found[self.sorted..].iter().take(SORTED_PER_FRAME) {
            let place = *self
                .family_places
                .entry(solution.family())
                .or_insert(self.families.len());
            self.families
                .resize(self.families.len().max(place + 1), Vec::new());
            self.families[place].push(self.sorted);
            self.sorted += 1;
            ui.ctx().request_repaint();
        }
        let members = self
            .families
            .iter()
            .map(|members| members[..members.partition_point(|&number| number < reached)].to_vec());
        members.take_while(|members| !members.is_empty()).collect()
    }
}

/// Where a queen goes, and for a turn the arc that it swings through.
fn turned(queen: Square, symmetry: Symmetry, size: usize) -> (Square, Vec<DVec2>) {
    const ARC_POINTS: u8 = 12;
    let cell = symmetry.apply(queen.row * size + queen.column, size);
    let target = Square {
        row: cell / size,
        column: cell % size,
    };
    let middle = DVec2::splat(size as f64 / 2.0);
    let on_arc = |point: u8| {
        middle
            + DVec2::from_angle(
                std::f64::consts::FRAC_PI_2 * f64::from(point) / f64::from(ARC_POINTS),
            )
            .rotate(board::centre(queen) - middle)
    };
    let arc = (1..ARC_POINTS)
        .filter(|_| symmetry == Symmetry::QUARTER_TURN)
        .map(on_arc);
    (
        target,
        [board::centre(queen)]
            .into_iter()
            .chain(arc)
            .chain([board::centre(target)])
            .collect(),
    )
}

fn thumbnail(
    ui: &mut Ui,
    cx: &ViewContext,
    rect: Rect,
    number: usize,
    solution: &Placement,
    is_shown: bool,
) -> bool {
    let theme = cx.theme;
    let response = ui.interact(rect, ui.id().with(number), Sense::CLICK);
    let name = t!(cx.l, "solution-number", number = count(number + 1));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    let (fill, outline) = if is_shown {
        (theme.solution.soft, Stroke::new(2.0, theme.solution.strong))
    } else {
        (theme.card, Stroke::new(1.0, theme.edge))
    };
    ui.painter()
        .rect(rect, 3, fill, outline, StrokeKind::Inside);
    let pitch = (rect.width() - 4.0) / solution.size() as f32;
    for at in solution
        .queens()
        .map(|queen| board::centre(queen).as_vec2() * pitch + 2.0)
    {
        ui.painter().circle_filled(
            rect.min + vec2(at.x, at.y),
            (pitch * 0.48).max(0.8),
            theme.ink,
        );
    }
    response.on_hover_text(name).clicked()
}
