//! The maze, to search and to draw in.

mod controls;
mod pointer;
mod problem;

pub use problem::MazeControls;
