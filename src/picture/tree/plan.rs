//! Where each slot of a growing tree stands.
//!
//! The trace is known ahead, so the tree is laid out as it will stand when it has doubled. Its nodes
//! then change place only at those few steps.

use glam::{DVec2, Vec2, dvec2, vec2};

use super::{
    fit::{Needs, NodeSizes},
    growing::Growing,
    thinning::thin,
    tidy::{Layout, ROW},
};
use crate::picture::{projection::Projection, rect::Rect};

/// The first plan has as many slots as fit with their cards, within these limits.
const FEWEST_SLOTS: u32 = 8;
const MOST_WITH_CARDS: u32 = 128;
/// A larger tree is laid out by a quicker method, which gives each leaf a column of its own.
const MOST_TIDY: usize = 4096;
/// While a large tree is arriving, its plan is kept until there is this much more of it.
const GROWTH_WHILE_ARRIVING: f64 = 1.25;

/// Where the nodes of a growing tree stand. It is remembered from step to step only to save time.
#[derive(Default)]
pub struct Plan {
    /// The round, and how many slots were asked for.
    made_for: Option<(usize, u32)>,
    /// For each slot, the slot above it. The root has itself.
    above: Vec<u32>,
    /// For each slot, its column and its row.
    places: Vec<Vec2>,
    bounds: Rect,
    /// The slots that are worth drawing in this projection, and whether others are left out.
    in_view: Option<(Projection, Vec<u32>, bool)>,
}

impl Plan {
    /// Lays the tree out anew if its step lies outside the present plan.
    pub fn follow(&mut self, tree: &impl Growing, sizes: NodeSizes, room: DVec2) {
        let slots = tree.slots();
        let mut wanted = most_with_cards(tree, sizes, room).max(FEWEST_SLOTS);
        while wanted < slots.filled {
            wanted *= 2;
        }

        let known = wanted.min(slots.recorded);
        let will_do = |(round, count): (usize, u32)| {
            let is_large = count as usize > MOST_TIDY;
            let is_nearly_all =
                count <= known && f64::from(count) * GROWTH_WHILE_ARRIVING > known.into();
            round == slots.round && slots.are_arriving && is_large && is_nearly_all
        };
        if !self.made_for.is_some_and(will_do) {
            self.lay_out(tree, known);
        }
    }

    /// Lays out this many slots, or all of the round's if it has fewer.
    pub fn lay_out(&mut self, tree: &impl Growing, count: u32) {
        let made_for = Some((tree.slots().round, count));
        if self.made_for == made_for {
            return;
        }
        // The old plan goes first, so that the two never fill the memory together.
        *self = Self::default();
        self.made_for = made_for;
        self.above = slots_above(tree, count);
        self.places = if self.above.len() <= MOST_TIDY {
            tidy_places(&self.above)
        } else {
            places_by_leaves(&self.above)
        };
        self.bounds = Rect::around(self.places.iter().map(|place| place.as_dvec2()));
    }

    /// How many columns and rows lie between its outermost slots.
    pub fn span(&self) -> DVec2 {
        self.bounds.size()
    }

    /// The column in its middle.
    pub fn middle(&self) -> f64 {
        self.bounds.centre().x
    }

    /// A slot's column and row. It has none while the plan lags behind a running search.
    pub fn place(&self, slot: u32) -> Option<DVec2> {
        self.places.get(slot as usize).map(|place| place.as_dvec2())
    }

    /// The slots to draw, filled or not, and whether each stands for several.
    pub fn in_view(&mut self, projection: Projection) -> (Vec<u32>, bool) {
        match &self.in_view {
            Some((shown, slots, is_thinned)) if *shown == projection => {
                (slots.clone(), *is_thinned)
            }
            _ => {
                let (slots, is_thinned) = thin(&self.places, &self.above, projection);
                self.in_view = Some((projection, slots.clone(), is_thinned));
                (slots, is_thinned)
            }
        }
    }
}

fn slots_above(tree: &impl Growing, count: u32) -> Vec<u32> {
    let mut above = Vec::with_capacity(count as usize);
    above.push(0);
    above.extend((1..count).map_while(|slot| tree.slot_above(slot)));
    above.shrink_to_fit();
    above
}

/// How many slots the room has space for, with a card in each.
fn most_with_cards(tree: &impl Growing, sizes: NodeSizes, room: DVec2) -> u32 {
    let above = slots_above(tree, tree.slots().recorded.min(MOST_WITH_CARDS));
    let fits = |count: usize| {
        let span = Layout::of(&above[..count], 1.0).bounds.size() / dvec2(1.0, ROW);
        Needs { span, sizes }.detail(room).shows_states()
    };
    if fits(above.len()) {
        return above.len() as u32;
    }
    let counts: Vec<usize> = (1..above.len()).collect();
    counts.partition_point(|&count| fits(count)) as u32
}

fn tidy_places(above: &[u32]) -> Vec<Vec2> {
    let layout = Layout::of(above, 1.0);
    let places = (0..above.len() as u32).filter_map(|slot| layout.place(slot));
    places
        .map(|place| (place / dvec2(1.0, ROW)).as_vec2())
        .collect()
}

/// Each slot stands in the middle of its leaves. A slot comes after its parent, so two passes do.
fn places_by_leaves(above: &[u32]) -> Vec<Vec2> {
    // Until a slot is placed, its x counts its leaves.
    let mut places = vec![Vec2::ZERO; above.len()];
    for slot in (1..above.len()).rev() {
        let leaves = places[slot].x.max(1.0);
        places[slot].x = leaves;
        places[above[slot] as usize].x += leaves;
    }

    // For each slot, the first of its columns that no child has taken.
    let mut free = vec![0.0; above.len()];
    places[0].x /= 2.0;
    for slot in 1..above.len() {
        let parent = above[slot] as usize;
        let leaves = places[slot].x;
        free[slot] = free[parent];
        free[parent] += leaves;
        places[slot] = vec2(free[slot] + leaves / 2.0, places[parent].y + 1.0);
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_leaf_has_a_column_and_each_parent_stands_amid_its_leaves() {
        let places = places_by_leaves(&[0, 0, 0, 1, 1, 2]);
        let columns: Vec<f32> = places.iter().map(|place| place.x).collect();
        let rows: Vec<f32> = places.iter().map(|place| place.y).collect();
        assert_eq!(columns, [1.5, 1.0, 2.5, 0.5, 1.5, 2.5]);
        assert_eq!(rows, [0.0, 1.0, 1.0, 2.0, 2.0, 2.0]);
    }
}
