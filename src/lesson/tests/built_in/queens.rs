//! The lesson on eight queens.

use std::collections::BTreeSet;

use super::assert_notes;
use crate::{
    problems::queens::{self, Placement, Totals},
    setup::{QueensMethod, Wanted},
};

#[test]
fn eight_queens() {
    let (lesson, setup) = setup!(11, Queens);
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
        lesson,
        &[
            note!(0, size.pow(size as u32)),
            note!(rejected, size.pow((size - square.row - 1) as u32)),
            note!(lifted, queen.row + 2, queen.row + 1),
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
