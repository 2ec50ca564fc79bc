//! Asking before a step is shown: now and then in front of a class, or at every step for practice.

mod question;
mod state;

pub use question::{Blank, Expected, Pick, Question, Topic};
pub use state::{Mode, Quiz, Stage, Verdict};
