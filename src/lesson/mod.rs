//! A problem with its settings: the one way to start a search, for the commands and the window
//! alike.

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

pub use conventions::{Conventions, TieRule};
pub use delivery::{Delivery, Panel, Stride};
pub use games::{Seating, Side, TicTacToeSetup, TreeSetup};
pub use graph::GraphTask;
pub use lecture::{Lecture, Material, Part, Slide};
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
