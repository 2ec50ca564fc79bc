use std::ops::ControlFlow;

use rand::RngExt;
use rustc_hash::FxHashSet;

use super::{
    Event, Lookahead, Placement, Placements, QueensFault, SolutionCounts, Square, Totals,
    backtrack, count_all, count_completions, min_conflicts, trace::QueensTrace,
};
use crate::{
    problems::symmetry::Symmetry,
    search::{
        Algorithm, Halt, Observer, Settings,
        progress::Progress,
        search,
        tests::{recorded, seeded, stopped},
    },
};

fn empty(size: usize) -> Placement {
    Placement::empty(size).unwrap()
}

fn solutions(
    given: Placement,
    lookahead: Lookahead,
    observer: &mut impl Observer<Event>,
) -> Vec<Placement> {
    let mut all = Vec::new();
    let mut keep = |solution: &Placement| {
        all.push(*solution);
        ControlFlow::Continue(())
    };
    backtrack(given, lookahead, observer, &mut keep).unwrap();
    all
}

fn count_families(solutions: &[Placement]) -> u64 {
    let families: FxHashSet<Placement> = solutions.iter().map(Placement::family).collect();
    families.len() as u64
}

#[test]
fn eight_queens_have_92_solutions_in_12_families() {
    let all = solutions(empty(8), Lookahead::None, &mut ());
    assert_eq!(all.len(), 92);
    assert!(all.is_sorted_by(|a, b| a < b));
    assert!(all.iter().all(Placement::is_solution));
    assert_eq!(count_families(&all), 12);
    assert!(Symmetry::all().all(|symmetry| all.contains(&all[0].transformed(symmetry))));
}

#[test]
fn backtracking_finds_the_first_solution_after_876_tries() {
    let mut events = Vec::new();
    let mut first = Vec::new();
    let mut keep = |solution: &Placement| {
        first.extend(solution.queens().map(|queen| queen.column));
        ControlFlow::Break(())
    };
    backtrack(empty(8), Lookahead::None, &mut events, &mut keep).unwrap();
    assert_eq!(first, [0, 4, 7, 5, 2, 6, 1, 3]);
    let mut totals = Totals::default();
    for event in &events {
        totals.add(event);
    }
    assert_eq!(
        totals,
        Totals {
            tries: 876,
            placed: 113,
            backtracks: 105,
            attempts: 0
        }
    );
}

#[test]
fn forward_checking_and_breadth_first_search_agree_with_backtracking() {
    for size in 1..=8 {
        let mut plain = Vec::new();
        let mut checked = Vec::new();
        let all = solutions(empty(size), Lookahead::None, &mut plain);
        assert_eq!(all.is_empty(), size == 2 || size == 3);
        assert_eq!(
            solutions(empty(size), Lookahead::ForwardChecking, &mut checked),
            all
        );
        let placed = |events: &[Event]| {
            events
                .iter()
                .filter(|event| matches!(event, Event::Place(_)))
                .count()
        };
        assert!(size < 6 || placed(&checked) < placed(&plain));
        let outcome = search(
            &Placements(empty(size)),
            &Settings::of(Algorithm::Bfs),
            &mut (),
        );
        assert_eq!(
            outcome.path().and_then(|path| path.states.last()),
            all.first()
        );
    }
}

#[test]
fn counting_agrees_with_backtracking() {
    for size in 1..=10 {
        let all = solutions(empty(size), Lookahead::None, &mut ());
        let expected = SolutionCounts {
            total: all.len() as u64,
            distinct: count_families(&all),
        };
        assert_eq!(
            count_all(size, &Progress::default()),
            Ok(expected),
            "{size}"
        );
    }
}

#[test]
fn counting_gives_the_published_numbers() {
    // 12 and 13 have solutions that a quarter turn leaves as they are.
    for (size, total, distinct) in [
        (11, 2680, 341),
        (12, 14_200, 1787),
        (13, 73_712, 9233),
        (14, 365_596, 45_752),
    ] {
        assert_eq!(
            count_all(size, &Progress::default()),
            Ok(SolutionCounts { total, distinct })
        );
    }
}

