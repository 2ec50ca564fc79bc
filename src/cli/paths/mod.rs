//! The commands that find a path: `puzzle`, `maze` and `graph`.

mod answer;
mod batch;
mod boards;
mod graph;
mod maze;
mod puzzle;

use super::options::SearchOptions;
use crate::{language::Error, setup::Method};
pub use graph::{GraphCommand, graph_json};
pub use maze::{MazeCommand, maze_json};
pub use puzzle::{PuzzleCommand, USUAL_SIDE, puzzle_json, read_goal};

impl SearchOptions {
    /// Makes the method that has these options and the problem's own kind of heuristic.
    pub fn method<H>(&self, heuristic: H) -> Result<Method<H>, Error> {
        Ok(Method::new(self.settings()?, heuristic))
    }
}
