//! The mistakes that students usually make, and the paths that they lead to.

use std::cell::RefCell;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    language::names::messages,
    problems::puzzle::{Board, Estimator, Heuristic, Named, Tables},
    search::{Algorithm, Problem, Revisit, Settings, Ties, search},
};

/// Small enough to order only those nodes whose f is the same.
const NUDGE: f64 = 1e-3;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    BlankCounted,
    Doubled,
    Nilsson,
    Greedy,
    /// A cheaper path to a node in OPEN is dropped.
    OpenNotUpdated,
}

messages!(Fault {
    BlankCounted => "fault-blank-counted",
    Doubled => "fault-doubled",
    Nilsson => "fault-nilsson",
    Greedy => "fault-greedy", OpenNotUpdated => "fault-open-not-updated", });

impl Fault {
    /// Returns its name as a `cause` in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Doubled => "h-doubled",
            other => other.into(),
        }
    }
}

/// One of the ways in which programs choose among nodes of equal f.
#[derive(Clone, Copy)]
pub enum TieBreak {
    Rule(Ties),
    /// By an order of the boards, which this number picks.
    Shuffled(u8),
}

impl TieBreak {
    pub fn all() -> Vec<Self> {
        const SHUFFLES: u8 = 9;
        let rules = [Ties::Deeper, Ties::Newest, Ties::Oldest].map(Self::Rule);
        rules
            .into_iter()
            .chain((0..SHUFFLES).map(Self::Shuffled))
            .collect()
    }
}

/// A program with one fault.
pub struct Faulty {
    pub fault: Fault,
    estimator: Estimator,
}

impl Faulty {
    /// One for each fault that is possible with this goal.
    pub fn all(goal: Board) -> Vec<Self> {
        let mut programs = Vec::new();
        for &fault in Fault::VARIANTS {
            if fault != Fault::Nilsson || Named::Nilsson.suits(goal) {
                let estimator = Estimator::new(goal, Heuristic::default(), Tables::default());
                programs.push(Self { fault, estimator });
            }
        }
        programs
    }

    fn h(&self, board: Board) -> f64 {
        let manhattan = self.estimator.estimate(board);
        match self.fault {
            Fault::BlankCounted => manhattan + self.steps_of_blank(board),
            Fault::Doubled => 2.0 * manhattan,
            Fault::Nilsson => self.estimator.named(Named::Nilsson, board),
            Fault::Greedy | Fault::OpenNotUpdated => manhattan,
        }
    }

    fn steps_of_blank(&self, board: Board) -> f64 {
        let side = board.side();
        let here = board.blank();
        let home = self.estimator.goal().blank();
        ((here / side).abs_diff(home / side) + (here % side).abs_diff(home % side)) as f64
    }

    pub fn f(&self, g: u32, board: Board) -> f64 {
        if self.fault == Fault::Greedy {
            self.h(board)
        } else {
            f64::from(g) + self.h(board)
        }
    }

    /// The path that it prints. `start` must be able to reach the goal.
    pub fn solve(&self, start: Board, tie_break: TieBreak, revisit: Revisit) -> Vec<Board> {
        let mut settings = Settings::of(if self.fault == Fault::Greedy {
            Algorithm::Greedy
        } else {
            Algorithm::AStar
        });
        settings.revisit = revisit;
        if let TieBreak::Rule(ties) = tie_break {
            settings.ties = ties;
        }
        let run = Run {
            program: self,
            start,
            tie_break,
            seen: RefCell::new([start].into_iter().collect()),
        };
        let outcome = search(&run, &settings, &mut ());
        outcome
            .path()
            .map(|path| path.states.clone())
            .unwrap_or_default()
    }
}

struct Run<'a> {
    program: &'a Faulty,
    start: Board,
    tie_break: TieBreak,
    seen: RefCell<FxHashSet<Board>>,
}

impl Problem for Run<'_> {
    type State = Board;

    fn start(&self) -> Board {
        self.start
    }

    fn is_goal(&self, board: Board) -> bool {
        board == self.program.estimator.goal()
    }

    fn successors(&self, board: Board, _parent: Option<Board>, mut visit: impl FnMut(Board, f64)) {
        let drops_repeats = self.program.fault == Fault::OpenNotUpdated;
        board.for_each_slide(|next| {
            if !drops_repeats || self.seen.borrow_mut().insert(next) {
                visit(next, 1.0);
            }
        });
    }

    fn estimate(&self, board: Board) -> f64 {
        let h = self.program.h(board);
        match self.tie_break {
            TieBreak::Rule(_) => h,
            TieBreak::Shuffled(order) => {
                let add_digit = |number, tile| 10 * number + u64::from(tile);
                let seed = board.tiles().fold(u64::from(order), add_digit);
                h + NUDGE * Xoshiro256PlusPlus::seed_from_u64(seed).random::<f64>()
            }
        }
    }
}
