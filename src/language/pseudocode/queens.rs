//! The listings of the searches for queens.

use super::Listing;
use crate::{
    language::{Language, t},
    problems::queens::{Event, Lookahead},
};

pub fn backtracking(l: Language, lookahead: Lookahead, event: Option<Event>) -> Listing {
    let message = match lookahead {
        Lookahead::None => t!(l, "code-backtracking"),
        Lookahead::ForwardChecking => t!(l, "code-forward-checking"),
    };
    let active = event.map(|event| match event {
        Event::Begin | Event::Scatter(_) | Event::Repair(_) | Event::Refuse(_) | Event::Stuck => 0,
        Event::Solve => 1,
        Event::WipeOut { .. } => 2,
        Event::Reject { .. } => 3,
        Event::Place(_) => 4,
        Event::Lift(_) => 5,
    });
    Listing::new(&message, active)
}

pub fn min_conflicts(l: Language, event: Option<Event>, is_restart: bool) -> Listing {
    let active = match event {
        Some(Event::Scatter(_)) if is_restart => Some(4),
        Some(Event::Repair(_)) => Some(3),
        _ => local_line(event),
    };
    Listing::new(&t!(l, "code-min-conflicts"), active)
}

pub fn hill_climbing(l: Language, event: Option<Event>) -> Listing {
    Listing::new(&t!(l, "code-hill-climbing"), local_line(event))
}

pub fn annealing(l: Language, event: Option<Event>) -> Listing {
    let active = match event {
        Some(Event::Repair(shift)) if shift.rise() == 0 => Some(3),
        _ => local_line(event),
    };
    Listing::new(&t!(l, "code-annealing"), active)
}

/// These listings have their lines in the same order.
fn local_line(event: Option<Event>) -> Option<usize> {
    match event? {
        Event::Begin | Event::Scatter(_) => Some(0),
        Event::Solve => Some(1),
        Event::Repair(shift) if shift.rise() < 0 => Some(3),
        Event::Repair(_) | Event::Refuse(_) => Some(4),
        Event::Stuck => Some(5),
        // These events are backtracking's.
        Event::Place(_) | Event::Reject { .. } | Event::WipeOut { .. } | Event::Lift(_) => None,
    }
}
