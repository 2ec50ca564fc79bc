//! The commands that find a path: `puzzle`, `maze` and `graph`.

mod answer;
mod batch;
mod boards;
mod graph;
mod maze;
mod puzzle;

pub use graph::{GraphCommand, graph_json};
pub use maze::{MazeCommand, maze_json};
pub use puzzle::{PuzzleCommand, USUAL_SIDE, puzzle_json, read_goal};
