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
            Heuristic::Named(Named::Misplaced | Named::PatternDb | Named::Exact) => None,
            Heuristic::Formula(formula) => estimator.share_in(formula, cell, tile).map(number),
        };
        // A formula may count a tile that is at home.
        let adds_something = share.as_ref().is_some_and(|share| *share != number(0.0));
        if steps > 0 || adds_something {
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
        Heuristic::Named(Named::Manhattan | Named::Euclidean) | Heuristic::Formula(_)
    );
    let shares = clauses.join(&t!(l, "list-comma"));
    if shares.is_empty() && matches!(heuristic, Heuristic::Formula(_)) {
        return Some(l.sentence(sentence));
    }
    let count = if shares.is_empty() {
        sentence
    } else if is_plain_sum {
        shares
    } else {
        [shares, sentence].join(&t!(l, "list-semicolon"))
    };
    Some(t!(l, "why-h", h = number(h), count = count))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explained(formula: &str, h: f64) -> String {
        let goal = "123456780".parse().unwrap();
        let board = "123406758".parse().unwrap();
        h_by_tiles(Language::English, goal, &formula.parse().unwrap(), board, h).unwrap()
    }

    #[test]
    fn a_sum_over_the_tiles_is_counted_tile_by_tile() {
        assert_eq!(
            explained("sum(2 * dx + dy)", 3.0),
            "h = 3: 1 for tile 5, 2 for tile 8."
        );
        assert!(explained("sum(tile == 1)", 1.0).starts_with("h = 1: 1 for tile 1"));
        assert_eq!(explained("1 + sum(dx)", 2.0), "h = 1 + sum(dx) = 2.");
    }
}
