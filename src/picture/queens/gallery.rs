//! The solutions found so far as small boards, beside a large one that can be turned and mirrored.

use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, dvec2};

use super::{
    board::{Chessboard, split},
    queen::Queen,
};
use crate::{
    language::{numbers::count, t},
    picture::{
        canvas::{Picture, Scroll, Target},
        mark::Mark,
        path::Faces,
        rect::Rect,
        style::Style,
        tree::Card,
    },
    problems::{
        queens::{Placement, Square},
        symmetry::Symmetry,
    },
    setup::QueensSetup,
};

const LARGEST_FAMILY: usize = 8;
/// A small board's share of its place in the grid.
const CARD_SHARE: f64 = 0.92;
/// The boards shrink to this share of their usual size, if that brings all of them into view.
const LEAST_SCALE: f64 = 0.7;
// These three are in text sizes.
const HEADING_SIZE: f64 = 1.2;
const HEADING_HEIGHT: f64 = 2.0;
const FAMILY_NUMBER_WIDTH: f64 = 2.4;

/// How the gallery is being looked at.
#[derive(Clone, Default, PartialEq)]
pub struct Gallery {
    pub is_grouped: bool,
    /// The solution on the large board, by its place. `None` is the latest.
    pub chosen: Option<usize>,
    /// What has been done to that board since.
    pub turns: Vec<Symmetry>,
    /// How far the grid is scrolled, in points.
    pub scroll: f64,
}

pub struct GalleryPicture<'a> {
    pub setup: &'a QueensSetup,
    pub style: &'a Style,
    pub gallery: &'a Gallery,
    pub solutions: &'a [(usize, Placement)],
    /// If they are grouped, each family's members by their places in `solutions`.
    pub families: Option<Vec<Vec<usize>>>,
}

impl GalleryPicture<'_> {
    pub fn draw(&self, picture: &mut Picture) {
        let Style { l, theme, text, .. } = *self.style;
        let (board, rest) = split(picture.room, self.style);
        let shown = self.draw_board(picture, board);
        let (heading, grid) = rest.split_top(HEADING_HEIGHT * text);
        let title = match &self.families {
            Some(families) => t!(l, "families", count = count(families.len())),
            None => t!(l, "solutions-all", solutions = count(self.solutions.len())),
        };
        let title = Mark::bold(title, text * HEADING_SIZE, theme.solution.strong);
        picture.place(title.starting_at(dvec2(heading.min.x, heading.centre().y)));
        self.draw_grid(picture, grid, shown);
    }

    /// Returns what stands on the board.
    fn draw_board(&self, picture: &mut Picture, room: Rect) -> Placement {
        let size = self.setup.given.size();
        let mut placement = Placement::empty(size).unwrap_or(self.setup.given);
        let mut board = Chessboard {
            size,
            ..Chessboard::default()
        };
        let chosen = self
            .gallery
            .chosen
            .and_then(|place| self.solutions.get(place));
        let solution = chosen.or(self.solutions.last());
        for mut square in solution
            .into_iter()
            .flat_map(|(_, solution)| solution.queens())
        {
            let id = square.row;
            let mut trail = Vec::new();
            for &symmetry in &self.gallery.turns {
                (square, trail) = turned(square, symmetry, size);
            }
            placement = placement.with(square);
            let colour = self.style.theme.solution.strong;
            board.queens.push(Queen {
                id,
                trail,
                ..Queen::standing(square, colour)
            });
        }
        board.draw(picture, self.style, room);
        placement
    }

    /// The number of columns, and of rows.
    fn shape(&self, width: f64, pitch: f64) -> (usize, usize) {
        if let Some(families) = &self.families {
            return (LARGEST_FAMILY, families.len());
        }
        let columns = ((width / pitch) as usize).max(1);
        (columns, self.solutions.len().div_ceil(columns))
    }

    /// The distance from one board to the next.
    fn pitch(&self, room: Rect) -> f64 {
        let mut usual = self.setup.card_size(self.style).x / CARD_SHARE;
        if self.families.is_some() {
            usual = usual.min(room.width() / LARGEST_FAMILY as f64).max(1.0);
        }
        let mut smaller = ((usual * LEAST_SCALE) as u32..=usual as u32)
            .rev()
            .map(f64::from);
        let fitting = smaller
            .find(|&pitch| self.shape(room.width(), pitch).1 as f64 * pitch <= room.height());
        fitting.unwrap_or(usual)
    }

    /// Only the rows that are wholly in view are drawn.
    fn draw_grid(&self, picture: &mut Picture, mut room: Rect, shown: Placement) {
        let Style { theme, text, .. } = *self.style;
        if self.families.is_some() {
            room = room.without_left(FAMILY_NUMBER_WIDTH * text);
        }
        let pitch = self.pitch(room);
        let (columns, rows) = self.shape(room.width(), pitch);
        let hidden = rows.saturating_sub((room.height() / pitch) as usize);
        picture.scroll = Some(Scroll {
            room,
            hidden: hidden as f64 * pitch,
        });
        let first = ((self.gallery.scroll / pitch).round() as usize).min(hidden);
        for row in first..first + rows - hidden {
            let left = room.min + dvec2(0.0, (row - first) as f64 + 0.5) * pitch;
            let members = if let Some(families) = &self.families {
                let number = Mark::bold(count(row + 1), text, theme.muted);
                picture.add(number.at(left - dvec2(FAMILY_NUMBER_WIDTH * text / 2.0, 0.0)));
                families[row].clone()
            } else {
                (row * columns..self.solutions.len().min((row + 1) * columns)).collect()
            };
            for (column, place) in members.into_iter().enumerate() {
                let centre = left + dvec2(column as f64 + 0.5, 0.0) * pitch;
                let rect = Rect::centred(centre, DVec2::splat(pitch * CARD_SHARE));
                self.draw_card(picture, rect, place, shown);
            }
        }
    }

    fn draw_card(&self, picture: &mut Picture, rect: Rect, place: usize, shown: Placement) {
        let theme = self.style.theme;
        let (_, solution) = self.solutions[place];
        let scale = rect.width() / self.setup.card_size(self.style).x;
        let face = self.setup.face(solution, self.style, scale);
        let is_shown = solution == shown;
        let tone = if is_shown {
            theme.solution
        } else {
            theme.plain()
        };
        let card = Card {
            is_emphasised: is_shown,
            ..Card::new(face, tone)
        };
        picture.add(card.mark(rect));
        picture.add_target(rect, Target::Solution(place));
    }
}

/// A square's centre, in squares from the top left corner.
fn centre(square: Square) -> DVec2 {
    dvec2(square.column as f64, square.row as f64) + 0.5
}

/// Returns where a queen goes, and for a turn the arc that it swings through.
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
