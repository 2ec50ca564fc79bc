//! Writing a maze in the plain format, or in that of thin walls.

use std::fmt;

use super::{Cell, Maze, Terrain};

impl Maze {
    /// The maze drawn as text, with `overlay`'s marks on top.
    pub fn drawn(&self, overlay: impl Fn(Cell) -> Option<char>) -> String {
        let mark = |cell| self.mark(cell, overlay(cell));
        if self.has_thin_walls() {
            self.drawn_with_thin_walls(mark)
        } else {
            self.drawn_plain(mark)
        }
    }

    fn mark(&self, cell: Cell, overlay: Option<char>) -> char {
        let own = match self.terrain(cell) {
            // No overlay hides the start or a goal.
            Terrain::PLAIN if self.start == Some(cell) => return 'S',
            Terrain::PLAIN if self.goals.contains(&cell) => return 'G',
            Terrain::PLAIN if self.has_thin_walls() => ' ',
            Terrain::PLAIN => '.',
            Terrain::Floor(toll) => char::from(b'0' + toll),
            Terrain::Wall => '#',
            Terrain::Water => 'W',
        };
        overlay.unwrap_or(own)
    }

    fn drawn_plain(&self, mark: impl Fn(Cell) -> char) -> String {
        let mut text = String::new();
        for y in 0..self.height as u16 {
            for x in 0..self.width as u16 {
                text.push(mark(Cell { x, y }));
            }
            text.push('\n');
        }
        text
    }

    fn drawn_with_thin_walls(&self, mark: impl Fn(Cell) -> char) -> String {
        let is_walled = |cell: Cell, step| {
            let other = cell.offset(step);
            !self.contains(other) || self.has_wall_between(cell, other)
        };
        let mut lines = vec![format!("+{}", "---+".repeat(self.width))];
        for y in 0..self.height as u16 {
            let mut cells = String::from('|');
            let mut below = String::from('+');
            for x in 0..self.width as u16 {
                let cell = Cell { x, y };
                let right = if is_walled(cell, (1, 0)) { '|' } else { ' ' };
                cells.extend([' ', mark(cell), ' ', right]);
                below += if is_walled(cell, (0, 1)) {
                    "---+"
                } else {
                    "   +"
                };
            }
            lines.push(cells);
            lines.push(below);
        }
        lines.join("\n") + "\n"
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.drawn(|_| None))
    }
}
