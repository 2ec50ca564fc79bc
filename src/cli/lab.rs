//! The evaluation-function lab: `searchlab heuristic`, `compare` and `report`.

mod compare;
mod heuristic;
mod report;

pub use compare::CompareCommand;
pub use heuristic::HeuristicCommand;
pub use report::ReportCommand;

use crate::{
    language::Error,
    problems::puzzle::{Board, Heuristic, shuffle},
    search::Settings,
    setup::{Method, PathSetup, PuzzleTask, USUAL_SEED, seeded},
};

/// Makes up a start for the commands that name only a goal, since the window needs a board to show.
fn setup_towards(goal: Board, heuristic: Heuristic) -> Result<PathSetup<PuzzleTask>, Error> {
    const MOVES: u8 = 12;
    let start = shuffle(goal, MOVES, &mut seeded(USUAL_SEED));
    let method = Method::new(Settings::default(), heuristic);
    PathSetup::checked(PuzzleTask::new(start, goal), method)
}
