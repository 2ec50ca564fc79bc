//! One thing in a picture.

use std::{
    hash::{BuildHasher, Hash},
    ops::Range,
};

use glam::{DVec2, dvec2};
use rustc_hash::FxBuildHasher;

use super::{
    rect::Rect,
    text::{self, Weight},
    theme::{Colour, Tone},
};
use crate::search::NodeId;

/// The layers, from the back. Within one, boxes lie under lines, then triangles, discs and text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Ground,
    Edge,
    Node,
    Detail,
    Overlay,
    Badge,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Box {
        corner: f64,
    },
    /// From the mark's place to its `reach`.
    Line {
        has_arrow: bool,
    },
    /// Its corners, from the mark's place.
    Triangle([DVec2; 3]),
    Disc,
    /// One line, centred on the mark's place.
    Text {
        text: String,
        weight: Weight,
    },
}

/// All of a mark that is tweened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub at: DVec2,
    /// A box's or a disc's size, a line's other end from `at`, or a text's size twice.
    pub reach: DVec2,
    pub fill: Colour,
    pub stroke: Colour,
    /// The stroke's. An outline lies inside its shape.
    pub width: f64,
    /// From 0, absent, to 1.
    pub presence: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// What makes it the same mark at another step. Without one it does not tween.
    pub key: Option<u64>,
    pub shape: Shape,
    pub look: Look,
    pub layer: Layer,
    pub is_dashed: bool,
    /// A line or a ring appears by being drawn, instead of fading in.
    pub draws_in: bool,
    /// Where it comes from, and returns to when it goes.
    pub origin: Option<DVec2>,
    /// Points to pass through, when it moves from one of them to another.
    pub trail: Vec<DVec2>,
    /// The height at which it crosses, if it is lifted there and put down again.
    pub crossing: Option<f64>,
    /// When it appears, in lengths of the usual motion from the moment of the step.
    pub entrance: Range<f32>,
    /// The state that it is a piece of, if it may only move as the rules allow.
    pub piece_of: Option<Box<Situation>>,
    /// The node of a search tree that it outlines. An SVG says so.
    pub node: Option<NodeId>,
    /// Marks placed from this one, which move, grow and fade with it.
    pub riders: Vec<Mark>,
}

/// A state of a problem, and the states that are one legal move from it, each by its hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    state: u64,
    neighbours: Vec<u64>,
}

impl Situation {
    pub fn new<S: Hash>(state: S, neighbours: impl IntoIterator<Item = S>) -> Self {
        let hash = |state: S| FxBuildHasher.hash_one(state);
        Self {
            state: hash(state),
            neighbours: neighbours.into_iter().map(hash).collect(),
        }
    }
}

/// Making marks.
impl Mark {
    fn new(shape: Shape, layer: Layer, at: DVec2, reach: DVec2, fill: Colour) -> Self {
        Self {
            key: None,
            shape,
            look: Look {
                at,
                reach,
                fill,
                stroke: fill,
                width: 0.0,
                presence: 1.0,
            },
            layer,
            is_dashed: false,
            draws_in: false,
            origin: None,
            trail: Vec::new(),
            crossing: None,
            entrance: 0.0..1.0,
            piece_of: None,
            node: None,
            riders: Vec::new(),
        }
    }

    pub fn rect(rect: Rect, corner: f64, fill: Colour) -> Self {
        Self::new(
            Shape::Box { corner },
            Layer::Node,
            rect.centre(),
            rect.size(),
            fill,
        )
    }

    pub fn square(centre: DVec2, side: f64, corner: f64, fill: Colour) -> Self {
        Self::rect(Rect::centred(centre, DVec2::splat(side)), corner, fill)
    }

    /// A ring round a box with this corner, for what the pointer is on.
    pub fn halo(rect: Rect, corner: f64, colour: Colour) -> Self {
        const GAP: f64 = 5.0;
        const WIDTH: f64 = 3.0;
        Self::rect(rect.padded(GAP), corner + GAP, Colour::TRANSPARENT).outlined(WIDTH, colour)
    }

    pub fn disc(centre: DVec2, diameter: f64, fill: Colour) -> Self {
        Self::new(
            Shape::Disc,
            Layer::Node,
            centre,
            DVec2::splat(diameter),
            fill,
        )
    }

    pub fn ring(centre: DVec2, diameter: f64, width: f64, colour: Colour) -> Self {
        Self::disc(centre, diameter, Colour::TRANSPARENT).outlined(width, colour)
    }

    pub fn line(from: DVec2, to: DVec2, width: f64, colour: Colour) -> Self {
        let shape = Shape::Line { has_arrow: false };
        Self::new(shape, Layer::Edge, from, to - from, Colour::TRANSPARENT).outlined(width, colour)
    }

    pub fn arrow(from: DVec2, to: DVec2, width: f64, colour: Colour) -> Self {
        Self {
            shape: Shape::Line { has_arrow: true },
            ..Self::line(from, to, width, colour)
        }
    }

    pub fn triangle(at: DVec2, corners: [DVec2; 3], fill: Colour) -> Self {
        Self::new(Shape::Triangle(corners), Layer::Node, at, DVec2::ONE, fill)
    }

    /// Makes a text, which lies at the origin until it is placed.
    pub fn text(text: impl Into<String>, size: f64, colour: Colour) -> Self {
        let shape = Shape::Text {
            text: text.into(),
            weight: Weight::Regular,
        };
        Self::new(
            shape,
            Layer::Detail,
            DVec2::ZERO,
            DVec2::splat(size),
            colour,
        )
    }

