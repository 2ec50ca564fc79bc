//! The Connect Four board. X's discs bear a cross and O's a ring, so colour is not the only sign.

use glam::{DVec2, dvec2};

use super::pieces::{Spot, WINNING_LINE, colour};
use crate::{
    picture::{
        canvas::{Picture, Target},
        mark::{Layer, Mark},
        rect::Rect,
        style::Style,
        theme::{Colour, Theme},
    },
    problems::connect4::{COLUMNS, Position, ROWS},
    search::game::Player,
};

/// In widths of a cell.
const MARGIN: f64 = 0.2;
/// Beneath a large board, for the columns' numbers.
const FOOT: f64 = 0.5;
const CORNER: f64 = 0.3;
const HOLE: f64 = 0.84;
const ARM: f64 = 0.15;
const RING: f64 = 0.46;
const STROKE: f64 = 0.08;
const WIN_STROKE: f64 = 0.16;
/// In a card.
const DOT: f64 = 0.3;
const SMALL_DISC: f64 = 0.9;
const SMALL_RING_STROKE: f64 = 0.26;
const CARD_CELLS: f64 = 8.8;
/// In text sizes.
pub const LEAST_CARD: f64 = 4.0;

#[derive(Clone, Copy)]
struct Grid {
    centre: DVec2,
    cell: f64,
}

impl Grid {
    const CELLS: DVec2 = dvec2(COLUMNS as f64, ROWS as f64);

    /// Row 0 is the lowest.
    fn at(self, column: usize, row: usize) -> DVec2 {
        let from_centre = dvec2(column as f64, row as f64) - (Self::CELLS - 1.0) / 2.0;
        self.centre + from_centre * dvec2(1.0, -1.0) * self.cell
    }
}

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..COLUMNS).flat_map(|column| (0..ROWS).map(move |row| (column, row)))
}

fn is_newest(position: Position, newest: Option<usize>, column: usize, row: usize) -> bool {
    newest == Some(column) && row + 1 == position.height(column)
}

/// A small board's discs are too fine for the back row, so the newest move's number stands above it.
pub fn face(
    style: &Style,
    position: Position,
    newest: Option<usize>,
    side: f64,
    only: Option<Colour>,
) -> Vec<Mark> {
    let theme = style.theme;
    let cell = side / CARD_CELLS;
    let number_size = side / LEAST_CARD;
    let has_number = number_size >= style.text;
    let drop = if has_number { number_size / 2.0 } else { 0.0 };
    let grid = Grid {
        centre: dvec2(0.0, drop),
        cell,
    };
    let mut face = Vec::new();
    for (column, row) in cells() {
        let at = grid.at(column, row);
        let Some(player) = position.disc(column, row) else {
            face.push(Mark::disc(at, DOT * cell, theme.rule));
            continue;
        };
        let is_older = newest.is_some() && !is_newest(position, newest, column, row);
        let colour = only.unwrap_or(colour(theme, player, is_older));
        let disc = match player {
            Player::Max => Mark::disc(at, SMALL_DISC * cell, colour),
            Player::Min => Mark::ring(at, SMALL_DISC * cell, SMALL_RING_STROKE * cell, colour),
        };
        face.push(disc.on(Layer::Detail));
    }
    if has_number && let Some(column) = newest {
        let mover = position.mover().opponent();
        let colour = if only.is_some() {
            theme.muted
        } else {
            colour(theme, mover, false)
        };
        let above = grid.at(column, ROWS - 1) - dvec2(0.0, cell.midpoint(number_size));
        face.push(Mark::bold((column + 1).to_string(), number_size, colour).at(above));
    }
    face
}

pub fn draw_large(
    picture: &mut Picture,
    theme: &Theme,
    room: Rect,
    position: Position,
    newest: Option<usize>,
) -> Vec<Spot> {
    let frame_size = Grid::CELLS + 2.0 * MARGIN;
    let cell = (room.size() / (frame_size + dvec2(0.0, FOOT))).min_element();
    let centre = room.centre() - dvec2(0.0, FOOT * cell / 2.0);
    let grid = Grid { centre, cell };
    let frame = Rect::centred(centre, frame_size * cell);
    picture.add_solid(
        Mark::rect(frame, CORNER * cell, theme.well)
            .on(Layer::Ground)
            .key("frame"),
    );

    for (column, row) in cells() {
        let at = grid.at(column, row);
        let hole = Mark::disc(at, HOLE * cell, theme.card).on(Layer::Edge);
        picture.add(hole.key(("hole", column, row)));
        if let Some(player) = position.disc(column, row) {
            let mut disc = disc(theme, player, cell).at(at);
            if is_newest(position, newest, column, row) {
                disc = disc.outlined(STROKE * cell, theme.current.strong);
            }
            let top = grid.at(column, ROWS - 1) - dvec2(0.0, cell);
            picture.add(disc.entering_from(top).key(("disc", column, row, player)));
        }
    }
    if let Some(ends) = position.winning_line() {
        let [from, to] = ends.map(|[column, row]| grid.at(column, row));
        let stroke = Mark::line(from, to, WIN_STROKE * cell, theme.solution.strong);
        let stroke = stroke.on(Layer::Overlay).drawn_in().appearing(WINNING_LINE);
        picture.add(stroke.key(("win", ends)));
    }

    let mut spots = Vec::new();
    for column in 0..COLUMNS {
        let x = grid.at(column, 0).x;
        let whole_column = Rect::centred(dvec2(x, room.centre().y), dvec2(cell, room.height()));
        picture.add_target(whole_column, Target::Cell(column));
        spots.push(Spot {
            label: dvec2(x, frame.max.y + FOOT * cell / 2.0),
            hint: grid.at(column, position.height(column)),
            width: cell,
        });
    }
    spots
}

fn disc(theme: &Theme, player: Player, cell: f64) -> Mark {
    let width = STROKE * cell;
    let sign = match player {
        Player::Max => [dvec2(ARM, ARM), dvec2(-ARM, ARM)]
            .map(|arm| Mark::line(-arm * cell, arm * cell, width, theme.card))
            .into(),
        Player::Min => vec![Mark::ring(DVec2::ZERO, RING * cell, width, theme.card)],
    };
    let sign = sign.into_iter().map(|mark| mark.on(Layer::Detail));
    Mark::disc(DVec2::ZERO, HOLE * cell, colour(theme, player, false)).carrying(sign.collect())
}
