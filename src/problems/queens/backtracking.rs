//! Backtracking: rows from the top, columns from the left, and back one queen at every dead end.

use std::ops::ControlFlow;

use super::{Event, Placement, Square};
use crate::search::{Halt, Observer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookahead {
    /// Try every square, and see whether it is attacked.
    None,
    /// Try only safe squares, and go back as soon as any later row has none.
    ForwardChecking,
}

/// Completes `given`, whose queens must not clash, in every way, until `found` has had enough.
pub fn backtrack(
    given: Placement,
    lookahead: Lookahead,
    observer: &mut impl Observer<Event>,
    found: &mut impl FnMut(&Placement) -> ControlFlow<()>,
) -> Result<(), Halt> {
    observer.observe(Event::Begin)?;
    extend(given, lookahead, observer, found).map(|_| ())
}

fn extend(
    placement: Placement,
    lookahead: Lookahead,
    observer: &mut impl Observer<Event>,
    found: &mut impl FnMut(&Placement) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Halt> {
    let Some(row) = placement.empty_rows().next() else {
        observer.observe(Event::Solve)?;
        return Ok(found(&placement));
    };
    if lookahead == Lookahead::ForwardChecking
        && let Some(row) = placement
            .empty_rows()
            .find(|&row| placement.safe_columns(row) == 0)
    {
        observer.observe(Event::WipeOut { row })?;
        return Ok(ControlFlow::Continue(()));
    }

    for column in 0..placement.size() {
        let square = Square { row, column };
        if let Some(attacker) = placement.attackers(square).next() {
            if lookahead == Lookahead::None {
                observer.observe(Event::Reject {
                    square,
                    by_row: attacker.row,
                })?;
            }
            continue;
        }
        observer.observe(Event::Place(square))?;
        if extend(placement.with(square), lookahead, observer, found)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
        observer.observe(Event::Lift(square))?;
    }
    Ok(ControlFlow::Continue(()))
}
