//! A picture while it is being drawn. It knows what is taken, so that no label covers anything.

use std::{ops::RangeInclusive, sync::Arc};

use glam::{DVec2, dvec2};

use super::{
    mark::{Mark, Shape},
    projection::Projection,
    rect::Rect,
    text::{self, LINE_HEIGHT, Weight},
    theme::{Colour, Tone},
};
use crate::{language::lines, problems::puzzle::Board, search::NodeId};

/// Between a label and what it belongs to.
pub const LABEL_GAP: f64 = 3.0;

/// What a click on a part of the picture means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Node(NodeId),
    /// The state that this node stands on, and so every node on it.
    StateOf(NodeId),
    /// A tile that can slide, by the board that it then makes.
    Slide(Board),
    /// One of the queens' solutions, by its place.
    Solution(usize),
    /// A board of the solution, after this many moves.
    Move(usize),
    /// A cell of a large board, counted row by row.
    Cell(usize),
    /// A node of a graph, by its place in the graph.
    Vertex(usize),
    /// The label that holds such a node's h.
    Estimate(usize),
    /// A leaf of a typed tree, by its place in that tree.
    Leaf(usize),
}

/// A part of a picture that is longer than its room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scroll {
    pub room: Rect,
    /// The height that is out of view.
    pub hidden: f64,
}

/// A grid too fine for one mark a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    pub size: [usize; 2],
    pub pixels: Arc<Vec<Colour>>,
    pub covers: Rect,
}

/// Where a label may go, seen from what it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelSide {
    Below,
    Above,
    Left,
    Right,
    BelowLeft,
    BelowRight,
    AboveLeft,
    AboveRight,
}

impl LabelSide {
    pub const ALL: &[Self] = &[
        Self::Below,
        Self::Above,
        Self::Right,
        Self::Left,
        Self::BelowRight,
        Self::BelowLeft,
        Self::AboveRight,
        Self::AboveLeft,
    ];

    pub fn is_corner(self) -> bool {
        self.way().element_product() != 0.0
    }

    /// Returns where a label of this size stands on this side of `owner`.
    pub fn place(self, owner: Rect, size: DVec2) -> Rect {
        let reach = (owner.size() + size) / 2.0 + LABEL_GAP;
        Rect::centred(owner.centre() + self.way() * reach, size)
    }

