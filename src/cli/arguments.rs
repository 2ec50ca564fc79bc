//! The command line's grammar. Each command's own arguments stand beside its code.

use std::{
    ffi::OsStr,
    io::{self, Write},
    path::{Path, PathBuf},
    process,
};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};

use super::{
    check::{CheckCommand, MarkCommand},
    games::{Connect4Command, TicTacToeCommand},
    help,
    lab::{CompareCommand, HeuristicCommand, ReportCommand},
    link::LinkCommand,
    options::Common,
    paths::{GraphCommand, MazeCommand, PuzzleCommand, RulesCommand},
    queens::QueensCommand,
    sheet::SheetCommand,
    tree::TreeCommand,
};
use crate::language::Language;

/// A word this few edits away from a command is taken for a misspelling of it.
const MOST_TYPOS: usize = 2;

/// Shows how search works, step by step. With no command it opens the window.
#[derive(Parser)]
#[command(name = "searchlab", version)]
pub struct Arguments {
    /// A lesson to open in the window
    #[arg(value_name = "FILE.toml")]
    pub lesson: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

impl Arguments {
    /// The process's own. It exits if they are wrong, or ask for help.
    pub fn read() -> Self {
        // A misspelt command would otherwise be taken for the name of a lesson.
        if let Some(first) = std::env::args_os().nth(1)
            && let Some(name) = Self::misspelt_command(&first)
        {
            let word = first.display();
            let message = format!("'{word}' is no command or file; did you mean '{name}'?");
            Self::command()
                .error(ErrorKind::InvalidSubcommand, message)
                .exit();
        }
        Self::try_parse().unwrap_or_else(|error| {
            if error.kind() == ErrorKind::DisplayHelp && help::language() == Language::Chinese {
                // `print!` would panic if the reader had had enough.
                let _ = write!(io::stdout(), "{}", help::in_chinese(&error.to_string()));
                process::exit(0);
            }
            error.exit()
        })
    }

    /// Whether they name at most a lesson. A script would give more, and wants no message box.
    pub fn is_like_a_double_click(&self) -> bool {
        self.command.is_none() && !self.common.wants_picture()
    }

    /// The command that `argument` was probably meant to be, if it is neither a command nor a file.
    fn misspelt_command(argument: &OsStr) -> Option<String> {
        let word = argument.to_string_lossy();
        let typos = |name: &str| strsim::damerau_levenshtein(name, &word.to_lowercase());
        let grammar = Self::command();
        let names = grammar.get_subcommands().map(clap::Command::get_name);
        let nearest = names.min_by_key(|name| typos(name))?;
        if nearest == word || typos(nearest) > MOST_TYPOS || Path::new(argument).exists() {
            return None;
        }
        Some(nearest.to_owned())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a sliding puzzle, 2×2 to 5×5
    Puzzle(PuzzleCommand),
    /// Find the way through a maze
    Maze(MazeCommand),
    /// Find a path in a weighted graph
    Graph(GraphCommand),
    /// Solve a problem that is given by states and rules
    Rules(RulesCommand),
    /// Place N queens, or count the ways to
    Queens(QueensCommand),
    /// Choose a move in tic-tac-toe
    Tictactoe(TicTacToeCommand),
    /// Choose a move in Connect Four, or solve a position
    Connect4(Connect4Command),
    /// Run alpha-beta or expectimax on a tree typed as a nested list
    Tree(TreeCommand),
    /// Check a heuristic against the true distance of every 3×3 board
    Heuristic(HeuristicCommand),
    /// Measure A* with several heuristics and weights on random boards
    Compare(CompareCommand),
    /// Write a lab report on a puzzle and a heuristic, as one HTML page
    Report(ReportCommand),
    /// Write an exercise sheet: variants of a problem, their questions and the key
    Sheet(SheetCommand),
    /// Check a student's own program, from what it printed or by running it
    Check(CheckCommand),
    /// Mark a folder of students' 8-puzzle programs
    Mark(MarkCommand),
    /// Print a link that opens a lesson in the web page, at --step
    Link(LinkCommand),
}
