//! The Compare tab: the proof of the puzzle's heuristic, the measurements, and the report.

mod chart;
mod columns;
mod comparison;
mod pages;
mod table;

pub(super) use comparison::plugin;
pub use comparison::{Comparison, TurnPage};
