//! How a search ended, and what that can be trusted for.

use super::{
    Language, Localize,
    numbers::{count, number_beside},
    t,
};
use crate::{
    problems::puzzle::{Board, Parity},
    search::{Halt, STORED_NODE_LIMIT, guarantee::Guarantee},
};

impl Localize for Guarantee {
    fn text(&self, l: Language) -> String {
        match *self {
            Self::ByCost => t!(l, "optimal-by-cost"),
            Self::ByDepth => t!(l, "optimal-by-depth"),
            Self::ByAdmissibility => t!(l, "optimal-by-admissibility"),
            Self::ByConsistency => t!(l, "optimal-by-consistency"),
            Self::WithinFactor(factor) => t!(
                l,
                "doubt-within-factor",
                factor = number_beside(factor, 1.0)
            ),
            Self::UnevenCosts => t!(l, "doubt-uneven-costs"),
            Self::DepthFirst => t!(l, "doubt-depth-first"),
            Self::CostIgnored => t!(l, "doubt-cost-ignored"),
            Self::Overestimates => t!(l, "doubt-overestimates"),
            Self::ClosedIgnored => t!(l, "doubt-closed-ignored"),
            Self::Unproven => t!(l, "doubt-unproven"),
        }
    }
}

impl Localize for Halt {
    fn text(&self, l: Language) -> String {
        match *self {
            Self::NodeLimit(limit) => t!(l, "halt-node-limit", limit = count(limit)),
            Self::MemoryLimit => t!(l, "halt-memory-limit", limit = count(STORED_NODE_LIMIT)),
            Self::Stopped => t!(l, "halt-stopped"),
        }
    }
}

/// Why the goal can be reached, or cannot, by the boards' parities.
pub fn reachability(l: Language, start: Board, goal: Board) -> String {
    let sum = |parity: Parity| match parity.blank_row {
        Some(row) => format!("{} + {row}", parity.inversions),
        None => parity.inversions.to_string(),
    };
    let from = start.parity();
    let to = goal.parity();
    let counts = match from.blank_row {
        Some(_) => t!(l, "parity-with-rows", start = sum(from), goal = sum(to)),
        None => t!(l, "parity-inversions", start = sum(from), goal = sum(to)),
    };
    match (from.is_odd(), to.is_odd()) {
        (true, true) => t!(l, "reachable-odd", counts = counts),
        (false, false) => t!(l, "reachable-even", counts = counts),
        _ => t!(l, "unreachable-parity", counts = counts),
    }
}

/// Where the blank goes, move by move.
pub fn move_list(l: Language, boards: &[Board]) -> String {
    const MOST_SHOWN: usize = 200;
    let moves = boards
        .windows(2)
        .take(MOST_SHOWN)
        .map(|pair| pair[0].direction_to(pair[1]).text(l));
    let more = (boards.len() > MOST_SHOWN + 1).then(|| "…".to_owned());
    t!(
        l,
        "move-list",
        moves = moves
            .chain(more)
            .collect::<Vec<_>>()
            .join(&t!(l, "list-comma"))
    )
}
