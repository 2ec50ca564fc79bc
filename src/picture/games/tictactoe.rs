//! The tic-tac-toe board: large, and as the face of a card.

use glam::{DVec2, dvec2};

use super::pieces::{SIGN_DRAWN, Spot, WINNING_LINE, colour};
use crate::{
    picture::{
        canvas::{Picture, Target},
        mark::{Layer, Mark},
        rect::Rect,
        theme::{Colour, Theme},
    },
    problems::tictactoe::Position,
    search::game::Player,
};

/// In widths of a cell.
const BOARD: f64 = 3.2;
const GRID_REACH: f64 = 1.4;
/// Short of a heavy outline.
const CARD_GRID_REACH: f64 = 1.25;
const ARM: f64 = 0.26;
const RING: f64 = 0.68;
const STROKE: f64 = 0.11;
const GRID_STROKE: f64 = 0.03;
const OVERSHOOT: f64 = 0.36;
const KEY_OFFSET: f64 = 0.36;
/// In points.
pub const LEAST_CARD: f64 = 42.0;
const THINNEST_STROKE: f64 = 1.9;

/// A board of this side, with its centre here.
#[derive(Clone, Copy)]
struct Grid {
    centre: DVec2,
    cell: f64,
}

impl Grid {
    fn filling(square: Rect) -> Self {
        Self {
            centre: square.centre(),
            cell: square.size().min_element() / BOARD,
        }
    }

    fn at(self, cell: usize) -> DVec2 {
        self.centre + (dvec2((cell % 3) as f64, (cell / 3) as f64) - 1.0) * self.cell
    }

    fn lines(self, reach: f64, colour: Colour) -> Vec<Mark> {
        let width = (self.cell * GRID_STROKE).max(1.0);
        let mut lines = Vec::new();
        for offset in [-0.5, 0.5] {
            for (from, to) in [
                (dvec2(offset, -reach), dvec2(offset, reach)),
                (dvec2(-reach, offset), dvec2(reach, offset)),
            ] {
                let line = Mark::line(
                    self.centre + from * self.cell,
                    self.centre + to * self.cell,
                    width,
                    colour,
                );
                lines.push(line.on(Layer::Node));
            }
        }
        lines
    }

    /// An X is two marks, and an O one.
    fn sign(self, cell: usize, player: Player, colour: Colour) -> Vec<Mark> {
        let at = self.at(cell);
        let width = (self.cell * STROKE).max(THINNEST_STROKE);
        let marks = match player {
            Player::Max => [dvec2(1.0, 1.0), dvec2(-1.0, 1.0)]
                .map(|arm| {
                    Mark::line(
                        at - arm * ARM * self.cell,
                        at + arm * ARM * self.cell,
                        width,
                        colour,
                    )
                })
                .into(),
            Player::Min => vec![Mark::ring(
                at,
                RING * self.cell + width / 2.0,
                width,
                colour,
            )],
        };
        marks
            .into_iter()
            .map(|mark| mark.on(Layer::Detail))
            .collect()
    }

    /// A stroke through three cells.
    fn through(self, line: [usize; 3], colour: Colour) -> Mark {
        let beyond =
            (self.at(line[2]) - self.at(line[0])).normalize_or_zero() * self.cell * OVERSHOOT;
        Mark::line(
            self.at(line[0]) - beyond,
            self.at(line[2]) + beyond,
            self.cell * STROKE,
            colour,
        )
        .drawn_in()
    }
}

fn marks(position: Position) -> impl Iterator<Item = (usize, Player)> {
    (0..9).filter_map(move |cell| Some((cell, position.mark(cell)?)))
}

/// Makes a position's marks for a card of this side, from its centre. `only` gives all the marks
/// one colour.
pub fn face(
    theme: &Theme,
    position: Position,
    newest: Option<usize>,
    side: f64,
    only: Option<Colour>,
) -> Vec<Mark> {
    let grid = Grid::filling(Rect::centred(DVec2::ZERO, DVec2::splat(side)));
    let mut face = grid.lines(CARD_GRID_REACH, theme.rule);
    for (cell, player) in marks(position) {
        face.extend(grid.sign(
            cell,
            player,
            only.unwrap_or(colour(
                theme,
                player,
                newest.is_some_and(|newest| newest != cell),
            )),
        ));
    }
    face
}

pub fn draw_large(
    picture: &mut Picture,
    theme: &Theme,
    square: Rect,
    position: Position,
    newest: Option<usize>,
) -> Vec<Spot> {
    let grid = Grid::filling(square);
    let side = grid.cell * BOARD;
    let board = Mark::square(grid.centre, side, side * 0.04, theme.card).outlined(1.0, theme.rule);
    picture.add_solid(board.on(Layer::Ground).key("board"));
    for (index, line) in grid.lines(GRID_REACH, theme.edge).into_iter().enumerate() {
        picture.add(line.key(("grid", index)));
    }
    for (cell, player) in marks(position) {
        let is_older = newest.is_some_and(|newest| newest != cell);
        let strokes = grid.sign(cell, player, colour(theme, player, is_older));
        let each = SIGN_DRAWN / strokes.len() as f32;
        for (index, stroke) in strokes.into_iter().enumerate() {
            let begins = index as f32 * each;
            let stroke = stroke.drawn_in().appearing(begins..begins + each);
            picture.add(stroke.key(("sign", cell, player, index)));
        }
    }
    if let Some((_, line)) = position.winner() {
        let stroke = grid
            .through(line, theme.solution.strong)
            .appearing(WINNING_LINE);
        picture.add(stroke.on(Layer::Overlay).key(("win", line)));
    }
    for cell in 0..9 {
        picture.add_target(
            Rect::centred(grid.at(cell), DVec2::splat(grid.cell)),
            Target::Cell(cell),
        );
    }
    let spot = |cell| Spot {
        label: grid.at(cell) - KEY_OFFSET * grid.cell,
        hint: grid.at(cell),
        width: grid.cell,
    };
    (0..9).map(spot).collect()
}

/// A small board from its centre, with one of the lines that are open to `player`.
pub fn face_with_line(
    theme: &Theme,
    position: Position,
    side: f64,
    player: Player,
    line: [usize; 3],
) -> Vec<Mark> {
    /// In widths of a cell.
    const WIDTH: f64 = 0.62;
    const PALENESS: f32 = 0.68;

    let grid = Grid::filling(Rect::centred(DVec2::ZERO, DVec2::splat(side)));
    let pale = colour(theme, player, false).lerp_to_gamma(theme.card, PALENESS);
    let stroke = Mark::line(grid.at(line[0]), grid.at(line[2]), WIDTH * grid.cell, pale);
    let mut marks = face(theme, position, None, side, None);
    marks.push(stroke.on(Layer::Node));
    marks
}
