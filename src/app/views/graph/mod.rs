//! The graph, edited by mouse or as text.

mod controls;
mod pointer;
mod problem;
mod selection;
mod stage;
mod typing;

pub use problem::GraphControls;
