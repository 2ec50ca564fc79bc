//! The list of algorithms, and what kind each is.
//!
//! Every `match` on an algorithm names them all, here and elsewhere in this module. After adding
//! one, the compiler therefore points to each thing that must be decided about it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    #[default]
    AStar,
    Greedy,
    #[serde(rename = "ucs")]
    #[strum(serialize = "ucs")]
    UniformCost,
    Bfs,
    Dfs,
    Iddfs,
    IdaStar,
    Bidirectional,
    Jps,
    /// Depth-first search that takes each node's successors in order of h.
    #[serde(rename = "hill-climbing")]
    #[strum(serialize = "hill-climbing")]
    HillClimbing,
    /// Breadth-first search that keeps only the best few of each level, by h.
    Beam,
}

impl Algorithm {
    /// These algorithms need nothing special of a problem.
    pub(crate) const GENERAL: &[Self] = &[
        Self::AStar,
        Self::Greedy,
        Self::UniformCost,
        Self::Bfs,
        Self::Dfs,
        Self::Iddfs,
        Self::IdaStar,
        Self::HillClimbing,
        Self::Beam,
    ];

    pub(crate) fn family(self) -> Family {
        match self {
            Self::AStar | Self::Greedy | Self::UniformCost | Self::Jps => Family::BestFirst,
            Self::Bidirectional => Family::Bidirectional,
            Self::Bfs | Self::Beam => Family::BreadthFirst,
            Self::Dfs | Self::HillClimbing => Family::DepthFirst,
            Self::Iddfs | Self::IdaStar => Family::Deepening,
        }
    }

    pub(crate) fn evaluation(self) -> Evaluation {
        match self {
            Self::AStar | Self::IdaStar | Self::Jps => Evaluation::WeightedSum,
            Self::Greedy | Self::HillClimbing | Self::Beam => Evaluation::EstimateOnly,
            Self::UniformCost | Self::Bidirectional | Self::Bfs | Self::Dfs | Self::Iddfs => {
                Evaluation::CostOnly
            }
        }
    }

    /// Whether courses differ on how it drops repeated states and breaks ties.
    pub(crate) fn has_conventions(self) -> bool {
        match self {
            Self::AStar
            | Self::Greedy
            | Self::UniformCost
            | Self::Bfs
            | Self::Dfs
            | Self::HillClimbing
            | Self::Beam => true,
            Self::Iddfs | Self::IdaStar | Self::Bidirectional | Self::Jps => false,
        }
    }

    pub(crate) fn can_test_early(self) -> bool {
        match self.family() {
            Family::BreadthFirst | Family::DepthFirst => !self.uses_heuristic(),
            Family::BestFirst | Family::Bidirectional | Family::Deepening => false,
        }
    }

    pub(crate) fn is_best_first(self) -> bool {
        self.family() == Family::BestFirst
    }

    pub(crate) fn deepens(self) -> bool {
        self.family() == Family::Deepening
    }

    /// The name of the number that a node is judged by.
    pub(crate) fn figure_name(self) -> &'static str {
        match self {
            Self::HillClimbing | Self::Beam => "h",
            _ if self.uses_heuristic() => "f",
            _ => "g",
        }
    }

    pub(crate) fn uses_heuristic(self) -> bool {
        self.evaluation() != Evaluation::CostOnly
    }

    pub(crate) fn takes_weights(self) -> bool {
        self.evaluation() == Evaluation::WeightedSum
    }
}

/// An algorithm with the numbers that narrow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub algorithm: Algorithm,
    pub max_depth: Option<u32>,
    pub width: Option<u32>,
}

impl From<Algorithm> for Order {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            max_depth: None,
            width: None,
        }
    }
}

impl Order {
    /// A beam is this wide, unless another width is set.
    pub const USUAL_WIDTH: u32 = 2;

    /// Returns it with just the numbers that its algorithm heeds.
    pub fn in_force(self) -> Self {
        let mut order = Self::from(self.algorithm);
        if self.algorithm == Algorithm::Dfs {
            order.max_depth = self.max_depth;
        }
        if self.algorithm == Algorithm::Beam {
            order.width = Some(self.width.unwrap_or(Self::USUAL_WIDTH).max(1));
        }
        order
    }

    /// Whether textbooks drop only the repeats on a node's own path. A state that is first met too
    /// deep, or outside the beam, must not be lost for good.
    pub fn checks_path_only(self) -> bool {
        matches!(self.algorithm, Algorithm::HillClimbing | Algorithm::Beam)
            || self.in_force().max_depth.is_some()
    }
}

/// How an algorithm keeps OPEN and CLOSED.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// OPEN is ordered by f.
    BestFirst,
    /// OPEN is ordered by g, and holds nodes from both ends.
    Bidirectional,
    /// OPEN is a queue.
    BreadthFirst,
    /// OPEN is a stack.
    DepthFirst,
    /// OPEN is a stack, there is no CLOSED, and the search goes in rounds.
    Deepening,
}

/// What an algorithm's f is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evaluation {
    /// f = g.
    CostOnly,
    /// f = h.
    EstimateOnly,
    /// f = G·g + H·h, with the weights that the settings give.
    WeightedSum,
}
