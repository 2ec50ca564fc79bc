//! A search as it is worked on paper: a table with a row for each node that is taken or visited.

mod formats;
pub mod game;
pub mod mcts;
pub mod path;
pub mod queens;
pub mod spreadsheet;
#[cfg(test)]
mod tests;

pub use formats::TableFormat;
pub use path::{PathWorking, begins_row};
use serde::{Deserialize, Serialize};

use crate::language::{Language, numbers::count, t};

/// The table of a longer search holds its beginning, and says so.
pub const MOST_ROWS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Working {
    pub headers: Vec<String>,
    /// How many columns from the right hold lists or sentences. The others are narrow.
    pub wide_columns: usize,
    pub rows: Vec<Vec<String>>,
    /// How to read the entries.
    pub legend: String,
    /// How the search ended, or that the table ends before it.
    pub result: String,
}

fn cut_short(l: Language) -> String {
    t!(l, "table-cut-short", limit = count(MOST_ROWS))
}
