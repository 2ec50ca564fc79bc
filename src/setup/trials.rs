//! How often a local search succeeds.

use serde::{Deserialize, Serialize};

use super::{queens::QueensSetup, random::seeded};
use crate::{
    language::{Error, error_of},
    problems::queens::Event,
    search::progress::Progress,
};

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
