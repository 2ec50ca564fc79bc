//! Holds a heuristic against the true distance of every board that can reach the goal.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::{
    language::{
        Error, Language,
        numbers::{count, number, number_beside},
        t,
    },
    lesson::tables,
    problems::puzzle::{Board, Heuristic},
    search::{Halt, guarantee::Quality, is_less, progress::Progress},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overestimate {
    pub board: Board,
    pub h: f64,
    pub true_cost: u8,
}

/// A move along which h falls by more than 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drop {
    pub from: (Board, f64),
    pub to: (Board, f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Audit {
    pub boards: usize,
    pub overestimates: usize,
    /// Of all such boards, the nearest to the goal, which is the easiest to check by hand.
    pub counterexample: Option<Overestimate>,
    pub drop: Option<Drop>,
    pub mean: f64,
    pub true_mean: f64,
    /// The mean h at each true distance.
    pub mean_by_distance: Vec<f64>,
    /// The pairs (h*, h) that occur, thinned to what a plot can tell apart.
    pub spread: Vec<[f64; 2]>,
}

impl Audit {
    pub fn is_possible(goal: Board) -> bool {
        goal.side() <= 3
    }

    pub fn of(goal: Board, heuristic: &Heuristic, progress: &Progress) -> Result<Self, Error> {
        const PLOT_LEVELS: f64 = 120.0;
        if !Self::is_possible(goal) {
            return Err(Error::new(|l| t!(l, "audit-too-large", side = goal.side())));
        }
        let estimator = tables::estimator(goal, heuristic, progress)?;
        let distances = tables::distances(goal);
        let boards = distances.boards();
        let values = boards
            .par_iter()
            .map(|&board| progress.check().map(|()| estimator.estimate(board)));
        let values: Vec<f64> = values.collect::<Result<_, Halt>>()?;
        if estimator.bad_value().is_some() {
            // Again in order, so that the board named is the nearest, not whichever a thread met first.
            let estimator = tables::estimator(goal, heuristic, progress)?;
            for &board in boards {
                estimator.estimate(board);
                if let Some(bad) = estimator.bad_value() {
                    return Err(bad.into());
                }
            }
        }
        let h_of: rustc_hash::FxHashMap<Board, f64> =
            boards.iter().copied().zip(values.iter().copied()).collect();
        let drop = boards
            .par_iter()
            .zip(&values)
            .find_map_first(|(&board, &h)| {
                let lower = board
                    .slides()
                    .into_iter()
                    .find(|next| is_less(h_of[next] + 1.0, h))?;
                Some(Drop {
                    from: (board, h),
                    to: (lower, h_of[&lower]),
                })
            });

        let level = values.iter().copied().fold(1.0, f64::max) / PLOT_LEVELS;
        let mut overestimates = 0;
        let mut counterexample = None;
        let mut true_sum = 0.0;
        let mut mean_by_distance = Vec::new();
        let mut spread = Vec::new();
        let mut rest = &values[..];
        for true_cost in 0..=distances.greatest() {
            let layer = distances.at_depth(true_cost);
            let layer_values = rest.split_off(..layer.len()).unwrap_or_default();
            let mut plotted = BTreeSet::new();
            for (&board, &h) in layer.iter().zip(layer_values) {
                let is_too_high = is_less(true_cost.into(), h);
                if is_too_high {
                    overestimates += 1;
                    counterexample.get_or_insert(Overestimate {
                        board,
                        h,
                        true_cost,
                    });
                }
                if plotted.insert(((h / level) as u32, is_too_high)) {
                    spread.push([true_cost.into(), h]);
                }
            }
            true_sum += f64::from(true_cost) * layer.len() as f64;
            mean_by_distance.push(layer_values.iter().sum::<f64>() / layer.len() as f64);
        }
        let total = boards.len() as f64;
        let mean = values.iter().sum::<f64>() / total;
        let true_mean = true_sum / total;
        Ok(Self {
            boards: boards.len(),
            overestimates,
            counterexample,
            drop,
            mean,
            true_mean,
            mean_by_distance,
            spread,
        })
    }

    pub fn quality(&self) -> Quality {
        match (self.counterexample, self.drop) {
            (Some(_), _) => Quality::Overestimates,
            (None, Some(_)) => Quality::Admissible,
            (None, None) => Quality::Consistent,
        }
    }

    /// Admissibility, consistency and the mean, a sentence each.
    pub fn verdict(&self, l: Language) -> [String; 3] {
        let boards = count(self.boards);
        let admissible = match self.counterexample {
            None => t!(l, "audit-admissible", boards = boards),
            Some(Overestimate {
                board,
                h,
                true_cost,
            }) => t!(
                l,
                "audit-overestimates",
                found = count(self.overestimates),
                boards = boards,
                board = board.rows("/"),
                h = number_beside(h, true_cost.into()),
                cost = true_cost
            ),
        };
        let consistent = match self.drop {
            None => t!(l, "audit-consistent"),
            Some(Drop { from, to }) => {
                t!(
                    l,
                    "audit-inconsistent",
                    from = from.0.rows("/"),
                    high = number_beside(from.1, to.1 + 1.0),
                    to = to.0.rows("/"),
                    low = number_beside(to.1, from.1 - 1.0)
                )
            }
        };
        [
            admissible,
            consistent,
            t!(
                l,
                "audit-mean",
                mean = number(self.mean),
                truth = number(self.true_mean)
            ),
        ]
    }
}
