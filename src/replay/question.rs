//! What can be asked.

use crate::language::names::messages;

/// What a click can choose: a node, a square, or yes or no, in the view's own numbering.
pub type Pick = usize;

/// What an answer tests, and so the kind of mistake that a wrong one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    NextNode,
    G,
    H,
    F,
    Estimate,
    BackedUpValue,
    Cut,
    Queen,
    Selection,
    Chance,
}

messages!(Topic {
    NextNode => "topic-next-node",
    G => "topic-g",
    H => "topic-h",
    F => "topic-f",
    Estimate => "topic-estimate",
    BackedUpValue => "topic-value",
    Cut => "topic-cut",
    Queen => "topic-queen",
    Selection => "topic-selection",
    Chance => "topic-chance",
});

/// A number to work out.
#[derive(Clone, Debug, PartialEq)]
pub struct Blank {
    pub topic: Topic,
    /// What stands before its `=`.
    pub name: &'static str,
    pub value: f64,
    /// How it is worked out.
    pub reason: String,
}

impl Blank {
    pub fn accepts(&self, given: f64) -> bool {
        /// Answers are shown to two decimals, and may be added up from such.
        const CLOSE_ENOUGH: f64 = 0.0101;
        (given - self.value).abs() < CLOSE_ENOUGH
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// `right` begins with the true one; any others tie with it. `offered` are shown as buttons.
    Pick {
        topic: Topic,
        right: Vec<Pick>,
        offered: Vec<(Pick, String)>,
        /// For a wrong answer, where the next caption would not explain it.
        reason: Option<String>,
    },
    /// The last follows from those before it. A class is asked for that one alone.
    Numbers(Vec<Blank>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub prompt: String,
    pub expected: Expected,
    /// The step that shows the answer, and whose caption gives the reason.
    pub answer_step: usize,
}

impl Question {
    /// Returns the topic of what is asked first.
    pub fn topic(&self) -> Topic {
        match &self.expected {
            Expected::Pick { topic, .. } => *topic,
            Expected::Numbers(blanks) => blanks[0].topic,
        }
    }
}
