//! What can be wrong with rules, as they are read and as they are worked out.

use std::ops::Range;

use crate::problems::expression::SyntaxFault;

/// A fault with its place in the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub fault: RulesFault,
    /// It counts from 1.
    pub line: Option<usize>,
    /// The characters of that line that are at fault, from 0. With none, the whole line is.
    pub columns: Option<Range<usize>>,
}

impl Mistake {
    pub(super) fn anywhere(fault: RulesFault) -> Self {
        Self {
            fault,
            line: None,
            columns: None,
        }
    }

    pub(super) fn on_line(line: usize, fault: RulesFault) -> Self {
        Self {
            line: Some(line),
            ..Self::anywhere(fault)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RulesFault {
    Syntax(SyntaxFault),
    /// Something else must stand here. `found` is empty at the end of the line.
    Expected {
        wanted: Wanted,
        found: String,
    },
    UnknownLine {
        word: String,
        nearest: Option<String>,
    },
    UnknownWord {
        word: String,
        nearest: Option<String>,
    },
    /// A condition has `=` where `==` was meant.
    SingleEquals,
    NameTaken(String),
    NeedsIndex(String),
    /// The start, a range or a constant uses a variable of the state.
    NotConstant(String),
    NotAVariable(String),
    /// No line begins with this word.
    Missing(&'static str),
    Repeated(&'static str),
    ValueCount {
        found: usize,
        wanted: usize,
    },
    EmptyRange(String),
    OutOfRange {
        name: String,
        value: i32,
        range: [i32; 2],
    },
    StartForbidden,
    /// `--set` names no constant.
    NoSuchConstant {
        name: String,
        nearest: Option<String>,
    },
    BadIndex {
        name: String,
        index: f64,
        length: usize,
    },
    NotWhole(f64),
    NoNumber,
    BadCost(f64),
    /// The fault came up in this state.
    InState {
        state: String,
        fault: Box<Self>,
    },
    Beyond(Limit),
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Sign(&'static str),
    Name,
}

/// Something of which there may be only so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The characters of the whole text, and of one line.
    Text,
    Line,
    /// The numbers in a state.
    Values,
    /// How far from 0 a variable's range may reach.
    Range,
    States,
    Moves,
    Tries,
    /// The terms that are worked out in all of the tries.
    Terms,
    Places,
    /// The kinds of thing in the places.
    Things,
}

impl Limit {
    pub const fn most(self) -> u64 {
        match self {
            Self::Text => 20_000,
            Self::Line => 1000,
            Self::Values => 64,
            Self::Range => 2_000_000_000,
            Self::States => 250_000,
            Self::Moves => 2_000_000,
            Self::Tries => 50_000_000,
            Self::Terms => 1_500_000_000,
            Self::Places => 9,
            Self::Things => 24,
        }
    }

    pub(super) fn check(self, count: usize) -> Result<(), RulesFault> {
        if count as u64 > self.most() {
            Err(RulesFault::Beyond(self))
        } else {
            Ok(())
        }
    }
}

impl From<SyntaxFault> for RulesFault {
    fn from(fault: SyntaxFault) -> Self {
        match fault {
            SyntaxFault::Unexpected { found, .. } if found == "=" => Self::SingleEquals,
            other => Self::Syntax(other),
        }
    }
}
