//! The path through a maze, who is walking it, and its start and goals.

use glam::DVec2;

use super::ground::centre;
use crate::{
    picture::{
        canvas::{Picture, Target},
        mark::{Layer, Mark},
        path::{Moment, Phase},
        projection::Projection,
        rect::Rect,
        style::Style,
        theme::Colour,
    },
    problems::maze::{Cell, Maze},
    search::Algorithm,
    setup::MazeTask,
};

pub const LONGEST_LIT_PATH: usize = 20_000;
/// In widths of a cell.
const PATH_WIDTH: f64 = 0.2;
const BADGE: f64 = 0.72;
/// Beside a name it is smaller, and this far up and left from the middle.
const CORNER_BADGE: f64 = 0.25;
const CORNER_BADGE_OFFSET: f64 = 0.28;
/// Beside numbers, only the step across from cell to cell is drawn.
const CLEAR_OF_NUMBERS: f64 = 0.45;
/// In points.
const THINNEST_PATH: f64 = 2.5;
const THICKEST_PATH: f64 = 6.0;
const SMALLEST_BADGE: f64 = 22.0;
const LETTER_SHARE: f64 = 0.69;
const SMALLEST_TURN: f64 = 3.0;
const SMALLEST_RING: f64 = 14.0;
const RING_WIDTH: f64 = 3.5;

/// Where the S or G of a cell is drawn. In a maze with names it keeps to a corner.
pub fn badge(maze: &Maze, projection: Projection, cell: Cell) -> Rect {
    let side = projection.scale.x;
    let middle = projection.to_screen(centre(cell));
    let (at, width) = if maze.has_names() {
        (middle - side * CORNER_BADGE_OFFSET, side * CORNER_BADGE)
    } else {
        (middle, (side * BADGE).max(SMALLEST_BADGE))
    };
    Rect::centred(at, DVec2::splat(width))
}

pub struct Route<'a> {
    pub moment: &'a Moment<'a, MazeTask>,
    pub style: &'a Style,
    pub projection: Projection,
    pub has_numbers: bool,
}

impl Route<'_> {
    fn at(&self, cell: Cell) -> DVec2 {
        self.projection.to_screen(centre(cell))
    }

    pub fn draw(&self, picture: &mut Picture) {
        let cells = self.moment.lit_path(LONGEST_LIT_PATH);
        self.draw_path(picture, &cells);
        self.draw_markers(picture);
        let here = match self.moment.phase {
            Phase::Solution(moves) => cells.get(moves),
            Phase::Searching | Phase::Over => cells.last(),
        };
        if let Some(&here) = here {
            self.draw_walker(picture, here);
        }
    }

    /// One clean line. Straight runs are one mark, and turns too small to see are left out.
    fn draw_path(&self, picture: &mut Picture, cells: &[Cell]) {
        let side = self.projection.scale.x;
        let width = (side * PATH_WIDTH).clamp(THINNEST_PATH, THICKEST_PATH);
        let colour = self.moment.lit_tone(self.style.theme).strong;
        let room = self.projection.room;
        let Some(mut from) = cells.first().map(|&first| self.at(first)) else {
            return;
        };
        for (index, pair) in cells.windows(2).enumerate() {
            let to = self.at(pair[1]);
            if self.has_numbers {
                let clear = (to - from) / (to - from).abs().max_element() * side * CLEAR_OF_NUMBERS;
                let line = Mark::line(from + clear, to - clear, width, colour).on(Layer::Detail);
                picture.add_within(room, line.drawn_in().key(("path", pair[1])));
                from = to;
                continue;
            }
            let may_skip = cells.get(index + 2).is_some_and(|&next| {
                pair[1].heading_to(next) == pair[0].heading_to(pair[1])
                    || from.distance(to) < SMALLEST_TURN
            });
            if !may_skip {
                picture.add_within(room, Mark::line(from, to, width, colour).on(Layer::Detail));
                from = to;
            }
        }
    }

    /// A ring, so that whatever it stands on still shows.
    fn draw_walker(&self, picture: &mut Picture, here: Cell) {
        let moment = self.moment;
        let maze = &moment.task.maze;
        let mut side = self.projection.scale.x.max(SMALLEST_RING);
        if !maze.has_names() && maze.marker_at(here).is_some() {
            side = side.max(badge(maze, self.projection, here).width() + 2.0 * RING_WIDTH + 2.0);
        }
        let colour = match moment.phase {
            Phase::Solution(_) => self.style.theme.ink,
            Phase::Searching | Phase::Over => moment.lit_tone(self.style.theme).strong,
        };
        let corner = if self.has_numbers {
            side / 7.0
        } else {
            side / 2.0
        };
        let ring = Mark::square(self.at(here), side, corner, Colour::TRANSPARENT)
            .outlined(RING_WIDTH, colour);
        picture.add_target(ring.bounds(), Target::Cell(maze.index(here)));
        let ring = ring
            .on(Layer::Overlay)
            .along(self.backing_trail())
            .key("walker");
        picture.add_within(picture.room, ring);
    }

    /// In a depth-first search, the way through the tree from the last N to this one and on to the next.
    fn backing_trail(&self) -> Vec<DVec2> {
        const LONGEST: usize = 300;
        let moment = self.moment;
        let algorithm = moment.method.settings.algorithm;
        if algorithm != Algorithm::Dfs && !algorithm.deepens() {
            return Vec::new();
        }
        let lineage = |step: usize| -> Vec<Cell> {
            let current = moment.trace.tally(step).current.into_iter();
            let nodes = current.flat_map(|node| moment.trace.lineage(node, step));
            nodes.take(LONGEST).map(|node| node.node.state).collect()
        };
        let lineages = [moment.step.saturating_sub(1), moment.step, moment.step + 1].map(lineage);
        let mut trail = Vec::new();
        for pair in lineages.windows(2) {
            for (up, cell) in pair[0].iter().enumerate() {
                if let Some(down) = pair[1].iter().position(|other| other == cell) {
                    let way = pair[0][..=up].iter().chain(pair[1][..down].iter().rev());
                    trail.extend(way.map(|&cell| self.at(cell)));
                    break;
                }
            }
        }
        trail
    }

    fn draw_markers(&self, picture: &mut Picture) {
        let theme = self.style.theme;
        let maze = &self.moment.task.maze;
        let start = maze.start.map(|start| (start, "S", theme.ink));
        let goals = maze
            .goals
            .iter()
            .map(|&goal| (goal, "G", theme.solution.strong));
        for (index, (cell, letter, colour)) in start.into_iter().chain(goals).enumerate() {
            let rect = badge(maze, self.projection, cell);
            let mut disc = Mark::disc(rect.centre(), rect.width(), colour).on(Layer::Badge);
            let size = (rect.width() * LETTER_SHARE).max(self.style.text);
            let letter = Mark::bold(letter, size, theme.card).on(Layer::Badge);
            // Markers that are small or crowd each other keep their colour but lose their letter.
            let place = Rect::centred(rect.centre(), DVec2::splat(size));
            if rect.holds(place) && picture.is_free(place) {
                picture.reserve(rect);
                disc = disc.carrying(vec![letter]);
            } else {
                disc.layer = Layer::Overlay;
            }
            picture.add_within(picture.room, disc.key(("marker", index)));
        }
    }
}
