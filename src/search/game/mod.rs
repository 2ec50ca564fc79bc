//! Searching games: minimax with alpha-beta pruning and its aids, expectimax, and Monte Carlo tree
//! search. This file has what they share.

mod deepening;
mod expectimax;
mod levels;
pub mod mcts;
mod minimax;
mod table;
pub mod trace;

pub use deepening::with_aids;
pub use expectimax::expectimax;
pub use levels::{BadLevels, Levels};
pub use minimax::minimax;
use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
pub use table::{Aids, Bound, Keyed};

use super::{Halt, Observer};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    #[default]
    Max,
    Min,
}

impl Player {
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }

    /// Who moves `ply` moves after this player.
    #[must_use]
    pub fn after(self, ply: usize) -> Self {
        if ply.is_multiple_of(2) {
            self
        } else {
            self.opponent()
        }
    }

    pub fn prefers(self, a: f64, b: f64) -> bool {
        match self {
            Self::Max => a > b,
            Self::Min => a < b,
        }
    }

    /// Who has won a game that ends with this value. `None` for a draw.
    pub fn winning_with(value: f64) -> Option<Self> {
        let mut players = [Self::Max, Self::Min].into_iter();
        players.find(|player| player.prefers(value, 0.0))
    }

    /// The value that anything beats.
    pub fn worst(self) -> f64 {
        match self {
            Self::Max => f64::NEG_INFINITY,
            Self::Min => f64::INFINITY,
        }
    }
}

pub trait Game {
    type Position: Copy;

    /// Lists the positions one move on, in the order to try them. A finished game has none.
    fn children(&self, position: Self::Position) -> Vec<Self::Position>;

    /// Returns the finite static value, from MAX's side, of a position `ply` moves below the root.
    fn evaluate(&self, position: Self::Position, ply: usize) -> f64;

    /// How likely chance is to pick `child`. `None` if it is as likely as its siblings.
    fn probability(&self, _child: Self::Position) -> Option<f64> {
        None
    }

    /// Picks a child at random, or returns `None` if the game is over.
    fn random_child(&self, position: Self::Position, rng: &mut impl Rng) -> Option<Self::Position> {
        self.children(position).choose(rng).copied()
    }
}

/// What each side is sure of already: MAX of at least `alpha`, MIN of at most `beta`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub alpha: f64,
    pub beta: f64,
}

impl Window {
    pub const OPEN: Self = Self {
        alpha: f64::NEG_INFINITY,
        beta: f64::INFINITY,
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event<P> {
    /// The search steps down to a position that has children to try.
    Enter { position: P, window: Window },
    /// The search steps down to a leaf, and evaluates it.
    Evaluate {
        position: P,
        window: Window,
        value: f64,
    },
    /// The search steps down to a position that the transposition table has a value for.
    Recall {
        position: P,
        window: Window,
        value: f64,
        bound: Bound,
    },
    /// An earlier round of iterative deepening has ended with this decision.
    Round { decision: Decision<P> },
    /// A chance node has all its children's values, and this is their expectation.
    Average { value: f64 },
    /// The search steps up with a child's value. `window` is the parent's, afterwards.
    BackUp {
        value: f64,
        is_best: bool,
        window: Window,
    },
    /// α has reached β, so these children are never looked at.
    Cut { skipped: Vec<P> },
    /// The root has its value.
    Decide,
}

/// When alpha-beta cuts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Cut {
    /// The search cuts when α ≥ β.
    #[default]
    Equal,
    /// The search cuts only when α > β.
    Strict,
}

impl Cut {
    fn applies(self, window: Window) -> bool {
        match self {
            Self::Equal => window.alpha >= window.beta,
            Self::Strict => window.alpha > window.beta,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub levels: Levels,
    /// How many moves to look ahead.
    pub depth: usize,
    pub prune: bool,
    pub cut: Cut,
    /// The search gives up after visiting this many nodes.
    pub most_nodes: u64,
}

impl Rules {
    /// Makes rules in which the search prunes and the players move in turn.
    pub fn new(root: Player, depth: usize) -> Self {
        Self {
            levels: Levels::alternating(root),
            depth,
            prune: true,
            cut: Cut::Equal,
            most_nodes: u64::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision<P> {
    pub value: f64,
    /// The root's first best child.
    pub best: Option<P>,
    /// This counts the nodes visited, the root included.
    pub visited: u64,
    pub leaves: u64,
}

/// Counts the events on their way to another observer, and enforces the limit on nodes.
struct Counter<'a, O> {
    visited: u64,
    leaves: u64,
    most_nodes: u64,
    observer: &'a mut O,
}

impl<'a, O> Counter<'a, O> {
    fn new(rules: Rules, observer: &'a mut O) -> Self {
        Self {
            visited: 0,
            leaves: 0,
            most_nodes: rules.most_nodes,
            observer,
        }
    }

    fn decide<P>(mut self, (value, best): (f64, Option<P>)) -> Result<Decision<P>, Halt>
    where
        O: Observer<Event<P>>,
    {
        self.observe(Event::Decide)?;
        Ok(Decision {
            value,
            best,
            visited: self.visited,
            leaves: self.leaves,
        })
    }
}

impl<P, O: Observer<Event<P>>> Observer<Event<P>> for Counter<'_, O> {
    #[inline]
    fn observe(&mut self, event: Event<P>) -> Result<(), Halt> {
        match &event {
            Event::Enter { .. } | Event::Recall { .. } => self.visited += 1,
            Event::Evaluate { .. } => {
                self.visited += 1;
                self.leaves += 1;
            }
            Event::Round { decision } => {
                self.visited += decision.visited;
                self.leaves += decision.leaves;
            }
            Event::BackUp { .. } | Event::Average { .. } | Event::Cut { .. } | Event::Decide => {}
        }
        if self.visited > self.most_nodes {
            return Err(Halt::NodeLimit(self.most_nodes));
        }
        self.observer.observe(event)
    }
}
