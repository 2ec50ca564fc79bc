//! Each algorithm's pseudocode, and which of its lines a step is carrying out.
//!
//! A listing is one message with a line for each line. A line begins with its number, or with `>`
//! for each indent.

mod conventions;
mod games;
mod queens;

pub use games::{game_search, mcts};
pub use queens::{annealing, backtracking, hill_climbing, min_conflicts};

use super::{Language, t, words::Words};
use crate::search::{Action, Algorithm, DropRepeats, GoalTest, Revisit, Settings, course::Course};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<Line>,
    /// The index of the line that is being carried out.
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
        Self {
            lines: message.lines().map(Line::read).collect(),
            active,
        }
    }
}

impl Line {
    fn read(line: &str) -> Self {
        let (margin, text) = line.split_once(' ').unwrap_or(("", line));
        Self {
            number: margin.parse().ok(),
            indent: margin.matches('>').count(),
            text: text.into(),
        }
    }
}

/// What a path search is doing at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Doing(Action),
    /// A successor is dropped because it is in CLOSED, rather than in OPEN.
    DiscardingClosed,
    /// A goal is taken as soon as it is generated.
    TestingEarly,
    Failing,
    Idle,
}

pub fn path_search(words: Words, settings: &Settings, moment: Moment) -> Listing {
    let l = words.l;
    let is_as_in_the_lab = words.course == Course::Lab
        && settings.drop_repeats == DropRepeats::Generated
        && settings.goal_test == GoalTest::Late
        && settings.max_depth.is_none();
    if settings.algorithm.has_conventions() && !is_as_in_the_lab {
        return conventions::listing(words, settings, moment);
    }
    let message = match settings.algorithm {
        Algorithm::AStar | Algorithm::Greedy | Algorithm::UniformCost => {
            return best_first(l, settings.revisit, t!(l, "code-expand"), moment);
        }
        Algorithm::Jps => return best_first(l, settings.revisit, t!(l, "code-jump"), moment),
        Algorithm::HillClimbing | Algorithm::Beam => {
            return conventions::listing(words, settings, moment);
        }
        Algorithm::Bfs => t!(l, "code-bfs"),
        Algorithm::Dfs => t!(l, "code-dfs"),
        Algorithm::Iddfs => t!(l, "code-deepening", measure = t!(l, "code-depth")),
        Algorithm::IdaStar => t!(l, "code-deepening", measure = t!(l, "code-f")),
        Algorithm::Bidirectional => t!(l, "code-bidirectional"),
    };
    Listing::new(&message, textbook_line(moment))
}

/// `expand` is the line that says how successors are made.
fn best_first(l: Language, revisit: Revisit, expand: String, moment: Moment) -> Listing {
    let closed = match revisit {
        Revisit::Reopen => t!(l, "code-reopen"),
        Revisit::Propagate => t!(l, "code-propagate"),
        // The common web version is the one that skips whatever is in CLOSED.
        Revisit::Ignore => return Listing::new(&t!(l, "code-web"), web_line(moment)),
    };
    let message = t!(l, "code-best-first", closed, expand);
    Listing::new(&message, textbook_line(moment))
}

/// The textbook's listings all have their lines in the same order.
fn textbook_line(moment: Moment) -> Option<usize> {
    let action = match moment {
        Moment::Doing(action) => action,
        Moment::DiscardingClosed => Action::Discard,
        Moment::Failing => return Some(1),
        Moment::TestingEarly | Moment::Idle => return None,
    };
    let line = match action {
        Action::Start | Action::Round => 0,
        Action::Select | Action::Skip => 2,
        Action::Succeed => 3,
        Action::DeadEnd => 4,
        // Only the listings that are put together from their lines have these.
        Action::AtLimit | Action::Prune => return None,
        Action::Expand => 5,
        Action::Generate => 6,
        Action::Discard | Action::Ignore => 7,
        Action::Improve | Action::CutOff => 8,
        Action::Reopen | Action::Correct | Action::Propagate | Action::Meet => 9,
    };
    Some(line)
}

fn web_line(moment: Moment) -> Option<usize> {
    let action = match moment {
        Moment::Doing(action) => action,
        Moment::DiscardingClosed => Action::Ignore,
        Moment::Failing => return Some(8),
        Moment::TestingEarly | Moment::Idle => return None,
    };
    let line = match action {
        Action::Start => 0,
        Action::Select => 2,
        Action::Succeed => 3,
        Action::Expand | Action::DeadEnd => 4,
        Action::Ignore => 5,
        Action::Discard => 6,
        Action::Generate | Action::Improve => 7,
        // This version does none of these.
        Action::Round
        | Action::CutOff
        | Action::Reopen
        | Action::Correct
        | Action::Propagate
        | Action::Meet
        | Action::Skip
        | Action::AtLimit
        | Action::Prune => return None,
    };
    Some(line)
}
