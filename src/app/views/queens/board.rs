//! The chessboard and its queens.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{Color32, Rect, Sense, Ui, Vec2};

use crate::{
    app::{
        scene::{Layer, Mark, Viewpoint},
        theme::{BODY, Theme},
        views::tree,
        widgets::ViewContext,
    },
    picture::Bounds,
    problems::queens::{Placement, Square},
};

pub fn centre(square: Square) -> DVec2 {
    dvec2(square.column as f64, square.row as f64) + 0.5
}

/// A crown of five points on a base, one square high. On a fine board a disc has to do.
fn figure(colour: Color32, is_detailed: bool) -> Vec<Mark> {
    if !is_detailed {
        return vec![Mark::disc(DVec2::ZERO, 0.8, colour).on(Layer::Overlay)];
    }
    let mut parts = vec![
        Mark::rounded(dvec2(0.0, 0.325), dvec2(0.62, 0.1), 0.4, colour),
        Mark::rounded(dvec2(0.0, 0.185), dvec2(0.49, 0.13), 0.2, colour),
    ];
    for point in [-2.0_f64, -1.0, 0.0, 1.0, 2.0] {
        let tip = [point * 0.17, point * point * 0.026 - 0.31];
        let foot = point * 0.078;
        parts.push(Mark::triangle(
            [tip, [foot + 0.088, 0.16], [foot - 0.088, 0.16]],
            colour,
        ));
        parts.push(Mark::disc(tip.into(), 0.11, colour));
    }
    parts
        .into_iter()
        .map(|part| part.on(Layer::Overlay))
        .collect()
}

/// A placement inside a tree's node.
pub fn face(placement: &Placement, theme: &Theme) -> Vec<Mark> {
    let size = placement.size() as f64;
    let pitch = tree::SIDE * 0.88 / size;
    placement
        .queens()
        .map(|queen| {
            Mark::disc(
                (centre(queen) - size / 2.0) * pitch,
                (pitch * 1.05).clamp(0.03, 0.2),
                theme.ink,
            )
            .on(Layer::Detail)
        })
        .collect()
}

pub struct Queen {
    /// What makes it the same queen at another step.
    pub id: usize,
    pub square: Square,
    pub colour: Color32,
    pub trail: Vec<DVec2>,
}

/// What the board shows.
pub struct Chessboard {
    pub size: usize,
    pub queens: Vec<Queen>,
    /// The queens whose attacks are shaded.
    pub shading: Option<Placement>,
    /// Puts a dot on each square that is still safe.
    pub marks_safe_squares: bool,
    /// A search has left those rows behind, but a person may still click in them.
    pub shades_filled_rows: bool,
    pub attacks: Vec<(Square, Square)>,
    /// A row to ring, and in which colour.
    pub row: Option<(usize, Color32)>,
    pub square: Option<(Square, Color32)>,
}

impl Chessboard {
    pub fn of(placement: &Placement, colour: impl Fn(Square) -> Color32) -> Self {
        let queens = placement.queens().map(|square| Queen {
            id: square.row,
            square,
            colour: colour(square),
            trail: Vec::new(),
        });
        let attacks = placement.clashes().collect();
        Self {
            size: placement.size(),
            queens: queens.collect(),
            shading: None,
            marks_safe_squares: false,
            shades_filled_rows: false,
            attacks,
            row: None,
            square: None,
        }
    }

