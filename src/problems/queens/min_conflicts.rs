//! Min-conflicts: start with a queen in every row, and keep moving an attacked one to its least
//! attacked square.
//!
//! It is fast on large boards, but cannot prove that there is no solution.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{Event, Placement, Square};
use crate::search::{Halt, Observer};

/// A run of this many moves for each queen is taken to be stuck.
const MOVES_PER_QUEEN: usize = 6;

/// Finds a solution, or returns `None` if `attempts` fresh starts all got stuck. The queens of
/// `given` must not clash, and never move.
pub fn min_conflicts(
    given: Placement,
    attempts: usize,
    rng: &mut impl Rng,
    observer: &mut impl Observer<Event>,
) -> Result<Option<Placement>, Halt> {
    let size = given.size();
    for _ in 0..attempts {
        let mut placement = given.scattered(rng);
        observer.observe(Event::Scatter(placement))?;

        for moves in 0.. {
            let conflicts = |square| placement.attackers(square).count();
            let attacked = placement
                .queens()
                .filter(|&queen| given.column(queen.row).is_none() && conflicts(queen) > 0);
            let Some(queen) = attacked.choose(rng) else {
                observer.observe(Event::Solve)?;
                return Ok(Some(placement));
            };
            if moves == MOVES_PER_QUEEN * size {
                break;
            }
            let to = least_attacked_square(&placement, queen, rng);
            observer.observe(Event::Repair(placement.shift(to)))?;
            placement = placement.with(to);
        }
    }
    Ok(None)
}

/// Returns where in its row `queen` should go. It stays only if every other square is worse.
fn least_attacked_square(placement: &Placement, queen: Square, rng: &mut impl Rng) -> Square {
    let mut fewest = usize::MAX;
    let mut best = Vec::new();
    for column in 0..placement.size() {
        let square = Square { column, ..queen };
        let conflicts = placement.attackers(square).count();
        if conflicts < fewest {
            fewest = conflicts;
            best.clear();
        }
        if conflicts == fewest && square != queen {
            best.push(square);
        }
    }
    // Equally good squares are drawn by lot, which is what carries the search across a plateau.
    best.choose(rng).copied().unwrap_or(queen)
}
