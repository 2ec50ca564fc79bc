//! Finds the boards in a log: on one line, or in three rows, alone or side by side.

use rustc_hash::FxHashSet;

use super::{
    cells::{Cell, Joint, TILES, read_cells},
    log::Log,
    readings::{Reading, Row, SIDE, readings_in_rows, readings_on_line, stands_in_threes},
};
use crate::problems::puzzle::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub board: Board,
    /// Where it begins.
    pub line: u32,
    /// Its text could as well be another board.
    pub is_guess: bool,
}

/// Of a log with more boards, the middle ones are passed over. No path has as many as are kept at each end.
const MOST_BOARDS: usize = 800_000;
const KEPT_AT_EACH_END: usize = 200_000;
/// A longer line is no row, and is not kept while the next lines are read.
const MOST_CELLS_IN_ROW: usize = 4096;

/// Returns the boards that are kept, and how many there were. `known` are boards that the log is
/// expected to hold. They settle doubtful readings.
pub fn find_boards(log: &Log, known: &[Board]) -> (Vec<Found>, usize) {
    let mut finder = Finder {
        found: Vec::new(),
        count: 0,
        seen: known.iter().copied().collect(),
        rows: Vec::new(),
    };
    for (line, text) in log.lines() {
        finder.read_line(line, read_cells(text));
    }
    finder.read_all_rows();
    (finder.found, finder.count)
}

/// Whether a text that could be a problem is rather what a program printed.
pub fn is_log(bytes: &[u8]) -> bool {
    const HEAD_BYTES: usize = 16_000;
    let head = Log::decode(&bytes[..bytes.len().min(HEAD_BYTES)]).unwrap_or_default();
    let (found, _) = find_boards(&head, &[]);
    let mut pairs = found.windows(2);
    found.len() > 2 && pairs.any(|pair| pair[0].board.is_beside(pair[1].board))
}

struct Finder {
    found: Vec<Found>,
    count: usize,
    seen: FxHashSet<Board>,
    /// At most one more than a board has.
    rows: Vec<Row>,
}

impl Finder {
    fn read_line(&mut self, line: u32, cells: Vec<Cell>) {
        if cells.iter().all(|cell| cell.joint == Joint::Apart) {
            return;
        }
        // Three boards side by side can have each tile once in their top rows.
        let is_board = cells.len() >= TILES - 1
            && !stands_in_threes(&cells)
            && !self.boards_on_line(line, &cells).is_empty();
        if is_board || cells.len() > MOST_CELLS_IN_ROW {
            self.read_all_rows();
            return self.accept(self.boards_on_line(line, &cells));
        }
        self.rows.push(Row { line, cells });
        if self.rows.len() > SIDE {
            self.read_waiting_rows();
        }
    }

    fn read_all_rows(&mut self) {
        while !self.rows.is_empty() {
            self.read_waiting_rows();
        }
    }

    /// Takes the first three rows for boards, unless the last three make a likelier one.
    fn read_waiting_rows(&mut self) {
        let Some(first_three) = self.rows.first_chunk() else {
            return self.give_up_row();
        };
        let boards = self.boards_in_rows(first_three);
        let is_likelier_later = || {
            let Some(last_three) = self.rows[1..].first_chunk() else {
                return false;
            };
            let later = self.boards_in_rows(last_three);
            later.first().is_some_and(|later| self.is_near(later.board))
        };
        match boards.first() {
            Some(first) if self.is_near(first.board) || !is_likelier_later() => {
                self.rows.drain(..SIDE);
                self.accept(boards);
            }
            _ => self.give_up_row(),
        }
    }

    /// A line that is no row may still be a board by itself.
    fn give_up_row(&mut self) {
        let row = self.rows.remove(0);
        self.accept(self.boards_on_line(row.line, &row.cells));
    }

    fn accept(&mut self, boards: Vec<Found>) {
        self.seen.extend(boards.iter().map(|found| found.board));
        self.count += boards.len();
        self.found.extend(boards);
        if self.found.len() > MOST_BOARDS {
            self.found
                .drain(KEPT_AT_EACH_END..self.found.len() - KEPT_AT_EACH_END);
        }
    }

    fn boards_on_line(&self, line: u32, cells: &[Cell]) -> Vec<Found> {
        let mut boards: Vec<Found> = Vec::new();
        let mut from = 0;
        while from + TILES - 1 <= cells.len() {
            let readings = readings_on_line(cells, from);
            match self.choose(&readings, &boards, line) {
                Some((found, ends)) => {
                    boards.push(found);
                    from = ends[0];
                }
                None => from += 1,
            }
        }
        boards
    }

    fn boards_in_rows(&self, rows: &[Row; SIDE]) -> Vec<Found> {
        let mut boards = Vec::new();
        // Rows of two different boards have something more between them.
        if rows[1].line - rows[0].line != rows[2].line - rows[1].line {
            return boards;
        }
        let mut from = [0; SIDE];
        while let Some((found, ends)) =
            self.choose(&readings_in_rows(rows, from), &boards, rows[0].line)
        {
            boards.push(found);
            from = ends;
        }
        boards
    }

    /// The reading that fits a grid best, and of those the nearest to the boards before it.
    fn choose(
        &self,
        readings: &[Reading],
        beside: &[Found],
        line: u32,
    ) -> Option<(Found, [usize; SIDE])> {
        let least = readings.iter().map(|reading| reading.misfit).min()?;
        let mut fitting = readings.iter().filter(|reading| reading.misfit == least);
        let first = fitting.clone().next()?;
        let is_guess = fitting.clone().any(|other| other.board != first.board);
        let mut chosen = first;
        if is_guess {
            let previous = beside.last().or(self.found.last());
            let follows = |reading: &&Reading| {
                previous.is_some_and(|previous| previous.board.is_beside(reading.board))
            };
            chosen = (fitting.clone().find(follows))
                .or(fitting.find(|reading| self.is_near(reading.board)))
                .unwrap_or(first);
        }
        let found = Found {
            board: chosen.board,
            line,
            is_guess,
        };
        Some((found, chosen.ends))
    }

    fn is_near(&self, board: Board) -> bool {
        let mut is_near = self.seen.contains(&board);
        board.for_each_slide(|next| is_near = is_near || self.seen.contains(&next));
        is_near
    }
}
