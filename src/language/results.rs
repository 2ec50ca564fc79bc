//! How a search ended, and what that can be trusted for.

use super::{
    ErrorKind, Language, Localize, names,
    numbers::{count, mean, number, number_beside, percent},
    t,
};
use crate::{
    problems::{
        connect4::Solver,
        graph::{Flaws, Graph},
        puzzle::{Board, Parity},
    },
    search::{DropRepeats, Halt, STORED_NODE_LIMIT, Settings, game::Player, guarantee::Guarantee},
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
            Self::CutOff => t!(l, "halt-cut-off"),
        }
    }

    fn error_kind(&self) -> ErrorKind {
        match self {
            Self::NodeLimit(_) | Self::MemoryLimit => ErrorKind::Limit,
            Self::Stopped | Self::CutOff => ErrorKind::Other,
        }
    }
}

/// Why a path search gave up.
pub fn halt(l: Language, halt: Halt, settings: &Settings) -> String {
    if halt == Halt::CutOff
        && let Some(depth) = settings.max_depth
    {
        return t!(l, "halt-at-depth", depth);
    }
    if matches!(halt, Halt::Stopped | Halt::CutOff) || !settings.is_tree_search() {
        return halt.text(l);
    }
    let cause = if settings.drop_repeats == DropRepeats::Never {
        t!(l, "halt-tree-search")
    } else {
        t!(l, "halt-path-check")
    };
    l.paragraph(&[halt.text(l), cause])
}

/// A state whose h is too high, as a counterexample.
pub fn overestimate(l: Language, graph: &Graph, flaws: &Flaws) -> Option<String> {
    let &(vertex, cost) = flaws.too_high.first()?;
    let h = graph.nodes[vertex].h;
    Some(t!(
        l,
        "rules-overestimate",
        state = graph.name(vertex),
        h = number_beside(h, cost),
        cost = number_beside(cost, h)
    ))
}

/// Why the goal can be reached, or cannot, by the boards' parities.
pub fn reachability(l: Language, start: Board, goal: Board) -> String {
    let from = start.parity();
    let to = goal.parity();
    let start = parity_sum(from);
    let goal = parity_sum(to);
    let counts = match from.blank_row {
        Some(_) => t!(l, "parity-with-rows", start, goal),
        None => t!(l, "parity-inversions", start, goal),
    };
    match (from.is_odd(), to.is_odd()) {
        (true, true) => t!(l, "reachable-odd", counts),
        (false, false) => t!(l, "reachable-even", counts),
        (true, false) | (false, true) => t!(l, "unreachable-parity", counts),
    }
}

fn parity_sum(parity: Parity) -> String {
    match parity.blank_row {
        Some(row) => format!("{} + {row}", parity.inversions),
        None => parity.inversions.to_string(),
    }
}

/// Says where the blank goes, move by move.
pub fn move_list(l: Language, boards: &[Board]) -> String {
    const MOST_SHOWN: usize = 200;
    let mut moves = Vec::new();
    for pair in boards.windows(2) {
        if moves.len() == MOST_SHOWN {
            moves.push("…".to_owned());
            break;
        }
        moves.push(pair[0].direction_to(pair[1]).text(l));
    }
    t!(l, "move-list", moves = moves.join(&t!(l, "list-comma")))
}

/// Says what an exact score of Connect Four means. `score` is `mover`'s.
pub fn exact_score(l: Language, mover: Player, score: i8) -> String {
    if score == 0 {
        return t!(l, "exact-draw");
    }
    let winner = if score > 0 { mover } else { mover.opponent() };
    let discs = Solver::WIN_WITH_NO_DISCS - score.abs();
    let score = number(score.into());
    t!(l, "exact-win", mark = names::mark(winner), discs, score)
}

/// How often a local search succeeded.
pub fn trials(l: Language, trials: u32, success: f64, moves: [Option<f64>; 2]) -> String {
    let [solved, stuck] = moves.map(|moves| moves.map(mean));
    let mut sentences = vec![t!(
        l,
        "trials-result",
        share = percent(success),
        trials = count(trials)
    )];
    sentences.extend(solved.map(|moves| t!(l, "trials-solved", moves)));
    sentences.extend(stuck.map(|moves| t!(l, "trials-stuck", moves)));
    l.paragraph(&sentences)
}
