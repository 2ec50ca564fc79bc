//! The named heuristics: their values, and what is claimed of them.

use std::sync::Arc;

use strum::VariantArray;

use super::{board, estimator, random_board};
use crate::{
    problems::puzzle::{
        Board, Distances, Estimator, Heuristic, Named, PatternDb, Puzzle, Tables, shuffle,
    },
    search::{
        Algorithm, Halt, Settings,
        guarantee::Quality,
        is_less,
        progress::Progress,
        search,
        tests::{assert_close, seeded, stopped},
    },
};

fn h(name: Named, start: &str, goal: &str) -> f64 {
    estimator(board(goal), name).estimate(board(start))
}

#[test]
fn the_blank_is_no_tile() {
    for name in [
        Named::Misplaced,
        Named::Euclidean,
        Named::Manhattan,
        Named::LinearConflict,
        Named::PatternDb,
    ] {
        assert_close(h(name, "102345678", "012345678"), 1.0);
    }
}

#[test]
fn the_textbook_board_has_the_textbook_estimates() {
    let h = |name| h(name, "283164705", "123804765");
    assert_close(h(Named::Zero), 0.0);
    assert_close(h(Named::Misplaced), 4.0);
    assert_close(h(Named::Euclidean), 3.0 + 2.0_f64.sqrt());
    assert_close(h(Named::Manhattan), 5.0);
    assert_close(h(Named::Exact), 5.0);
    // Four rim tiles are followed by the wrong thing, and 6 is in the centre.
    assert_close(h(Named::Nilsson), 5.0 + 3.0 * 9.0);
}

#[test]
fn linear_conflict_counts_the_tiles_that_must_leave_and_not_the_pairs() {
    let extra = |start| {
        h(Named::LinearConflict, start, "123456780") - h(Named::Manhattan, start, "123456780")
    };
    assert_close(extra("312456780"), 2.0);
    assert_close(extra("321456780"), 4.0);
    assert_close(extra("723456180"), 4.0);
}

/// How many of `homes` must go for the rest to be in order, found by trying every subset.
fn fewest_to_remove(homes: &[usize]) -> u32 {
    let mut most_staying = 0;
    for subset in 0..1_u32 << homes.len() {
        let staying = (0..homes.len()).filter(|at| subset & (1 << at) != 0);
        if staying.is_sorted_by_key(|at| homes[at]) {
            most_staying = most_staying.max(subset.count_ones());
        }
    }
    homes.len() as u32 - most_staying
}

#[test]
fn manhattan_and_linear_conflict_follow_their_definitions_on_every_size() {
    let mut rng = seeded(1);
    for side in Board::SIDES.cycle().take(800) {
        let start = random_board(side, &mut rng);
        let goal = random_board(side, &mut rng);
        let mut manhattan = 0;
        // For each row and each column, where along it the tiles that belong in it have their
        // homes.
        let mut rows = vec![Vec::new(); side];
        let mut columns = vec![Vec::new(); side];
        for (cell, tile) in start.placed_tiles() {
            let home = goal.tiles().position(|other| other == tile).unwrap();
            let down = (cell / side).abs_diff(home / side);
            let across = (cell % side).abs_diff(home % side);
            manhattan += down + across;
            if down == 0 {
                rows[home / side].push(home % side);
            }
            if across == 0 {
                columns[home % side].push(home / side);
            }
        }
        let lines = rows.iter().chain(&columns);
        let conflicts: u32 = lines.map(|homes| fewest_to_remove(homes)).sum();
        let estimator = estimator(goal, Named::LinearConflict);
        assert_eq!(estimator.manhattan(start), manhattan as u32);
        assert_eq!(estimator.tiles_in_conflict(start), conflicts);
    }
}

#[test]
fn each_heuristic_is_as_good_as_it_claims_on_every_board() {
    // The blank's home in the centre, on an edge and in a corner.
    for goal in ["123804765", "817360452", "123456780", "2031"].map(board) {
        let distances = Distances::to(goal);
        for &name in Named::VARIANTS.iter().filter(|name| name.suits(goal)) {
            let estimator = estimator(goal, name);
            let mut overestimates = false;
            let mut is_consistent = true;
            for &board in distances.boards() {
                let h = estimator.estimate(board);
                overestimates |= is_less(distances.of(board).unwrap().into(), h);
                board.for_each_slide(|next| {
                    is_consistent &= !is_less(estimator.estimate(next) + 1.0, h);
                });
            }
            // On two columns a move passes one tile at most.
            if name == Named::Inversions && goal.side() == 2 {
                continue;
            }
            assert_eq!(
                overestimates,
                name.quality() == Quality::Overestimates,
                "{name:?} for {goal}"
            );
            assert!(
                is_consistent || name.quality() != Quality::Consistent,
                "{name:?} for {goal}"
            );
        }
    }
}

#[test]
fn one_large_database_serves_every_goal_with_the_blank_in_a_corner() {
    let database = Arc::new(PatternDb::build(Board::ordered(4), &Progress::default()).unwrap());
    let mut rng = seeded(2);
    for corner in [0, 3, 12, 15] {
        let goal = random_board(4, &mut rng);
        let goal = goal.swapped(goal.blank(), corner);
        assert!(database.serves(goal) && !database.serves(goal.slides()[0]));
        let tables = Tables {
            patterns: Some(database.clone()),
            distances: None,
        };
        let patterns = Estimator::new(goal, Heuristic::Named(Named::PatternDb), tables);
        let manhattan = estimator(goal, Named::Manhattan);
        let start = shuffle(goal, 32, &mut rng);
        let solve = |estimator| {
            let puzzle = Puzzle { start, estimator };
            let outcome = search(&puzzle, &Settings::of(Algorithm::IdaStar), &mut ());
            outcome.path().unwrap().clone()
        };
        let path = solve(&manhattan);
        assert_close(solve(&patterns).cost, path.cost);
        for (moves_left, &board) in (0..).zip(path.states.iter().rev()) {
            let h = patterns.estimate(board);
            assert!(manhattan.estimate(board) <= h && h <= f64::from(moves_left));
        }
    }
}

#[test]
fn a_database_reads_back_its_bytes_and_none_of_another_length_or_grouping() {
    let goal = Board::ordered(3);
    let bytes = PatternDb::build(goal, &Progress::default())
        .unwrap()
        .to_bytes();
    assert!(
        PatternDb::from_bytes(goal, &bytes).is_some_and(|database| database.to_bytes() == bytes)
    );
    assert!(PatternDb::from_bytes(goal, &bytes[..bytes.len() - 1]).is_none());
    assert!(PatternDb::from_bytes(board("123804765"), &bytes).is_none());
    assert!(PatternDb::from_bytes(goal, &[&bytes[..], &[0]].concat()).is_none());
}

#[test]
fn building_a_database_can_be_stopped() {
    assert_eq!(
        PatternDb::build(Board::ordered(4), &stopped()).err(),
        Some(Halt::Stopped)
    );
}
