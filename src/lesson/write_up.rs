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

impl WriteUp {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Fills its blanks from `other`, and adds that one's analyses after its own.
    #[must_use]
    pub fn joined_with(&self, other: &Self) -> Self {
        let first = |own: &String, other: &String| {
            if own.is_empty() {
                other.clone()
            } else {
                own.clone()
            }
        };
        Self {
            name: first(&self.name, &other.name),
            number: first(&self.number, &other.number),
            class: first(&self.class, &other.class),
            date: first(&self.date, &other.date),
            analysis: both(&self.analysis, &other.analysis),
            second_analysis: both(&self.second_analysis, &other.second_analysis),
            program: self.program.clone().or_else(|| other.program.clone()),
        }
    }
}

/// Two texts as one, in which neither stands twice.
fn both(own: &str, other: &str) -> String {
    if own.contains(other) {
        own.to_owned()
    } else if other.contains(own) {
        other.to_owned()
    } else {
        format!("{own}\n\n{other}")
    }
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
    /// The session is written anew with it at every change.
    pub const MOST_KILOBYTES: usize = 100;
}
