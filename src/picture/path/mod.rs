//! What the pictures of all path searches share.

mod levels;
mod moment;
mod solution;
mod state_map;
mod subtrees;
mod tree;

pub use moment::{Moment, Phase, Role, Run};
pub use solution::draw_solution;
pub use state_map::StateMap;
pub use tree::{Faces, PathTree, TreeCache};
