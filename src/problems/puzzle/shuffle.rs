//! Random boards of a chosen difficulty.

use rand::{Rng, seq::IndexedRandom};

use super::{Board, Distances};

/// A board `moves` from `goal`: exactly (or as far as there is) up to 3×3, and at most that far on
/// larger boards.
pub fn shuffle(goal: Board, moves: u8, rng: &mut impl Rng) -> Board {
    if goal.side() <= 3 {
        let distances = Distances::to(goal);
        let boards = distances.at_depth(moves.min(distances.greatest()));
        return boards.choose(rng).copied().unwrap_or(goal);
    }
    random_walk(goal, moves, rng)
}

/// Makes this many random moves, never coming back to a board. There may be a shorter way there.
pub fn random_walk(from: Board, moves: u8, rng: &mut impl Rng) -> Board {
    let mut walk = vec![from];
    for _ in 0..moves {
        let mut onward = walk[walk.len() - 1].slides();
        onward.retain(|board| !walk.contains(board));
        if let Some(&next) = onward.choose(rng) {
            walk.push(next);
        }
    }
    walk[walk.len() - 1]
}
