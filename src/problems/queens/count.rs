//! Counting solutions with bit sets, on all cores.
//!
//! Each edge of the board holds one queen, which is some way from each of that edge's two corners:
//! eight distances, which the eight symmetries permute. So it is enough to search the solutions
//! whose top queen's distance from the left is the least of the eight, and to weigh each by how
//! many of its images are searched too.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Placement, whole_row};
use crate::search::{Halt, progress::Progress};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolutionCounts {
    pub total: u64,
    /// This counts as one the solutions that rotate or mirror into each other.
    pub distinct: u64,
}

impl SolutionCounts {
    fn plus(self, other: Self) -> Self {
        Self {
            total: self.total + other.total,
            distinct: self.distinct + other.distinct,
        }
    }
}

/// For each row, a set of columns with one bit each.
type Rows = [u64; Placement::LARGEST];

/// A search is split into tasks until this many rows are left, which take a few milliseconds: Stop
/// waits for no more.
const ROWS_PER_TASK: usize = 12;
/// Rows are filled until there are this many tasks to deal out to the cores. A task takes 1.5 kB.
const ENOUGH_TASKS: usize = 256;
const SYMMETRIES: u64 = 8;
/// A solution is weighed in this many parts, since every number of images from 1 to 8 divides it.
const WHOLE: u64 = 840;

/// The columns of the next row that are attacked from above: straight, and along either diagonal.
#[derive(Clone, Copy, Default)]
struct Attacks {
    columns: u64,
    falling: u64,
    rising: u64,
}

impl Attacks {
    #[inline]
    fn after(self, queen: u64) -> Self {
        Self {
            columns: self.columns | queen,
            falling: (self.falling | queen) << 1,
            rising: (self.rising | queen) >> 1,
        }
    }

    #[inline]
    fn all(self) -> u64 {
        self.columns | self.falling | self.rising
    }
}

#[derive(Clone)]
struct Task {
    size: usize,
    /// For each row, the columns that it may use.
    allowed: Rows,
    /// For each row, the columns that must be taken once it is filled.
    due: Rows,
    /// Each row's queen, as one bit.
    queens: Rows,
    row: usize,
    attacks: Attacks,
}

impl Task {
    /// Makes a task in which nothing is placed, allowed or due.
    fn new(size: usize) -> Self {
        Self {
            size,
            allowed: [0; _],
            due: [0; _],
            queens: [0; _],
            row: 0,
            attacks: Attacks::default(),
        }
    }

    /// The solutions whose top queen is `margin` columns from the left, and in which no queen on an
    /// edge is nearer than that to a corner.
    fn with_margin(size: usize, margin: usize) -> Self {
        let last = size - 1;
        let outer_columns = 1 | (1 << last);
        let mut task = Self::new(size);
        for row in 0..size {
            task.allowed[row] = whole_row(size);
            if row < margin || row > last - margin {
                task.allowed[row] &= !outer_columns;
            }
        }
        // The bottom row may not use the `margin` columns at either end.
        task.allowed[last] = whole_row(size - 2 * margin) << margin;
        task.allowed[0] = 1 << margin;
        task.due[last - margin] = outer_columns;
        task
    }

    /// The columns that the next row's queen may take.
    fn free(&self) -> u64 {
        self.allowed[self.row] & !self.attacks.all()
    }

    /// The tasks with one more row filled.
    fn split(&self) -> Vec<Self> {
        let mut tasks = Vec::new();
        for column in 0..self.size {
            let queen = 1 << column;
            if self.free() & queen != 0 {
                let mut task = self.clone();
                task.queens[self.row] = queen;
                task.row += 1;
                task.attacks = self.attacks.after(queen);
                tasks.push(task);
            }
        }
        tasks
    }

    fn run(mut self, progress: &Progress, found: &mut impl FnMut(&[u64])) -> Result<(), Halt> {
        progress.check()?;
        if self.size - self.row > ROWS_PER_TASK {
            for task in self.split() {
                task.run(progress, found)?;
            }
        } else {
            self.fill(self.row, self.free(), self.attacks, found);
        }
        Ok(())
    }

