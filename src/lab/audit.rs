//! Holds a heuristic against the true distance of every board that can reach the goal.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    language::{
        Error, Language, error_of,
        numbers::{count, number, number_beside},
        t,
    },
    problems::puzzle::{Board, Distances, Heuristic},
    search::{Halt, guarantee::Quality, is_less, progress::Progress},
    setup::tables,
};

/// How many heights of h a plot can tell apart.
const PLOT_LEVELS: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overestimate {
    pub board: Board,
    pub h: f64,
    pub true_cost: u8,
}

/// A move along which h falls by more than 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inconsistency {
    pub from: Board,
    pub h_before: f64,
    pub to: Board,
    pub h_after: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Audit {
    pub boards: usize,
    pub overestimates: usize,
    /// Of all such boards, the nearest to the goal, which is the easiest to check by hand.
    pub counterexample: Option<Overestimate>,
    pub inconsistency: Option<Inconsistency>,
    pub mean: f64,
    pub true_mean: f64,
    /// The mean h at each true distance.
    pub mean_by_distance: Vec<f64>,
    /// The pairs (h*, h) that occur, thinned to what a plot can tell apart.
    pub spread: Vec<[f64; 2]>,
}

impl Audit {
    pub fn is_possible(goal: Board) -> bool {
        goal.side() <= tables::LARGEST_SMALL_SIDE
    }

    pub(super) fn check_possible(goal: Board) -> Result<(), Error> {
        if Self::is_possible(goal) {
            Ok(())
        } else {
            Err(error_of!("audit-too-large", side = goal.side()))
        }
    }

    pub fn of(goal: Board, heuristic: &Heuristic, progress: &Progress) -> Result<Self, Error> {
        Self::check_possible(goal)?;
        let distances = tables::distances(goal);
        let boards = distances.boards();
        let estimates = estimate_all(boards, goal, heuristic, progress)?;
        let mut audit = Self {
            boards: boards.len(),
            overestimates: 0,
            counterexample: None,
            inconsistency: first_inconsistency(boards, &estimates),
            mean: mean(&estimates),
            true_mean: true_mean(&distances),
            mean_by_distance: Vec::new(),
            spread: Vec::new(),
        };

        let highest = estimates.iter().copied().fold(1.0, f64::max);
        let level_height = highest / PLOT_LEVELS;
        // The boards, and so their estimates, come in order of distance.
        let mut first = 0;
        for distance in 0..=distances.greatest() {
            let layer = distances.at_depth(distance);
            let end = first + layer.len();
            audit.add_layer(distance, layer, &estimates[first..end], level_height);
            first = end;
        }
        Ok(audit)
    }

    /// Takes in the boards at one true distance, with their estimates.
    fn add_layer(&mut self, true_cost: u8, boards: &[Board], estimates: &[f64], level_height: f64) {
        let distance = f64::from(true_cost);
        let mut plotted = BTreeSet::new();
        for (&board, &h) in boards.iter().zip(estimates) {
            let is_too_high = is_less(distance, h);
            if is_too_high {
                self.overestimates += 1;
                if self.counterexample.is_none() {
                    self.counterexample = Some(Overestimate {
                        board,
                        h,
                        true_cost,
                    });
                }
            }
            let level = (h / level_height) as u32;
            let is_new_dot = plotted.insert((level, is_too_high));
            if is_new_dot {
                self.spread.push([distance, h]);
            }
        }
        self.mean_by_distance.push(mean(estimates));
    }

    pub fn quality(&self) -> Quality {
        if self.counterexample.is_some() {
            Quality::Overestimates
        } else if self.inconsistency.is_some() {
            Quality::Admissible
        } else {
            Quality::Consistent
        }
    }

    /// Admissibility, consistency and the mean, a sentence each.
    pub fn verdict(&self, l: Language) -> [String; 3] {
        let mean = number(self.mean);
        let truth = number(self.true_mean);
        [
            self.admissibility(l),
            self.consistency(l),
            t!(l, "audit-mean", mean, truth),
        ]
    }

    fn admissibility(&self, l: Language) -> String {
        let boards = count(self.boards);
        let Some(example) = self.counterexample else {
            return t!(l, "audit-admissible", boards);
        };
        t!(
            l,
            "audit-overestimates",
            found = count(self.overestimates),
            boards,
            board = example.board.rows("/"),
            h = number_beside(example.h, example.true_cost.into()),
            cost = example.true_cost
        )
    }

    fn consistency(&self, l: Language) -> String {
        let Some(example) = self.inconsistency else {
            return t!(l, "audit-consistent");
        };
        t!(
            l,
            "audit-inconsistent",
            from = example.from.rows("/"),
            high = number_beside(example.h_before, example.h_after + 1.0),
            to = example.to.rows("/"),
            low = number_beside(example.h_after, example.h_before - 1.0)
        )
    }
}

/// h of each board, worked out on all cores.
fn estimate_all(
    boards: &[Board],
    goal: Board,
    heuristic: &Heuristic,
    progress: &Progress,
) -> Result<Vec<f64>, Error> {
    let estimator = tables::estimator(goal, heuristic, progress)?;
    let estimate = |&board: &Board| {
        progress.check()?;
        Ok(estimator.estimate(board))
    };
    let estimates: Result<Vec<f64>, Halt> = boards.par_iter().map(estimate).collect();
    let estimates = estimates?;
    if estimator.bad_value().is_some() {
        // Again in order, so that the board named is the nearest, not whichever a thread met first.
        let estimator = tables::estimator(goal, heuristic, progress)?;
        for &board in boards {
            estimator.estimate(board);
            if let Some(bad_value) = estimator.bad_value() {
                return Err(bad_value.into());
            }
        }
    }
    Ok(estimates)
}

fn first_inconsistency(boards: &[Board], estimates: &[f64]) -> Option<Inconsistency> {
    let pairs = boards.iter().copied().zip(estimates.iter().copied());
    let h: FxHashMap<Board, f64> = pairs.collect();
    boards
        .par_iter()
        .find_map_first(|&board| inconsistency_from(board, &h))
}

fn inconsistency_from(from: Board, h: &FxHashMap<Board, f64>) -> Option<Inconsistency> {
    let h_before = h[&from];
    for to in from.slides() {
        let h_after = h[&to];
        if is_less(h_after + 1.0, h_before) {
            return Some(Inconsistency {
                from,
                h_before,
                to,
                h_after,
            });
        }
    }
    None
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn true_mean(distances: &Distances) -> f64 {
    let mut sum = 0;
    for distance in 0..=distances.greatest() {
        sum += usize::from(distance) * distances.at_depth(distance).len();
    }
    sum as f64 / distances.boards().len() as f64
}
