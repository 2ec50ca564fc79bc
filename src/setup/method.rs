//! How to search for a path.

use serde::{Deserialize, Serialize};

use crate::{
    language::{Error, Localize, error_of, t},
    problems::text::{excerpt, pair},
    search::{Algorithm, Settings, Weights},
};

/// The settings, and the problem's own kind of heuristic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Method<H> {
    pub settings: Settings,
    pub heuristic: H,
}

impl<H> Method<H> {
    pub fn new(settings: Settings, heuristic: H) -> Self {
        Self {
            settings,
            heuristic,
        }
    }
}

impl<H: Default> Method<H> {
    /// Makes the method that runs `algorithm` with the usual settings and the usual heuristic.
    pub fn of(algorithm: Algorithm) -> Self {
        Self::with(Settings::of(algorithm))
    }

    /// Makes the method that has these settings and the usual heuristic.
    pub fn with(settings: Settings) -> Self {
        Self::new(settings, H::default())
    }
}

/// Reads `G,H`.
pub fn read_weights(text: &str) -> Result<Weights, Error> {
    if let Some((g, h)) = pair(text)
        && let Some(weights) = Weights::new(g, h)
    {
        return Ok(weights);
    }
    Err(error_of!(
        "bad-weights",
        text = excerpt(text),
        limit = Weights::MAX
    ))
}

/// The most nodes for the searches that could go on and on, unless another limit is set.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// It keeps no nodes, so memory never stops it.
    pub deepening: u64,
    /// It can go round a cycle for ever.
    pub tree_search: u64,
}

impl Limits {
    pub(super) fn apply_to(self, mut settings: Settings) -> Settings {
        if settings.algorithm.deepens() {
            settings.max_nodes.get_or_insert(self.deepening);
        } else if settings.is_tree_search() {
            settings.max_nodes.get_or_insert(self.tree_search);
        }
        settings
    }
}

/// What an algorithm needs of a problem.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Requirement {
    Nothing,
    /// Moves that can be followed backwards, from the goal.
    Predecessors,
    /// A level grid with diagonal moves.
    Grid,
}

impl Requirement {
    pub(super) fn of(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::AStar
            | Algorithm::Greedy
            | Algorithm::UniformCost
            | Algorithm::Bfs
            | Algorithm::Dfs
            | Algorithm::Iddfs
            | Algorithm::IdaStar
            | Algorithm::HillClimbing
            | Algorithm::Beam => Self::Nothing,
            Algorithm::Bidirectional => Self::Predecessors,
            Algorithm::Jps => Self::Grid,
        }
    }
}

/// The error for an algorithm whose requirement a problem does not meet.
pub(super) fn unsuited(algorithm: Algorithm) -> Error {
    Error::new(|l| t!(l, "algorithm-unsuited", algorithm = algorithm.text(l)))
}
