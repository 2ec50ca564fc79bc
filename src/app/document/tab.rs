//! The tabs. Each kind of problem has one, with one document open in it.

use bevy::prelude::States;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    language::names::messages,
    lesson::{Method, PathSetup, PuzzleTask, QueensSetup, Setup, TicTacToeSetup, TreeSetup},
    problems::puzzle::Named,
};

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
}

messages!(Tab {
    Puzzle => "tab-puzzle",
    Maze => "tab-maze",
    Graph => "tab-graph",
    Queens => "tab-queens",
    TicTacToe => "tab-tictactoe",
    Tree => "tab-tree",
    Compare => "tab-compare",
});

impl Tab {
    pub fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Puzzle(_) => Self::Puzzle,
            Setup::Maze(_) => Self::Maze,
            Setup::Graph(_) => Self::Graph,
            Setup::Queens(_) => Self::Queens,
            Setup::TicTacToe(_) => Self::TicTacToe,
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
            Self::TicTacToe => Setup::TicTacToe(TicTacToeSetup {
                play: true,
                ..TicTacToeSetup::default()
            }),
            Self::Tree => Setup::Tree(TreeSetup::default()),
            Self::Compare => return None,
        };
        Some(setup)
    }
}
