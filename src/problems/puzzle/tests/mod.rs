mod formulas;
mod heuristics;
mod solving;
mod text;

use std::sync::Arc;

use rand::{Rng, seq::SliceRandom};

use super::{Board, Distances, Estimator, Heuristic, Named, PatternDb, Tables};
use crate::{problems::testing::board, search::progress::Progress};

fn random_board(side: usize, rng: &mut impl Rng) -> Board {
    let mut tiles: Vec<u8> = Board::ordered(side).tiles().collect();
    tiles.shuffle(rng);
    Board::from_tiles(&tiles)
}

fn estimator(goal: Board, name: Named) -> Estimator {
    let mut tables = Tables::default();
    if name == Named::Exact {
        tables.distances = Some(Arc::new(Distances::to(goal)));
    }
    if name == Named::PatternDb {
        let database = PatternDb::build(goal, &Progress::default()).unwrap();
        tables.patterns = Some(Arc::new(database));
    }
    Estimator::new(goal, Heuristic::Named(name), tables)
}
