//! The way to the current cell of a maze, and its start and goals.

use glam::DVec2;

use super::{ground::centre, walker::Walk};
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
    problems::maze::Cell,
    search::Algorithm,
    setup::MazeTask,
};

pub const LONGEST_LIT_PATH: usize = 20_000;
/// In widths of a cell.
const PATH_WIDTH: f64 = 0.12;
const RING_CORNER: f64 = 0.1;
const BADGE: f64 = 0.46;
/// A longer path is drawn with fewer marks, which do not ease.
const LONGEST_EASED: usize = 400;

/// In points.
const THINNEST_PATH: f64 = 3.0;
const THICKEST_PATH: f64 = 9.0;
const SMALLEST_BADGE: f64 = 22.0;
const LETTER_SHARE: f64 = 0.69;
const SMALLEST_TURN: f64 = 3.0;
const SMALLEST_RING: f64 = 14.0;
const RING_WIDTH: f64 = 3.5;

/// Returns where the S or G of a cell is drawn.
pub fn badge(projection: Projection, cell: Cell) -> Rect {
    Rect::centred(
        projection.to_screen(centre(cell)),
        DVec2::splat(badge_width(projection)),
    )
}

fn badge_width(projection: Projection) -> f64 {
    (projection.scale.x * BADGE).max(SMALLEST_BADGE)
}

/// Returns where that letter lies, from its cell's centre.
pub fn letter_place(style: &Style, projection: Projection) -> Rect {
    let size = (badge_width(projection) * LETTER_SHARE).max(style.text);
    Rect::centred(DVec2::ZERO, DVec2::splat(size))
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
        let moment = self.moment;
        let cells = moment.lit_path(LONGEST_LIT_PATH);
        let points: Vec<DVec2> = cells.iter().map(|&cell| self.at(cell)).collect();
        let walk = Walk {
            theme: self.style.theme,
            projection: self.projection,
            points: &points,
        };
        if moment.is_solved() {
            walk.draw_way_ahead(picture, self.path_width());
        }

        if let Phase::Solution(moves) = moment.phase {
            self.draw_path(picture, &cells, moves);
            self.draw_markers(picture, Some(cells[moves]));
            let walker = walk.draw_walker(picture, moves);
            picture.add_target(walker, Target::Cell(moment.task.maze.index(cells[moves])));
            return;
        }
        if !moment.is_solved() {
            self.draw_path(picture, &cells, cells.len().saturating_sub(1));
        }
        self.draw_markers(picture, None);
        if let Some(&current) = cells.last() {
            self.ring(picture, current);
        }
    }

    fn path_width(&self) -> f64 {
        (self.projection.scale.x * PATH_WIDTH).clamp(THINNEST_PATH, THICKEST_PATH)
    }

    /// Draws the first `moves` of a path as one clean line.
    fn draw_path(&self, picture: &mut Picture, cells: &[Cell], moves: usize) {
        let Some(mut from) = cells.first().map(|&first| self.at(first)) else {
            return;
        };
        let colour = self.moment.lit_tone(self.style.theme).strong;
        let eases = cells.len() <= LONGEST_EASED;
        let cells = &cells[..=moves];
        for (index, pair) in cells.windows(2).enumerate() {
            let to = self.at(pair[1]);
            // On a long path a straight run is one mark, and turns too small to see are left out.
            let may_skip = cells.get(index + 2).is_some_and(|&next| {
                pair[1].heading_to(next) == pair[0].heading_to(pair[1])
                    || from.distance(to) < SMALLEST_TURN
            });
            if may_skip && !eases {
                continue;
            }
            let mut line = Mark::line(from, to, self.path_width(), colour).on(Layer::Node);
            if eases {
                line = line
                    .drawn_in()
                    .key(("path", pair[0], pair[1], self.moment.is_solved()));
            }
            picture.add_within(self.projection.room, line);
            from = to;
        }
    }

    /// Rings N, so that whatever it stands on still shows.
    fn ring(&self, picture: &mut Picture, here: Cell) {
        let moment = self.moment;
        let maze = &moment.task.maze;
        let mut side = self.projection.scale.x.max(SMALLEST_RING);
        if maze.marker_at(here).is_some() {
            side = side.max(badge_width(self.projection) + 2.0 * RING_WIDTH + 2.0);
        }
        let colour = moment.lit_tone(self.style.theme).strong;
        let corner = if self.has_numbers {
            side * RING_CORNER
        } else {
            side / 2.0
        };
        let ring = Mark::square(self.at(here), side, corner, Colour::TRANSPARENT)
            .outlined(RING_WIDTH, colour);
        picture.add_target(ring.bounds(), Target::Cell(maze.index(here)));
        let ring = ring
            .on(Layer::Overlay)
            .along(self.backing_trail())
            .key("current");
        picture.add_within(picture.room, ring);
    }

    /// Returns the way of a depth-first search through its tree, from the last N to this one and on
    /// to the next.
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

    /// The one on which the walker stands is hidden.
    fn draw_markers(&self, picture: &mut Picture, walker: Option<Cell>) {
        let theme = self.style.theme;
        let maze = &self.moment.task.maze;
        let start = maze.start.map(|start| (start, "S", theme.ink));
        let goals = maze
            .goals
            .iter()
            .map(|&goal| (goal, "G", theme.solution.strong));
        for (index, (cell, letter, colour)) in start.into_iter().chain(goals).enumerate() {
            if walker == Some(cell) {
                continue;
            }
            let rect = badge(self.projection, cell);
            let mut disc = Mark::disc(rect.centre(), rect.width(), colour).on(Layer::Badge);
            let size = letter_place(self.style, self.projection).width();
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
