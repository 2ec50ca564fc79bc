//! Chooses the check that suits a problem of the second lab.

use super::{finding::Finding, log::Log, maze, queens};
use crate::{
    language::{Error, error_of},
    setup::Setup,
};

impl Finding {
    /// Judges the log as an answer to a maze or to the queens.
    pub fn of(log: &Log, setup: &Setup) -> Result<Self, Error> {
        match setup {
            Setup::Maze(setup) => Ok(maze::check_route(log, &setup.task)?.finding),
            Setup::Queens(setup) => Ok(queens::check_queens(log, setup.given.size())?.finding),
            _ => Err(error_of!("check-no-subject")),
        }
    }
}
