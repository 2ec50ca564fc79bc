//! The exact score of a position: alpha-beta to the end of the game, in its negamax form.
//!
//! A score is for the player to move. It is 0 for a draw, and otherwise 22 less the winner's discs
//! at the end, negative for the loser. So what is good for one side is the negative for the other.

use std::cmp::Reverse;

use super::{
    CELLS, COLUMNS, Position,
    bits::{self, Cells},
};
use crate::search::{Halt, progress::Progress};

/// The columns are tried from the middle outwards, since the middle ones lie on the most lines.
const FROM_THE_MIDDLE: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];
/// The table's size is a prime, so that keys spread over it. The table fills 16 MB.
const TABLE_SIZE: usize = 1_048_573;

/// What is known of one board's score.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    least: i8,
    most: i8,
}

#[derive(Clone, Copy)]
struct Board {
    own: Cells,
    taken: Cells,
    discs: i8,
}

impl Board {
    fn play(self, cell: Cells) -> Self {
        Self {
            own: self.own ^ self.taken,
            taken: self.taken | cell,
            discs: self.discs + 1,
        }
    }

    /// The score of winning with the move that is this many moves from now. The next is 1.
    fn win_in(self, moves: i8) -> i8 {
        let winners_discs = (self.discs + moves + 1) / 2;
        (Solver::WIN_WITH_NO_DISCS - winners_discs).max(0)
    }

    /// The cells to play that do not let the opponent win at once.
    fn safe_moves(self) -> Cells {
        let playable = bits::playable(self.taken);
        let dangers = bits::completing(self.own ^ self.taken, self.taken);
        let moves = match (playable & dangers).count_ones() {
            0 => playable,
            1 => playable & dangers,
            _ => return 0,
        };
        // A disc beneath such a cell would hand it over.
        moves & !(dangers >> 1)
    }
}

/// A solver finds exact scores. What it learns of one position helps with the next.
pub struct Solver {
    table: Vec<Entry>,
    visited: u64,
    most_nodes: u64,
}

impl Solver {
    pub const WIN_WITH_NO_DISCS: i8 = 22;
    pub const USUAL_LIMIT: u64 = 50_000_000;

    /// Makes a solver that gives up on a position after visiting `most_nodes` nodes.
    pub fn new(most_nodes: u64) -> Self {
        let empty = Entry {
            key: u64::MAX,
            least: 0,
            most: 0,
        };
        Self {
            table: vec![empty; TABLE_SIZE],
            visited: 0,
            most_nodes,
        }
    }

    pub fn score(&mut self, position: Position, progress: &Progress) -> Result<i8, Halt> {
        let board = Board {
            own: position.own,
            taken: position.taken,
            discs: position.discs() as i8,
        };
        if position.winner().is_some() {
            return Ok(-board.win_in(0));
        }
        if bits::completing(board.own, board.taken) & bits::playable(board.taken) != 0 {
            return Ok(board.win_in(1));
        }
        self.visited = 0;
        // Asking only "more than this, or not?" cuts the most, so the range is narrowed by such
        // questions. Those far from 0 are answered soonest.
        let mut least = -board.win_in(2);
        let mut most = board.win_in(3);
        while least < most {
            let middle = least + (most - least) / 2;
            let guess = if middle <= 0 {
                middle.min(least / 2)
            } else {
                middle.max(most / 2)
            };
            let score = self.bound(board, guess, progress)?;
            if score > guess {
                least = score;
            } else {
                most = score;
            }
        }
        Ok(least)
    }

    /// A lower bound of the score that is above `guess`, or else an upper bound that is not. The
    /// player to move cannot win at once.
    fn bound(&mut self, board: Board, guess: i8, progress: &Progress) -> Result<i8, Halt> {
        self.visited += 1;
        if self.visited > self.most_nodes {
            return Err(Halt::NodeLimit(self.most_nodes));
        }
        progress.check()?;
        let safe = board.safe_moves();
        if safe == 0 {
            return Ok(-board.win_in(2));
        }
        if board.discs as usize >= CELLS - 2 {
            return Ok(0);
        }

        let key = board.own + board.taken;
        let place = (key % TABLE_SIZE as u64) as usize;
        let mut entry = self.table[place];
        if entry.key != key {
            entry = Entry {
                key,
                least: -board.win_in(4),
                most: board.win_in(3),
            };
        }
        if entry.least > guess {
            return Ok(entry.least);
        }
        if entry.most <= guess {
            return Ok(entry.most);
        }

        let mut best = entry.least;
        for cell in in_order(board, safe) {
            best = best.max(-self.bound(board.play(cell), -guess - 1, progress)?);
            if best > guess {
                break;
            }
        }
        if best > guess {
            entry.least = best;
        } else {
            entry.most = best;
        }
        self.table[place] = entry;
        Ok(best)
    }
}

/// Orders the moves so that those which leave the most ways to complete a line come first.
fn in_order(board: Board, moves: Cells) -> impl Iterator<Item = Cells> {
    let mut ranked = FROM_THE_MIDDLE.map(|column| {
        let cell = moves & bits::column(column);
        let ways = if cell == 0 {
            0
        } else {
            bits::completing(board.own | cell, board.taken).count_ones()
        };
        (cell, ways)
    });
    ranked.sort_by_key(|&(_, ways)| Reverse(ways));
    ranked
        .into_iter()
        .map(|(cell, _)| cell)
        .filter(|&cell| cell != 0)
}
