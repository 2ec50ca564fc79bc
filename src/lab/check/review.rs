//! What is handed in for checking, and what comes back.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{faults::Fault, log::Log};
use crate::{
    language::{Bilingual, Language, numbers::count, t},
    problems::puzzle::{Board, Heuristic},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Submission {
    pub log: Log,
    /// An end that is not given is that of the printed path.
    pub start: Option<Board>,
    pub goal: Option<Board>,
    /// The problem that was set. It stands for the ends that are not given.
    pub set_ends: Option<[Board; 2]>,
    /// What the program is meant to use.
    pub heuristic: Heuristic,
    /// The boards are to be judged as the order of expansion.
    pub is_order: bool,
    /// It is one of many answers, and a cause is sought in all of them together.
    pub is_in_set: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Optimal,
    Longer,
    /// An order of expansion stands where the path should.
    Order,
    Illegal,
    Unfinished,
    #[default]
    Nothing,
    /// A* could have expanded the boards in this order.
    Valid,
    Invalid,
    Timeout,
    Crashed,
    /// The goal cannot be reached, and the output says so.
    Unreachable,
    /// The program prints the same path whatever it is given.
    Fixed,
    /// The output is about another problem than the one that was set.
    Elsewhere,
}

impl Verdict {
    pub fn is_good(self) -> bool {
        matches!(self, Self::Optimal | Self::Valid | Self::Unreachable)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub verdict: Verdict,
    /// The start and the goal.
    pub ends: Option<[Board; 2]>,
    /// The ends of the printed path, where they are not those of the problem that was set.
    pub other_ends: Option<[Board; 2]>,
    pub moves: Option<usize>,
    /// The usual fault that leads to this very path.
    pub cause: Option<Fault>,
    /// From 1.
    pub wrong_step: Option<usize>,
    /// The first and the last line on which the judged boards or moves begin.
    pub lines: Option<[u32; 2]>,
    /// The program's boards, up to the first wrong one.
    pub path: Vec<Board>,
    /// It goes with `path` as far as it can. It is empty if the goal is unreachable.
    pub shortest: Vec<Board>,
    /// What was found in the log, and where.
    pub reading: Vec<Bilingual>,
    /// What is wrong, and the likely cause.
    pub remarks: Vec<Bilingual>,
}

impl Review {
    pub fn optimum(&self) -> Option<usize> {
        self.shortest.len().checked_sub(1)
    }

    /// Whatever search it printed on the way is no longer held against it.
    pub(super) fn take_as_unreachable(&mut self) {
        self.verdict = Verdict::Unreachable;
        self.moves = None;
        self.wrong_step = None;
        self.path.clear();
        self.remarks.clear();
    }

    /// Its boards are no answer after all, for this reason.
    pub(super) fn take_as_unfinished(&mut self, reason: impl Fn(Language) -> String) {
        self.verdict = Verdict::Unfinished;
        self.remarks = vec![Bilingual::new(reason)];
    }

    /// Whether the last board of `path` is a wrong one.
    pub fn ends_wrongly(&self) -> bool {
        match (self.verdict, self.wrong_step) {
            (Verdict::Invalid, Some(number)) => self.path.len() == number,
            (Verdict::Order, _) => true,
            (_, Some(step)) => self.path.len() == step + 1,
            (_, None) => false,
        }
    }

    /// A path counts its moves, and an order its boards.
    pub fn number_of(&self, place: usize) -> usize {
        place + usize::from(matches!(self.verdict, Verdict::Valid | Verdict::Invalid))
    }

    pub fn how_read(&self, l: Language) -> String {
        let sentences = self.reading.iter().map(|note| note.get(l).to_owned());
        l.paragraph(&sentences.collect::<Vec<_>>())
    }

    pub fn headline(&self, l: Language) -> String {
        let moves = self.moves.unwrap_or(0);
        let step = count(self.wrong_step.unwrap_or(0));
        match self.verdict {
            Verdict::Optimal => t!(l, "verdict-optimal", moves),
            Verdict::Longer => {
                let optimum = self.optimum().unwrap_or(0);
                t!(l, "verdict-longer", moves = count(moves), optimum)
            }
            Verdict::Order => t!(l, "verdict-order"),
            Verdict::Illegal => t!(l, "verdict-illegal", step),
            Verdict::Unfinished => t!(l, "verdict-unfinished"),
            Verdict::Nothing => t!(l, "verdict-nothing"),
            Verdict::Valid => t!(l, "verdict-valid"),
            Verdict::Invalid => t!(l, "verdict-invalid", step),
            Verdict::Timeout => t!(l, "verdict-timeout"),
            Verdict::Crashed => t!(l, "verdict-crashed"),
            Verdict::Unreachable => t!(l, "verdict-unreachable"),
            Verdict::Fixed => t!(l, "verdict-fixed"),
            Verdict::Elsewhere => t!(l, "verdict-elsewhere"),
        }
    }
}
