//! A lesson is a set-up with a title and notes.

use std::collections::{BTreeMap, BTreeSet};

use super::{delivery::Delivery, game_record::GameRecord, write_up::WriteUp};
use crate::{
    language::Bilingual,
    search::course::Course,
    setup::{Field, Setup},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub title: Bilingual,
    pub setup: Setup,
    /// Whose words it uses, whatever the user prefers.
    pub course: Option<Course>,
    pub delivery: Delivery,
    /// By the steps that they are pinned to.
    pub notes: BTreeMap<usize, Bilingual>,
    /// The steps whose notes were written for another set-up, and so are kept but not shown.
    pub outdated_notes: BTreeSet<usize>,
    /// Text that was typed but cannot be read. The set-up has the last value that could.
    pub drafts: BTreeMap<Field, String>,
    /// The user's own formula, while another heuristic is in use.
    pub spare_formula: Option<String>,
    pub game: GameRecord,
    /// A student's text for the reports, which a file can carry to another machine.
    pub write_up: WriteUp,
}

impl From<Setup> for Lesson {
    fn from(setup: Setup) -> Self {
        Self {
            title: Bilingual::default(),
            setup,
            course: None,
            delivery: Delivery::default(),
            notes: BTreeMap::new(),
            outdated_notes: BTreeSet::new(),
            drafts: BTreeMap::new(),
            spare_formula: None,
            game: GameRecord::default(),
            write_up: WriteUp::default(),
        }
    }
}
