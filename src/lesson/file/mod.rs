//! The lesson file, field for field. docs/lessons.md describes it for teachers.
//!
//! Files that users have saved must open in every later release: add optional fields freely, but
//! for any other change raise [`FORMAT`] and migrate.

mod games;
mod migrate;
mod parts;
mod read;
mod source;
mod write;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Panel, Scoreboard, Stride, WriteUp};
use crate::{
    problems::maze::Spacing,
    search::{
        Algorithm, DropRepeats, GoalTest, Revisit,
        course::Course,
        game::{Cut, Player},
    },
    setup::{Field, PlayerMark, QueensMethod, Seating, TieRule},
};

/// The format that is written. Every older one is read too, and holds a part of its keys.
const FORMAT: u32 = 3;

/// The whole file, or one part of a lecture.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    format: Option<u32>,
    title: Option<Text>,
    /// Of a part with no problem.
    text: Option<Text>,
    course: Option<Course>,
    stride: Option<Stride>,
    panels: Option<BTreeSet<Panel>>,
    quiz: Option<bool>,
    practice: Option<bool>,
    puzzle: Option<PuzzleSection>,
    maze: Option<MazeSection>,
    graph: Option<GraphSection>,
    rules: Option<RulesSection>,
    queens: Option<Spanned<QueensSection>>,
    tictactoe: Option<Spanned<GameSection>>,
    connect4: Option<Spanned<GameSection>>,
    tree: Option<TreeSection>,
    search: Option<Spanned<SearchSection>>,
    rival: Option<Spanned<SearchSection>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<NoteSection>,
    unfinished: Option<UnfinishedSection>,
    report: Option<WriteUp>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    parts: Vec<LessonFile>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a text, or a table with the texts `en` and `zh`"
)]
enum Text {
    Shared(String),
    Each {
        en: Option<String>,
        zh: Option<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NoteSection {
    step: usize,
    text: Text,
    outdated: Option<bool>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct UnfinishedSection {
    spare_formula: Option<String>,
    /// Every position of the game so far.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    game: Vec<Spanned<String>>,
    earlier_games: Option<Scoreboard>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    typed: BTreeMap<Field, String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct SearchSection {
    algorithm: Algorithm,
    heuristic: Option<Spanned<String>>,
    weights: Option<Spanned<[f64; 2]>>,
    ties: Option<TieRule>,
    revisit: Option<Revisit>,
    drop_repeats: Option<DropRepeats>,
    goal_test: Option<GoalTest>,
    max_depth: Option<u32>,
    width: Option<u32>,
    max_nodes: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleSection {
    start: Spanned<String>,
    goal: Option<Spanned<String>>,
    #[serde(default)]
    exhaust: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MazeSection {
    map: Spanned<String>,
    start: Option<Spanned<[usize; 2]>>,
    goals: Option<Spanned<Vec<[usize; 2]>>>,
    #[serde(default)]
    diagonal: bool,
    marks: Option<Spanned<String>>,
    cells: Option<Spacing>,
    rows_first: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GraphSection {
    text: Spanned<String>,
    #[serde(default)]
    by_depth: bool,
    start: Option<String>,
    goals: Option<Vec<String>>,
    undirected: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesSection {
    text: Spanned<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct QueensSection {
    size: usize,
    #[serde(default)]
    method: QueensMethod,
    /// Row and column, from 0.
    #[serde(default)]
    placed: Vec<[usize; 2]>,
    seed: Option<u64>,
    max_nodes: Option<u64>,
    sideways: Option<u32>,
    restarts: Option<u32>,
    temperature: Option<f64>,
    cooling: Option<f64>,
    trials: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameSection {
    /// Tic-tac-toe has a board, and Connect Four its moves.
    board: Option<Spanned<String>>,
    moves: Option<Spanned<String>>,
    depth: Option<Spanned<usize>>,
    prune: Option<bool>,
    cut: Option<Cut>,
    symmetry: Option<bool>,
    #[serde(default)]
    best_first: bool,
    #[serde(default)]
    play: bool,
    seating: Option<Seating>,
    first: Option<PlayerMark>,
    table: Option<bool>,
    deepening: Option<bool>,
    weights: Option<Spanned<[u16; 3]>>,
    solve: Option<bool>,
    mcts: Option<Spanned<MctsSection>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MctsSection {
    playouts: Option<u32>,
    exploration: Option<f64>,
    seed: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TreeSection {
    tree: Spanned<String>,
    #[serde(default)]
    root: Player,
    levels: Option<Spanned<String>>,
    branching: Option<usize>,
    prune: Option<bool>,
    cut: Option<Cut>,
}
