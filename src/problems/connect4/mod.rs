//! Connect Four, on seven columns of six. x is MAX, and moves first.

mod bits;
mod solver;
#[cfg(test)]
mod tests;
mod text;

use serde::{Deserialize, Serialize};

use bits::{BOARD, Cells, DIRECTIONS};
pub use solver::Solver;
pub use text::MovesFault;

use crate::search::game::Player;

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;
pub const CELLS: usize = COLUMNS * ROWS;

/// The game's moves are packed at three bits each.
const MOVE_BITS: usize = 3;
const MOVES_PER_WORD: usize = CELLS / 2;

/// What an open line is worth with one, two and three discs in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineWeights(pub [u16; 3]);

impl Default for LineWeights {
    fn default() -> Self {
        Self([1, 4, 16])
    }
}

impl LineWeights {
    /// No weight may be higher than this, so that any e(P) stays far below a win.
    pub const HIGHEST: u16 = 1000;

    pub fn worth(self, lines: [u32; 3]) -> u32 {
        let products = lines.into_iter().zip(self.0);
        products
            .map(|(lines, weight)| lines * u32::from(weight))
            .sum()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// These cells hold the discs of the player to move.
    own: Cells,
    taken: Cells,
    /// The columns played are kept so that the position can be written down.
    moves: [u64; 2],
}

impl Position {
    pub fn discs(self) -> usize {
        self.taken.count_ones() as usize
    }

    pub fn mover(self) -> Player {
        Player::Max.after(self.discs())
    }

    fn cells_of(self, player: Player) -> Cells {
        if player == self.mover() {
            self.own
        } else {
            self.taken ^ self.own
        }
    }

    /// Returns the player whose disc is in this cell, if any. Row 0 is the lowest.
    pub fn disc(self, column: usize, row: usize) -> Option<Player> {
        let players = [Player::Max, Player::Min];
        players
            .into_iter()
            .find(|&player| self.cells_of(player) & bits::cell(column, row) != 0)
    }

    pub fn height(self, column: usize) -> usize {
        (self.taken & bits::column(column)).count_ones() as usize
    }

    /// The two ends of four in a row, as columns and rows. Only the last mover can have one.
    pub fn winning_line(self) -> Option<[[usize; 2]; 2]> {
        DIRECTIONS.into_iter().find_map(|step| {
            let firsts = bits::fours(self.taken ^ self.own, step);
            let first = firsts.trailing_zeros() as usize;
            (firsts != 0).then(|| [first, first + 3 * step].map(bits::place_of))
        })
    }

    pub fn winner(self) -> Option<Player> {
        self.winning_line().map(|_| self.mover().opponent())
    }

    /// Lists the columns that can be played. There are none once the game is over.
    pub fn free_columns(self) -> impl Iterator<Item = usize> {
        let playable = if self.winner().is_some() {
            0
        } else {
            bits::playable(self.taken)
        };
        (0..COLUMNS).filter(move |&column| playable & bits::column(column) != 0)
    }

    /// Drops the mover's disc into `column`, which must be free.
    #[must_use]
    pub fn play(mut self, column: usize) -> Self {
        let turn = self.discs();
        self.moves[turn / MOVES_PER_WORD] |= (column as u64) << (turn % MOVES_PER_WORD * MOVE_BITS);
        self.own ^= self.taken;
        self.taken |= bits::playable(self.taken) & bits::column(column);
        self
    }

    fn columns_played(self) -> impl Iterator<Item = usize> {
        (0..self.discs()).map(move |turn| {
            let word = self.moves[turn / MOVES_PER_WORD] >> (turn % MOVES_PER_WORD * MOVE_BITS);
            (word % (1 << MOVE_BITS)) as usize
        })
    }

    /// Counts in how many columns `player` could complete a line at once.
    pub fn threats(self, player: Player) -> usize {
        let completing = bits::completing(self.cells_of(player), self.taken);
        (completing & bits::playable(self.taken)).count_ones() as usize
    }

    /// The lines that the opponent has not spoiled, by whether `player` has one, two or three discs
    /// in them.
    pub fn open_lines(self, player: Player) -> [u32; 3] {
        let own = self.cells_of(player);
        let unspoiled = BOARD & !(self.taken ^ own);
        let mut lines = [0; 3];
        for step in DIRECTIONS {
            let open = bits::fours(unspoiled, step);
            // For each line's first cell, these add up its four cells in binary.
            let [a, b, c, d] = [0, 1, 2, 3].map(|place| own >> (place * step));
            let ones = a ^ b ^ c ^ d;
            let twos = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
            lines[0] += (open & ones & !twos).count_ones();
            lines[1] += (open & !ones & twos).count_ones();
            lines[2] += (open & ones & twos).count_ones();
        }
        lines
    }

    /// Returns a key that is the same for all orders of moves that lead to this board.
    pub fn key(self) -> u64 {
        self.own + self.taken
    }
}
