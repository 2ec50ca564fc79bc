//! A graph as on a blackboard, with a search's progress on it.

mod diagram;
mod edges;
mod frame;
mod nodes;
mod stage;
mod visits;

pub use diagram::{Diagram, NamedMove, Part};
pub use frame::Frame;
pub use stage::{Editing, GraphCache, GraphPicture};
pub use visits::Visits;
