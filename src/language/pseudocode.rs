//! Each algorithm's pseudocode, and which of its lines a step is carrying out.
//!
//! A listing is one message with a line for each line. A line begins with its number, or with `>` for each indent.

use super::{Language, t};
use crate::{
    problems::queens::{self, Lookahead},
    search::{Action, Algorithm, Revisit, Settings, game::trace::Action as GameAction},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<Line>,
    pub active: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: Option<u8>,
    pub indent: usize,
    pub text: String,
}

impl Listing {
    fn new(message: &str, active: Option<usize>) -> Self {
        let line = |line: &str| {
            let (margin, text) = line.split_once(' ').unwrap_or(("", line));
            Line {
                number: margin.parse().ok(),
                indent: margin.matches('>').count(),
                text: text.into(),
            }
        };
        Self {
            lines: message.lines().map(line).collect(),
            active,
        }
    }
}

/// What a path search is doing at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Doing(Action),
    /// A successor is dropped because it is in CLOSED, rather than in OPEN.
    DiscardingClosed,
    Failing,
    Idle,
}

pub fn path_search(l: Language, settings: &Settings, moment: Moment) -> Listing {
    use Action::{
        Correct, CutOff, DeadEnd, Discard, Expand, Generate, Ignore, Improve, Meet, Propagate,
        Reopen, Round, Select, Start, Succeed,
    };
    use Moment::{DiscardingClosed, Doing, Failing, Idle};

    let algorithm = settings.algorithm;
    // The common web version is the one that skips whatever is in CLOSED.
    if algorithm.is_best_first() && settings.revisit == Revisit::Ignore {
        let active = match moment {
            Doing(Start) => Some(0),
            Doing(Select) => Some(2),
            Doing(Succeed) => Some(3),
            Doing(Expand | DeadEnd) => Some(4),
            Doing(Ignore) | DiscardingClosed => Some(5),
            Doing(Discard) => Some(6),
            Doing(_) => Some(7),
            Failing => Some(8),
            Idle => None,
        };
        return Listing::new(&t!(l, "code-web"), active);
    }
    let listing = match algorithm {
        Algorithm::Bfs => t!(l, "code-bfs"),
        Algorithm::Dfs => t!(l, "code-dfs"),
        Algorithm::Iddfs => t!(l, "code-deepening", measure = t!(l, "code-depth")),
        Algorithm::IdaStar => t!(l, "code-deepening", measure = t!(l, "code-f")),
        Algorithm::Bidirectional => t!(l, "code-bidirectional"),
        _ => {
            let closed = if settings.revisit == Revisit::Reopen {
                t!(l, "code-reopen")
            } else {
                t!(l, "code-propagate")
            };
            let expand = if algorithm == Algorithm::Jps {
                t!(l, "code-jump")
            } else {
                t!(l, "code-expand")
            };
            t!(l, "code-best-first", closed = closed, expand = expand)
        }
    };
    let active = match moment {
        Doing(Start | Round) => Some(0),
        Failing => Some(1),
        Doing(Select) => Some(2),
        Doing(Succeed) => Some(3),
        Doing(DeadEnd) => Some(4),
        Doing(Expand) => Some(5),
        Doing(Generate) => Some(6),
        Doing(Discard | Ignore) | DiscardingClosed => Some(7),
        Doing(Improve | CutOff) => Some(8),
        Doing(Reopen | Correct | Propagate | Meet) => Some(9),
        Idle => None,
    };
    Listing::new(&listing, active)
}

/// `is_max` is of the node that the search is at.
pub fn game_search(l: Language, prune: bool, action: GameAction, is_max: bool) -> Listing {
    let last = if prune { 7 } else { 6 };
    let active = match action {
        GameAction::Evaluate => 1,
        GameAction::Enter => 3,
        GameAction::BackUp if is_max => 4,
        GameAction::BackUp => 5,
        GameAction::Cut => 6,
        GameAction::Decide => last,
    };
    Listing::new(
        &if prune {
            t!(l, "code-alpha-beta")
        } else {
            t!(l, "code-minimax")
        },
        Some(active),
    )
}

pub fn backtracking(l: Language, lookahead: Lookahead, event: Option<queens::Event>) -> Listing {
    use queens::Event::{Lift, Place, Reject, Solve, WipeOut};
    let is_plain = lookahead == Lookahead::None;
    let active = event.map(|event| match event {
        Solve => 1,
        Reject { .. } => 3,
        WipeOut { .. } => 2,
        Place(_) => 4,
        Lift(_) => 5,
        _ => 0,
    });
    Listing::new(
        &if is_plain {
            t!(l, "code-backtracking")
        } else {
            t!(l, "code-forward-checking")
        },
        active,
    )
}

pub fn min_conflicts(l: Language, event: Option<queens::Event>, is_restart: bool) -> Listing {
    let active = event.map(|event| match event {
        queens::Event::Solve => 1,
        queens::Event::Repair { .. } => 3,
        _ if is_restart => 4,
        _ => 0,
    });
    Listing::new(&t!(l, "code-min-conflicts"), active)
}
