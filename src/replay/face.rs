//! What a replay answers, and how it is filled.

use super::{
    question::{Pick, Question},
    record::News,
    sight::Sight,
    table::Working,
    timeline::{Landmark, Timeline},
    words::{Commentary, Count, List},
};
use crate::{
    language::{Error, Language, t},
    picture::{Picture, Rect, Target},
    search::progress::Progress,
    setup::{Assurance, Setup},
};

/// The one face of a recorded search. The defaults suit a board that is played on by hand.
pub trait Replay: Send + Sync {
    /// The searches that fill it: one, or the two of a race.
    fn searches(&mut self) -> Vec<&mut dyn Search> {
        Vec::new()
    }

    fn timeline(&self) -> Timeline {
        Timeline::default()
    }

    fn has_steps(&self) -> bool {
        true
    }

    /// Whether its problem has yet to be worked out, so that it has nothing to draw.
    fn is_pending(&self) -> bool {
        false
    }

    fn is_landmark(&self, _step: usize, _landmark: Landmark) -> bool {
        false
    }

    fn title(&self, l: Language) -> String;

    fn caption(&self, l: Language, step: usize) -> String;

    fn counts(&self, l: Language, step: usize) -> Vec<Count>;

    /// The pseudocode with its active line, or the result.
    fn commentary(&self, _sight: &Sight) -> Option<Commentary> {
        None
    }

    fn lists<'a>(&'a self, _sight: &'a Sight) -> Vec<List<'a>> {
        Vec::new()
    }

    /// The pictures that fill `room`. It changes nothing but its caches.
    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture>;

    /// The search tree alone, in a picture that is large enough for every node's state.
    fn draw_whole_tree(&mut self, _sight: &Sight) -> Result<Picture, Error> {
        Err(Error::new(|l| t!(l, "whole-no-tree")))
    }

    /// What the class can be asked at `step` about what comes next.
    fn question(&self, _l: Language, _step: usize) -> Option<Question> {
        None
    }

    /// The answer that a click on `target` gives to the question at `step`.
    fn pick(&self, _step: usize, _target: Target) -> Option<Pick> {
        None
    }

    /// The step that a click on `target` leads to.
    fn step_of(&self, _target: Target) -> Option<usize> {
        None
    }
}

/// One search of a replay. It runs in one place, and its news is taken in at another.
pub trait Search {
    /// The set-up that runs this search alone.
    fn setup(&self) -> Setup;

    fn run(&self, progress: &Progress, sink: &mut dyn FnMut(News)) -> Result<(), Error>;

    fn take_in(&mut self, news: News);

    /// The search as it is worked on paper, as far as it is recorded.
    fn table(&self, l: Language) -> Working;

    /// Whether further steps would add nothing to the table.
    fn fills_table(&self) -> bool {
        false
    }

    /// A state whose h is too high, in a sentence, where the picture may not show one.
    fn counterexample(&self, _l: Language) -> Option<String> {
        None
    }

    /// What is known of a path's quality, for those who can find out more.
    fn assurance(&mut self) -> Option<&mut Assurance> {
        None
    }
}