    fn way(self) -> DVec2 {
        match self {
            Self::Below => dvec2(0.0, 1.0),
            Self::Above => dvec2(0.0, -1.0),
            Self::Left => dvec2(-1.0, 0.0),
            Self::Right => dvec2(1.0, 0.0),
            Self::BelowLeft => dvec2(-1.0, 1.0),
            Self::BelowRight => dvec2(1.0, 1.0),
            Self::AboveLeft => dvec2(-1.0, -1.0),
            Self::AboveRight => dvec2(1.0, -1.0),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub room: Rect,
    pub marks: Vec<Mark>,
    /// It lies beneath the marks.
    pub raster: Option<Raster>,
    pub targets: Vec<(Rect, Target)>,
    /// Of the part that can be zoomed, if there is one.
    pub projection: Option<Projection>,
    pub scroll: Option<Scroll>,
    /// What its colours mean. The window shows that beneath it.
    pub legend: Vec<(Tone, String)>,
    /// Whether a name or a number of the problem itself has found no room.
    pub is_incomplete: bool,
    taken: Vec<Rect>,
    /// The lines that labels keep off where they can.
    lines: Vec<(DVec2, DVec2)>,
}

impl Picture {
    pub fn new(room: Rect) -> Self {
        Self {
            room,
            ..Self::default()
        }
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// Adds a mark that no label may cover.
    pub fn add_solid(&mut self, mark: Mark) {
        self.reserve(mark.bounds());
        self.add(mark);
    }

    /// Adds as much of a line or a box as lies in `room`, and any other mark only if all of it does.
    pub fn add_within(&mut self, room: Rect, mut mark: Mark) {
        let bounds = mark.bounds();
        if room.holds(bounds) {
            return self.add(mark);
        }
        match mark.shape {
            Shape::Line { .. } => {
                let end = mark.look.at + mark.look.reach;
                let Some((from, to)) = room.clip(mark.look.at, end) else {
                    return;
                };
                if !room.contains(end) {
                    mark.shape = Shape::Line { has_arrow: false };
                }
                mark.look.at = from;
                mark.look.reach = to - from;
            }
            Shape::Box { .. } if room.overlaps(bounds) => {
                mark.look.at = room.intersection(bounds).centre();
                mark.look.reach = room.intersection(bounds).size();
                mark.riders.clear();
            }
            _ => return,
        }
        self.add(mark);
    }

    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Labels will keep off this line where they can.
    pub fn avoid(&mut self, from: DVec2, to: DVec2) {
        self.lines.push((from, to));
    }

    fn is_crossed(&self, rect: Rect) -> bool {
        self.lines.iter().any(|&(from, to)| {
            Rect::around([from, to]).overlaps(rect) && rect.clip(from, to).is_some()
        })
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.room.holds(rect) && !self.taken.iter().any(|taken| taken.overlaps(rect))
    }

    /// Adds a mark where it stands, if that place is free. Returns whether it was.
    pub fn place(&mut self, mark: Mark) -> bool {
        let is_free = self.is_free(mark.bounds());
        if is_free {
            self.add_solid(mark);
        }
        is_free
    }

    /// Adds a mark in the first of these places that is free, preferring one that no line crosses.
    /// Returns where it went.
    pub fn place_in_best(&mut self, mark: Mark, places: &[Rect]) -> Option<Rect> {
        let mut free = places.iter().copied().filter(|&place| self.is_free(place));
        let clear = free.clone().find(|&place| !self.is_crossed(place));
        let place = clear.or_else(|| free.next())?;
        self.add_solid(mark.at(place.centre()));
        Some(place)
    }

    /// Adds a mark on the best of these sides of `owner`. Returns where it went.
    pub fn label(&mut self, mark: Mark, owner: Rect, sides: &[LabelSide]) -> Option<Rect> {
        let size = mark.size();
        let places: Vec<Rect> = sides.iter().map(|side| side.place(owner, size)).collect();
        self.place_in_best(mark, &places)
    }

    /// Centred lines from the top of `rect`, if they all fit. Returns what is left of `rect`.
    pub fn paragraph(
        &mut self,
        rect: Rect,
        words: &str,
        font: (f64, Weight),
        colour: Colour,
    ) -> Rect {
        let (size, weight) = font;
        let lines = lines::wrap(words, rect.width() / size, |line| text::width(line, weight));
        if lines.len() as f64 * size * LINE_HEIGHT > rect.height() {
            return rect;
        }
        let mut unused = rect;
        for line in lines {
            let (row, below) = unused.split_top(size * LINE_HEIGHT);
            let text = match weight {
                Weight::Regular => Mark::text(line, size, colour),
                Weight::Bold => Mark::bold(line, size, colour),
            };
            self.place(text.at(row.centre()));
            unused = below;
        }
        unused
    }

    /// Draws like [`Self::paragraph`], for a bold line that shrinks to the least of `sizes` before
    /// it wraps.
    pub fn headline(
        &mut self,
        rect: Rect,
        words: &str,
        sizes: RangeInclusive<f64>,
        colour: Colour,
    ) -> Rect {
        /// What fits exactly must not wrap by rounding.
        const SLACK: f64 = 1e-6;
        let fitting = rect.width() / text::width(words, Weight::Bold) - SLACK;
        let size = fitting.clamp(*sizes.start(), *sizes.end());
        self.paragraph(rect, words, (size, Weight::Bold), colour)
    }

    pub fn add_target(&mut self, rect: Rect, target: Target) {
        self.targets.push((rect, target));
    }

    /// Every mark and every rider in its own place, from the back to the front.
    pub fn flattened(&self) -> Vec<Mark> {
        let mut flat = Vec::new();
        flatten(&self.marks, DVec2::ZERO, &mut flat);
        flat.sort_by_key(Mark::depth);
        flat
    }
}

fn flatten(marks: &[Mark], origin: DVec2, flat: &mut Vec<Mark>) {
    for mark in marks {
        let at = origin + mark.look.at;
        flat.push(mark.clone().carrying(Vec::new()).at(at));
        flatten(&mark.riders, at, flat);
    }
}
