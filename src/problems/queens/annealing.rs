//! Simulated annealing: draw a move at random, and take it even if it is worse, with a chance that
//! falls as the temperature does.
//!
//! The worse moves are what lets it leave a place where hill climbing would be stuck.

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{Event, Placement, Square};
use crate::search::{Halt, Observer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    /// This is the temperature at the first try.
    pub temperature: f64,
    /// Each try multiplies the temperature by this, which is less than 1.
    pub cooling: f64,
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            temperature: 1.0,
            cooling: 0.999,
        }
    }
}

impl Schedule {
    /// Annealing ends below this temperature, where hardly any worse move would be taken again.
    pub const COLD: f64 = 0.05;

    pub fn temperature_after(self, tries: usize) -> f64 {
        self.temperature * self.cooling.powf(tries as f64)
    }
}

/// Returns the chance of taking a move that is worse by `rise` attacking pairs.
pub fn chance_of_taking(rise: isize, temperature: f64) -> f64 {
    (-rise as f64 / temperature).exp().min(1.0)
}

/// Anneals to a solution, or returns `None` if it grows cold. The queens of `given` never move.
pub fn anneal(
    given: Placement,
    schedule: Schedule,
    rng: &mut impl Rng,
    observer: &mut impl Observer<Event>,
) -> Result<Option<Placement>, Halt> {
    let mut placement = given.scattered(rng);
    observer.observe(Event::Scatter(placement))?;

    let mut pairs = placement.clashes().count();
    let mut tries = 0;
    while pairs > 0 {
        let temperature = schedule.temperature_after(tries);
        let to = if temperature >= Schedule::COLD {
            random_move(&placement, &given, rng)
        } else {
            None
        };
        let Some(to) = to else {
            observer.observe(Event::Stuck)?;
            return Ok(None);
        };
        let shift = placement.shift(to);
        if rng.random_bool(chance_of_taking(shift.rise(), temperature)) {
            observer.observe(Event::Repair(shift))?;
            placement = placement.with(to);
            pairs = pairs + shift.after - shift.before;
        } else {
            observer.observe(Event::Refuse(shift))?;
        }
        tries += 1;
    }
    observer.observe(Event::Solve)?;
    Ok(Some(placement))
}

fn random_move(placement: &Placement, given: &Placement, rng: &mut impl Rng) -> Option<Square> {
    let row = given.empty_rows().choose(rng)?;
    let others = (0..placement.size()).filter(|&column| placement.column(row) != Some(column));
    let column = others.choose(rng)?;
    Some(Square { row, column })
}
