//! A search as it is worked on paper: a table with a row for each node that is taken or visited.

mod formats;
mod game;
mod mcts;
mod path;
mod queens;
#[cfg(test)]
mod tests;

pub use formats::Format;
pub use path::{PathWorking, Searched};
use serde::{Deserialize, Serialize};

use crate::{
    language::{Error, Language, numbers::count, t},
    lesson::{PathSetup, PathTask, QueensMethod, Setup},
    search::course::Course,
};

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

impl Working {
    /// Of a race, it is the first side's.
    pub fn of(l: Language, setup: &Setup, course: Option<Course>) -> Result<Self, Error> {
        match setup {
            Setup::Puzzle(setup) => of_path(l, setup, course),
            Setup::Maze(setup) => of_path(l, setup, course),
            Setup::Graph(setup) => of_path(l, setup, course),
            Setup::Queens(setup) if setup.method == QueensMethod::Bfs => {
                of_path(l, &setup.as_path_search(), course)
            }
            Setup::Queens(setup) => queens::working(l, setup),
            Setup::Game(setup) if let Some(sampling) = setup.mcts => {
                mcts::working(l, setup, sampling)
            }
            Setup::Game(setup) => game::working(l, setup),
            Setup::Tree(setup) => game::working(l, setup),
        }
    }
}

fn of_path<T>(l: Language, setup: &PathSetup<T>, course: Option<Course>) -> Result<Working, Error>
where
    T: PathTask + PathWorking,
{
    let searched = Searched::run(&setup.task, &setup.method, MOST_ROWS)?;
    Ok(path::working(l, &setup.task, &searched, course))
}

fn cut_short(l: Language) -> String {
    t!(l, "table-cut-short", limit = count(MOST_ROWS))
}
