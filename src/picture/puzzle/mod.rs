//! The sliding puzzle: a large board beside its search tree, or beside its solution.

mod board;
mod explain;
mod stage;

pub use stage::{ByHand, PuzzleCache, PuzzlePicture};
