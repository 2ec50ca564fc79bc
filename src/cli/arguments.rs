//! The command line's grammar. Each command's own arguments stand beside its code.

use std::{
    fmt::Display,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};
use strum::VariantArray;

use super::{
    games::{TicTacToeCommand, TreeCommand},
    lab::{CompareCommand, HeuristicCommand, ReportCommand},
    paths::{GraphCommand, MazeCommand, PuzzleCommand},
    queens::QueensCommand,
};
use crate::{
    language::{Error, Language},
    lesson::read_weights,
    problems::text::{pair, plain},
    search::{Algorithm, Revisit, Settings, Ties},
};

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
        let first = std::env::args_os().nth(1).unwrap_or_default();
        let mut grammar = Self::command();
        let word = first.to_string_lossy();
        let distance = |name: &str| strsim::damerau_levenshtein(name, &word.to_lowercase());
        let nearest = grammar
            .get_subcommands()
            .map(clap::Command::get_name)
            .min_by_key(|name| distance(name));
        if let Some(name) = nearest
            .filter(|&name| name != word && distance(name) <= 2 && !Path::new(&first).exists())
        {
            let message = format!("'{word}' is no command or file; did you mean '{name}'?");
            grammar.error(ErrorKind::InvalidSubcommand, message).exit();
        }
        Self::parse()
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
    /// Place N queens, or count the ways to
    Queens(QueensCommand),
    /// Choose a move in tic-tac-toe
    Tictactoe(TicTacToeCommand),
    /// Run alpha-beta on a tree typed as a nested list
    Tree(TreeCommand),
    /// Check a heuristic against the true distance of every 3×3 board
    Heuristic(HeuristicCommand),
    /// Measure A* with several heuristics and weights on random boards
    Compare(CompareCommand),
    /// Write a lab report on a puzzle and a heuristic, as one HTML page
    Report(ReportCommand),
}

#[derive(Args)]
#[command(next_help_heading = "Every command")]
pub struct Common {
    /// Print one JSON object a line, the same in every language
    #[arg(long, global = true, conflicts_with_all = ["window", "screenshot", "frames", "present"])]
    pub json: bool,
    /// English or Chinese [default: the system's language]
    #[arg(long, global = true, value_parser = choice::<Language>(), ignore_case = true)]
    pub lang: Option<Language>,
    /// Fixes whatever is random [default: 1]
    #[arg(long, global = true, value_name = "N", value_parser = whole::<u64>)]
    seed: Option<u64>,
    /// Open the problem in the window, paused at step 0
    #[arg(long, global = true)]
    pub window: bool,
    /// Save the window's picture at rest, and exit
    #[arg(long, global = true, value_name = "F.png")]
    pub screenshot: Option<PathBuf>,
    /// Save a range of steps, and exit: as one animated F.gif, or as F-0001.png and so on
    #[arg(
        long,
        global = true,
        value_name = "F.gif|F.png",
        conflicts_with = "screenshot"
    )]
    pub frames: Option<PathBuf>,
    /// The steps for --frames [default: 0..end]
    #[arg(long, global = true, value_name = "A..B", value_parser = steps, requires = "frames")]
    pub steps: Option<RangeInclusive<usize>>,
    /// The step to show
    #[arg(long, global = true, value_name = "K|end", value_parser = step)]
    pub step: Option<usize>,
    /// The window's size in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// The window's colours
    #[arg(long, global = true, value_enum)]
    pub theme: Option<Theme>,
    /// Full screen, with the set-up folded away
    #[arg(long, global = true)]
    pub present: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    Light,
    Dark,
}

impl Common {
    pub fn wants_window(&self) -> bool {
        self.window || self.present || self.screenshot.is_some() || self.frames.is_some()
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    /// Mazes and graphs also take bidirectional; level mazes with diagonals also jps
    #[arg(long, default_value = "astar", value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithm: Algorithm,
    /// f = G·g + H·h
    #[arg(
        long,
        value_name = "G,H",
        default_value = "1,1",
        allow_hyphen_values = true
    )]
    weights: String,
    /// Which node leaves OPEN first on equal f
    #[arg(long, default_value = "deeper", value_parser = choice::<Ties>(), ignore_case = true)]
    ties: Ties,
    /// What to do when a cheaper path reaches a CLOSED node
    #[arg(long, default_value = "reopen", value_parser = choice::<Revisit>(), ignore_case = true)]
    revisit: Revisit,
    /// Stop after generating N nodes
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    max_nodes: Option<u64>,
}

impl SearchOptions {
    pub fn settings(&self) -> Result<Settings, Error> {
        let Self {
            algorithm,
            ties,
            revisit,
            max_nodes,
            ..
        } = *self;
        Ok(Settings {
            algorithm,
            weights: read_weights(&self.weights)?,
            ties,
            revisit,
            max_nodes,
        })
    }
}

/// One of an enum's variants, by its name.
pub fn choice<T: VariantArray + Copy + Send + Sync + Into<&'static str>>()
-> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(
        |name: String| {
            T::VARIANTS
                .iter()
                .copied()
                .find(|&variant| name.eq_ignore_ascii_case(variant.into()))
                .ok_or("no such value")
        },
    )
}

pub fn whole<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    plain(text)
        .trim()
        .parse()
        .map_err(|error: T::Err| error.to_string())
}

pub fn positive(text: &str) -> Result<usize, String> {
    Some(whole(text)?)
        .filter(|&number| number > 0)
        .ok_or("expected 1 or more".into())
}

fn step(text: &str) -> Result<usize, String> {
    if text.eq_ignore_ascii_case("end") {
        Ok(usize::MAX)
    } else {
        whole(text)
    }
}

fn steps(text: &str) -> Result<RangeInclusive<usize>, String> {
    let text = plain(text);
    let (first, last) = text
        .split_once("..")
        .or(text.split_once('-'))
        .ok_or("expected two steps, as in 0..20 or 5..end")?;
    Some(step(first)?..=step(last)?)
        .filter(|steps| !steps.is_empty())
        .ok_or("the first step lies after the last".into())
}

fn size(text: &str) -> Result<[u32; 2], String> {
    /// What every graphics driver can draw to.
    const LARGEST: u32 = 8192;
    let size = pair(&plain(text).replace(['x', 'X', '×', '*'], ",")).map(<[u32; 2]>::from);
    size.filter(|size| size.iter().all(|length| (1..=LARGEST).contains(length)))
        .ok_or(format!(
            "expected a size such as 1920x1080, with sides from 1 to {LARGEST}"
        ))
}
