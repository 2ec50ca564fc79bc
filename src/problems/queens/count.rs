//! Counting solutions with bit sets, on all cores.
//!
//! Each edge of the board holds one queen, which is some way from each of that edge's two corners: eight distances,
//! which the eight symmetries permute. So it is enough to search the solutions whose top queen's distance from the
//! left is the least of the eight, and to weigh each by how many of its images are searched too.

use rayon::prelude::*;

use super::Placement;
use crate::search::{Halt, progress::Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub total: u64,
    /// Up to rotation and reflection.
    pub distinct: u64,
}

type Rows = [u64; Placement::LARGEST];

/// A search is split into tasks until this many rows are left, which take a few milliseconds: Stop waits for no more.
const ROWS_PER_TASK: usize = 12;
/// Rows are filled until there are this many tasks to deal out to the cores. A task takes 1.5 kB.
const ENOUGH_TASKS: usize = 256;
/// Every number of images from 1 to 8 divides it.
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
    fn new(size: usize, allowed: impl Fn(usize) -> u64, due: impl Fn(usize) -> u64) -> Self {
        let allowed = std::array::from_fn(|row| if row < size { allowed(row) } else { 0 });
        let due = std::array::from_fn(due);
        Self {
            size,
            allowed,
            due,
            queens: [0; _],
            row: 0,
            attacks: Attacks::default(),
        }
    }

    /// The tasks with one more row filled.
    fn split(&self) -> impl Iterator<Item = Self> {
        let free = self.allowed[self.row] & !self.attacks.all();
        (0..self.size)
            .map(|column| 1 << column)
            .filter(move |queen| free & queen != 0)
            .map(|queen| {
                let mut task = Self {
                    row: self.row + 1,
                    attacks: self.attacks.after(queen),
                    ..self.clone()
                };
                task.queens[self.row] = queen;
                task
            })
    }

    fn run(mut self, progress: &Progress, found: &mut impl FnMut(&[u64])) -> Result<(), Halt> {
        progress.check()?;
        if self.size - self.row > ROWS_PER_TASK {
            return self.split().try_for_each(|task| task.run(progress, found));
        }
        self.fill(
            self.row,
            self.allowed[self.row] & !self.attacks.all(),
            self.attacks,
            found,
        );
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
            let queen = free & free.wrapping_neg();
            free ^= queen;
            self.queens[row] = queen;
            if row + 1 == self.size {
                return found(&self.queens[..self.size]);
            }
            // Most placements leave the next row no square, so looking first saves most of the calls.
            let attacks = attacks.after(queen);
            let next_free = self.allowed[row + 1] & !attacks.all();
            if next_free != 0 && self.due[row] & !attacks.columns == 0 {
                self.fill(row + 1, next_free, attacks, found);
            }
        }
    }
}

/// The sums of what `weigh` says of each solution.
fn sum_over(
    mut tasks: Vec<Task>,
    progress: &Progress,
    weigh: impl Fn(&[u64]) -> [u64; 2] + Sync,
) -> Result<[u64; 2], Halt> {
    while tasks.len() < ENOUGH_TASKS && tasks.first().is_some_and(|task| task.row + 1 < task.size) {
        tasks = tasks.iter().flat_map(Task::split).collect();
    }
    progress.begin(tasks.len() as u64);
    let add = |a: [u64; 2], b: [u64; 2]| [a[0] + b[0], a[1] + b[1]];
    let sums = tasks.into_par_iter().map(|task| {
        let mut sum = [0, 0];
        task.run(progress, &mut |queens| sum = add(sum, weigh(queens)))?;
        progress.advance(1).map(|()| sum)
    });
    sums.try_reduce(|| [0, 0], |a, b| Ok(add(a, b)))
}

pub fn count_all(size: usize, progress: &Progress) -> Result<Census, Halt> {
    let last = size - 1;
    let whole_row = u64::MAX >> (Placement::LARGEST - size);
    let sides = 1 | 1 << last;
    let task = |least: usize| {
        let allowed = |row: usize| match row {
            0 => 1 << least,
            _ if row == last => {
                whole_row >> (2 * least) << least & if least > 0 { !sides } else { whole_row }
            }
            _ if row < least || row > last - least => whole_row & !sides,
            _ => whole_row,
        };
        Task::new(
            size,
            allowed,
            |row| if row == last - least { sides } else { 0 },
        )
    };
    let [total, distinct] = sum_over((0..=last / 2).map(task).collect(), progress, weigh)?;
    Ok(Census {
        total: total / WHOLE,
        distinct: distinct / WHOLE,
    })
}

/// What one solution adds to the total and to the distinct solutions, in parts of [`WHOLE`].
fn weigh(queens: &[u64]) -> [u64; 2] {
    let last = queens.len() - 1;
    let column = |row: usize| queens[row].trailing_zeros() as usize;
    let row = |column: usize| {
        queens
            .iter()
            .position(|&queen| queen == 1 << column)
            .unwrap_or(0)
    };
    let on_edges = [column(0), column(last), row(0), row(last)];
    let searched_images = on_edges
        .iter()
        .flat_map(|&at| [at, last - at])
        .filter(|&at| at == column(0))
        .count() as u64;
    // How many symmetries leave it as it is. With two queens or more, no mirror can.
    let own_symmetries = match last {
        0 => 8,
        _ if !(0..=last).all(|at| column(last - at) == last - column(at)) => 1,
        _ if !(0..=last).all(|at| column(column(at)) == last - at) => 2,
        _ => 4,
    };
    [
        8 * WHOLE / searched_images,
        own_symmetries * WHOLE / searched_images,
    ]
}

/// How many solutions hold all the queens of `given`.
pub fn count_completions(given: &Placement, progress: &Progress) -> Result<u64, Halt> {
    let allowed =
        |row| given.safe_columns(row) & given.column(row).map_or(u64::MAX, |column| 1 << column);
    Ok(sum_over(
        vec![Task::new(given.size(), allowed, |_| 0)],
        progress,
        |_| [1, 0],
    )?[0])
}
