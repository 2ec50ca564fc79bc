//! The tabs. Each kind of problem has one, with one document open in it.

use bevy::prelude::States;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    language::names::messages,
    lesson::{GameSetup, Method, PathSetup, PuzzleTask, QueensSetup, Setup, TreeSetup},
    problems::{board_game::Position, connect4, puzzle::Named},
};

const FIRST_CONNECT4_DEPTH: usize = 4;

/// Ctrl and a digit choose a tab by its place here.
#[derive(
    States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Puzzle,
    Maze,
    Graph,
    Queens,
    TicTacToe,
    Tree,
    /// It studies the Puzzle tab's document.
    Compare,
    Connect4,
}

messages!(Tab {
    Puzzle => "tab-puzzle",
    Maze => "tab-maze",
    Graph => "tab-graph",
    Queens => "tab-queens",
    TicTacToe => "tab-tictactoe",
    Connect4 => "tab-connect4",
    Tree => "tab-tree",
    Compare => "tab-compare",
});

impl Tab {
    /// In the order in which they are listed. The top bar gives the games one place.
    pub const LISTED: [Self; 8] = [
        Self::Puzzle,
        Self::Maze,
        Self::Graph,
        Self::Queens,
        Self::TicTacToe,
        Self::Connect4,
        Self::Tree,
        Self::Compare,
    ];
    pub const GAMES: [Self; 3] = [Self::TicTacToe, Self::Connect4, Self::Tree];

    pub fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Puzzle(_) => Self::Puzzle,
            Setup::Maze(_) => Self::Maze,
            Setup::Graph(_) => Self::Graph,
            Setup::Queens(_) => Self::Queens,
            Setup::Game(game) => match game.position {
                Position::TicTacToe(_) => Self::TicTacToe,
                Position::Connect4(_) => Self::Connect4,
            },
            Setup::Tree(_) => Self::Tree,
        }
    }

    /// What the tab holds when the program first starts, if it has a document of its own.
    pub fn first_setup(self) -> Option<Setup> {
        let setup = match self {
            Self::Puzzle => {
                let method = Method::astar(Named::Misplaced);
                Setup::Puzzle(PathSetup::new(PuzzleTask::default(), method))
            }
            Self::Maze => Setup::Maze(PathSetup::default()),
            Self::Graph => Setup::Graph(PathSetup::default()),
            Self::Queens => Setup::Queens(QueensSetup::default()),
            Self::TicTacToe => Setup::Game(GameSetup {
                play: true,
                ..GameSetup::default()
            }),
            Self::Connect4 => {
                let mut game = GameSetup::of(Position::Connect4(connect4::Position::default()));
                game.use_every_aid();
                game.depth = FIRST_CONNECT4_DEPTH;
                game.play = true;
                Setup::Game(game)
            }
            Self::Tree => Setup::Tree(TreeSetup::default()),
            Self::Compare => return None,
        };
        Some(setup)
    }
}
