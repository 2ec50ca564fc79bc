//! What a kind of problem must answer in order to be set on paper.

use super::{
    recipe::{Recipe, Scale},
    rules::Statement,
};
use crate::{
    language::{Error, Language, Localize, t},
    picture::Picture,
    replay::Working,
    search::course::Course,
    setup::{PathSetup, PathTask, Seeded, Setup},
};

/// An empty table has a multiple of this many rows, and some to spare, so that it does not tell
/// how long the search is.
pub const ROW_STEP: usize = 4;

/// A problem that is worth asking.
pub struct Candidate {
    pub setup: Setup,
    /// Its expansions, or the leaves that it reads.
    pub work: usize,
}

pub trait Exercise {
    /// Refuses the algorithms whose rules a sheet cannot state.
    fn check(&self) -> Result<(), Error>;

    /// Whether other problems like it can be drawn.
    fn has_variants(&self) -> bool {
        true
    }

    /// The scale of which this problem could be a variant.
    fn scale(&self) -> Option<Scale>;

    /// Draws a problem of this kind and with these settings. Most draws are not worth asking.
    fn draw(&self, recipe: &Recipe, rng: &mut Seeded) -> Result<Option<Candidate>, Error>;

    /// The question in words, or `None` if it takes more than a page to work.
    fn statement(&self, l: Language, course: Option<Course>) -> Result<Option<Statement>, Error>;

    /// The question's figure. It is drawn without searching, so it cannot give the answer away.
    fn question(&self, l: Language) -> Picture;

    /// Returns how many rows the question's empty table has. `working` is the key's table.
    fn empty_rows(&self, working: &Working) -> usize {
        (working.rows.len() + 1).next_multiple_of(ROW_STEP)
    }

    /// The key's figure.
    fn worked(&self, l: Language) -> Result<Picture, Error>;
}

pub fn check_algorithm<T: PathTask>(setup: &PathSetup<T>) -> Result<(), Error> {
    let algorithm = setup.method.settings.algorithm;
    if !algorithm.has_conventions() {
        return Err(Error::new(|l| {
            t!(l, "sheet-algorithm", algorithm = algorithm.text(l))
        }));
    }
    setup.task.check(&setup.method)
}
