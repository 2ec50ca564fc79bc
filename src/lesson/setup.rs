//! A set-up is a problem with its settings. A lesson is a set-up with a title and notes.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    delivery::Delivery,
    games::{GameSetup, TreeSetup},
    graph::GraphTask,
    maze::MazeTask,
    path::PathSetup,
    puzzle::PuzzleTask,
    queens::QueensSetup,
    unfinished::{Field, GameRecord},
    write_up::WriteUp,
};
use crate::{language::Bilingual, search::course::Course};

#[derive(Clone, Debug, PartialEq)]
pub enum Setup {
    Puzzle(PathSetup<PuzzleTask>),
    Maze(PathSetup<MazeTask>),
    Graph(PathSetup<GraphTask>),
    Queens(QueensSetup),
    Game(GameSetup),
    Tree(TreeSetup),
}

impl Setup {
    /// Whether its picture is a map of all its states, beside which the search tree is an extra.
    pub fn is_map(&self) -> bool {
        match self {
            Self::Maze(_) | Self::Graph(_) => true,
            Self::Puzzle(_) | Self::Queens(_) | Self::Game(_) | Self::Tree(_) => false,
        }
    }

    /// A race becomes its first search alone.
    pub fn drop_rival(&mut self) {
        match self {
            Self::Puzzle(setup) => setup.rival = None,
            Self::Maze(setup) => setup.rival = None,
            Self::Graph(setup) => setup.rival = None,
            Self::Queens(_) | Self::Game(_) | Self::Tree(_) => {}
        }
    }

    pub fn is_race(&self) -> bool {
        match self {
            Self::Puzzle(setup) => setup.rival.is_some(),
            Self::Maze(setup) => setup.rival.is_some(),
            Self::Graph(setup) => setup.rival.is_some(),
            Self::Queens(_) | Self::Game(_) | Self::Tree(_) => false,
        }
    }
}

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