    pub fn bold(text: impl Into<String>, size: f64, colour: Colour) -> Self {
        let shape = Shape::Text {
            text: text.into(),
            weight: Weight::Bold,
        };
        Self::new(
            shape,
            Layer::Detail,
            DVec2::ZERO,
            DVec2::splat(size),
            colour,
        )
    }

    /// Bold text on a rounded ground of its own.
    pub fn pill(text: impl Into<String>, size: f64, tone: Tone) -> Self {
        const HEIGHT: f64 = 1.3;
        const PADDING: f64 = 0.6;
        let label = Self::bold(text, size, tone.strong).on(Layer::Badge);
        let width = (label.size().x + PADDING * size).max(HEIGHT * size);
        let ground = Rect::centred(DVec2::ZERO, dvec2(width, HEIGHT * size));
        Self::rect(ground, ground.height() / 2.0, tone.soft)
            .on(Layer::Badge)
            .carrying(vec![label])
    }

    /// Nothing to see, for riders to ride on.
    pub fn group(rect: Rect, riders: Vec<Self>) -> Self {
        Self::rect(rect, 0.0, Colour::TRANSPARENT).carrying(riders)
    }
}

/// Changing marks.
impl Mark {
    /// Puts a text on a patch of `colour`, which hides the lines behind it.
    pub fn on_ground(self, colour: Colour) -> Self {
        const MARGIN: f64 = 1.0;
        let patch = self.bounds().grown(dvec2(MARGIN, 0.0));
        let ground = Self::rect(patch, patch.height() / 4.0, colour).on(Layer::Detail);
        ground.carrying(vec![self.at(DVec2::ZERO)])
    }

    pub fn at(mut self, at: DVec2) -> Self {
        self.look.at = at;
        self
    }

    /// Puts the middle of its left side at this point.
    pub fn starting_at(self, at: DVec2) -> Self {
        let centre = at + dvec2(self.size().x / 2.0, 0.0);
        self.at(centre)
    }

    pub fn key(self, key: impl Hash) -> Self {
        Self {
            key: Some(FxBuildHasher.hash_one(key)),
            ..self
        }
    }

    pub fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    pub fn outlined(self, width: f64, stroke: Colour) -> Self {
        Self {
            look: Look {
                stroke,
                width,
                ..self.look
            },
            ..self
        }
    }

    pub fn dashed(self, is_dashed: bool) -> Self {
        Self { is_dashed, ..self }
    }

    pub fn drawn_in(self) -> Self {
        Self {
            draws_in: true,
            ..self
        }
    }

    pub fn entering_from(self, origin: DVec2) -> Self {
        Self {
            origin: Some(origin),
            ..self
        }
    }

    pub fn along(self, trail: Vec<DVec2>) -> Self {
        Self { trail, ..self }
    }

    pub fn crossing_at(mut self, y: f64) -> Self {
        self.crossing = Some(y);
        self
    }

    pub fn appearing(self, entrance: Range<f32>) -> Self {
        Self { entrance, ..self }
    }

    pub fn piece_of(mut self, situation: Situation) -> Self {
        self.piece_of = Some(Box::new(situation));
        self
    }

    /// Makes it the outline of this node of a search tree.
    pub fn of_node(mut self, id: NodeId) -> Self {
        self.node = Some(id);
        self.key(("node", id))
    }

    pub fn carrying(self, riders: Vec<Self>) -> Self {
        Self { riders, ..self }
    }
}

/// Measuring marks.
impl Mark {
    pub fn size(&self) -> DVec2 {
        self.bounds().size()
    }

    pub fn is_text(&self) -> bool {
        matches!(self.shape, Shape::Text { .. })
    }

    /// Whether it may glide from where `earlier` was. Otherwise it takes that mark's place.
    pub fn follows(&self, earlier: &Self) -> bool {
        match (&self.piece_of, &earlier.piece_of) {
            (Some(now), Some(before)) => {
                now.state == before.state
                    || now.neighbours.contains(&before.state)
                    || before.neighbours.contains(&now.state)
            }
            _ => true,
        }
    }

    /// Returns what it covers, without its riders.
    pub fn bounds(&self) -> Rect {
        let Look { at, reach, .. } = self.look;
        match &self.shape {
            Shape::Box { .. } | Shape::Disc => Rect::centred(at, reach),
            Shape::Line { .. } => Rect::around([at, at + reach]),
            Shape::Triangle(corners) => Rect::around(corners.map(|corner| at + corner)),
            Shape::Text { text, weight } => {
                Rect::centred(at, reach * dvec2(text::width(text, *weight), 1.0))
            }
        }
    }

    /// Returns its place in the order of drawing.
    pub fn depth(&self) -> (Layer, u8) {
        let within_layer = match self.shape {
            Shape::Box { .. } => 0,
            Shape::Line { .. } => 1,
            Shape::Triangle(_) => 2,
            Shape::Disc => 3,
            Shape::Text { .. } => 4,
        };
        (self.layer, within_layer)
    }
}

/// The corners of the head of an arrow this wide, and where its line then ends.
pub fn arrow_head(from: DVec2, to: DVec2, width: f64) -> ([DVec2; 3], DVec2) {
    const LEAST_LENGTH: f64 = 6.0;
    const LENGTH_PER_WIDTH: f64 = 2.2;
    const HALF_BASE: f64 = 0.48;
    const OVERLAP: f64 = 0.2;
    let head = (to - from).clamp_length_max(LEAST_LENGTH + LENGTH_PER_WIDTH * width);
    let base = to - head;
    let corners = [
        to,
        base + head.perp() * HALF_BASE,
        base - head.perp() * HALF_BASE,
    ];
    (corners, base + head * OVERLAP)
}
