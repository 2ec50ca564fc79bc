//! A heuristic made ready for one goal. None of them counts the blank.

use std::sync::{Arc, OnceLock};

use strum::VariantArray;

use super::{
    Board, Distances, Formula, Heuristic, Named, PatternDb, formula::TileFacts,
    pattern_db::PatternLookup,
};
use crate::search::TOLERANCE;

/// The tables have room for any five-bit tile or cell, which spares the bounds checks.
const SLOTS: usize = 32;
/// The cells of a 3×3 board's rim, clockwise.
const RIM: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
const CENTRE: usize = 4;

/// The large tables that some heuristics read.
#[derive(Clone, Default)]
pub struct Tables {
    pub distances: Option<Arc<Distances>>,
    pub patterns: Option<Arc<PatternDb>>,
}

/// A board on which a formula gives no usable estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadValue {
    pub board: Board,
    pub value: f64,
}

impl BadValue {
    /// No estimate may be higher than this, which keeps f finite under any weights.
    pub const HIGHEST: f64 = 1e12;
}

pub struct Estimator {
    goal: Board,
    heuristic: Heuristic,
    /// For each tile, the row and column of its home.
    homes: [(u8, u8); SLOTS],
    /// For each cell and tile, the moves to its home on an empty board. 0 for the blank.
    steps_home: [[u8; SLOTS]; SLOTS],
    distances: Option<Arc<Distances>>,
    patterns: Option<PatternLookup>,
    first_bad_value: OnceLock<BadValue>,
}

impl Estimator {
    /// Prepares `heuristic`. Its names must suit `goal`, and any table they read be in `tables`.
    pub fn new(goal: Board, heuristic: Heuristic, tables: Tables) -> Self {
        let side = goal.side();
        let mut homes = [(0, 0); SLOTS];
        let mut steps_home = [[0; SLOTS]; SLOTS];
        for (home, tile) in goal.placed_tiles() {
            let tile = usize::from(tile);
            homes[tile] = ((home / side) as u8, (home % side) as u8);
            for (cell, steps) in steps_home[..goal.cells()].iter_mut().enumerate() {
                let down = (cell / side).abs_diff(home / side);
                let across = (cell % side).abs_diff(home % side);
                steps[tile] = (down + across) as u8;
            }
        }
        let patterns = tables
            .patterns
            .map(|database| PatternLookup::new(database, goal));
        Self {
            goal,
            heuristic,
            homes,
            steps_home,
            distances: tables.distances,
            patterns,
            first_bad_value: OnceLock::new(),
        }
    }

    #[inline]
    pub fn goal(&self) -> Board {
        self.goal
    }

    pub fn heuristic(&self) -> &Heuristic {
        &self.heuristic
    }

    /// Returns h of `board`. A formula's bad value counts as 0; [`Estimator::bad_value`] keeps it.
    #[inline]
    pub fn estimate(&self, board: Board) -> f64 {
        match &self.heuristic {
            // Manhattan distance, the usual h, is worked out in the search's own loop. The whole
            // choice of heuristics would be too long for that.
            Heuristic::Named(Named::Manhattan) => f64::from(self.manhattan(board)),
            Heuristic::Named(name) => self.named(*name, board),
            Heuristic::Formula(formula) => self.evaluate(formula, board),
        }
    }

    fn evaluate(&self, formula: &Formula, board: Board) -> f64 {
        let mut named = [0.0; Named::VARIANTS.len()];
        for &name in formula.names() {
            named[name as usize] = self.named(name, board);
        }
        let tiles = board
            .placed_tiles()
            .map(|(cell, tile)| self.facts(cell, tile));
        let value = formula.value(&named, &tiles);
        if !(-TOLERANCE..=BadValue::HIGHEST).contains(&value) {
            self.first_bad_value
                .get_or_init(|| BadValue { board, value });
            return 0.0;
        }
        // Terms that cancel leave a rounding error. It must not make h negative, or too high at the
        // goal.
        let is_rounding_error = value <= 0.0 || (value <= TOLERANCE && board == self.goal);
        if is_rounding_error { 0.0 } else { value }
    }

    pub fn bad_value(&self) -> Option<BadValue> {
        self.first_bad_value.get().copied()
    }

    #[inline]
    pub fn named(&self, name: Named, board: Board) -> f64 {
        match name {
            Named::Zero => 0.0,
            Named::Misplaced => f64::from(self.misplaced(board)),
            Named::Euclidean => board
                .placed_tiles()
                .map(|(cell, tile)| self.straight_line(cell, tile))
                .sum(),
            Named::Manhattan => f64::from(self.manhattan(board)),
            Named::LinearConflict => {
                f64::from(self.manhattan(board) + 2 * self.tiles_in_conflict(board))
            }
            Named::Inversions => f64::from(self.inversions(board)),
            Named::Nilsson => f64::from(self.manhattan(board) + 3 * self.sequence_score(board)),
            Named::PatternDb => match &self.patterns {
                Some(patterns) => f64::from(patterns.estimate(board)),
                None => 0.0,
            },
            Named::Exact => match &self.distances {
                // From a board that cannot reach the goal, any finite estimate is as good as
                // another.
                Some(distances) => f64::from(distances.of(board).unwrap_or(0)),
                None => 0.0,
            },
        }
    }

