//! The sliding puzzle: a large board beside its search tree.

mod board;
mod controls;
mod glossary;
mod problem;
mod stage;

pub use board::counterexample;
pub use problem::PuzzleControls;