#[test]
fn queens_placed_by_hand_stay_in_every_completion() {
    let mut rng = seeded(1);
    for size in 1..=9 {
        let all = solutions(empty(size), Lookahead::None, &mut ());
        for queens in (0..4).cycle().take(40) {
            let mut given = empty(size);
            for _ in 0..queens {
                given = given.with(Square {
                    row: rng.random_range(0..size),
                    column: rng.random_range(0..size),
                });
            }
            let holds_given = |solution: &Placement| {
                given
                    .queens()
                    .all(|queen| solution.with(queen) == *solution)
            };
            let expected: Vec<Placement> = all.iter().copied().filter(holds_given).collect();
            assert_eq!(
                count_completions(&given, &Progress::default()),
                Ok(expected.len() as u64)
            );
            if given.clashes().next().is_none() {
                assert_eq!(
                    solutions(given, Lookahead::ForwardChecking, &mut ()),
                    expected
                );
            }
        }
    }
}

#[test]
fn the_largest_board_can_be_completed_and_its_count_stopped() {
    let solution = min_conflicts(empty(Placement::LARGEST), 100, &mut seeded(1), &mut ())
        .unwrap()
        .unwrap();
    let given = (0..Placement::LARGEST)
        .step_by(5)
        .fold(solution, Placement::without);
    let completions = solutions(given, Lookahead::ForwardChecking, &mut ());
    assert!(completions.contains(&solution));
    assert_eq!(
        count_completions(&given, &Progress::default()),
        Ok(completions.len() as u64)
    );

    assert_eq!(
        count_completions(&empty(Placement::LARGEST), &stopped()),
        Err(Halt::Stopped)
    );
    assert_eq!(
        count_all(Placement::LARGEST_COUNTED, &stopped()),
        Err(Halt::Stopped)
    );
}

#[test]
fn min_conflicts_is_seeded_and_keeps_the_given_queens() {
    let queen = Square { row: 2, column: 3 };
    for size in [5, 8, 20] {
        let solve = || {
            min_conflicts(empty(size).with(queen), 1000, &mut seeded(7), &mut ())
                .unwrap()
                .unwrap()
        };
        assert!(solve().is_solution() && solve().with(queen) == solve());
    }
    assert_eq!(
        min_conflicts(empty(3), 5, &mut seeded(1), &mut ()),
        Ok(None)
    );
}

#[test]
fn sizes_run_from_1_to_64() {
    for size in [0, 65] {
        assert_eq!(
            Placement::empty(size),
            Err(QueensFault::BadSize(size.to_string()))
        );
    }
}

fn check_trace(given: Placement, events: &[Event]) {
    let trace = recorded(QueensTrace::new(given), events.to_vec());
    let mut board = given;
    let mut totals = Totals::default();
    let mut found = Vec::new();
    for (step, &event) in events.iter().enumerate() {
        let (top, recorded_totals) = trace.after(step).unwrap();
        match event {
            Event::Begin => {}
            Event::Place(queen) => {
                assert_eq!(
                    (
                        board.attackers(queen).count(),
                        trace.nodes()[top as usize].made
                    ),
                    (0, step as u32)
                );
                board = board.with(queen);
            }
            Event::Reject { square, by_row } => {
                assert!(board.attackers(square).any(|queen| queen.row == by_row));
            }
            Event::WipeOut { row } => assert_eq!(board.safe_columns(row), 0),
            Event::Lift(queen) => {
                let (top_before, _) = trace.after(step - 1).unwrap();
                let lifted = trace.nodes()[top_before as usize];
                assert_eq!(
                    (lifted.queen(), lifted.lifted, lifted.parent),
                    (queen, Some(step as u32), top)
                );
                board = board.without(queen.row);
            }
            Event::Solve => found.push((step, board)),
            Event::Scatter(scattered) => board = scattered,
            Event::Refuse(_) | Event::Stuck => panic!("none of these searches has {event:?}"),
            Event::Repair(super::Shift { to, before, after }) => {
                assert!(after <= before && after == board.attackers(to).count());
                board = board.with(to);
            }
        }
        totals.add(&event);
        assert_eq!(
            (trace.event(step), trace.placement(top), recorded_totals),
            (Some(event), board, totals)
        );
        assert_eq!(trace.solutions(step), found);
    }
    assert_eq!(
        (trace.event(events.len()), trace.after(usize::MAX)),
        (None, trace.after(events.len() - 1))
    );
}

#[test]
fn every_step_of_a_trace_equals_its_replay() {
    for given in [
        empty(1),
        empty(3),
        empty(6),
        empty(8).with(Square { row: 4, column: 1 }),
    ] {
        for lookahead in [Lookahead::None, Lookahead::ForwardChecking] {
            let mut events = Vec::new();
            solutions(given, lookahead, &mut events);
            check_trace(given, &events);
        }
        let mut events = Vec::new();
        min_conflicts(given, 4, &mut seeded(1), &mut events).unwrap();
        check_trace(given, &events);
    }
}
