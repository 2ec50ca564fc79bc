//! Draws a puzzle's solution in the terminal.

use crate::problems::puzzle::Board;

const TERMINAL_WIDTH: usize = 78;
const GAP_BETWEEN_BOARDS: usize = 4;

/// The boards side by side, numbered from 0, in as many rows as they need.
pub fn draw_boards(boards: &[Board]) -> Vec<String> {
    let mut pictures = Vec::new();
    for (number, &board) in boards.iter().enumerate() {
        pictures.push(draw_board(number, board));
    }
    let first_row_of_tiles = &pictures[0][1];
    let width = first_row_of_tiles.len() + GAP_BETWEEN_BOARDS;

    let mut lines = Vec::new();
    for neighbours in pictures.chunks(TERMINAL_WIDTH / width) {
        lines.extend(side_by_side(neighbours, width));
        lines.push(String::new());
    }
    lines
}

/// A line with the number, and then one for each row of tiles.
fn draw_board(number: usize, board: Board) -> Vec<String> {
    let highest_tile = board.cells() - 1;
    let digits = highest_tile.to_string().len();
    let mut tiles = Vec::new();
    for tile in board.tiles() {
        let text = if tile == 0 {
            "_".to_owned()
        } else {
            tile.to_string()
        };
        tiles.push(format!("{text:>digits$}"));
    }
    let mut lines = vec![format!("{number}.")];
    for row in tiles.chunks(board.side()) {
        lines.push(row.join(" "));
    }
    lines
}

/// Joins pictures of one height, giving each `width` columns.
fn side_by_side(pictures: &[Vec<String>], width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for row in 0..pictures[0].len() {
        let mut pieces = Vec::new();
        for picture in pictures {
            pieces.push(format!("{:width$}", picture[row]));
        }
        lines.push(pieces.concat().trim_end().to_owned());
    }
    lines
}
