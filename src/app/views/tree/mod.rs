//! A search tree that grows with the step.

mod layouts;
mod of_path;
mod pane;
mod source;

pub use of_path::PathTree;
pub use pane::{SIDE, TreePane, lens_buttons, steered_stage};
pub use source::{Source, TreeNode};
