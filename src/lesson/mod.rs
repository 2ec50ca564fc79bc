//! A problem with its settings: the one way to start a search, for the commands and the window
//! alike.

mod contest;
mod conventions;
#[cfg(any(feature = "gui", test))]
pub mod course;
mod delivery;
#[cfg(feature = "gui")]
mod editing;
mod file;
mod games;
mod graph;
#[cfg(feature = "gui")]
pub mod import;
mod lecture;
pub mod link;
mod local;
mod maze;
mod method;
mod naming;
mod path;
#[cfg(feature = "gui")]
mod playing;
mod puzzle;
mod queens;
mod random;
mod setup;
pub mod tables;
#[cfg(test)]
mod tests;
mod unfinished;
mod variants;
mod write_up;

#[cfg(any(feature = "gui", test))]
pub use contest::Saving;
pub use contest::Series;
pub use conventions::{Conventions, TieRule};
pub use delivery::{Delivery, Panel, Stride};
pub use games::{GameSetup, Seating, Side, TreeSetup, checked_sampling, read_line_weights};
pub use graph::GraphTask;
pub use lecture::{Lecture, Material, Part, Slide};
pub use local::LocalSearch;
#[cfg(feature = "gui")]
pub use local::Trials;
pub use maze::MazeTask;
pub use method::{Method, read_weights};
pub use path::{PathSetup, PathTask};
pub use puzzle::PuzzleTask;
pub use queens::{QueensEnding, QueensMethod, QueensSetup, Wanted};
pub use random::{USUAL_SEED, seeded};
pub use setup::{Lesson, Setup};
pub use unfinished::{Field, GameRecord, Scoreboard};
#[cfg(feature = "gui")]
pub(crate) use variants::convert_variants;
#[cfg(feature = "gui")]
pub use write_up::ProgramRun;
pub use write_up::WriteUp;
