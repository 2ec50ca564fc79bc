//! The options that several commands share.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::Args;

use super::values::{choice, size, step, steps, whole};
use crate::{
    language::{Error, Language},
    lesson::{USUAL_SEED, read_weights},
    search::{Algorithm, Revisit, Settings, Ties},
};

#[derive(Args)]
#[command(next_help_heading = "Every command")]
pub struct Common {
    /// Print one JSON object a line, the same in every language
    #[arg(long, global = true, conflicts_with_all = ["window", "screenshot", "frames", "figure", "present"])]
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
    /// Save the picture alone, without a window, and exit
    #[arg(long, global = true, value_name = "F.svg|F.png", conflicts_with_all = ["window", "screenshot", "frames"])]
    pub figure: Option<PathBuf>,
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
    /// The size of the window or the figure, in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// The colours of the window or the figure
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
    pub fn wants_picture(&self) -> bool {
        let files = [&self.screenshot, &self.frames, &self.figure];
        self.window || self.present || files.iter().any(|file| file.is_some())
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(USUAL_SEED)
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
        Ok(Settings {
            algorithm: self.algorithm,
            weights: read_weights(&self.weights)?,
            ties: self.ties,
            revisit: self.revisit,
            max_nodes: self.max_nodes,
        })
    }
}

/// The choice of algorithm for a game.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Pruning {
    Alphabeta,
    Minimax,
}
