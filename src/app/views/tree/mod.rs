//! What can be done with a search tree: exploring all of it, and choosing a node.

mod beside_map;
mod explorer;
mod layouts;
mod of_path;

pub use beside_map::MapTree;
pub use explorer::Explorer;
pub use of_path::TreePane;
