//! The sliding puzzle: a large board beside its search tree, or beside its solution.

mod board;
mod explain;
mod stage;

#[cfg(feature = "gui")]
pub use stage::ByHand;
pub use stage::PuzzlePicture;
