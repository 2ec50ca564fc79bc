//! Drawing in a maze. Points are in cells, so that (0.5, 0.5) is the centre of the top left one.

use super::{Cell, Maze, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    /// Ground that costs this much to enter.
    Costly(u8),
    Eraser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Start,
    Goal(usize),
}

impl Maze {
    pub(super) fn set(&mut self, cell: Cell, terrain: Terrain) {
        let index = self.index(cell);
        self.terrain[index] = terrain;
    }

    pub fn cell_at(&self, [x, y]: [f64; 2]) -> Option<Cell> {
        let cell = Cell::new(x as u16, y as u16);
        if x >= 0.0 && y >= 0.0 && self.contains(cell) {
            Some(cell)
        } else {
            None
        }
    }

    pub fn marker_at(&self, cell: Cell) -> Option<Marker> {
        if self.start == Some(cell) {
            return Some(Marker::Start);
        }
        let index = self.goals.iter().position(|&goal| goal == cell)?;
        Some(Marker::Goal(index))
    }

    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.terrain(cell) != Terrain::Wall && self.marker_at(cell).is_none()
    }

    /// Moves a marker to a vacant cell, made plain floor since a file has one character for both.
    pub fn move_marker(&mut self, marker: Marker, to: Cell) {
        if self.is_vacant(to) {
            self.set(to, Terrain::PLAIN);
            match marker {
                Marker::Start => self.start = Some(to),
                Marker::Goal(goal) if goal < self.goals.len() => self.goals[goal] = to,
                Marker::Goal(_) => self.goals.push(to),
            }
        }
    }

    /// Adds a goal, or takes one away unless it is the last.
    pub fn toggle_goal(&mut self, cell: Cell) {
        match self.marker_at(cell) {
            Some(Marker::Goal(goal)) if self.goals.len() > 1 => {
                self.goals.remove(goal);
            }
            None if self.goals.len() < Self::MOST_GOALS => {
                self.move_marker(Marker::Goal(self.goals.len()), cell);
            }
            _ => {}
        }
    }

    /// Gives a file without a start or a goal its first and last floor cells, so that there is
    /// something to drag.
    pub fn supply_markers(&mut self) {
        if self.start.is_none() {
            self.start = self
                .cells()
                .find(|&cell| self.terrain(cell) == Terrain::PLAIN && self.is_vacant(cell));
        }
        if self.goals.is_empty() {
            let vacant = self
                .cells()
                .filter(|&cell| self.terrain(cell) == Terrain::PLAIN && self.start != Some(cell));
            self.goals.extend(vacant.last());
        }
    }

    /// Paints all along a stroke. Its cells touch by their sides, so no diagonal slips through a
    /// wall.
    pub fn paint(&mut self, brush: Brush, from: [f64; 2], to: [f64; 2]) {
        const SAMPLES_PER_CELL: f64 = 8.0;
        const LONGEST_STROKE: f64 = 4.0 * Maze::LONGEST_SIDE as f64;
        let length = f64::hypot(to[0] - from[0], to[1] - from[1]).min(LONGEST_STROKE);
        if length == 0.0 {
            self.paint_point(brush, from, Gesture::Click);
            return;
        }
        let samples = (length * SAMPLES_PER_CELL).ceil();
        let mut previous_y = from[1];
        for sample in 0..=samples as u32 {
            let x = from[0] + (to[0] - from[0]) * f64::from(sample) / samples;
            let y = from[1] + (to[1] - from[1]) * f64::from(sample) / samples;
            self.paint_point(brush, [x, previous_y], Gesture::Stroke);
            self.paint_point(brush, [x, y], Gesture::Stroke);
            previous_y = y;
        }
    }

    fn paint_point(&mut self, brush: Brush, point: [f64; 2], gesture: Gesture) {
        let Some(cell) = self.cell_at(point) else {
            return;
        };
        if self.has_thin_walls() {
            if gesture == Gesture::Click || is_near_middle_of_a_side(point) {
                self.paint_thin_wall(brush, cell, nearest_side(point));
            }
        } else if self.marker_at(cell).is_none() {
            let terrain = match brush {
                Brush::Wall => Terrain::Wall,
                Brush::Costly(toll) => Terrain::Floor(toll.clamp(1, 9)),
                Brush::Eraser => Terrain::PLAIN,
            };
            self.set(cell, terrain);
        }
    }

    /// Paints the wall between `cell` and its neighbour one `step` away.
    fn paint_thin_wall(&mut self, brush: Brush, cell: Cell, step: (i16, i16)) {
        let stands = match brush {
            Brush::Wall => true,
            Brush::Eraser => false,
            Brush::Costly(_) => return,
        };
        let other = cell.offset(step);
        if !self.contains(other) {
            return;
        }
        let owner = self.index(cell).min(self.index(other));
        if cell.y == other.y {
            self.thin_walls[owner].right = stands;
        } else {
            self.thin_walls[owner].below = stands;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gesture {
    Click,
    Stroke,
}

fn from_cell_centre(point: [f64; 2]) -> [f64; 2] {
    point.map(|coordinate| coordinate.fract() - 0.5)
}

/// The step across the side of its cell that `point` is nearest to.
fn nearest_side(point: [f64; 2]) -> (i16, i16) {
    let [dx, dy] = from_cell_centre(point);
    if dx.abs() > dy.abs() {
        (dx.signum() as i16, 0)
    } else {
        (0, dy.signum() as i16)
    }
}

/// Tells whether `point` is near the middle of a cell's side. A stroke acts only there, because a
/// stroke along one wall passes the ends of those across it.
fn is_near_middle_of_a_side(point: [f64; 2]) -> bool {
    const LEAST_TOWARDS_SIDE: f64 = 0.25;
    const MOST_ALONG_SIDE: f64 = 0.2;
    let [dx, dy] = from_cell_centre(point).map(f64::abs);
    dx.max(dy) > LEAST_TOWARDS_SIDE && dx.min(dy) < MOST_ALONG_SIDE
}
