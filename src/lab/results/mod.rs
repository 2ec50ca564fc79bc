//! Tables and charts as plain data, for the terminal, the window, the report and CSV.

mod chart;
mod drawing;
mod of_results;
mod table;

pub use chart::{Chart, Series, Stroke};
pub use table::{Entry, Table};

use crate::{
    problems::puzzle::Heuristic,
    setup::{Method, PuzzleTask},
};

/// The search that a row or a point stands for.
pub type Link = (PuzzleTask, Method<Heuristic>);
