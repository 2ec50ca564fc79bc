//! What can be done with a search tree: exploring all of it, and choosing a node.

mod explorer;
mod layouts;
mod of_path;

pub use explorer::Explorer;
pub use of_path::TreePane;
