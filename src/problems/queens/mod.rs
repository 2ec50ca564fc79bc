//! N queens on an N×N board, none attacking another.

mod annealing;
mod backtracking;
mod count;
mod hill_climbing;
mod min_conflicts;
#[cfg(test)]
mod tests;
mod totals;
pub mod trace;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

pub use annealing::{Schedule, anneal, chance_of_taking};
pub use backtracking::{Lookahead, backtrack};
pub use count::{SolutionCounts, count_all, count_completions};
pub use hill_climbing::{best_moves, climb};
pub use min_conflicts::min_conflicts;
pub use totals::Totals;

use super::symmetry::Symmetry;
use crate::search::Problem;

const NO_QUEEN: u8 = u8::MAX;

/// A square's row counts from the top and its column from the left, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

impl Square {
    pub fn attacks(self, other: Self) -> bool {
        let down = self.row.abs_diff(other.row);
        let across = self.column.abs_diff(other.column);
        down == 0 || across == 0 || down == across
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueensFault {
    BadSize(String),
    TooLargeToCount(usize),
    OffTheBoard(Square),
    Clash(Square, Square),
    CannotList,
}

/// A placement is a board with at most one queen in each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", from = "Vec<u8>")]
pub struct Placement {
    size: u8,
    columns: [u8; Self::LARGEST],
}

impl From<Placement> for Vec<u8> {
    fn from(placement: Placement) -> Self {
        placement.columns[..placement.size()].into()
    }
}

impl From<Vec<u8>> for Placement {
    fn from(columns: Vec<u8>) -> Self {
        let mut placement = Self::empty(columns.len()).expect("it was a placement's own");
        placement.columns[..columns.len()].copy_from_slice(&columns);
        placement
    }
}

impl Placement {
    /// A board has at most this many columns, so that a row fits the bits of a `u64`.
    pub const LARGEST: usize = 64;
    /// Solutions are counted only up to this size. Each queen more takes about seven times as long.
    pub const LARGEST_COUNTED: usize = 20;

    pub fn empty(size: usize) -> Result<Self, QueensFault> {
        if !(1..=Self::LARGEST).contains(&size) {
            return Err(QueensFault::BadSize(size.to_string()));
        }
        Ok(Self {
            size: size as u8,
            columns: [NO_QUEEN; Self::LARGEST],
        })
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    pub fn column(&self, row: usize) -> Option<usize> {
        match self.columns[row] {
            NO_QUEEN => None,
            column => Some(column.into()),
        }
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        (0..self.size()).filter_map(|row| {
            let column = self.column(row)?;
            Some(Square { row, column })
        })
    }

    pub fn empty_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.size()).filter(|&row| self.columns[row] == NO_QUEEN)
    }

    #[must_use]
    pub fn with(mut self, queen: Square) -> Self {
        self.columns[queen.row] = queen.column as u8;
        self
    }

    #[must_use]
    pub fn without(mut self, row: usize) -> Self {
        self.columns[row] = NO_QUEEN;
        self
    }

    /// Returns the placement with a queen put at random in each empty row.
    #[must_use]
    pub fn scattered(self, rng: &mut impl Rng) -> Self {
        let mut placement = self;
        for row in self.empty_rows() {
            let column = rng.random_range(0..self.size());
            placement = placement.with(Square { row, column });
        }
        placement
    }

    /// What moving the queen of its row to `to` would do.
    pub fn shift(&self, to: Square) -> Shift {
        let from = Square {
            column: self.column(to.row).unwrap_or(to.column),
            ..to
        };
        Shift {
            to,
            before: self.attackers(from).count(),
            after: self.attackers(to).count(),
        }
    }

    /// The queens of other rows that attack `square`, from the top.
    pub fn attackers(&self, square: Square) -> impl Iterator<Item = Square> {
        self.queens()
            .filter(move |queen| queen.row != square.row && queen.attacks(square))
    }

    /// Each pair of queens that attack each other, once.
    pub fn clashes(&self) -> impl Iterator<Item = (Square, Square)> {
        self.queens().flat_map(|lower| {
            let above = self
                .attackers(lower)
                .take_while(move |upper| upper.row < lower.row);
            above.map(move |upper| (upper, lower))
        })
    }

    pub fn is_solution(&self) -> bool {
        self.empty_rows().next().is_none() && self.clashes().next().is_none()
    }

    /// One bit for each column of `row` that no queen of another row attacks.
    pub fn safe_columns(&self, row: usize) -> u64 {
        let mut safe = whole_row(self.size());
        for queen in self.queens().filter(|queen| queen.row != row) {
            let column = 1_u64 << queen.column;
            let distance = queen.row.abs_diff(row);
            let diagonals = (column << distance) | (column >> distance);
            safe &= !(column | diagonals);
        }
        safe
    }

    /// Turns or mirrors the placement. No two queens may share a column, which may become a row.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = self.size();
        let mut image = Self {
            size: self.size,
            columns: [NO_QUEEN; Self::LARGEST],
        };
        for queen in self.queens() {
            let cell = symmetry.apply(queen.row * size + queen.column, size);
            image.columns[cell / size] = (cell % size) as u8;
        }
        image
    }

    /// Returns one placement that stands for all that rotate or mirror into each other.
    #[must_use]
    pub fn family(&self) -> Self {
        Symmetry::all()
            .map(|symmetry| self.transformed(symmetry))
            .min()
            .unwrap_or(*self)
    }
}

/// One bit for each column of a board of this size.
fn whole_row(size: usize) -> u64 {
    u64::MAX >> (Placement::LARGEST - size)
}

/// A move of a queen within her row. The counts are of the queens that attack her.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shift {
    pub to: Square,
    pub before: usize,
    pub after: usize,
}

impl Shift {
    /// Returns by how much the move raises the number of attacking pairs.
    pub fn rise(self) -> isize {
        self.after.cast_signed() - self.before.cast_signed()
    }
}

/// One step of a search for queens, other than breadth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The search starts from the given queens.
    Begin,
    Place(Square),
    /// The square is attacked by the queen of another row.
    Reject {
        square: Square,
        by_row: usize,
    },
    /// Forward checking finds that this row has no safe square left.
    WipeOut {
        row: usize,
    },
    /// The newest queen is taken back.
    Lift(Square),
    Solve,
    /// A local search puts a queen in every row, and again whenever it starts afresh.
    Scatter(Placement),
    Repair(Shift),
    /// Annealing has drawn this move, and does not take it.
    Refuse(Shift),
    /// Hill climbing has no move left, or annealing has grown cold.
    Stuck,
}

/// Partial placements as a state space: a move fills the first empty row, on a safe square.
pub struct Placements(pub Placement);

impl Problem for Placements {
    type State = Placement;

    fn start(&self) -> Placement {
        self.0
    }

    fn is_goal(&self, placement: Placement) -> bool {
        placement.empty_rows().next().is_none()
    }

    fn successors(
        &self,
        placement: Placement,
        _parent: Option<Placement>,
        mut visit: impl FnMut(Placement, f64),
    ) {
        let Some(row) = placement.empty_rows().next() else {
            return;
        };
        let safe = placement.safe_columns(row);
        for column in 0..placement.size() {
            if safe & (1 << column) != 0 {
                visit(placement.with(Square { row, column }), 1.0);
            }
        }
    }
}
