//! The order of OPEN. The search and the trace share it, so the list on screen is the search's own.

use std::ops::Range;

use super::{Ties, Weights};

/// A place in OPEN's order. The lowest rank leaves first.
///
/// It is three keys side by side in one integer: 64 bits that decide, 32 that break ties, and 32
/// for the age. The processor compares two such integers without a branch. With a field for each
/// key, A* takes 20% longer on puzzles and up to 48% on mazes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u128);

impl Rank {
    pub const LOWEST: Self = Self(0);
    pub const HIGHEST: Self = Self(u128::MAX);

    #[inline]
    fn new(first: u64, second: u32, age: u32) -> Self {
        Self((u128::from(first) << 64) | (u128::from(second) << 32) | u128::from(age))
    }

    #[inline]
    fn age(self) -> u32 {
        self.0 as u32
    }

    /// Ranks the lowest f first, then as the tie rule says. `serial` counts the arrivals in OPEN.
    #[inline]
    pub fn by_f(weights: Weights, ties: Ties, g: f64, h: f64, serial: u32) -> Self {
        // Floats are not `Ord`, but those that are not negative are ordered as their bits are.
        let f = weights.rounded_f(g, h).to_bits();
        match ties {
            Ties::Deeper => Self::new(f, (h as f32).abs().to_bits(), serial),
            Ties::Oldest => Self::new(f, 0, serial),
            Ties::Newest => Self::new(f, 0, u32::MAX - serial),
        }
    }

    /// Ranks the lowest f first, then the name that is first in the alphabet, then the oldest.
    #[inline]
    pub fn by_f_and_name(weights: Weights, g: f64, h: f64, name: u32, serial: u32) -> Self {
        Self::new(weights.rounded_f(g, h).to_bits(), name, serial)
    }

    /// Ranks the oldest first.
    #[inline]
    pub fn in_queue(serial: u32) -> Self {
        Self::new(0, 0, serial)
    }

    /// Ranks the deepest first. Nodes of one depth are siblings, and the oldest leaves first.
    #[inline]
    pub fn on_stack(depth: u32, serial: u32) -> Self {
        Self::new(0, u32::MAX - depth, serial)
    }

    /// Ranks the lowest level first, then the lowest h, then the oldest.
    #[inline]
    pub fn by_level_and_h(level: u32, h: f64, serial: u32) -> Self {
        let h = Weights::ONLY_H.rounded_f(0.0, h).to_bits();
        Self((u128::from(level) << 96) | (u128::from(h) << 32) | u128::from(serial))
    }

    /// Does `range.contains` in one comparison: below the start, the difference wraps round.
    #[inline]
    pub fn is_within(self, range: &Range<Self>) -> bool {
        self.0.wrapping_sub(range.start.0) < range.end.0 - range.start.0
    }

    /// The serial number that the rank was made from, under the tie rule `ties`.
    #[inline]
    pub fn serial(self, ties: Ties) -> u32 {
        match ties {
            Ties::Deeper | Ties::Oldest => self.age(),
            Ties::Newest => u32::MAX - self.age(),
        }
    }
}
