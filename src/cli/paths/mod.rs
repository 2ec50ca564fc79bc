//! The commands that find a path: `puzzle`, `maze` and `graph`.

mod answer;
mod batch;
mod boards;
mod graph;
mod maze;
mod puzzle;

pub use graph::GraphCommand;
pub use maze::MazeCommand;
pub use puzzle::{PuzzleCommand, USUAL_SIDE, read_goal};
