//! Hill climbing: start with a queen in every row, and keep making the move that leaves the fewest
//! attacking pairs.
//!
//! It never takes a move that makes things worse, so it can get stuck short of a solution.

use rand::{Rng, seq::IndexedRandom};

use super::{Event, Placement, Shift, Square};
use crate::search::{Halt, Observer};

/// Climbs to a solution, or returns `None` if it gets stuck. It may make `sideways` moves in a row
/// that leave as many pairs. The queens of `given` never move.
pub fn climb(
    given: Placement,
    sideways: u32,
    rng: &mut impl Rng,
    observer: &mut impl Observer<Event>,
) -> Result<Option<Placement>, Halt> {
    let mut placement = given.scattered(rng);
    observer.observe(Event::Scatter(placement))?;

    let mut level_moves = 0;
    while !placement.is_solution() {
        let best = best_moves(&placement, &given).choose(rng).copied();
        let shift = match best {
            Some(shift) if shift.rise() < 0 => {
                level_moves = 0;
                shift
            }
            Some(shift) if shift.rise() == 0 && level_moves < sideways => {
                level_moves += 1;
                shift
            }
            Some(_) | None => {
                observer.observe(Event::Stuck)?;
                return Ok(None);
            }
        };
        observer.observe(Event::Repair(shift))?;
        placement = placement.with(shift.to);
    }
    observer.observe(Event::Solve)?;
    Ok(Some(placement))
}

/// The moves that leave the fewest attacking pairs.
pub fn best_moves(placement: &Placement, given: &Placement) -> Vec<Shift> {
    let mut moves = Vec::new();
    for row in given.empty_rows() {
        for column in 0..placement.size() {
            if placement.column(row) != Some(column) {
                moves.push(placement.shift(Square { row, column }));
            }
        }
    }
    let least = moves.iter().map(|shift| shift.rise()).min();
    moves.retain(|shift| Some(shift.rise()) == least);
    moves
}
