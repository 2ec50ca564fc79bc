//! Why a board's h is what it is.

use crate::{
    language::{Language, Localize, numbers::number, t},
    problems::puzzle::{Board, Estimator, Heuristic, Named, Tables},
};

const MOST_NAMED_TILES: usize = 8;

pub struct Reason {
    /// The tiles that count, each with its share if the shares differ.
    pub tiles: Vec<(u8, Option<String>)>,
    pub sentence: String,
}

pub fn reason(l: Language, goal: Board, heuristic: &Heuristic, board: Board, h: f64) -> Reason {
    let estimator = Estimator::new(goal, Heuristic::default(), Tables::default());
    let mut tiles = Vec::new();
    for (cell, tile) in board.placed_tiles() {
        let steps = estimator.steps_home(cell, tile);
        let share = match heuristic {
            Heuristic::Named(Named::Zero | Named::Inversions) => continue,
            Heuristic::Named(Named::Manhattan | Named::LinearConflict | Named::Nilsson) => {
                Some(steps.to_string())
            }
            Heuristic::Named(Named::Euclidean) => Some(number(estimator.straight_line(cell, tile))),
            Heuristic::Named(Named::Misplaced | Named::PatternDb | Named::Exact)
            | Heuristic::Formula(_) => None,
        };
        if steps > 0 {
            tiles.push((tile, share));
        }
    }
    tiles.sort();

    let h = number(h);
    let manhattan = estimator.manhattan(board);
    let sentence = match heuristic {
        Heuristic::Formula(_) => format!("h = {} = {h}", heuristic.text(l)),
        Heuristic::Named(Named::Zero) => t!(l, "why-zero"),
        Heuristic::Named(Named::Inversions) => t!(l, "why-inversions", h = h),
        Heuristic::Named(_) if tiles.is_empty() => t!(l, "why-home"),
        Heuristic::Named(Named::Misplaced) if tiles.len() > MOST_NAMED_TILES => {
            t!(l, "why-many-misplaced", count = tiles.len())
        }
        Heuristic::Named(Named::Misplaced) => {
            let names: Vec<String> = tiles.iter().map(|(tile, _)| tile.to_string()).collect();
            t!(
                l,
                "why-misplaced",
                count = tiles.len(),
                tiles = l.list(&names)
            )
        }
        Heuristic::Named(Named::Manhattan) => t!(l, "why-manhattan", h = h),
        Heuristic::Named(Named::Euclidean) => t!(l, "why-euclidean", h = h),
        Heuristic::Named(Named::LinearConflict) => {
            t!(
                l,
                "why-conflict",
                manhattan = manhattan,
                tiles = estimator.tiles_in_conflict(board)
            )
        }
        Heuristic::Named(Named::Nilsson) => {
            t!(
                l,
                "why-nilsson",
                manhattan = manhattan,
                score = estimator.sequence_score(board)
            )
        }
        Heuristic::Named(Named::PatternDb) => t!(l, "why-patterns", h = h),
        Heuristic::Named(Named::Exact) => t!(l, "why-exact", h = h),
    };
    Reason { tiles, sentence }
}

/// A sentence that counts tile by tile. `None` for an h that is looked up in a table.
pub fn h_by_tiles(
    l: Language,
    goal: Board,
    heuristic: &Heuristic,
    board: Board,
    h: f64,
) -> Option<String> {
    let names = heuristic.names();
    if names.contains(&Named::PatternDb) || names.contains(&Named::Exact) {
        return None;
    }
    let Reason { tiles, sentence } = reason(l, goal, heuristic, board, h);
    let mut clauses = Vec::new();
    for (tile, share) in tiles {
        clauses.extend(share.map(|share| t!(l, "why-tile", tile = tile, share = share)));
    }
    // A plain sum needs no more words.
    let is_plain_sum = matches!(
        heuristic,
        Heuristic::Named(Named::Manhattan | Named::Euclidean)
    );
    let shares = clauses.join(&t!(l, "list-comma"));
    let count = if shares.is_empty() {
        sentence
    } else if is_plain_sum {
        shares
    } else {
        [shares, sentence].join(&t!(l, "list-semicolon"))
    };
    Some(t!(l, "why-h", h = number(h), count = count))
}
