//! What a search that is under way, or was cut short, has proved about each node's value.

use super::{Action, GameTrace, Kind};
use crate::search::{
    NodeId,
    game::{Bound, Player},
};

/// What the part searched so far proves about a node's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    Nothing,
    AtLeast(f64),
    AtMost(f64),
    Exactly(f64),
}

/// The lowest and the highest that a value can still be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Range {
    low: f64,
    high: f64,
}

impl Range {
    const ANY: Self = Self {
        low: f64::NEG_INFINITY,
        high: f64::INFINITY,
    };

    fn exactly(value: f64) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    /// The range of the better of two values, as `player` judges.
    fn combine(self, other: Self, player: Player) -> Self {
        let pick = |a, b| if player.prefers(a, b) { a } else { b };
        Self {
            low: pick(self.low, other.low),
            high: pick(self.high, other.high),
        }
    }
}

impl<P: Copy> GameTrace<P> {
    pub fn known(&self, id: NodeId, step: usize) -> Known {
        let Range { low, high } = self.range(id, step);
        if low >= high {
            return Known::Exactly(low);
        }
        match (low.is_finite(), high.is_finite()) {
            (false, false) => Known::Nothing,
            (true, false) => Known::AtLeast(low),
            (false, true) => Known::AtMost(high),
            // Of two bounds, show the one that the search itself hands up.
            (true, true) => match self.best_child(id, step) {
                Some((_, value)) if value >= high => Known::AtMost(high),
                _ => Known::AtLeast(low),
            },
        }
    }

    fn range(&self, id: NodeId, step: usize) -> Range {
        let step = step.min(self.steps.len().saturating_sub(1));
        if let Some(back) = self.returned(id, step) {
            return back.range;
        }
        let node = self.node(id);
        let range = self.range_so_far(id, step);
        // No child will follow once the next thing to happen is that the value is handed up.
        let is_complete = self.hands_up(id, step) || self.hands_up(id, step + 1);
        match self.player_at(id) {
            Some(player) if !is_complete && node.kind == Kind::Inner => {
                range.combine(Range::ANY, player)
            }
            Some(_) | None => range,
        }
    }

    /// The node's range if it has no other children than those reached or skipped by `step`.
    pub(super) fn range_so_far(&self, id: NodeId, step: usize) -> Range {
        let node = self.node(id);
        match node.kind {
            Kind::Leaf(value) | Kind::Recalled(value, Bound::Exactly) => {
                return Range::exactly(value);
            }
            Kind::Recalled(low, Bound::AtLeast) => return Range { low, ..Range::ANY },
            Kind::Recalled(high, Bound::AtMost) => return Range { high, ..Range::ANY },
            Kind::Inner | Kind::Skipped => {}
        }
        let Some(player) = self.player_at(id) else {
            return self.average(id, step).map_or(Range::ANY, Range::exactly);
        };
        let ranges = self
            .children(id, step)
            .map(|child| match self.returned(child, step) {
                Some(back) => back.range,
                None => Range::ANY,
            });
        ranges
            .reduce(|a, b| a.combine(b, player))
            .unwrap_or(Range::ANY)
    }

    /// Whether this step hands the node's value to its parent, or makes it the root's decision.
    fn hands_up(&self, id: NodeId, step: usize) -> bool {
        let Some(step) = self.step(step) else {
            return false;
        };
        step.node == id && matches!(step.action, Action::BackUp | Action::Decide)
    }
}
