//! The tabs. Each kind of problem has one, with one document open in it.

use bevy::prelude::{States, default};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    language::{Language, Localize, t},
    problems::{board_game::Position, puzzle::Named},
    search::Algorithm,
    setup::{GameSetup, Method, PathSetup, PuzzleTask, RulesTask, Setup},
};

const FIRST_CONNECT4_DEPTH: usize = 4;

/// The tabs, in the order in which they are listed.
#[derive(
    States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Puzzle,
    Maze,
    Graph,
    Rules,
    Queens,
    TicTacToe,
    Connect4,
    Tree,
    /// It studies the Puzzle tab's document.
    Compare,
}

/// What the window knows of a tab.
pub struct Entry {
    name: fn(Language) -> String,
    /// Ctrl and this digit choose it.
    pub digit: usize,
    /// The top bar gives the games one place.
    pub is_game: bool,
    first_setup: Option<fn() -> Setup>,
}

impl Localize for Tab {
    fn text(&self, l: Language) -> String {
        (self.entry().name)(l)
    }
}

impl Tab {
    pub fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Puzzle(_) => Self::Puzzle,
            Setup::Maze(_) => Self::Maze,
            Setup::Graph(_) => Self::Graph,
            Setup::Rules(_) => Self::Rules,
            Setup::Queens(_) => Self::Queens,
            Setup::Game(game) => match game.position {
                Position::TicTacToe(_) => Self::TicTacToe,
                Position::Connect4(_) => Self::Connect4,
            },
            Setup::Tree(_) => Self::Tree,
        }
    }

    pub fn entry(self) -> Entry {
        let problem = |digit, name, first_setup| Entry {
            name,
            digit,
            is_game: false,
            first_setup: Some(first_setup),
        };
        let game = |digit, name, first_setup| Entry {
            is_game: true,
            ..problem(digit, name, first_setup)
        };
        match self {
            Self::Puzzle => problem(1, |l| t!(l, "tab-puzzle"), first_puzzle),
            Self::Maze => problem(2, |l| t!(l, "tab-maze"), || Setup::Maze(default())),
            Self::Graph => problem(3, |l| t!(l, "tab-graph"), || Setup::Graph(default())),
            Self::Rules => problem(9, |l| t!(l, "tab-rules"), first_rules),
            Self::Queens => problem(4, |l| t!(l, "tab-queens"), || Setup::Queens(default())),
            Self::TicTacToe => game(5, |l| t!(l, "tab-tictactoe"), first_tictactoe),
            Self::Connect4 => game(8, |l| t!(l, "tab-connect4"), first_connect4),
            Self::Tree => game(6, |l| t!(l, "tab-tree"), || Setup::Tree(default())),
            Self::Compare => Entry {
                name: |l| t!(l, "tab-compare"),
                digit: 7,
                is_game: false,
                first_setup: None,
            },
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// What the tab holds when the program first starts, if it has a document of its own.
    pub fn first_setup(self) -> Option<Setup> {
        self.entry().first_setup.map(|make| make())
    }
}

fn first_puzzle() -> Setup {
    PathSetup::new(PuzzleTask::default(), Method::astar(Named::Misplaced)).into()
}

fn first_rules() -> Setup {
    PathSetup::new(RulesTask::default(), Method::of(Algorithm::Bfs)).into()
}

fn first_tictactoe() -> Setup {
    Setup::Game(GameSetup {
        play: true,
        ..default()
    })
}

fn first_connect4() -> Setup {
    let mut game = GameSetup::of(Position::Connect4(default()));
    game.use_every_aid();
    game.depth = FIRST_CONNECT4_DEPTH;
    game.play = true;
    game.into()
}
