//! What can be asked for.

use serde::{Deserialize, Serialize};

use super::{as_lesson, images::Pixels};
use crate::{
    exercises::{Cover, Recipe},
    lab::check::{Log, Submission},
    language::Language,
    lesson::{Lab, WriteUp},
    problems::{
        connect4,
        maze::Style,
        puzzle::{Board, Heuristic},
    },
    search::course::Course,
    setup::{GameSetup, MazeTask, PathSetup, PuzzleTask, QueensSetup, Setup},
};

/// A job holds all that it needs, so two equal jobs give the same output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// Searches by the set-up's first method, and reports every step.
    Search(#[serde(with = "as_lesson")] Setup),
    /// Holds a heuristic against the true distance of every board.
    Audit {
        goal: Board,
        heuristic: Heuristic,
    },
    /// Everything that the Compare tab measures.
    Study {
        #[serde(with = "as_lesson")]
        setup: PathSetup<PuzzleTask>,
        seed: u64,
    },
    Shuffle {
        goal: Board,
        moves: u8,
        seed: u64,
    },
    GenerateMaze(MazeRecipe),
    /// Counts all solutions on a board of this size.
    CountQueens(usize),
    /// Counts the solutions that keep the queens placed by hand.
    CountCompletions(#[serde(with = "as_lesson")] QueensSetup),
    /// Runs a local search again and again.
    Trials(#[serde(with = "as_lesson")] QueensSetup, u32),
    /// Chooses the computer's move, without recording how.
    Reply(#[serde(with = "as_lesson")] GameSetup),
    /// Counts the nodes that each aid saves.
    Savings(#[serde(with = "as_lesson")] GameSetup),
    /// Plays this many games against the usual rival.
    Series(#[serde(with = "as_lesson")] GameSetup, u32),
    /// Finds the exact score of a position.
    Solve(connect4::Position),
    /// Finds the value of every move.
    Hints(#[serde(with = "as_lesson")] GameSetup),
    /// Explains a move of the game that begins at the set-up's position and makes these moves.
    Explain {
        #[serde(with = "as_lesson")]
        setup: GameSetup,
        moves: Vec<usize>,
        turn: usize,
    },
    /// Finds the cost of a cheapest path, if that takes little work.
    BestCost(#[serde(with = "as_lesson")] Setup),
    /// Writes a search out as a table.
    Tabulate {
        #[serde(with = "as_lesson")]
        setup: Setup,
        course: Option<Course>,
        language: Language,
    },
    /// Makes one more exercise like this one.
    Vary {
        #[serde(with = "as_lesson")]
        model: Setup,
        seed: u64,
    },
    MakeSheet(SheetOrder),
    /// Judges what a student's program printed.
    Check(Submission),
    /// The same for a maze or the queens.
    CheckSecond(Log, #[serde(with = "as_lesson")] Setup),
    /// Makes the boards to try a program on, as CSV.
    MakeExam {
        goal: Board,
        language: Language,
    },
    WriteReport(Box<ReportOrder>),
    /// Looks for a font of the system's that has this character.
    FindFont(char),
    SvgToPng(String),
    SvgToPixels(String),
    EncodePng(Pixels),
    EncodeGifFrame(Pixels),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetOrder {
    #[serde(with = "as_lesson")]
    pub model: Setup,
    pub course: Option<Course>,
    /// Without one, the sheet is of the model itself.
    pub recipe: Option<Recipe>,
    pub cover: Cover,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReportOrder {
    pub lab: Lab,
    #[serde(with = "as_lesson")]
    pub setup: PathSetup<PuzzleTask>,
    #[serde(with = "as_lesson")]
    pub maze: PathSetup<MazeTask>,
    #[serde(with = "as_lesson")]
    pub queens: QueensSetup,
    #[serde(with = "as_lesson")]
    pub game: GameSetup,
    pub seed: u64,
    pub write_up: WriteUp,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MazeRecipe {
    pub style: Style,
    pub width: usize,
    pub height: usize,
    pub seed: u32,
}