    fn fill(
        &mut self,
        row: usize,
        mut free: u64,
        attacks: Attacks,
        found: &mut impl FnMut(&[u64]),
    ) {
        while free != 0 {
            // This picks the lowest bit that is set.
            let queen = free & free.wrapping_neg();
            free ^= queen;
            self.queens[row] = queen;
            if row + 1 == self.size {
                return found(&self.queens[..self.size]);
            }
            // Most placements leave the next row no square, so looking first saves most of the
            // calls.
            let attacks = attacks.after(queen);
            let next_free = self.allowed[row + 1] & !attacks.all();
            let overdue = self.due[row] & !attacks.columns;
            if next_free != 0 && overdue == 0 {
                self.fill(row + 1, next_free, attacks, found);
            }
        }
    }
}

/// The sums of what `weigh` says of each solution.
fn sum_over(
    mut tasks: Vec<Task>,
    progress: &Progress,
    weigh: impl Fn(&[u64]) -> SolutionCounts + Sync,
) -> Result<SolutionCounts, Halt> {
    while tasks.len() < ENOUGH_TASKS && tasks.first().is_some_and(|task| task.row + 1 < task.size) {
        tasks = tasks.iter().flat_map(Task::split).collect();
    }
    progress.begin(tasks.len() as u64);
    let sums = tasks.into_par_iter().map(|task| {
        let mut sum = SolutionCounts::default();
        task.run(progress, &mut |queens| sum = sum.plus(weigh(queens)))?;
        progress.advance(1)?;
        Ok(sum)
    });
    sums.try_reduce(SolutionCounts::default, |a, b| Ok(a.plus(b)))
}

pub fn count_all(size: usize, progress: &Progress) -> Result<SolutionCounts, Halt> {
    let tasks = (0..size.div_ceil(2)).map(|margin| Task::with_margin(size, margin));
    let parts = sum_over(tasks.collect(), progress, weigh)?;
    Ok(SolutionCounts {
        total: parts.total / WHOLE,
        distinct: parts.distinct / WHOLE,
    })
}

/// What one solution adds to the total and to the distinct solutions, in parts of [`WHOLE`].
fn weigh(queens: &[u64]) -> SolutionCounts {
    let last = queens.len() - 1;
    let column_in = |row: usize| queens[row].trailing_zeros() as usize;
    let row_in = |column: usize| {
        (0..=last)
            .find(|&row| column_in(row) == column)
            .unwrap_or(0)
    };
    let margin = column_in(0);
    let mut searched_images = 0;
    for on_edge in [column_in(0), column_in(last), row_in(0), row_in(last)] {
        for distance in [on_edge, last - on_edge] {
            if distance == margin {
                searched_images += 1;
            }
        }
    }
    SolutionCounts {
        total: SYMMETRIES * WHOLE / searched_images,
        distinct: own_symmetries(queens) * WHOLE / searched_images,
    }
}

/// How many symmetries leave a solution as it is. With two queens or more, no mirror can.
fn own_symmetries(queens: &[u64]) -> u64 {
    let last = queens.len() - 1;
    if last == 0 {
        return SYMMETRIES;
    }
    let column_in = |row: usize| queens[row].trailing_zeros() as usize;
    let survives_half_turn = (0..=last).all(|row| column_in(last - row) == last - column_in(row));
    if !survives_half_turn {
        return 1;
    }
    let survives_quarter_turn = (0..=last).all(|row| column_in(column_in(row)) == last - row);
    if survives_quarter_turn { 4 } else { 2 }
}

/// How many solutions hold all the queens of `given`.
pub fn count_completions(given: &Placement, progress: &Progress) -> Result<u64, Halt> {
    let mut task = Task::new(given.size());
    for row in 0..given.size() {
        task.allowed[row] = given.safe_columns(row);
        if let Some(column) = given.column(row) {
            task.allowed[row] &= 1 << column;
        }
    }
    let one = SolutionCounts {
        total: 1,
        distinct: 0,
    };
    let census = sum_over(vec![task], progress, |_| one)?;
    Ok(census.total)
}
