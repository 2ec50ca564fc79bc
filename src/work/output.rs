//! What jobs send back.

use serde::{Deserialize, Serialize};

use super::{
    as_lesson,
    fonts::SystemFont,
    images::{GifFrame, Pixels},
};
use crate::{
    exercises::Sheet,
    lab::{
        audit::Audit,
        check::{Finding, Review},
        study::Piece,
    },
    problems::{
        board_game::{Position, Score, explain::Explanation},
        maze::Maze,
        puzzle::Board,
        queens::SolutionCounts,
    },
    replay::{News, Working},
    setup::{Saving, Series, Setup, Trials, one_of},
};

pub type Savings = Vec<(Saving, Option<u64>)>;

/// Each move's backed-up value, from X's side.
pub type Hints = Vec<(usize, Score)>;

#[derive(Serialize, Deserialize)]
pub struct MadeSetup(#[serde(with = "as_lesson")] pub Setup);

#[derive(Serialize, Deserialize)]
pub struct MadeSheet {
    pub sheet: Sheet,
    /// The file that has the variants as its parts.
    pub lecture: String,
}

/// The bytes of a file to save.
#[derive(Serialize, Deserialize)]
pub struct MadeFile(pub Vec<u8>);

one_of! {
    #[derive(Serialize, Deserialize)]
    pub enum Output {
        News(News),
        Audit(Audit),
        StudyPiece(Piece),
        Board(Board),
        Maze(Maze),
        SolutionCounts(SolutionCounts),
        Count(u64),
        Reply(Option<Position>),
        Savings(Savings),
        Series(Series),
        Score(i8),
        Trials(Trials),
        Hints(Hints),
        Explanation(Explanation),
        BestCost(Option<f64>),
        Working(Working),
        MadeSetup(MadeSetup),
        Sheet(MadeSheet),
        Review(Review),
        Finding(Finding),
        File(MadeFile),
        Font(Option<SystemFont>),
        Pixels(Pixels),
        Png(Vec<u8>),
        GifFrame(GifFrame),
    }
}
