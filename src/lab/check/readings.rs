//! The ways in which some cells can be read as a board.

use std::ops::RangeInclusive;

use super::cells::{Cell, Joint, TILES, tile_bits, window};
use crate::problems::puzzle::Board;

pub const SIDE: usize = 3;
const ALL_TILES: u16 = (1 << TILES) - 1;
const ALL_BUT_THE_BLANK: u16 = ALL_TILES - 1;
/// Numbers that may stand before a row, such as the step, g, h and f.
const MOST_SKIPPED: usize = 4;

/// One way to read some cells.
#[derive(Clone, Copy)]
pub struct Reading {
    pub board: Board,
    has_written_blank: bool,
    /// In columns, how far the cells are from standing in a grid.
    pub misfit: u32,
    /// For each of its lines, where its cells end.
    pub ends: [usize; SIDE],
}

impl Reading {
    /// The median, since a label before one row moves only that row's end.
    fn usual_end(&self) -> usize {
        let mut ends = self.ends;
        ends.sort_unstable();
        ends[SIDE / 2]
    }
}

/// A line that could hold a row.
pub struct Row {
    pub line: u32,
    pub cells: Vec<Cell>,
}

/// Whether wider gaps set the cells in groups of three, as the rows of boards side by side are.
pub fn stands_in_threes(cells: &[Cell]) -> bool {
    let gap = |at: usize| cells[at].column - cells[at - 1].column;
    gap(SIDE) > gap(1) + 1
}

/// With a number before or after a board, its nine cells can begin at either of two places.
pub fn readings_on_line(cells: &[Cell], from: usize) -> Vec<Reading> {
    let mut readings = Vec::new();
    for from in [from, from + 1] {
        let Some(tiles) = window(cells, from, TILES) else {
            break;
        };
        if tile_bits(tiles) != ALL_TILES {
            break;
        }
        let gap = |at: usize| tiles[at].column - tiles[at - 1].column;
        let numbers: Vec<u8> = tiles.iter().map(|cell| cell.tile).collect();
        readings.push(Reading {
            board: Board::from_tiles(&numbers),
            has_written_blank: true,
            misfit: gap(1).abs_diff(gap(TILES - 1)),
            ends: [from + TILES; SIDE],
        });
    }
    if readings.is_empty() {
        readings = readings_with_a_space(cells, from);
    }
    readings
}

/// Eight tiles on a line, by themselves. The blank is in the one wider gap, or else at an end.
fn readings_with_a_space(cells: &[Cell], from: usize) -> Vec<Reading> {
    let end = from + TILES - 1;
    let is_apart = |at: usize| cells.get(at).is_none_or(|cell| cell.joint == Joint::Apart);
    let Some(tiles) = window(cells, from, TILES - 1) else {
        return Vec::new();
    };
    if !is_apart(from) || !is_apart(end) || tile_bits(tiles) != ALL_BUT_THE_BLANK {
        return Vec::new();
    }
    let gap = |at: &usize| tiles[*at].column - tiles[at - 1].column;
    let narrowest = (1..tiles.len()).map(|at| gap(&at)).min();
    let mut places: Vec<usize> = (1..tiles.len()).collect();
    places.retain(|at| Some(gap(at)) > narrowest);
    if places.len() != 1 {
        places = if places.is_empty() {
            vec![TILES - 1, 0]
        } else {
            (0..TILES).collect()
        };
    }
    let with_blank_at = |place: usize| {
        let mut all: Vec<u8> = tiles.iter().map(|cell| cell.tile).collect();
        all.insert(place, 0);
        Reading {
            board: Board::from_tiles(&all),
            has_written_blank: false,
            misfit: 0,
            ends: [end; SIDE],
        }
    };
    places.into_iter().map(with_blank_at).collect()
}

/// Each stretch of two or three cells that could be the row's next part, with its end.
fn stretches(row: &Row, from: usize) -> impl Iterator<Item = (&[Cell], usize)> + Clone {
    const LENGTHS: RangeInclusive<usize> = SIDE - 1..=SIDE;
    let starts = from..row.cells.len().min(from + MOST_SKIPPED + 1);
    starts.flat_map(move |from| {
        LENGTHS.filter_map(move |length| Some((window(&row.cells, from, length)?, from + length)))
    })
}

pub fn readings_in_rows(rows: &[Row; SIDE], from: [usize; SIDE]) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (top, top_end) in stretches(&rows[0], from[0]) {
        for (middle, middle_end) in stretches(&rows[1], from[1]) {
            if tile_bits(top) & tile_bits(middle) != 0 {
                continue;
            }
            for (bottom, bottom_end) in stretches(&rows[2], from[2]) {
                let ends = [top_end, middle_end, bottom_end];
                read_grid([top, middle, bottom], ends, &mut readings);
            }
        }
    }
    // Of boards side by side, the leftmost comes first.
    if let Some(first_end) = readings.iter().map(Reading::usual_end).min() {
        readings.retain(|reading| reading.usual_end() <= first_end + 1);
    }
    if readings.iter().any(|reading| reading.has_written_blank) {
        readings.retain(|reading| reading.has_written_blank);
    }
    readings
}

fn read_grid(grid: [&[Cell]; SIDE], ends: [usize; SIDE], readings: &mut Vec<Reading>) {
    let cells: usize = grid.iter().map(|row| row.len()).sum();
    let bits = grid.iter().fold(0, |bits, row| bits | tile_bits(row));
    let blank_places = match (cells, bits) {
        (TILES, ALL_TILES) => 1,
        (_, ALL_BUT_THE_BLANK) if cells == TILES - 1 => SIDE,
        _ => return,
    };
    // The first row often has a label before it, so the last whole row gives the columns.
    let Some(whole) = grid.iter().rfind(|row| row.len() == SIDE) else {
        return;
    };
    for blank_place in 0..blank_places {
        let mut tiles = [0; TILES];
        let mut misfit = 0;
        for (row, cells) in grid.iter().enumerate() {
            let places = (0..SIDE).filter(|&place| cells.len() == SIDE || place != blank_place);
            for (place, cell) in places.zip(*cells) {
                tiles[row * SIDE + place] = cell.tile;
                misfit += cell.column.abs_diff(whole[place].column);
            }
        }
        readings.push(Reading {
            board: Board::from_tiles(&tiles),
            has_written_blank: cells == TILES,
            misfit,
            ends,
        });
    }
}
