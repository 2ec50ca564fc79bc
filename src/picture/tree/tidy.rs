//! Where each node of a tree stands: parents centred over their children, subtrees as close as they can be.
//!
//! This is Reingold and Tilford's method. Each subtree keeps its outline, row by row, and siblings are pushed together
//! until their outlines touch.

use glam::{DVec2, dvec2};

use crate::picture::rect::Rect;

/// From one row to the next.
pub const ROW: f64 = 1.5;
/// Between nodes that are not siblings, where siblings have 1.
const COUSIN_GAP: f64 = 1.25;

pub struct Layout {
    places: Vec<DVec2>,

    pub bounds: Rect,
}

/// A subtree's leftmost and rightmost x in each row, from its deepest row up, less `shift`.
#[derive(Default)]
struct Outline {
    rows: Vec<[f64; 2]>,
    shift: f64,
}

impl Outline {
    /// Puts `other` to the right, and returns how far it had to move.
    fn join(&mut self, mut other: Self) -> f64 {
        let shared = self
            .rows
            .iter()
            .rev()
            .zip(other.rows.iter().rev())
            .enumerate();
        let gap = |row| if row == 0 { 1.0 } else { COUSIN_GAP };
        let moved = shared
            .map(|(row, (left, right))| left[1] + self.shift + gap(row) - right[0] - other.shift)
            .reduce(f64::max)
            .unwrap_or(0.0);
        other.shift += moved;
        // The shallower is merged into the deeper, which keeps the whole layout linear in time.
        let side = usize::from(other.rows.len() <= self.rows.len());
        if side == 0 {
            std::mem::swap(self, &mut other);
        }
        for (kept, added) in self.rows.iter_mut().rev().zip(other.rows.iter().rev()) {
            kept[side] = added[side] + other.shift - self.shift;
        }
        moved
    }
}

impl Layout {
    /// Node 0 is the root, and siblings stand in their order, `pitch` apart.
    pub fn of(parents: &[u32], pitch: f64) -> Self {
        let count = parents.len();
        let mut first_child = vec![0; count];
        let mut next_sibling = vec![0; count];
        for node in (1..count).rev() {
            next_sibling[node] = std::mem::replace(&mut first_child[parents[node] as usize], node);
        }
        let children = |node: usize| {
            std::iter::successors(Some(first_child[node]), |&child| Some(next_sibling[child]))
                .take_while(|&child| child != 0)
        };

        let mut rows = vec![vec![0; count.min(1)]];
        loop {
            let below: Vec<u32> = rows[rows.len() - 1]
                .iter()
                .flat_map(|&node| children(node as usize))
                .map(|child| child as u32)
                .collect();
            if below.is_empty() {
                break;
            }
            rows.push(below);
        }
        // A cheaper path can give a node a parent that is younger than itself.
        let from_the_root = rows.iter().flatten().map(|&node| node as usize);

        // From the leaves up, each node's x from its parent's.
        let mut places = vec![DVec2::ZERO; count];
        let mut outlines: Vec<Outline> = (0..count).map(|_| Outline::default()).collect();
        for node in from_the_root.clone().rev() {
            let mut outline = Outline::default();
            let mut last = 0.0;
            for child in children(node) {
                last = outline.join(std::mem::take(&mut outlines[child]));
                places[child].x = last;
            }
            children(node).for_each(|child| places[child].x -= last / 2.0);
            outline.shift -= last / 2.0;
            outline.rows.push([-outline.shift; 2]);
            outlines[node] = outline;
        }

        for node in from_the_root.skip(1) {
            places[node] = places[node] * pitch + places[parents[node] as usize] + dvec2(0.0, ROW);
        }
        Self {
            bounds: Rect::around(places.iter().copied()),
            places,
        }
    }

    pub fn place(&self, node: u32) -> Option<DVec2> {
        self.places.get(node as usize).copied()
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn no_two_nodes_overlap_and_parents_are_centred() {
        let mut rng = crate::setup::seeded(7);
        for count in [1, 2, 9, 60, 400] {
            let parents: Vec<u32> = (0..count)
                .map(|node: u32| rng.random_range(node.saturating_sub(12)..node.max(1)))
                .collect();
            let layout = Layout::of(&parents, 1.0);
            let x = |node: u32| layout.places[node as usize].x;
            for (index, one) in layout.places.iter().enumerate() {
                for other in &layout.places[..index] {
                    assert!(one.distance(*other) >= 1.0 - 1e-9);
                }
            }
            for parent in 0..count {
                let children: Vec<u32> = (1..count)
                    .filter(|&node| parents[node as usize] == parent)
                    .collect();
                if let (Some(&first), Some(&last)) = (children.first(), children.last()) {
                    assert!((x(parent) - x(first).midpoint(x(last))).abs() < 1e-9);
                }
            }
        }
    }
}
