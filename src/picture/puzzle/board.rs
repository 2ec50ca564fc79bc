//! A board in its two sizes: large, and as the face of a card.

use glam::{DVec2, dvec2};

use crate::{
    picture::{
        canvas::{Picture, Target},
        mark::{Layer, Mark, Situation},
        path::Faces,
        rect::Rect,
        style::Style,
        theme::Tone,
    },
    problems::puzzle::Board,
    setup::PuzzleTask,
};

/// Of a card, in text sizes.
const CARD_MARGIN: f64 = 0.16;

/// The large board's measures, in widths of a cell.
const TRAY_MARGIN: f64 = 0.09;
const TRAY_CORNER: f64 = 0.17;
const TILE: f64 = 0.92;
const TILE_CORNER: f64 = 0.1;
const NUMBER: f64 = 0.5;
const SHARE_MARGIN: f64 = 0.08;
const TILE_OUTLINE: f64 = 2.0;

/// A cell's centre, where cells are 1 wide and the board's centre is the origin.
fn centre_of(cell: usize, side: usize) -> DVec2 {
    dvec2((cell % side) as f64, (cell / side) as f64) - (side - 1) as f64 / 2.0
}

/// A card's cell, in text sizes. Two digits need more width.
fn card_cell(side: usize) -> DVec2 {
    if side > 3 {
        dvec2(1.35, 1.02)
    } else {
        dvec2(1.02, 1.02)
    }
}

impl Faces for PuzzleTask {
    fn card_size(&self, style: &Style) -> DVec2 {
        let side = self.goal.side();
        (card_cell(side) * side as f64 + 2.0 * CARD_MARGIN) * style.text
    }

    fn face(&self, board: Board, style: &Style, scale: f64) -> Vec<Mark> {
        let size = style.text * scale;
        let digit = |(cell, tile): (usize, u8)| {
            let at = centre_of(cell, board.side()) * card_cell(board.side()) * size;
            Mark::text(tile.to_string(), size, style.theme.ink).at(at)
        };
        board.placed_tiles().map(digit).collect()
    }
}

/// `marked` tiles are drawn in `tone`, each with its share of h if it has one.
pub fn draw_large(
    picture: &mut Picture,
    style: &Style,
    square: Rect,
    board: Board,
    marked: &[(u8, Option<String>)],
    tone: Tone,
) {
    let theme = style.theme;
    let side = board.side();
    let cell = square.width() / (side as f64 + 2.0 * TRAY_MARGIN);
    if cell * NUMBER < style.text {
        picture.is_incomplete = true;
        return;
    }
    picture.add_solid(
        Mark::rect(square, cell * TRAY_CORNER, theme.well)
            .on(Layer::Ground)
            .key("tray"),
    );
    let situation = Situation::new(board, board.slides());
    for (place, tile) in board.placed_tiles() {
        let at = square.centre() + centre_of(place, side) * cell;
        let number = Mark::bold(tile.to_string(), cell * NUMBER, theme.ink);
        let mut mark = Mark::square(at, cell * TILE, cell * TILE_CORNER, theme.card);
        let mut riders = Vec::new();
        if let Some((_, share)) = marked.iter().find(|(marked, _)| *marked == tile) {
            mark.look.fill = tone.soft;
            mark = mark.outlined(TILE_OUTLINE, tone.strong);
            if let Some(share) = share {
                let share = Mark::bold(share, style.text, tone.strong);
                let corner = DVec2::splat(cell * (TILE / 2.0 - SHARE_MARGIN)) - share.size() / 2.0;
                let share = share.at(corner);
                if !share.bounds().overlaps(number.bounds()) {
                    riders.push(share);
                }
            }
        }
        riders.push(number);
        picture.add_target(mark.bounds(), Target::Cell(place));
        let mark = mark.carrying(riders).piece_of(situation.clone());
        picture.add(mark.key(("tile", side, tile)));
    }
}
