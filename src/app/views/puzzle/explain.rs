//! Why a board's h is what it is.

use crate::{
    app::views::path::Search,
    language::{Language, numbers::number, t},
    lesson::PuzzleTask,
    problems::puzzle::{Board, Estimator, Heuristic, Named, Tables},
};

pub struct Why {
    /// The tiles that count, each with its share if the shares differ.
    pub tiles: Vec<(u8, Option<String>)>,
    pub sentence: String,
}

pub fn why(l: Language, search: &Search<PuzzleTask>, board: Board, h: f64) -> Why {
    const MOST_NAMED: usize = 8;
    let estimator = Estimator::new(search.task.goal, Heuristic::default(), Tables::default());
    let mut away: Vec<(usize, u8)> = board
        .placed_tiles()
        .filter(|&(cell, tile)| estimator.steps_home(cell, tile) > 0)
        .collect();
    away.sort_by_key(|&(_, tile)| tile);
    let share = |cell, tile| match search.method.heuristic {
        Heuristic::Named(Named::Manhattan | Named::LinearConflict | Named::Nilsson) => {
            Some(estimator.steps_home(cell, tile).to_string())
        }
        Heuristic::Named(Named::Euclidean) => Some(number(estimator.straight_line(cell, tile))),
        _ => None,
    };
    let mut tiles: Vec<_> = away
        .iter()
        .map(|&(cell, tile)| (tile, share(cell, tile)))
        .collect();
    let manhattan = estimator.manhattan(board);
    let h = number(h);
    let sentence = match &search.method.heuristic {
        Heuristic::Formula(formula) => format!("h = {} = {h}", formula.text()),
        Heuristic::Named(Named::Zero) => {
            tiles.clear();
            t!(l, "why-zero")
        }
        _ if away.is_empty() => t!(l, "why-home"),
        Heuristic::Named(Named::Misplaced) if away.len() > MOST_NAMED => {
            t!(l, "why-many-misplaced", count = away.len())
        }
        Heuristic::Named(Named::Misplaced) => {
            t!(
                l,
                "why-misplaced",
                count = away.len(),
                tiles = l.list(
                    &away
                        .iter()
                        .map(|(_, tile)| tile.to_string())
                        .collect::<Vec<_>>()
                )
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
    Why { tiles, sentence }
}
