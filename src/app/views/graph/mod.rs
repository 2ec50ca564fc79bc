//! The graph, edited by mouse or as text.

mod controls;
mod diagram;
mod problem;
mod selection;
mod stage;
mod visits;

pub use diagram::Diagram;
pub use problem::GraphProblem;
pub use visits::Visits;
