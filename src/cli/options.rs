//! The options that several commands share.

use std::{
    collections::BTreeSet,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use clap::Args;

use super::{
    files::Output,
    values::{choice, size, step, steps, whole},
};
use crate::{
    language::{Error, Language},
    lesson::Panel,
    platform::storage::{Earlier, FileSet, has_ending},
    search::{
        Algorithm, DropRepeats, GoalTest, Order, Revisit, Settings, course::Course, game::Cut,
    },
    setup::{Conventions, TieRule, USUAL_SEED, read_weights},
};

#[derive(Args)]
#[command(next_help_heading = "Every command")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Common {
    /// Print one JSON object a line, the same in every language
    #[arg(long, global = true, conflicts_with_all = ["window", "screenshot", "frames", "figure", "table", "present"])]
    pub json: bool,
    /// English or Chinese [default: the system's language]
    #[arg(long, global = true, value_parser = choice::<Language>(), ignore_case = true)]
    pub lang: Option<Language>,
    /// Fixes whatever is random [default: 1]
    #[arg(long, global = true, value_name = "N", value_parser = whole::<u64>)]
    seed: Option<u64>,
    /// Whose defaults, words and pseudocode to use. An option given outright wins
    #[arg(long, global = true, value_parser = choice::<Course>(), ignore_case = true)]
    pub course: Option<Course>,
    /// Open the problem in the window, paused at step 0
    #[arg(long, global = true)]
    pub window: bool,
    /// Save the window's picture at rest, and exit
    #[arg(long, global = true, value_name = "F.png")]
    pub screenshot: Option<PathBuf>,
    /// Save the picture alone, without a window, and exit
    #[arg(long, global = true, value_name = "F.svg|F.png", conflicts_with_all = ["window", "screenshot", "frames"])]
    pub figure: Option<PathBuf>,
    /// With --figure: the search tree alone, with every node's state, in a figure that grows to hold it
    #[arg(long, global = true, requires = "figure")]
    pub whole: bool,
    /// Save the search as a table, a row for each expansion or node, and exit
    #[arg(long, global = true, value_name = "F.md|F.csv", conflicts_with_all = ["window", "screenshot", "frames", "figure"])]
    pub table: Option<PathBuf>,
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
    /// Let a sheet, or the numbered pictures of --frames, take the place of earlier ones
    #[arg(long, global = true)]
    pub replace: bool,
    /// The part of a lecture to show, from 1
    #[arg(long, global = true, value_name = "N", value_parser = whole::<usize>)]
    pub part: Option<usize>,
    /// What to show with a problem; tree sets a maze's or a graph's search tree beside it
    #[arg(long, global = true, value_delimiter = ',', value_parser = choice::<Panel>(), ignore_case = true)]
    panels: Option<Vec<Panel>>,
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
        let files = [&self.screenshot, &self.frames, &self.figure, &self.table];
        self.window || self.present || files.iter().any(|file| file.is_some())
    }

    /// What these options save.
    pub fn outputs(&self) -> Vec<Output> {
        let mut outputs = Vec::new();
        if let Some(path) = &self.screenshot {
            outputs.push(Output::File(path.clone(), &["png"]));
        }
        if let Some(path) = &self.figure {
            outputs.push(Output::File(path.clone(), &["svg", "png"]));
        }
        if let Some(path) = &self.table {
            outputs.push(Output::File(path.clone(), &["md", "csv"]));
        }
        if let Some(path) = self.numbered_frames() {
            outputs.push(Output::Set(FileSet::frames(path)));
        } else if let Some(path) = &self.frames {
            outputs.push(Output::File(path.clone(), &["gif", "png"]));
        }
        outputs
    }

    /// The name given to `--frames`, if it asks for numbered pictures.
    pub fn numbered_frames(&self) -> Option<&Path> {
        let path = self.frames.as_deref()?;
        has_ending(path, "png").then_some(path)
    }

    pub fn earlier(&self) -> Earlier {
        if self.replace {
            Earlier::Replace
        } else {
            Earlier::Keep
        }
    }

    pub fn panel_set(&self) -> Option<BTreeSet<Panel>> {
        Some(self.panels.as_ref()?.iter().copied().collect())
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(USUAL_SEED)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    /// Mazes and graphs also take bidirectional; level mazes with diagonals also jps [default: astar]
    #[arg(long, value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// For dfs: a node D moves deep is tested for the goal, and not expanded
    #[arg(long, value_name = "D", value_parser = whole::<u32>)]
    max_depth: Option<u32>,
    /// For beam: how many nodes of each level are kept [default: 2]
    #[arg(long, value_name = "W", value_parser = whole::<u32>)]
    width: Option<u32>,
    /// f = G·g + H·h
    #[arg(
        long,
        value_name = "G,H",
        default_value = "1,1",
        allow_hyphen_values = true
    )]
    weights: String,
    /// Which node leaves OPEN first on equal f; name is for graphs [default: deeper]
    #[arg(long, value_parser = choice::<TieRule>(), ignore_case = true)]
    ties: Option<TieRule>,
    /// What to do when a cheaper path reaches a CLOSED node [default: reopen]
    #[arg(long, value_parser = choice::<Revisit>(), ignore_case = true)]
    revisit: Option<Revisit>,
    /// When a node that repeats a state is dropped; never is tree search [default: generated]
    #[arg(long, value_parser = choice::<DropRepeats>(), ignore_case = true)]
    drop_repeats: Option<DropRepeats>,
    /// Test a node as it leaves OPEN, or in bfs and dfs as it is generated [default: late]
    #[arg(long, value_parser = choice::<GoalTest>(), ignore_case = true)]
    goal_test: Option<GoalTest>,
    #[arg(from_global)]
    course: Option<Course>,
    /// Stop after generating N nodes
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    max_nodes: Option<u64>,
}

impl SearchOptions {
    /// Whether the user has left the whole choice of the search to the program.
    pub fn are_left_open(&self) -> Result<bool, Error> {
        Ok(self.algorithm.is_none() && self.settings()? == Settings::default())
    }

    pub fn settings(&self) -> Result<Settings, Error> {
        let conventions = Conventions {
            ties: self.ties,
            revisit: self.revisit,
            drop_repeats: self.drop_repeats,
            goal_test: self.goal_test,
        };
        let order = Order {
            algorithm: self.algorithm.unwrap_or(Algorithm::AStar),
            max_depth: self.max_depth,
            width: self.width,
        };
        Ok(Settings {
            weights: read_weights(&self.weights)?,
            max_nodes: self.max_nodes,
            ..conventions.checked(self.course, order)?
        })
    }
}

#[derive(Args)]
pub struct CutOption {
    /// Cut at α ≥ β, or only at α > β [default: equal]
    #[arg(long, value_parser = choice::<Cut>(), ignore_case = true)]
    cut: Option<Cut>,
    #[arg(from_global)]
    course: Option<Course>,
}

impl CutOption {
    pub fn rule(&self) -> Cut {
        self.cut.unwrap_or(Course::cut(self.course))
    }
}

/// The choice of algorithm for a game.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Pruning {
    Alphabeta,
    Minimax,
}
