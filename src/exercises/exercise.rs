//! What a kind of problem must answer in order to be set on paper.

use super::{
    ask::{Ask, Asking},
    paper::Paper,
    recipe::{Recipe, Scale},
};
use crate::{
    language::{Error, Language},
    picture::Picture,
    setup::{Seeded, Setup},
};

/// A problem that is worth asking.
pub struct Candidate {
    pub setup: Setup,
    /// Its expansions, or the leaves that it reads.
    pub work: usize,
    /// Which of [`Exercise::choices`] its answer is.
    pub choice: usize,
}

pub trait Exercise {
    /// Refuses the algorithms whose rules a sheet cannot state.
    fn check(&self) -> Result<(), Error>;

    /// The forms in which it can be asked. The first is the usual one.
    fn forms(&self) -> &'static [Ask];

    /// Whether other problems like it can be drawn.
    fn has_variants(&self) -> bool {
        true
    }

    /// How many answers a student could guess among. The variants share them evenly.
    fn choices(&self, _: Scale) -> usize {
        1
    }

    /// The most work of a variant, over the least. It is above 1 only where few take equal work.
    fn widest_spread(&self) -> f64 {
        1.0
    }

    /// The scale of which this problem could be a variant.
    fn scale(&self) -> Option<Scale>;

    /// Draws a problem of this kind and with these settings. Most draws are not worth asking.
    fn draw(&self, recipe: &Recipe, rng: &mut Seeded) -> Result<Option<Candidate>, Error>;

    /// The question's figure. It is drawn without searching, so it cannot give the answer away.
    fn question(&self, l: Language) -> Picture;

    /// The question with its answer, unless it takes more than a page.
    fn paper(&self, asking: Asking) -> Result<Paper, Error>;
}
