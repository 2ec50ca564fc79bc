//! Boards in rows, read like text: a solution, or all the solutions found.

use std::ops::Range;

use glam::{DVec2, dvec2};

use super::rect::Rect;

/// At scale 1, between one board's slot and the next.
const GAP: DVec2 = dvec2(14.0, 10.0);
const LARGEST_SCALE: f64 = 2.6;
const SCALE_STEP: f64 = 0.05;

pub struct Strip {
    /// The boards that are shown. They are all of them, or else the page that holds the current one.
    pub shown: Range<usize>,
    /// How much larger than the least legible everything is.
    pub scale: f64,
    columns: usize,
    first_centre: DVec2,
    pitch: DVec2,
}

impl Strip {
    /// `slot` is the least that a board and its label need. `None` if there is no room for one.
    pub fn new(room: Rect, slot: DVec2, boards: usize, current: usize) -> Option<Self> {
        let capacity = |scale: f64| ((room.size() + GAP * scale) / ((slot + GAP) * scale)).floor();
        let mut scale = LARGEST_SCALE;
        while scale > 1.0 && capacity(scale).element_product() < boards as f64 {
            scale = (scale - SCALE_STEP).max(1.0);
        }
        let page = capacity(scale).element_product() as usize;
        if page == 0 || boards == 0 {
            return None;
        }

        // The last page is a full one, so that the end is not a lone board.
        let first = (current / page * page).min(boards.saturating_sub(page));
        let shown = first..boards.min(first + page);
        let rows = shown.len().div_ceil(capacity(scale).x as usize);
        let columns = shown.len().div_ceil(rows);
        let pitch = (slot + GAP) * scale;
        let span = pitch * dvec2((columns - 1) as f64, (rows - 1) as f64);
        Some(Self {
            shown,
            scale,
            columns,
            first_centre: room.centre() - span / 2.0,
            pitch,
        })
    }

    /// The middle of a board's slot.
    pub fn centre(&self, board: usize) -> DVec2 {
        let place = board - self.shown.start;
        self.first_centre
            + self.pitch * dvec2((place % self.columns) as f64, (place / self.columns) as f64)
    }

    pub fn starts_row(&self, board: usize) -> bool {
        (board - self.shown.start).is_multiple_of(self.columns)
    }
}
