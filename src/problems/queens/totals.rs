//! How much work a search for queens has done.

use serde::{Deserialize, Serialize};

use super::{Event, Shift};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// Squares tried, or moves tried by a local search.
    pub tries: u32,
    /// Queens put on safe squares.
    pub placed: u32,
    pub backtracks: u32,
    /// Fresh starts of a local search, the first included.
    pub attempts: u32,
}

impl Totals {
    pub fn add(&mut self, event: &Event) {
        match *event {
            Event::Place(_) | Event::Repair(Shift { after: 0, .. }) => {
                self.tries += 1;
                self.placed += 1;
            }
            Event::Reject { .. } | Event::Repair(_) | Event::Refuse(_) => self.tries += 1,
            Event::Lift(_) => self.backtracks += 1,
            Event::Scatter(placement) => {
                self.attempts += 1;
                for queen in placement.queens() {
                    if placement.attackers(queen).next().is_none() {
                        self.placed += 1;
                    }
                }
            }
            Event::Begin | Event::WipeOut { .. } | Event::Solve | Event::Stuck => {}
        }
    }
}
