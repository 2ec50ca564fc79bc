//! What a program answered on one board of a set.

use super::{
    exam::Question,
    review::{Review, Verdict},
};
use crate::language::{Language, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub question: Question,
    pub review: Review,
    pub is_passed: bool,
}

impl Answer {
    pub fn headline(&self, l: Language) -> String {
        if self.is_passed && self.review.verdict == Verdict::Nothing {
            t!(l, "run-no-moves")
        } else {
            self.review.headline(l)
        }
    }
}
