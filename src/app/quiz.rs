//! Asking the class before a step is shown.

use bevy::prelude::Component;

use crate::{
    language::{Language, numbers::number, t},
    problems::text::plain,
};

/// What a click can choose: a node, a square, or yes or no, in the view's own numbering.
pub type Pick = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    /// `right` begins with the true one; any others tie with it. `offered` are shown as buttons.
    Pick {
        right: Vec<Pick>,
        offered: Vec<(Pick, String)>,
    },
    Number(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub prompt: String,
    pub expected: Expected,
    /// The step that shows the answer, and whose caption gives the reason.
    pub answer_step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Tied,
    Wrong,
    WrongNumber(f64),
}

impl Verdict {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::Tied)
    }

    pub fn text(self, l: Language) -> String {
        match self {
            Self::Right => t!(l, "quiz-right"),
            Self::Tied => t!(l, "quiz-tied"),
            Self::Wrong => t!(l, "quiz-wrong"),
            Self::WrongNumber(given) => t!(l, "quiz-wrong-number", given = number(given)),
        }
    }
}

impl Question {
    pub fn judge_pick(&self, pick: Pick) -> Option<Verdict> {
        let Expected::Pick { right, .. } = &self.expected else {
            return None;
        };
        Some(match right.iter().position(|&right| right == pick) {
            Some(0) => Verdict::Right,
            Some(_) => Verdict::Tied,
            None => Verdict::Wrong,
        })
    }

    /// A number, or the number of an offered answer. `None` if it is neither.
    pub fn judge_typed(&self, typed: &str) -> Option<Verdict> {
        /// Answers are shown to two decimals, and may be added up from such.
        const CLOSE_ENOUGH: f64 = 0.0101;
        let typed = plain(typed).replace(',', ".");
        match &self.expected {
            Expected::Pick { offered, .. } => {
                let number: usize = typed.trim().parse().ok()?;
                let (pick, _) = offered.get(number.checked_sub(1)?)?;
                self.judge_pick(*pick)
            }
            Expected::Number(value) => {
                let given: f64 = typed.trim().parse().ok()?;
                if (given - value).abs() < CLOSE_ENOUGH {
                    Some(Verdict::Right)
                } else {
                    Some(Verdict::WrongNumber(given))
                }
            }
        }
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    pub is_on: bool,
    /// The step at which a question is open.
    pub asking_at: Option<usize>,
    pub typed: String,
    /// The last verdict, and the step that it belongs to.
    pub verdict: Option<(usize, Verdict)>,
    pub right: u32,
    pub answered: u32,
}

impl Quiz {
    pub fn is_asking(&self, step: usize) -> bool {
        self.asking_at == Some(step)
    }

    pub fn close_question(&mut self) {
        self.asking_at = None;
        self.typed.clear();
    }

    pub fn record(&mut self, question: &Question, verdict: Verdict) {
        self.answered += 1;
        self.right += u32::from(verdict.is_right());
        self.verdict = Some((question.answer_step, verdict));
    }
}
