//! The lessons on four and eight queens.

use std::collections::BTreeSet;

use super::assert_notes;
use crate::{
    problems::queens::{self, Placement, Totals},
    setup::{QueensMethod, Wanted},
};

#[test]
fn eight_queens() {
    let (lesson, setup) = setup!("eight-queens", 0, Queens);
    assert_eq!(setup.method, QueensMethod::Backtracking);
    let size = setup.given.size();
    let mut events = Vec::new();
    let all = setup.solve(Wanted::All, &mut events).unwrap();
    let first = |wanted: fn(&queens::Event) -> bool| events.iter().position(wanted).unwrap();
    let rejected = first(|event| matches!(event, queens::Event::Reject { .. }));
    let lifted = first(|event| matches!(event, queens::Event::Lift(_)));
    let solved = first(|event| *event == queens::Event::Solve);
    let queens::Event::Reject { square, .. } = events[rejected] else {
        unreachable!()
    };
    let queens::Event::Lift(queen) = events[lifted] else {
        unreachable!()
    };
    let midway = 150;
    let moves_second_queen =
        |event: &queens::Event| matches!(event, queens::Event::Lift(square) if square.row == 1);
    assert!((midway..solved).contains(&events.iter().position(moves_second_queen).unwrap()));

    let mut board = setup.given;
    let mut so_far = Totals::default();
    let mut families = BTreeSet::<Placement>::new();
    for event in &events[..solved] {
        so_far.add(event);
    }
    for event in &events {
        match *event {
            queens::Event::Place(square) => board = board.with(square),
            queens::Event::Solve => {
                families.insert(board.family());
            }
            _ => {}
        }
    }
    assert_notes(
        &lesson,
        &[
            note!(0, size.pow(size as u32)),
            note!(rejected, size.pow((size - square.row - 1) as u32)),
            note!(lifted, queen.row + 2, queen.row + 1),
            note!(midway, 2),
            note!(solved, so_far.tries, so_far.backtracks),
            note!(
                events.len(),
                all.solutions,
                all.totals.tries,
                families.len()
            ),
        ],
    );
}

#[test]
fn four_queens() {
    let (lesson, setup) = setup!("four-queens", 0, Queens);
    let mut events = Vec::new();
    let all = setup.solve(Wanted::All, &mut events).unwrap();
    let lifts_row = |row| {
        events
            .iter()
            .position(|event| matches!(event, queens::Event::Lift(square) if square.row == row))
            .unwrap()
    };
    let mut placings =
        (0..events.len()).filter(|&step| matches!(events[step], queens::Event::Place(_)));
    let solved = events
        .iter()
        .position(|event| *event == queens::Event::Solve)
        .unwrap();
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(placings.nth(1).unwrap(), 3),
            note!(lifts_row(1)),
            note!(lifts_row(2) - 1, 4),
            note!(lifts_row(0)),
            note!(solved),
            note!(events.len(), all.solutions),
        ],
    );
}
