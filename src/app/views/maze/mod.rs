//! The maze, to search and to draw in.

mod controls;
mod pointer;
mod problem;
mod stage;

pub use problem::MazeControls;
