//! Tables and charts as plain data, which the terminal, the window, the report and CSV each draw
//! in their own way.

mod chart;
mod of_results;
mod table;

pub use chart::{Chart, Series, Stroke};
pub use table::{Entry, Table};

use crate::{
    lesson::{Method, PuzzleTask},
    problems::puzzle::Heuristic,
};

/// The search that a row or a point stands for.
pub type Link = (PuzzleTask, Method<Heuristic>);
