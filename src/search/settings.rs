//! The choices that shape a path search.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Algorithm, Order, algorithm::Evaluation, tolerance::rounded};

/// Which of two nodes with equal f leaves OPEN first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ties {
    /// The node with the lower h leaves first, and then the older one.
    #[default]
    Deeper,
    Oldest,
    Newest,
}

/// What to do when a cheaper path reaches a node in CLOSED.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Revisit {
    /// The node goes back into OPEN.
    #[default]
    Reopen,
    /// The node stays in CLOSED, and passes the saving on to everything reached through it.
    Propagate,
    /// The cheaper path is skipped. This can miss the optimum unless h is consistent.
    Ignore,
}

/// When a node is dropped for repeating a state. The deepening searches, bidirectional
/// search and jump point search do not heed it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum DropRepeats {
    /// A repeat is dropped as it is generated, so that each state has one node.
    #[default]
    Generated,
    /// A node is dropped as it leaves OPEN, if its state has been expanded.
    Expanded,
    /// A node is dropped only if its state already lies on its own path.
    Path,
    /// No node is dropped, as in tree search. Even the move back to the parent is generated.
    Never,
    /// A repeat is dropped unless it is cheaper than every earlier node of its state. Those stay
    /// where they are. This is Russell and Norvig's best-first search.
    Dearer,
}

/// When a node is tested for being a goal. Breadth-first and depth-first search heed it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GoalTest {
    /// A node is tested as it leaves OPEN.
    #[default]
    Late,
    /// A node is tested as it is generated.
    Early,
}

/// The factors in f = G·g + H·h.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "[f64; 2]")]
pub struct Weights {
    g: f64,
    h: f64,
}

impl<'a> Deserialize<'a> for Weights {
    fn deserialize<D: serde::Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        let [g, h] = Deserialize::deserialize(from)?;
        Self::new(g, h).ok_or_else(|| serde::de::Error::custom("a weight is out of range"))
    }
}

impl Weights {
    pub const EVEN: Self = Self { g: 1.0, h: 1.0 };
    pub const ONLY_G: Self = Self { g: 1.0, h: 0.0 };
    pub const ONLY_H: Self = Self { g: 0.0, h: 1.0 };
    /// No weight may be higher than this, which keeps f finite.
    pub const MAX: f64 = 1e6;

    /// Makes the weights, or returns `None` unless both lie between 0 and [`Weights::MAX`].
    pub fn new(g: f64, h: f64) -> Option<Self> {
        let allowed = 0.0..=Self::MAX;
        if !allowed.contains(&g) || !allowed.contains(&h) {
            return None;
        }
        // `abs` turns −0 into 0.
        Some(Self {
            g: g.abs(),
            h: h.abs(),
        })
    }

    pub fn g(self) -> f64 {
        self.g
    }

    pub fn h(self) -> f64 {
        self.h
    }

    #[inline]
    pub fn f(self, g: f64, h: f64) -> f64 {
        self.g * g + self.h * h
    }

    /// f without its rounding errors. Small weights shrink the tolerance along with f, so that 0.5,
    /// 0.5 gives the same ties as 1, 1.
    #[inline]
    pub(super) fn rounded_f(self, g: f64, h: f64) -> f64 {
        let f = self.f(g, h);
        if self.g >= 1.0 || self.h >= 1.0 {
            return rounded(f, 1.0);
        }
        let shrinkage = self.g.max(self.h).max(f64::MIN_POSITIVE);
        rounded(f, shrinkage)
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self::EVEN
    }
}

impl From<Weights> for [f64; 2] {
    fn from(weights: Weights) -> Self {
        [weights.g, weights.h]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    pub algorithm: Algorithm,
    pub weights: Weights,
    pub ties: Ties,
    pub revisit: Revisit,
    /// Stop after generating this many nodes.
    pub max_nodes: Option<u64>,
    #[serde(default)]
    pub drop_repeats: DropRepeats,
    #[serde(default)]
    pub goal_test: GoalTest,
    /// If set, ties go to the lower [`Problem::name_order`](super::Problem::name_order), then the
    /// older, whatever `ties` says. Breadth-first and depth-first take successors in that order.
    #[serde(default)]
    pub ties_by_name: bool,
    /// In depth-first search, a node this many moves deep is tested and not expanded.
    #[serde(default)]
    pub max_depth: Option<u32>,
    /// In beam search, this many nodes of each level are kept. Unset, it is 2.
    #[serde(default)]
    pub width: Option<u32>,
}

impl Settings {
    pub fn of(algorithm: Algorithm) -> Self {
        Self::of_order(algorithm.into())
    }

    pub(crate) fn of_order(order: Order) -> Self {
        let Order {
            algorithm,
            max_depth,
            width,
        } = order.in_force();
        let mut settings = Self {
            algorithm,
            max_depth,
            width,
            ..Self::default()
        };
        if order.checks_path_only() {
            settings.drop_repeats = DropRepeats::Path;
        }
        settings
    }

    pub(crate) fn order(&self) -> Order {
        Order {
            algorithm: self.algorithm,
            max_depth: self.max_depth,
            width: self.width,
        }
    }

    /// Returns the settings for another algorithm, with the user's own choices as far as it heeds them.
    pub(crate) fn with_algorithm(self, algorithm: Algorithm) -> Self {
        let mut settings = Self { algorithm, ..self };
        let usual_before = Self::of_order(self.order()).drop_repeats;
        if self.drop_repeats == usual_before {
            settings.drop_repeats = Self::of_order(settings.order()).drop_repeats;
        }
        settings.in_force()
    }

    /// Returns the same settings for a search that stops after generating `nodes`.
    pub(crate) fn limited_to(mut self, nodes: u64) -> Self {
        self.max_nodes = Some(nodes);
        self
    }

    /// Returns the settings without the conventions that the algorithm does not heed.
    pub(crate) fn in_force(mut self) -> Self {
        let order = self.order().in_force();
        self.max_depth = order.max_depth;
        self.width = order.width;
        if !self.algorithm.has_conventions() {
            self.drop_repeats = DropRepeats::Generated;
            self.ties_by_name = false;
        }
        if !self.algorithm.can_test_early() {
            self.goal_test = GoalTest::Late;
        }
        if self.ties_by_name {
            self.ties = Ties::Oldest;
        }
        self
    }

    /// Whether one state can be expanded again and again, though memory holds every node.
    pub(crate) fn is_tree_search(&self) -> bool {
        match self.in_force().drop_repeats {
            DropRepeats::Generated | DropRepeats::Expanded | DropRepeats::Dearer => false,
            DropRepeats::Path | DropRepeats::Never => true,
        }
    }

    /// The weights that the algorithm really uses. Where h plays no part, f is g.
    pub fn weights_in_force(&self) -> Weights {
        match self.algorithm.evaluation() {
            Evaluation::CostOnly => Weights::ONLY_G,
            Evaluation::EstimateOnly => Weights::ONLY_H,
            Evaluation::WeightedSum => self.weights,
        }
    }
}
