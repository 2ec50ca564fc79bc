//! Searchlab shows a class how search works.
//!
//! The library's interface is [`search`], with the path-search algorithms, and [`run`], which is the program.

#![cfg_attr(
    not(feature = "gui"),
    allow(
        dead_code,
        unused_imports,
        reason = "much of it serves only the window"
    )
)]
#[cfg(feature = "gui")]
mod app;
mod cli;
mod exercises;
mod lab;
mod language;
mod lesson;
mod picture;
mod platform;
#[expect(
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only the benchmarks see it from outside"
)]
mod problems;
mod replay;
pub mod search;
mod setup;
#[cfg(feature = "gui")]
mod work;

pub use cli::run;

/// For the benchmarks alone. This is no part of the library's interface, and may change in any release.
#[doc(hidden)]
pub mod internals {
    #[cfg(feature = "gui")]
    pub use crate::app::TestRig;
    pub use crate::{
        problems::{
            connect4::{Position as Connect4, Solver},
            maze::{
                Cell, Distance, Exits, Jumps, Maze, Scenario, Style, Walk, generate, read_scenarios,
            },
            puzzle::{Board, Distances, Estimator, Heuristic, Puzzle, Tables},
            queens::count_all,
        },
        search::{
            progress::Progress,
            trace::{RECORDING_LIMIT, Recording, Trace},
        },
    };
}
