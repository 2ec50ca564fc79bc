//! One thing in the picture.

use std::{fmt::Debug, hash::Hash};

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{Color32, Id};

use crate::app::theme::Tone;

/// From the back. Within a layer, boxes lie under lines, then triangles, discs and text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Ground,
    Edge,
    Node,
    Detail,
    Overlay,
    Badge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// The corner's radius is a share of the shorter side.
    Box {
        rounding: f32,
    },
    Disc,
    /// From the mark's place to its `reach`.
    Line {
        has_arrow: bool,
    },
    /// Its corners, from the mark's place.
    Triangle([DVec2; 3]),
    Text {
        text: String,
        is_bold: bool,
        align: Align,
    },
}

/// All of a mark that is tweened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub at: DVec2,
    /// A box's or a disc's size, a line's other end from `at`, or a text's size twice.
    pub reach: DVec2,
    pub fill: Color32,
    pub stroke: Color32,
    /// The stroke's, in points.
    pub width: f32,
    /// From 0, absent, to 1.
    pub presence: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// What makes it the same mark at another step. Without one it does not tween.
    pub key: Option<Id>,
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
    /// Marks placed from this one, which move and fade with it.
    pub riders: Vec<Mark>,
}

impl Mark {
    fn new(shape: Shape, layer: Layer, at: DVec2, reach: DVec2, fill: Color32) -> Self {
        let look = Look {
            at,
            reach,
            fill,
            stroke: fill,
            width: 0.0,
            presence: 1.0,
        };
        Self {
            key: None,
            shape,
            look,
            layer,
            is_dashed: false,
            draws_in: false,
            origin: None,
            trail: Vec::new(),
            riders: Vec::new(),
        }
    }

    pub fn rounded(centre: DVec2, size: DVec2, rounding: f32, fill: Color32) -> Self {
        Self::new(Shape::Box { rounding }, Layer::Node, centre, size, fill)
    }

    pub fn square(centre: DVec2, side: f64, rounding: f32, fill: Color32) -> Self {
        Self::rounded(centre, DVec2::splat(side), rounding, fill)
    }

    pub fn disc(centre: DVec2, diameter: f64, fill: Color32) -> Self {
        Self::new(
            Shape::Disc,
            Layer::Node,
            centre,
            DVec2::splat(diameter),
            fill,
        )
    }

    pub fn line(from: DVec2, to: DVec2, width: f32, colour: Color32) -> Self {
        Self::new(
            Shape::Line { has_arrow: false },
            Layer::Edge,
            from,
            to - from,
            Color32::TRANSPARENT,
        )
        .outlined(width, colour)
    }

    pub fn arrow(from: DVec2, to: DVec2, width: f32, colour: Color32) -> Self {
        Self {
            shape: Shape::Line { has_arrow: true },
            ..Self::line(from, to, width, colour)
        }
    }

    pub fn triangle(corners: [[f64; 2]; 3], fill: Color32) -> Self {
        Self::new(
            Shape::Triangle(corners.map(|[x, y]| dvec2(x, y))),
            Layer::Node,
            DVec2::ZERO,
            DVec2::ONE,
            fill,
        )
    }

    pub fn text(centre: DVec2, size: f64, text: impl Into<String>, colour: Color32) -> Self {
        let shape = Shape::Text {
            text: text.into(),
            is_bold: false,
            align: Align::Centre,
        };
        Self::new(shape, Layer::Detail, centre, DVec2::splat(size), colour)
    }

    /// Nothing to see, for riders to ride on.
    pub fn group(at: DVec2, riders: Vec<Self>) -> Self {
        Self::square(at, 0.0, 0.0, Color32::TRANSPARENT).carrying(riders)
    }

    /// Bold text on a ground of its own, which hides the lines behind it.
    pub fn pill(centre: DVec2, size: f64, text: &str, tone: Tone) -> Self {
        let ground = dvec2((Self::text_width(text) + 0.55).max(1.35), 1.35) * size;
        let label = Self::text(DVec2::ZERO, size, text, tone.strong)
            .bold()
            .on(Layer::Overlay);
        Self::rounded(centre, ground, 0.5, tone.soft)
            .on(Layer::Overlay)
            .carrying(vec![label])
    }

    /// About how wide bold text is, in sizes.
    pub fn text_width(text: &str) -> f64 {
        let width = |character| match character {
            ' ' | '.' | ',' | 'i' | 'l' | '(' | ')' => 0.28,
            '\u{2E80}'.. | '∞' => 1.0,
            _ => 0.6,
        };
        text.chars().map(width).sum()
    }

    pub fn key(self, key: impl Hash + Debug) -> Self {
        Self {
            key: Some(Id::new(key)),
            ..self
        }
    }

    pub fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    pub fn outlined(self, width: f32, stroke: Color32) -> Self {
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

    pub fn carrying(self, riders: Vec<Self>) -> Self {
        Self { riders, ..self }
    }

    pub fn bold(mut self) -> Self {
        if let Shape::Text { is_bold, .. } = &mut self.shape {
            *is_bold = true;
        }
        self
    }

    pub fn aligned(mut self, to: Align) -> Self {
        if let Shape::Text { align, .. } = &mut self.shape {
            *align = to;
        }
        self
    }
}
