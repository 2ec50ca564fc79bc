//! What the pictures of all path searches share.

mod beside_map;
mod levels;
mod moment;
mod solution;
mod state_map;
mod subtrees;
mod tree;

pub use beside_map::{draw_tree_of_map, has_tree_beside, rooms_with_tree};
pub use moment::{Moment, Phase, Role, Run};
pub use solution::draw_solution;
pub use state_map::StateMap;
pub use tree::{Faces, PathTree, TreeCache};
