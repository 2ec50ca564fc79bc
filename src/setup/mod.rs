//! A problem with its settings: the one way to start a search, for the commands and the window
//! alike.

mod any;
mod assurance;
mod contest;
mod conventions;
mod games;
mod graph;
pub mod import;
mod kind;
mod local;
mod maze;
mod method;
mod naming;
mod other_kinds;
mod path;
mod path_kind;
mod puzzle;
mod queens;
mod random;
mod rules;
pub mod tables;
mod trials;

pub use any::Setup;
pub(crate) use any::one_of;
pub use assurance::Assurance;
pub use contest::{Saving, Series};
pub use conventions::{Conventions, TieRule, unusual};
pub use games::{GameSetup, PlayerMark, Seating, TreeSetup, checked_sampling, read_line_weights};
pub use graph::GraphTask;
pub use kind::{Field, TextKind};
pub use local::LocalSearch;
pub use maze::MazeTask;
pub use method::{Method, read_weights};
pub use path::{PathSetup, PathTask};
pub use puzzle::PuzzleTask;
pub use queens::{QueensEnding, QueensMethod, QueensSetup, Wanted};
pub use random::{Seeded, USUAL_SEED, seeded};
pub use rules::RulesTask;
pub use trials::Trials;
