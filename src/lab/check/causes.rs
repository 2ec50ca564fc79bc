//! What is likely to be wrong with a program, where its output supports a guess.

use rustc_hash::FxHashSet;

use super::{
    counts::{own_count, possible_counts},
    faults::{Fault, Faulty, TieBreak},
    order::{Objection, first_objection},
};
use crate::{
    language::{
        Bilingual, Language, Localize,
        numbers::{count, number},
        t,
    },
    problems::puzzle::{Board, Distances, Estimator, Heuristic, Named, Tables},
    search::{Revisit, guarantee::Quality},
};

/// No fault in f gives a longer path.
const LONGEST_FAULTY_PATH: usize = 500;
/// So few boards fit almost any rule.
const FEWEST_TELLING_BOARDS: usize = 4;

fn named(goal: Board, name: Named) -> Estimator {
    Estimator::new(goal, Heuristic::Named(name), Tables::default())
}

fn either(l: Language, faults: &[Fault]) -> String {
    let names: Vec<String> = faults.iter().map(|fault| fault.text(l)).collect();
    names.join(&t!(l, "check-or"))
}

/// The places of the first board that comes twice.
fn first_repeat(boards: &[Board]) -> Option<[usize; 2]> {
    let mut seen = FxHashSet::default();
    let again = boards.iter().position(|&board| !seen.insert(board))?;
    let first = boards.iter().position(|&board| board == boards[again])?;
    Some([first, again])
}

/// What a legal path that is too long shows by its shape alone.
pub fn of_roundabout_path(path: &[Board]) -> Option<Bilingual> {
    if let Some([first, again]) = first_repeat(path) {
        return Some(Bilingual::new(|l| {
            t!(l, "cause-loop", first = count(first), again = count(again))
        }));
    }
    if path.len() > LONGEST_FAULTY_PATH {
        return Some(Bilingual::new(|l| t!(l, "cause-depth-first")));
    }
    None
}

/// The faults with which a search finds this very path.
pub fn faults_behind(path: &[Board]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for program in Faulty::all(path[path.len() - 1]) {
        let gives_it = |tie_break| {
            let mut policies = [Revisit::Ignore, Revisit::Reopen].into_iter();
            policies.any(|revisit| program.solve(path[0], tie_break, revisit) == path)
        };
        if TieBreak::all().into_iter().any(gives_it) {
            faults.push(program.fault);
        }
    }
    faults
}

pub fn of_faults(faults: &[Fault]) -> Bilingual {
    Bilingual::new(|l| {
        if faults.is_empty() {
            t!(l, "cause-longer")
        } else {
            t!(l, "cause-same-path", faults = either(l, faults))
        }
    })
}

pub fn of_jump(from: Board, to: Board) -> Bilingual {
    let is_one_swap = from.swapped(from.blank(), to.blank()) == to;
    let skips_one = from.slides().into_iter().any(|next| next.is_beside(to));
    Bilingual::new(|l| {
        if is_one_swap && from.blank().abs_diff(to.blank()) == 1 {
            t!(l, "cause-wrapped")
        } else if skips_one {
            t!(l, "cause-skipped")
        } else if from.can_reach(to) {
            t!(l, "cause-jump")
        } else {
            t!(l, "cause-parity")
        }
    })
}

pub fn of_objection(objection: Objection, is_goal: bool) -> Bilingual {
    Bilingual::new(|l| match objection {
        Objection::NeverGenerated => t!(l, "cause-never-generated"),
        Objection::AlreadyExpanded => t!(l, "cause-no-closed"),
        Objection::NotLowest { f, lowest } => {
            let values = t!(
                l,
                "cause-not-lowest",
                f = number(f),
                lowest = number(lowest)
            );
            if is_goal {
                l.paragraph(&[values, t!(l, "cause-early-goal")])
            } else {
                values
            }
        }
    })
}

/// Which search expands boards in this order.
pub fn of_order(boards: &[Board], goal: Board) -> Option<Bilingual> {
    search_that_fits(boards, goal).or_else(|| {
        let [first, again] = first_repeat(boards)?.map(|place| count(place + 1));
        Some(Bilingual::new(|l| {
            t!(
                l,
                "cause-twice",
                first = first.as_str(),
                again = again.as_str()
            )
        }))
    })
}

fn search_that_fits(boards: &[Board], goal: Board) -> Option<Bilingual> {
    if boards.len() < FEWEST_TELLING_BOARDS {
        return None;
    }
    for name in [Named::Manhattan, Named::Misplaced, Named::Zero] {
        let h = named(goal, name);
        if first_objection(boards, |g, board| f64::from(g) + h.estimate(board)).is_none() {
            return Some(Bilingual::new(|l| match name {
                Named::Zero => t!(l, "cause-breadth-first"),
                _ => t!(l, "cause-fits-astar", heuristic = name.text(l)),
            }));
        }
    }
    let mut faults = Vec::new();
    for program in Faulty::all(goal) {
        if first_objection(boards, |g, board| program.f(g, board)).is_none() {
            faults.push(program.fault);
        }
    }
    if faults.is_empty() {
        return None;
    }
    Some(Bilingual::new(|l| {
        t!(l, "cause-same-order", faults = either(l, &faults))
    }))
}

/// How the number of nodes that a program expanded stands to ours.
pub fn of_count(start: Board, h: &Estimator, printed: Option<u64>) -> Option<Bilingual> {
    if h.heuristic().quality() != Quality::Consistent || start == h.goal() {
        return None;
    }
    let from_start = Distances::to(start);
    let optimum = from_start.of(h.goal())?;
    let possible = possible_counts(&from_start, h, optimum);
    let with_misplaced = possible_counts(&from_start, &named(h.goal(), Named::Misplaced), optimum);
    let own = own_count(start, h);
    Some(Bilingual::new(|l| {
        let mut sentences = vec![t!(
            l,
            "count-range",
            heuristic = h.heuristic().text(l),
            own = count(own),
            least = count(*possible.start()),
            most = count(*possible.end())
        )];
        if let Some(printed) = printed.filter(|&printed| printed != own) {
            let nodes = count(printed);
            sentences.push(if possible.contains(&printed) {
                t!(l, "count-by-ties", nodes)
            } else if with_misplaced.contains(&printed) {
                t!(l, "count-by-misplaced", nodes)
            } else {
                t!(l, "count-outside", nodes)
            });
        }
        l.paragraph(&sentences)
    }))
}
