//! Min-conflicts: start with a queen in every row, and keep moving an attacked one to its least attacked square.
//!
//! It is fast on large boards, but cannot prove that there is no solution.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{Event, Placement, Square};
use crate::search::{Halt, Observer};

/// A run of this many moves for each queen is taken to be stuck.
const MOVES_PER_QUEEN: usize = 6;

/// `None` if `attempts` fresh starts all got stuck. The queens of `given` must be at peace, and never move.
pub fn min_conflicts(
    given: Placement,
    attempts: usize,
    rng: &mut impl Rng,
    observer: &mut impl Observer<Event>,
) -> Result<Option<Placement>, Halt> {
    let size = given.size();
    for _ in 0..attempts {
        let random_queens = given.empty_rows().map(|row| Square {
            row,
            column: rng.random_range(0..size),
        });
        let mut placement = random_queens.fold(given, Placement::with);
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
            // Equally good squares are drawn by lot, which is what carries the search across a plateau.
            let squares: Vec<_> = (0..size)
                .map(|column| Square { column, ..queen })
                .map(|to| (to, conflicts(to)))
                .collect();
            let after = squares.iter().map(|&(_, count)| count).min().unwrap_or(0);
            let best: Vec<_> = squares
                .iter()
                .filter(|&&(to, count)| count == after && to != queen)
                .collect();
            let to = best.choose(rng).map_or(queen, |&&(to, _)| to);
            observer.observe(Event::Repair {
                to,
                before: conflicts(queen),
                after,
            })?;
            placement = placement.with(to);
        }
    }
    Ok(None)
}
