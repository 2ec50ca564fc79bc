//! Which slots of a tree are drawn, when there are too many in view to draw them all.
//!
//! The room is divided into cells, and each cell keeps its oldest slot. So the tree keeps its shape,
//! and a dot appears at the step at which the search first reaches its cell.

use glam::{DVec2, Vec2};

use crate::picture::{projection::Projection, rect::Rect};

const MOST_DRAWN: usize = 2600;
/// In points.
const FINEST_CELL: f64 = 2.0;
const COARSENING: f64 = 1.3;

/// Returns the slots in their order, and whether any in view is left out.
pub fn thin(places: &[Vec2], above: &[u32], projection: Projection) -> (Vec<u32>, bool) {
    let visible = projection.visible();
    let place = |slot: u32| places[slot as usize].as_dvec2();
    let is_seen = |&slot: &u32| {
        let ends = [place(slot), place(above[slot as usize])];
        visible.overlaps(Rect {
            min: ends[0].min(ends[1]),
            max: ends[0].max(ends[1]),
        })
    };
    let seen = (0..places.len() as u32).filter(is_seen);
    let first: Vec<u32> = seen.clone().take(MOST_DRAWN + 1).collect();
    if first.len() <= MOST_DRAWN {
        return (first, false);
    }

    let at = |slot| projection.to_screen(place(slot));
    let mut cell = FINEST_CELL;
    let mut kept = oldest_in_cells(seen, at, projection.room, cell);
    while kept.len() > MOST_DRAWN {
        cell *= COARSENING;
        kept = oldest_in_cells(kept.into_iter(), at, projection.room, cell);
    }
    (kept, true)
}

fn oldest_in_cells(
    slots: impl Iterator<Item = u32>,
    at: impl Fn(u32) -> DVec2,
    room: Rect,
    cell: f64,
) -> Vec<u32> {
    let grid = (room.size() / cell).as_uvec2() + 1;
    let mut is_taken = vec![false; grid.element_product() as usize];
    let mut kept = Vec::new();
    for slot in slots {
        let cell = ((at(slot) - room.min) / cell).as_uvec2().min(grid - 1);
        let index = (cell.y * grid.x + cell.x) as usize;
        if !is_taken[index] {
            is_taken[index] = true;
            kept.push(slot);
        }
    }
    kept
}
