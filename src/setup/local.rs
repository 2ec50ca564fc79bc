//! The settings of hill climbing and annealing, and how often a local search succeeds.

use serde::{Deserialize, Serialize};

use super::{queens::QueensSetup, random::seeded};
use crate::{
    language::{Error, error_of, numbers::count},
    problems::queens::{Event, Schedule},
    search::progress::Progress,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LocalSearch {
    /// How many level moves in a row hill climbing may make.
    pub sideways: u32,
    /// How often it may start afresh.
    pub restarts: u32,
    pub schedule: Schedule,
    /// Also run it this many times, to see how often it succeeds.
    pub trials: Option<u32>,
}

impl LocalSearch {
    pub const MOST_REPEATS: u32 = 100_000;
    pub const HOTTEST: f64 = 1000.0;

    pub fn checked(self) -> Result<Self, Error> {
        let most = Self::MOST_REPEATS;
        let trials = self.trials.unwrap_or(1);
        if self.sideways.max(self.restarts).max(trials) > most || trials == 0 {
            return Err(error_of!("bad-repeats", limit = count(most)));
        }
        let Schedule {
            temperature,
            cooling,
        } = self.schedule;
        if !(Schedule::COLD..=Self::HOTTEST).contains(&temperature) {
            let [least, most] = [Schedule::COLD, Self::HOTTEST];
            return Err(error_of!("bad-temperature", least, most));
        }
        if cooling > 0.0 && cooling < 1.0 {
            Ok(self)
        } else {
            Err(error_of!("bad-cooling"))
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trials {
    /// The share that found a solution.
    pub success: f64,
    /// The mean number of moves made, by those that did and by those that did not.
    pub steps_solved: Option<f64>,
    pub steps_stuck: Option<f64>,
}

impl QueensSetup {
    /// Runs its local search again and again, each time from another start.
    pub fn trials(&self, trials: u32, progress: &Progress) -> Result<Trials, Error> {
        self.check_given()?;
        if !self.method.is_local() {
            return Err(error_of!("trials-need-chance"));
        }
        progress.begin(trials.into());
        let rng = &mut seeded(self.seed);
        let mut solved = Vec::new();
        let mut stuck = Vec::new();
        for _ in 0..trials {
            let mut moves = 0.0;
            let ending = self.by_local_search(rng, &mut |event| {
                if let Event::Repair(_) = event {
                    moves += 1.0;
                }
                progress.check()
            });
            match ending.first {
                Some(_) => solved.push(moves),
                None => stuck.push(moves),
            }
            progress.advance(1)?;
        }
        let mean = |moves: &[f64]| {
            (!moves.is_empty()).then(|| moves.iter().sum::<f64>() / moves.len() as f64)
        };
        Ok(Trials {
            success: solved.len() as f64 / f64::from(trials),
            steps_solved: mean(&solved),
            steps_stuck: mean(&stuck),
        })
    }
}
