//! What a student adds to the lab reports.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct WriteUp {
    pub name: String,
    pub number: String,
    pub class: String,
    pub date: String,
    pub analysis: String,
    /// For the second lab's report.
    pub second_analysis: String,
    pub program: Option<ProgramRun>,
}

/// What the student's own program printed, and for which boards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ProgramRun {
    pub start: String,
    pub goal: String,
    /// It printed its order of expansion.
    pub order: bool,
    pub output: String,
}

impl ProgramRun {
    /// Every version of a document that undo reaches holds a copy.
    #[cfg(feature = "gui")]
    pub const MOST_KILOBYTES: usize = 100;
}
