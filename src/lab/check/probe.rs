//! Finds out how a program reads a board, or that it reads none.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::{
    boards::find_boards,
    claims::denies_solution,
    layout::Layout,
    log::Log,
    moves::find_moves,
    program::{Exit, Limits, Program},
    review::{Review, Submission, Verdict},
    route::longest_chain,
};
use crate::{language::Error, problems::puzzle::Board, setup::tables};

/// Any program solves boards this near the goal at once.
const NEAR: u8 = 3;
const FURTHER: u8 = 6;
/// A program that is given a wrong layout often goes round for ever.
const MOST_TIME: Duration = Duration::from_secs(2);
const MOST_BYTES: u64 = 8 << 20;
const MOST_TIMEOUTS: usize = 4;

pub enum Intake {
    Reads(Layout),
    /// No layout brought a path. This is the one to go on with.
    Unknown(Layout),
    /// It prints this path whatever it is given.
    Fixed(Box<Review>),
}

pub struct Probe<'a> {
    pub program: &'a dyn Program,
    pub goal: Board,
    pub time: Duration,
    pub habits: Habits,
}

/// What a program has printed for boards that have a solution.
#[derive(Default)]
pub struct Habits {
    pub words: FxHashSet<u64>,
    /// Whether a word such as "cannot" is among it, as in a prompt, and so denies nothing.
    pub has_denial: bool,
}

struct Reply {
    exit: Exit,
    log: Log,
    review: Review,
}

impl Reply {
    fn has_path(&self) -> bool {
        matches!(self.review.verdict, Verdict::Optimal | Verdict::Longer)
    }

    /// Whether it at least sets out from the start that it was given.
    fn sets_out(&self) -> bool {
        self.review.path.len() > 2
    }

    fn boards(&self) -> Vec<Board> {
        let (found, _) = find_boards(&self.log, &[]);
        longest_chain(&found)
            .iter()
            .map(|found| found.board)
            .collect()
    }
}

impl Probe<'_> {
    /// `given` is a layout that the user has named.
    pub fn intake(&mut self, given: Option<Layout>) -> Result<Intake, Error> {
        let distances = tables::distances(self.goal);
        let near = distances.at_depth(NEAR)[0];
        // The two solutions end in different moves, so no one path serves for both.
        let last_but_one = |start| distances.path_from(start).into_iter().nth_back(1);
        let candidates = distances.at_depth(FURTHER);
        let is_apart = |board: &&Board| last_but_one(**board) != last_but_one(near);
        let further = *candidates.iter().find(is_apart).unwrap_or(&candidates[0]);
        let layouts = Layout::all().filter(|&layout| given.is_none_or(|given| given == layout));

        let mut setting_out = None;
        let mut fixed = None;
        let mut slow = Vec::new();
        for layout in layouts {
            // What it says to input that it cannot read is no habit.
            self.habits = Habits::default();
            let first = self.ask(layout, near)?;
            if first.exit == Exit::OutOfTime {
                slow.push(layout);
                if slow.len() == MOST_TIMEOUTS {
                    break;
                }
                continue;
            }
            if !first.has_path()
                && first.boards().len() < 2
                && find_moves(&first.log, near, None).is_empty()
            {
                continue;
            }

            let second = self.ask(layout, further)?;
            if first.has_path() && second.has_path() && !are_one_path(&first, &second) {
                return Ok(Intake::Reads(layout));
            }
            // A program may also answer a wrong layout with its greeting, or with an example.
            if are_one_path(&first, &second) {
                let is_answer = first.exit == Exit::Status(Some(0)) || first.boards().len() > 1;
                if is_answer {
                    fixed.get_or_insert(first.log);
                }
            } else if first.sets_out() {
                setting_out.get_or_insert(layout);
            }
        }

        self.habits.words.clear();
        if let Some(layout) = setting_out {
            return Ok(Intake::Reads(layout));
        }
        if let Some(log) = fixed {
            let submission = Submission {
                log,
                ..Submission::default()
            };
            return Ok(Intake::Fixed(Box::new(submission.review()?)));
        }
        let likeliest = given.or(slow.first().copied()).unwrap_or_default();
        Ok(Intake::Unknown(likeliest))
    }

    fn ask(&mut self, layout: Layout, start: Board) -> Result<Reply, Error> {
        let ends = [start, self.goal];
        let limits = Limits {
            time: self.time.min(MOST_TIME),
            bytes: MOST_BYTES,
        };
        let run = self.program.run(ends, &layout.input(ends), limits)?;
        let log = run.log();
        self.habits.words.extend(run.words());
        self.habits.has_denial |= denies_solution(&log);
        let review = Submission::in_set(log.clone(), ends).review()?;
        Ok(Reply {
            exit: run.exit,
            log,
            review,
        })
    }
}

/// Whether two starts brought the same answer. A program may show a fixed example and then solve both.
fn are_one_path(first: &Reply, second: &Reply) -> bool {
    let solves_both = first.has_path()
        && second.has_path()
        && first.review.lines != second.review.lines
        && first.log != second.log;
    let [one, other] = [first.boards(), second.boards()];
    // A program may echo its input, which can happen to lie one move before its own path.
    let follows = |boards: &[Board], rest: &[Board]| {
        rest.len() > 1 && (boards == rest || boards.get(1..) == Some(rest))
    };
    !solves_both && (first.log == second.log || follows(&one, &other) || follows(&other, &one))
}
