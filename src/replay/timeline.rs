//! The steps that a replay has, and the kinds of step that one can jump to.

use crate::search::trace::RECORDING_LIMIT;

/// A step that stands for the last, however far the search has yet to go.
pub const END: usize = usize::MAX;

/// The kinds of step that one can jump to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// The last step of an expansion.
    Expansion,
    /// A cheaper path, a cut, a backtrack, a new bound, or a solution.
    Notable,
    Solution,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timeline {
    /// The last step there is so far.
    pub last: usize,
    /// The step from which the solution is shown.
    pub solution: Option<usize>,
    /// Whether there is a solution to jump to, with or without steps of its own.
    pub has_solution: bool,
    pub status: Status,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub is_running: bool,
    /// Steps taken, recorded or not.
    pub steps: u64,
    /// The share done of the tables that the search needs first.
    pub preparing: Option<f32>,
}

impl Status {
    pub fn is_beyond_recording(&self) -> bool {
        self.steps > RECORDING_LIMIT as u64
    }
}
