//! Asking before a step is shown: now and then in front of a class, or at every step for practice.

mod state;

pub use state::{Mode, Quiz, Stage, Verdict};
