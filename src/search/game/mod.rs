//! Minimax with alpha-beta pruning, for any game of two sides that move in turn.
//!
//! Pruning changes the work, never the root's value or its move.

pub mod trace;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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

    /// The positions one move on, in the order to try them. None, if the game is over.
    fn children(&self, position: Self::Position) -> Vec<Self::Position>;

    /// The static value of a position `ply` moves below the root, from MAX's side. Finite.
    fn evaluate(&self, position: Self::Position, ply: usize) -> f64;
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
    /// It steps down to a leaf, and evaluates it.
    Evaluate {
        position: P,
        window: Window,
        value: f64,
    },
    /// It steps up with a child's value. `window` is the parent's, afterwards.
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
    /// At α ≥ β.
    #[default]
    Equal,
    /// Only at α > β.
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
    pub root: Player,
    /// How many moves to look ahead.
    pub depth: usize,
    pub prune: bool,
    pub cut: Cut,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision<P> {
    pub value: f64,
    /// The root's first best child.
    pub best: Option<P>,
    /// Nodes, the root included.
    pub visited: u64,
    pub leaves: u64,
}

pub fn minimax<G: Game>(
    game: &G,
    root: G::Position,
    rules: Rules,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<Decision<G::Position>, Halt> {
    let mut visited = 0;
    let mut leaves = 0;
    let mut counter = |event: Event<G::Position>| {
        match event {
            Event::Enter { .. } => visited += 1,
            Event::Evaluate { .. } => {
                visited += 1;
                leaves += 1;
            }
            Event::BackUp { .. } | Event::Cut { .. } | Event::Decide => {}
        }
        observer.observe(event)
    };
    let (value, best) = value_of(game, root, 0, Window::OPEN, rules, &mut counter)?;
    observer.observe(Event::Decide)?;
    Ok(Decision {
        value,
        best,
        visited,
        leaves,
    })
}

/// The backed-up value of `position`, and its first best child. After a cut the value is only a
/// bound.
fn value_of<G: Game>(
    game: &G,
    position: G::Position,
    ply: usize,
    mut window: Window,
    rules: Rules,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<(f64, Option<G::Position>), Halt> {
    let children = if ply < rules.depth {
        game.children(position)
    } else {
        Vec::new()
    };
    if children.is_empty() {
        let value = game.evaluate(position, ply);
        observer.observe(Event::Evaluate {
            position,
            window,
            value,
        })?;
        return Ok((value, None));
    }
    observer.observe(Event::Enter { position, window })?;

    let player = rules.root.after(ply);
    let mut best_value = player.worst();
    let mut best_child = None;
    for (index, &child) in children.iter().enumerate() {
        let (value, _) = value_of(game, child, ply + 1, window, rules, observer)?;
        // Only a strictly better value counts: an equal one may be a bound that hides something
        // worse.
        let is_best = player.prefers(value, best_value);
        if is_best {
            best_value = value;
            best_child = Some(child);
        }
        match player {
            Player::Max => window.alpha = window.alpha.max(value),
            Player::Min => window.beta = window.beta.min(value),
        }
        observer.observe(Event::BackUp {
            value,
            is_best,
            window,
        })?;

        let untried = &children[index + 1..];
        if rules.prune && rules.cut.applies(window) && !untried.is_empty() {
            observer.observe(Event::Cut {
                skipped: untried.to_vec(),
            })?;
            break;
        }
    }
    Ok((best_value, best_child))
}
