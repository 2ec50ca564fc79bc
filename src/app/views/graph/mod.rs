//! The graph, edited by mouse or as text.

mod controls;
mod problem;
mod selection;
mod stage;

pub use problem::GraphProblem;
