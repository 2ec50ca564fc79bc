//! Paths side by side, each at one of its boards.

use glam::{DVec2, dvec2};

use super::board::draw_large;
use crate::{
    picture::{
        canvas::Picture, mark::Mark, rect::Rect, style::Style, text::LINE_HEIGHT, theme::Tone,
    },
    problems::puzzle::Board,
};

const GAP: f64 = 16.0;
const LARGEST_BOARD: f64 = 240.0;
/// In lines of text.
const NAME_HEIGHT: f64 = 1.5;

pub struct NamedPath<'a> {
    pub name: String,
    pub boards: &'a [Board],
    /// The colour of its name, and of the tiles that have just moved.
    pub tone: Tone,
}

/// The height that two paths need in a room this wide.
pub fn height_of_paths(style: &Style, width: f64) -> f64 {
    NAME_HEIGHT * LINE_HEIGHT * style.text + LARGEST_BOARD.min((width - GAP) / 2.0)
}

/// Each path has a picture of its own, and waits at its end if it is shorter than `place`.
pub fn draw_paths(style: &Style, room: Rect, paths: &[NamedPath], place: usize) -> Vec<Picture> {
    let (names, boards) = room.split_top(NAME_HEIGHT * LINE_HEIGHT * style.text);
    let side = boards.height();
    let mut pictures = Vec::new();
    for (column, path) in paths.iter().enumerate() {
        let Some(last) = path.boards.len().checked_sub(1) else {
            continue;
        };
        let board = path.boards[place.min(last)];
        let before = path.boards[place.min(last).saturating_sub(1)];
        let moved = board
            .placed_tiles()
            .filter(|&(cell, tile)| before.tile(cell) != tile);
        let marked: Vec<_> = moved.map(|(_, tile)| (tile, None)).collect();

        let corner = boards.min + dvec2(column as f64 * (side + GAP), 0.0);
        let square = Rect::new(corner, DVec2::splat(side));
        let mut picture = Picture::new(room);
        draw_large(&mut picture, style, square, board, &marked, path.tone);
        let name = Mark::bold(&path.name, style.text, path.tone.strong);
        picture.add(name.at(dvec2(square.centre().x, names.centre().y)));
        pictures.push(picture);
    }
    pictures
}
