//! The sliding puzzle: a large board beside its search tree, or beside its solution.

mod board;
mod explain;
mod question;
mod stage;

pub use question::draw_start_and_goal;
pub use stage::PuzzlePicture;
#[cfg(feature = "gui")]
pub use {explain::h_by_tiles, stage::ByHand};
