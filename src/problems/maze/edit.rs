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
        (x >= 0.0 && y >= 0.0)
            .then_some(Cell {
                x: x as u16,
                y: y as u16,
            })
            .filter(|&cell| self.contains(cell))
    }

    pub fn marker_at(&self, cell: Cell) -> Option<Marker> {
        let goal = self
            .goals
            .iter()
            .position(|&goal| goal == cell)
            .map(Marker::Goal);
        if self.start == Some(cell) {
            Some(Marker::Start)
        } else {
            goal
        }
    }

    fn is_vacant(&self, cell: Cell) -> bool {
        self.terrain(cell) != Terrain::Wall && self.marker_at(cell).is_none()
    }

    /// A marker stands on plain floor, since a saved maze has one character for both.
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
            Some(Marker::Goal(goal)) if self.goals.len() > 1 => drop(self.goals.remove(goal)),
            None if self.goals.len() < Self::MOST_GOALS => {
                self.move_marker(Marker::Goal(self.goals.len()), cell)
            }
            _ => {}
        }
    }

    /// Gives a file without a start or a goal its first and last floor cells, so that there is something to drag.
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

    /// Paints all along a stroke. Its cells touch by their sides, so no diagonal slips through a wall.
    pub fn paint(&mut self, brush: Brush, from: [f64; 2], to: [f64; 2]) {
        const SAMPLES_PER_CELL: f64 = 8.0;
        let length = (to[0] - from[0])
            .hypot(to[1] - from[1])
            .min(4.0 * Self::LONGEST_SIDE as f64);
        let samples = (length * SAMPLES_PER_CELL).ceil().max(1.0);
        let mut previous = from;
        for sample in 0..=samples as u32 {
            let point = [0, 1]
                .map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(sample) / samples);
            self.dab(brush, [point[0], previous[1]], length == 0.0);
            self.dab(brush, point, length == 0.0);
            previous = point;
        }
    }

    fn dab(&mut self, brush: Brush, point: [f64; 2], is_click: bool) {
        let Some(cell) = self.cell_at(point) else {
            return;
        };
        if !self.has_thin_walls() {
            let terrain = match brush {
                Brush::Wall => Terrain::Wall,
                Brush::Costly(toll) => Terrain::Floor(toll.clamp(1, 9)),
                Brush::Eraser => Terrain::PLAIN,
            };
            if self.marker_at(cell).is_none() {
                self.set(cell, terrain);
            }
            return;
        }
        // A stroke along one wall passes the ends of those across it, so it acts only near a wall's middle.
        let [dx, dy] = point.map(|coordinate| coordinate.fract() - 0.5);
        let towards = dx.abs().max(dy.abs());
        let along = dx.abs().min(dy.abs());
        let other = cell.offset(if dx.abs() > dy.abs() {
            (dx.signum() as i16, 0)
        } else {
            (0, dy.signum() as i16)
        });
        if (is_click || towards > 0.25 && along < 0.2)
            && self.contains(other)
            && !matches!(brush, Brush::Costly(_))
        {
            let owner = self.index(cell).min(self.index(other));
            let fences = &mut self.fences[owner];
            *(if cell.y == other.y {
                &mut fences.right
            } else {
                &mut fences.below
            }) = brush == Brush::Wall;
        }
    }
}
