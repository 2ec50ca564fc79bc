//! The settings of hill climbing and annealing.

use crate::{
    language::{Error, error_of, numbers::count},
    problems::queens::Schedule,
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
