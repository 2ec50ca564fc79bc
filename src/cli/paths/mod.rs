//! The commands that find a path: `puzzle`, `maze`, `graph` and `rules`.

mod answer;
mod batch;
mod boards;
mod graph;
mod maze;
mod puzzle;
mod rules;

use super::options::SearchOptions;
use crate::{language::Error, setup::Method};
pub use graph::{GraphCommand, graph_json};
pub use maze::{MazeCommand, maze_json};
pub use puzzle::{PuzzleCommand, USUAL_SIDE, puzzle_json, read_goal};
pub use rules::{RulesCommand, rules_json};

impl SearchOptions {
    /// Makes the method that has these options and the problem's own kind of heuristic.
    pub fn method<H>(&self, heuristic: H) -> Result<Method<H>, Error> {
        Ok(Method::new(self.settings()?, heuristic))
    }
}
