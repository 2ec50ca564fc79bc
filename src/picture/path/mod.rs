//! What the pictures of all path searches share.

mod beside_map;
mod faces;
mod levels;
mod moment;
mod solution;
mod state_map;
mod successors;
mod tree;

pub use beside_map::{has_tree_beside, rooms_with_tree};
pub use faces::{Faces, name_within};
pub use levels::Levels;
pub use moment::{Moment, Phase, Role, Run};
pub use solution::draw_solution;
pub use state_map::StateMap;
pub use successors::Successors;
pub use tree::PathTree;
