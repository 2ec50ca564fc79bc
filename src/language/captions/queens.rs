//! The captions of backtracking and min-conflicts. People count rows from 1.

use crate::{
    language::{Language, Localize, numbers::count, t},
    problems::queens::{Event, Lookahead, Placement, Shift, Square, trace::QueensTrace},
};

/// `None` if the trace has no such step, or if only hill climbing or annealing has one like it.
pub fn queens_step(
    l: Language,
    trace: &QueensTrace,
    step: usize,
    lookahead: Lookahead,
) -> Option<String> {
    let (node, totals) = trace.after(step)?;
    let board = trace.placement(node);
    let sentence = match trace.event(step)? {
        Event::Begin if board.queens().count() == 0 => t!(l, "queens-begin"),
        Event::Begin => t!(l, "queens-begin-given"),
        Event::Place(square) => match lookahead {
            Lookahead::None => t!(l, "queens-place", square = square.text(l)),
            Lookahead::ForwardChecking => t!(l, "queens-place-forward", square = square.text(l)),
        },
        Event::Reject { square, by_row } => reject(l, &board, square, by_row),
        Event::WipeOut { row } => t!(l, "queens-wipe-out", row = (row + 1)),
        Event::Lift(square) => lift(l, &board, square, trace.event(step - 1)),
        Event::Solve => {
            let number = count(trace.solutions(step).len());
            t!(l, "queens-solve", number)
        }
        Event::Scatter(_) if totals.attempts == 1 => {
            t!(l, "queens-scatter", pairs = board.clashes().count())
        }
        Event::Scatter(_) => t!(l, "queens-restart", attempt = totals.attempts),
        Event::Refuse(_) | Event::Stuck => return None,
        Event::Repair(Shift { to, before, after }) => {
            let parent = trace.nodes()[node as usize].parent;
            let square = to.text(l);
            if trace.placement(parent) == board {
                t!(l, "queens-stay", row = (to.row + 1))
            } else if after < before {
                t!(l, "queens-repair", square, before, after)
            } else {
                t!(l, "queens-plateau", square, after)
            }
        }
    };
    Some(sentence)
}

fn reject(l: Language, board: &Placement, square: Square, by_row: usize) -> String {
    let row = by_row + 1;
    if board.column(by_row) == Some(square.column) {
        t!(l, "queens-reject-column", square = square.text(l), row)
    } else {
        t!(l, "queens-reject-diagonal", square = square.text(l), row)
    }
}

/// `board` is without the queen that was lifted.
fn lift(l: Language, board: &Placement, lifted: Square, previous: Option<Event>) -> String {
    let row = lifted.row + 1;
    let Some(next_row) = board.with(lifted).empty_rows().next() else {
        return t!(l, "queens-lift-solved", row);
    };
    // Forward checking may have failed on a row further down than the next.
    let failed_row = if let Some(Event::WipeOut { row }) = previous {
        row
    } else {
        next_row
    };
    t!(l, "queens-lift", row, below = (failed_row + 1))
}
