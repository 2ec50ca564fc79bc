//! A transposition table. Different orders of moves lead to one position, which then need be
//! searched only once.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Game, Window};

/// The table stops growing at this many entries, which fill about 100 MB.
const MOST_ENTRIES: usize = 1_500_000;

pub trait Keyed: Game {
    /// Returns a key that two positions share exactly if the game goes on alike from them.
    fn key(&self, position: Self::Position) -> u64;
}

/// What a backed-up value says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

impl Bound {
    /// Tells what `value` proves. One outside the window that was searched may come from a cut.
    pub(super) fn of(value: f64, window: Window) -> Self {
        if value >= window.beta {
            Self::AtLeast
        } else if value <= window.alpha {
            Self::AtMost
        } else {
            Self::Exactly
        }
    }
}

/// What a search keeps of the positions that it has left. `depth` is how far it looks from them.
pub(super) trait Memory<G: Game> {
    fn recall(&self, _: &G, _: G::Position, _depth: usize, _: Window) -> Option<(f64, Bound)> {
        None
    }

    fn put_best_first(&self, _: &G, _: G::Position, _children: &mut [G::Position]) {}

    fn remember(
        &mut self,
        _: &G,
        _: G::Position,
        _depth: usize,
        _value: (f64, Bound),
        _best: Option<G::Position>,
    ) {
    }
}

/// Plain minimax keeps nothing.
impl<G: Game> Memory<G> for () {}

struct Entry {
    depth: usize,
    value: f64,
    bound: Bound,
    /// This is the key of the position's best child.
    best: Option<u64>,
}

pub(super) struct Table {
    aids: Aids,
    entries: FxHashMap<u64, Entry>,
}

impl Table {
    pub fn new(aids: Aids) -> Self {
        Self {
            aids,
            entries: FxHashMap::default(),
        }
    }
}

impl<G: Keyed> Memory<G> for Table {
    fn recall(
        &self,
        game: &G,
        position: G::Position,
        depth: usize,
        window: Window,
    ) -> Option<(f64, Bound)> {
        if !self.aids.table {
            return None;
        }
        let entry = self.entries.get(&game.key(position))?;
        // A bound will do only if the search would be cut by it here too.
        let is_enough =
            entry.bound == Bound::Exactly || entry.bound == Bound::of(entry.value, window);
        if entry.depth == depth && is_enough {
            Some((entry.value, entry.bound))
        } else {
            None
        }
    }

    fn put_best_first(&self, game: &G, position: G::Position, children: &mut [G::Position]) {
        if self.aids.deepening
            && let Some(entry) = self.entries.get(&game.key(position))
            && let Some(place) = children
                .iter()
                .position(|&child| Some(game.key(child)) == entry.best)
        {
            children[..=place].rotate_right(1);
        }
    }

    fn remember(
        &mut self,
        game: &G,
        position: G::Position,
        depth: usize,
        (value, bound): (f64, Bound),
        best: Option<G::Position>,
    ) {
        if self.entries.len() < MOST_ENTRIES {
            let entry = Entry {
                depth,
                value,
                bound,
                best: best.map(|child| game.key(child)),
            };
            self.entries.insert(game.key(position), entry);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub table: bool,
    pub deepening: bool,
}
