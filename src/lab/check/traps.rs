//! Boards on which a faulty program's path is too long.

use std::ops::RangeInclusive;

use rand::{Rng, seq::IndexedRandom};

use super::faults::{Faulty, TieBreak};
use crate::{
    problems::puzzle::{Board, Distances},
    search::Revisit,
};

/// A slow program still solves these in time.
const TRAP_DEPTHS: RangeInclusive<u8> = 6..=20;
const TRIED_AT_EACH_DEPTH: usize = 250;
const TIE_BREAKS_TRIED_FIRST: usize = 3;
/// For a fault that no board exposes under every tie-break.
const MOST_TRAPS: usize = 5;

/// One board on which the program's path is too long whatever its tie-break. If there is none,
/// those on which it is under the most tie-breaks.
pub fn traps(program: &Faulty, distances: &Distances, rng: &mut impl Rng) -> Vec<Board> {
    let tie_breaks = TieBreak::all();
    let mut candidates = Vec::new();
    for depth in TRAP_DEPTHS {
        for &start in distances.at_depth(depth).sample(rng, TRIED_AT_EACH_DEPTH) {
            let is_too_long = |path: &[Board]| path.len() - 1 > usize::from(depth);
            // Most programs never reopen a node, and so fail on more boards.
            let fails_under = |&tie_break: &TieBreak| {
                is_too_long(&program.solve(start, tie_break, Revisit::Ignore))
            };
            if !tie_breaks[..TIE_BREAKS_TRIED_FIRST].iter().any(fails_under) {
                continue;
            }
            let exposed: Vec<bool> = tie_breaks.iter().map(fails_under).collect();
            let reopening = program.solve(start, tie_breaks[0], Revisit::Reopen);
            if !exposed.contains(&false) && bars_every_shortest_path(program, distances, &reopening)
            {
                return vec![start];
            }
            candidates.push((start, exposed));
        }
    }
    cover(candidates, tie_breaks.len())
}

/// While a node of `path` waits in OPEN, no node is expanded whose f is above the highest on it.
/// If each shortest path has such a node, none of them can be found first.
fn bars_every_shortest_path(program: &Faulty, distances: &Distances, path: &[Board]) -> bool {
    let values = (0..).zip(path).map(|(g, &board)| program.f(g, board));
    let highest = values.fold(0.0, f64::max);
    let mut layer = vec![path[0]];
    for g in 1.. {
        let mut next_layer = Vec::new();
        for &board in &layer {
            for next in distances.steps_closer(board) {
                if program.f(g, next) <= highest && !next_layer.contains(&next) {
                    next_layer.push(next);
                }
            }
        }
        if next_layer.is_empty() {
            break;
        }
        layer = next_layer;
    }
    layer != [distances.goal()]
}

/// Each next board is the one that does most for the tie-breaks that are exposed least so far.
fn cover(mut candidates: Vec<(Board, Vec<bool>)>, tie_breaks: usize) -> Vec<Board> {
    let mut worth = vec![1_u32 << MOST_TRAPS; tie_breaks];
    let mut chosen = Vec::new();
    while chosen.len() < MOST_TRAPS {
        let gain = |exposed: &[bool]| -> u32 {
            let gains = exposed.iter().zip(&worth);
            gains
                .map(|(&is_exposed, worth)| u32::from(is_exposed) * worth)
                .sum()
        };
        let Some(best) = (0..candidates.len())
            .rev()
            .max_by_key(|&at| gain(&candidates[at].1))
        else {
            break;
        };
        let (board, exposed) = candidates.remove(best);
        for (worth, is_exposed) in worth.iter_mut().zip(exposed) {
            if is_exposed {
                *worth /= 2;
            }
        }
        chosen.push(board);
    }
    chosen
}
