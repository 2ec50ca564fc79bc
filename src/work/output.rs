//! What jobs send back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    fonts::SystemFont,
    images::{GifFrame, Pixels},
    setups::as_lesson,
};
use crate::{
    analysis::{audit::Audit, check::Review, sheet::Sheet, study::Piece, working::Working},
    lesson::{QueensEnding, Saving, Series, Setup, Trials, convert_variants},
    picture::tree::tidy::Layout,
    problems::{
        board_game::{Position, Score, explain::Explanation},
        graph::{Flaws, Vertex},
        maze::{Cell, Maze},
        puzzle::Board,
        queens::{self, Placement, SolutionCounts},
    },
    search::{
        Event, Outcome,
        game::{self, Decision, mcts},
    },
};

/// News of a search whose events are `E` and whose outcome is `O`.
#[derive(Serialize, Deserialize)]
pub enum Report<E, O> {
    Steps(Vec<E>),
    /// It has taken this many steps, recorded or not.
    Passed(u64),
    /// The h of each state of its solution.
    Estimates(Vec<f64>),
    Finished(O, Duration),
}

pub type PathReport<S> = Report<Event<S>, Outcome<S>>;
pub type GameReport<P> = Report<game::Event<P>, Decision<P>>;

pub type MctsReport = Report<mcts::Event<Position>, Decision<Position>>;
pub type Savings = Vec<(Saving, Option<u64>)>;

/// Each move's backed-up value, from X's side.
pub type Hints = Vec<(usize, Score)>;

#[derive(Serialize, Deserialize)]
pub struct Variant(#[serde(with = "as_lesson")] pub Setup);

#[derive(Serialize, Deserialize)]
pub struct MadeSheet {
    pub sheet: Sheet,
    /// The file that has the variants as its parts.
    pub lecture: String,
}

/// The bytes of a file to save.
#[derive(Serialize, Deserialize)]
pub struct MadeFile(pub Vec<u8>);

/// Declares [`Output`], and its conversions from and to what each variant holds.
macro_rules! outputs {
    ($($variant:ident($part:ty)),+ $(,)?) => {
        #[derive(Serialize, Deserialize)]
        pub enum Output {
            $($variant($part)),+
        }

        convert_variants!(Output { $($variant($part)),+ });
    };
}

outputs! {
    PuzzleSearch(PathReport<Board>),
    MazeSearch(PathReport<Cell>),
    GraphSearch(PathReport<Vertex>),
    PlacementSearch(PathReport<Placement>),
    QueensSearch(Report<queens::Event, QueensEnding>),
    GameSearch(GameReport<Position>),
    TreeSearch(GameReport<usize>),
    Audit(Audit),
    StudyPiece(Piece),
    Board(Board),
    Maze(Maze),
    Flaws(Flaws),
    SolutionCounts(SolutionCounts),
    Count(u64),
    MctsSearch(MctsReport),
    Reply(Option<Position>),
    Savings(Savings),
    Series(Series),
    Score(i8),
    Trials(Trials),
    Hints(Hints),
    Layout(Layout),
    Explanation(Explanation),
    BestCost(Option<f64>),
    Working(Working),
    Variant(Variant),
    Sheet(MadeSheet),
    Review(Review),
    File(MadeFile),
    Font(Option<SystemFont>),
    Pixels(Pixels),
    Png(Vec<u8>),
    GifFrame(GifFrame),
}