    /// Returns a square that was clicked.
    #[expect(clippy::too_many_lines, reason = "it draws one thing, part by part")]
    pub fn show(self, ui: &mut Ui, cx: &mut ViewContext, rect: Rect) -> Option<Square> {
        let theme = cx.theme;
        let size = self.size as f64;
        let response = ui.allocate_rect(rect, Sense::CLICK);
        let room = Rect::from_min_max(rect.min + Vec2::splat(22.0), rect.max - Vec2::splat(4.0));
        let view = Viewpoint::fitting(Bounds::sized(size, size), room);
        let view = Viewpoint {
            scale: view.scale.min(110.0),
            centre: view.centre - 9.0 / view.scale,
            ..view
        };
        let stage = cx.scene.stage(response.id.with(self.size), rect, view);
        let squares = || {
            (0..self.size).flat_map(|row| (0..self.size).map(move |column| Square { row, column }))
        };

        let light = if theme.is_dark {
            theme.rule
        } else {
            theme.card
        };
        let dark = light.lerp_to_gamma(theme.costly, 0.36);
        stage.add(
            Mark::square(
                DVec2::splat(size / 2.0),
                size + stage.points(4.0),
                0.004,
                light,
            )
            .outlined(2.0, theme.muted)
            .on(Layer::Ground),
        );

        stage.marks.extend(
            squares()
                .filter(|at| (at.row + at.column) % 2 == 1)
                .map(|at| Mark::square(centre(at), 1.0, 0.0, dark).on(Layer::Ground)),
        );
        for number in (1..=self.size)
            .filter(|number| number % (22.0 / view.scale).ceil().max(1.0) as usize == 0)
        {
            let along = number as f64 - 0.5;
            let beside = -stage.points(12.0);
            stage.marks.extend(
                [dvec2(along, beside), dvec2(beside, along)]
                    .map(|at| Mark::text(at, stage.points(BODY), number.to_string(), theme.muted)),
            );
        }
        if let Some(shading) = self.shading {
            let safe: Vec<u64> = (0..self.size)
                .map(|row| {
                    shading
                        .column(row)
                        .map_or(shading.safe_columns(row), |column| 1 << column)
                })
                .collect();
            for at in
                squares().filter(|at| self.shades_filled_rows || shading.column(at.row).is_none())
            {
                let mark = match (safe[at.row] >> at.column & 1 == 1, self.marks_safe_squares) {
                    (false, _) => Mark::square(
                        centre(at),
                        1.0,
                        0.0,
                        Color32::from_black_alpha(if theme.is_dark { 200 } else { 120 }),
                    )
                    .on(Layer::Edge),
                    (true, true) => Mark::disc(centre(at), 0.26, theme.open.strong),
                    (true, false) => continue,
                };
                stage.add(if self.size <= 20 {
                    mark.key((at.row, at.column, safe[at.row] >> at.column & 1))
                } else {
                    mark
                });
            }
        }
        if let Some((row, colour)) = self.row {
            let ring = Mark::rounded(
                dvec2(size / 2.0, row as f64 + 0.5),
                dvec2(size, 1.0),
                0.08,
                Color32::TRANSPARENT,
            );
            stage.add(ring.outlined(2.5, colour).on(Layer::Detail).key("row"));
        }
        if let Some((square, colour)) = self.square {
            stage.add(Mark::square(centre(square), 0.96, 0.08, colour).key("square"));
        }
        for &(from, to) in &self.attacks {
            let line = Mark::line(
                centre(from),
                centre(to),
                (view.scale * 0.09).clamp(1.5, 4.5) as f32,
                theme.conflict.strong,
            );
            stage.add(line.on(Layer::Detail).drawn_in().key((
                "attack",
                from.row,
                from.column,
                to.row,
                to.column,
            )));
        }
        for Queen {
            id,
            square,
            colour,
            trail,
        } in self.queens
        {
            let queen = Mark::group(centre(square), figure(colour, view.scale >= 16.0));
            stage.add(
                queen
                    .entering_from(centre(square) - dvec2(0.25, 0.7))
                    .along(trail)
                    .key(("queen", id)),
            );
        }
        let at = stage
            .click(&response)
            .filter(|&at| at.min_element() >= 0.0 && at.max_element() < size)?;
        Some(Square {
            row: at.y as usize,
            column: at.x as usize,
        })
    }
}

/// Board on the left, and the rest on the right if there is to be any.
pub fn split(all: Rect, has_side: bool) -> (Rect, Rect) {
    let edge = if has_side {
        all.left() + all.height().min(all.width() * 0.52)
    } else {
        all.right()
    };
    (
        all.with_max_x(edge),
        all.with_min_x((edge + 14.0).min(all.right())),
    )
}
