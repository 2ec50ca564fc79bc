mod formulas;
mod heuristics;
mod solving;
mod text;

use std::sync::Arc;

use rand::{Rng, seq::SliceRandom};

use super::{Board, Distances, Estimator, Heuristic, Named, PatternDb, Tables};
use crate::search::progress::Progress;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn random_board(side: usize, rng: &mut impl Rng) -> Board {
    let mut tiles: Vec<u8> = Board::ordered(side).tiles().collect();
    tiles.shuffle(rng);
    Board::from_tiles(&tiles)
}

fn estimator(goal: Board, name: Named) -> Estimator {
    let tables = Tables {
        distances: (name == Named::Exact).then(|| Arc::new(Distances::to(goal))),
        patterns: (name == Named::PatternDb)
            .then(|| Arc::new(PatternDb::build(goal, &Progress::default()).unwrap())),
    };
    Estimator::new(goal, Heuristic::Named(name), tables)
}
