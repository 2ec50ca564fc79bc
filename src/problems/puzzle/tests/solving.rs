//! Moves, parity and known answers.

use super::{board, estimator, random_board};
use crate::{
    problems::puzzle::{Board, Direction, Distances, Named, Puzzle, shuffle},
    search::{Algorithm, Ending, Outcome, Settings, search, tests::seeded},
};

fn solve(start: Board, goal: Board, name: Named, algorithm: Algorithm) -> Outcome<Board> {
    let estimator = &estimator(goal, name);
    let puzzle = Puzzle { start, estimator };
    search(&puzzle, &Settings::of(algorithm), &mut ())
}

fn moves(start: &str, goal: &str) -> usize {
    let start = board(start);
    let goal = board(goal);
    assert!(start.can_reach(goal));
    let outcome = solve(start, goal, Named::Manhattan, Algorithm::AStar);
    outcome.path().unwrap().states.len() - 1
}

#[test]
fn the_textbook_board_takes_five_moves_though_its_inversions_are_odd() {
    assert!(board("283164705").parity().is_odd());
    assert_eq!(moves("283164705", "123804765"), 5);
}

#[test]
fn on_an_even_side_the_blanks_row_counts() {
    assert_eq!(
        moves(
            "1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12",
            &Board::ordered(4).to_string()
        ),
        1
    );
    assert!(!board("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0").can_reach(Board::ordered(4)));
}

#[test]
fn a_cheaper_path_to_an_open_node_is_kept() {
    assert_eq!(moves("162480735", "123456780"), 11);
}

#[test]
fn the_hardest_board_takes_31_moves() {
    assert_eq!(moves("867254301", "123456780"), 31);
    let distances = Distances::to(Board::ordered(3));
    assert_eq!(
        (
            distances.boards().len(),
            distances.greatest(),
            distances.at_depth(31).len()
        ),
        (181_440, 31, 2)
    );
}

#[test]
fn an_unreachable_goal_empties_open_after_181_440_nodes() {
    for algorithm in [Algorithm::AStar, Algorithm::Bfs] {
        let outcome = solve(
            board("213456780"),
            Board::ordered(3),
            Named::Manhattan,
            algorithm,
        );
        assert_eq!(
            (outcome.ending, outcome.counts.expanded),
            (Ending::Unreachable, 181_440)
        );
    }
}

#[test]
fn the_blank_moves_left_up_right_down() {
    let centre = board("123405678");
    assert_eq!(
        centre.slides(),
        ["123045678", "103425678", "123450678", "123475608"].map(board)
    );
    let directions: Vec<Direction> = centre
        .slides()
        .into_iter()
        .map(|next| centre.direction_to(next))
        .collect();
    assert_eq!(
        directions,
        [
            Direction::Left,
            Direction::Up,
            Direction::Right,
            Direction::Down
        ]
    );
}

#[test]
fn a_slide_swaps_the_blank_with_a_neighbour_on_every_size() {
    let mut rng = seeded(1);
    for side in Board::SIDES.cycle().take(1000) {
        let board = random_board(side, &mut rng);
        let blank = board.tiles().position(|tile| tile == 0).unwrap();
        let is_beside = |cell: &usize| {
            (cell / side).abs_diff(blank / side) + (cell % side).abs_diff(blank % side) == 1
        };
        let expected: Vec<Board> = (0..side * side)
            .filter(is_beside)
            .map(|cell| board.swapped(blank, cell))
            .collect();
        assert_eq!(
            (board.blank(), board.slides().len()),
            (blank, expected.len())
        );
        assert!(
            board
                .slides()
                .iter()
                .all(|next| expected.contains(next) && next.can_reach(board))
        );
    }
}

#[test]
fn parity_tells_which_boards_can_be_reached() {
    let mut rng = seeded(2);
    for side in [2, 2, 3] {
        let distances = Distances::to(random_board(side, &mut rng));
        for board in (0..500).map(|_| random_board(side, &mut rng)) {
            assert_eq!(
                board.can_reach(distances.goal()),
                distances.of(board).is_some()
            );
        }
    }
}

#[test]
fn optimal_searches_agree_with_the_table_of_distances() {
    let goal = random_board(3, &mut seeded(3));
    let distances = Distances::to(goal);
    let informed = [
        Named::Misplaced,
        Named::Euclidean,
        Named::Manhattan,
        Named::LinearConflict,
        Named::PatternDb,
    ];
    for name in informed {
        let estimator = estimator(goal, name);
        let mut algorithms = vec![Algorithm::AStar, Algorithm::IdaStar];
        // These ask for no estimate, so once is enough.
        if name == Named::Manhattan {
            algorithms.extend([Algorithm::Bfs, Algorithm::Iddfs, Algorithm::UniformCost]);
        }
        for algorithm in algorithms {
            for depth in 0..=18 {
                let puzzle = Puzzle {
                    start: distances.at_depth(depth)[0],
                    estimator: &estimator,
                };
                let outcome = search(&puzzle, &Settings::of(algorithm), &mut ());
                let states = &outcome.path().unwrap().states;
                assert_eq!(
                    states.len() - 1,
                    usize::from(depth),
                    "{name:?} {algorithm:?}"
                );
                for pair in states.windows(2) {
                    assert!(pair[0].slides().contains(&pair[1]));
                }
            }
        }
    }
}

#[test]
fn a_shuffle_is_seeded_and_as_hard_as_asked() {
    let distances = Distances::to(Board::ordered(3));
    assert_eq!(
        distances.of(shuffle(distances.goal(), 12, &mut seeded(1))),
        Some(12)
    );
    assert_eq!(
        distances.of(shuffle(distances.goal(), 200, &mut seeded(1))),
        Some(31)
    );
    for goal in [Board::ordered(4), Board::ordered(5)] {
        let start = shuffle(goal, 20, &mut seeded(1));
        assert_eq!(start, shuffle(goal, 20, &mut seeded(1)));
        let outcome = solve(start, goal, Named::LinearConflict, Algorithm::IdaStar);
        assert!((1.0..=20.0).contains(&outcome.path().unwrap().cost));
    }
}
