//! The sliding puzzle: a large board beside its search tree, or beside its solution.

mod board;
mod explain;
mod pair;
mod question;
mod stage;

pub use explain::h_by_tiles;
pub use pair::NamedPath;
pub use pair::draw_paths;
pub use pair::height_of_paths;
pub use question::draw_start_and_goal;
pub use stage::{PuzzlePicture, Slid};