    #[inline]
    fn misplaced(&self, board: Board) -> u32 {
        board.fold_cells(0, |sum, cell, tile| {
            sum + u32::from(self.steps_home[cell][tile] > 0)
        })
    }

    #[inline]
    pub fn manhattan(&self, board: Board) -> u32 {
        board.fold_cells(0, |sum, cell, tile| {
            sum + u32::from(self.steps_home[cell][tile])
        })
    }

    pub fn steps_home(&self, cell: usize, tile: u8) -> u8 {
        self.steps_home[cell][usize::from(tile)]
    }

    /// Returns what one tile adds to a formula, if that is just a sum over the tiles.
    pub fn share_in(&self, formula: &Formula, cell: usize, tile: u8) -> Option<f64> {
        formula.share_of(self.facts(cell, tile))
    }

    pub fn straight_line(&self, cell: usize, tile: u8) -> f64 {
        let TileFacts { dx, dy, .. } = self.facts(cell, tile);
        (dx * dx + dy * dy).sqrt()
    }

    fn facts(&self, cell: usize, tile: u8) -> TileFacts {
        let side = self.goal.side() as u8;
        let cell = cell as u8;
        let (row, column) = self.homes[usize::from(tile)];
        TileFacts {
            dx: (cell % side).abs_diff(column).into(),
            dy: (cell / side).abs_diff(row).into(),
            tile: tile.into(),
        }
    }

    /// The fewest tiles that must leave their home row or column so that the others can pass, over
    /// all lines.
    pub fn tiles_in_conflict(&self, board: Board) -> u32 {
        let side = board.side();
        let mut rows = [Line::default(); *Board::SIDES.end()];
        let mut columns = rows;
        let mut tiles = board.tiles();
        for (y, row) in rows[..side].iter_mut().enumerate() {
            for (x, tile) in (0..side).zip(&mut tiles) {
                if tile == 0 {
                    continue;
                }
                let (home_row, home_column) = self.homes[usize::from(tile)];
                if usize::from(home_row) == y {
                    row.add(home_column);
                }
                if usize::from(home_column) == x {
                    columns[x].add(home_row);
                }
            }
        }
        let lines = rows.iter().chain(&columns);
        lines.map(|line| u32::from(line.must_leave)).sum()
    }

    /// The pairs of tiles that stand, row by row, in the opposite order to the goal's.
    fn inversions(&self, board: Board) -> u32 {
        let mut homes_passed = 0_u32;
        let mut pairs = 0;
        for (_, tile) in board.placed_tiles() {
            let (row, column) = self.homes[usize::from(tile)];
            let home = usize::from(row) * board.side() + usize::from(column);
            pairs += (homes_passed >> home).count_ones();
            homes_passed |= 1 << home;
        }
        pairs
    }

    /// Scores 1 for a tile in the centre, and 2 for each rim tile not followed clockwise by its
    /// successor in the goal.
    pub fn sequence_score(&self, board: Board) -> u32 {
        let wanted = rim_pairs(self.goal);
        let mut score = u32::from(board.tile(CENTRE) != 0);
        for (tile, follower) in rim_pairs(board) {
            if tile != 0 && !wanted.contains(&(tile, follower)) {
                score += 2;
            }
        }
        score
    }
}

/// What stands in each cell of the rim, with what follows it clockwise.
fn rim_pairs(board: Board) -> [(u8, u8); RIM.len()] {
    std::array::from_fn(|at| {
        let next = (at + 1) % RIM.len();
        (board.tile(RIM[at]), board.tile(RIM[next]))
    })
}

/// The tiles at home in one row or column. Those that may stay are a longest rising subsequence of
/// their homes.
#[derive(Clone, Copy, Default)]
struct Line {
    /// One bit for each length of rising subsequence: the lowest home that ends one of that length.
    endings: u8,
    must_leave: u8,
}

impl Line {
    #[inline]
    fn add(&mut self, home: u8) {
        // Patience sorting: the tile takes the place of the next higher ending, or lengthens the
        // subsequence.
        let higher = self.endings & (u8::MAX << home);
        self.must_leave += u8::from(higher != 0);
        let lowest_of_those = higher & higher.wrapping_neg();
        self.endings &= !lowest_of_those;
        self.endings |= 1 << home;
    }
}
