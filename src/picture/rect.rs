//! An upright rectangle.

use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub min: DVec2,
    pub max: DVec2,
}

impl Rect {
    pub fn new(min: DVec2, size: DVec2) -> Self {
        Self {
            min,
            max: min + size.max(DVec2::ZERO),
        }
    }

    pub fn centred(centre: DVec2, size: DVec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    /// The smallest that holds all the points.
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        let dots = points.into_iter().map(|at| Self { min: at, max: at });
        dots.reduce(|a, b| Self {
            min: a.min.min(b.min),
            max: a.max.max(b.max),
        })
        .unwrap_or_default()
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn width(self) -> f64 {
        self.size().x
    }

    pub fn height(self) -> f64 {
        self.size().y
    }

    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    /// Grows it by this much on every side. A negative amount shrinks it, at most to nothing.
    pub fn grown(self, by: DVec2) -> Self {
        Self::centred(self.centre(), (self.size() + 2.0 * by).max(DVec2::ZERO))
    }

    pub fn padded(self, by: f64) -> Self {
        self.grown(DVec2::splat(by))
    }

    pub fn contains(self, at: DVec2) -> bool {
        at.cmpge(self.min).all() && at.cmple(self.max).all()
    }

    pub fn holds(self, other: Self) -> bool {
        /// What fits exactly must not fail by rounding.
        const SLACK: f64 = 1e-6;
        let roomy = self.padded(SLACK);
        roomy.contains(other.min) && roomy.contains(other.max)
    }

    /// Touching is no overlap.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self::new(min, self.max.min(other.max) - min)
    }

    /// A part of this width on the left, and the rest.
    pub fn split_left(self, width: f64) -> (Self, Self) {
        let x = self.min.x + width.clamp(0.0, self.width());
        (
            Self {
                max: dvec2(x, self.max.y),
                ..self
            },
            Self {
                min: dvec2(x, self.min.y),
                ..self
            },
        )
    }

    /// A part of this height at the top, and the rest.
    pub fn split_top(self, height: f64) -> (Self, Self) {
        let y = self.min.y + height.clamp(0.0, self.height());
        (
            Self {
                max: dvec2(self.max.x, y),
                ..self
            },
            Self {
                min: dvec2(self.min.x, y),
                ..self
            },
        )
    }

    pub fn without_left(self, width: f64) -> Self {
        self.split_left(width).1
    }

    pub fn without_top(self, height: f64) -> Self {
        self.split_top(height).1
    }

    /// The part of a line that lies inside.
    pub fn clip(self, from: DVec2, to: DVec2) -> Option<(DVec2, DVec2)> {
        if self.contains(from) && self.contains(to) {
            return Some((from, to));
        }
        // How far along the line it crosses each side.
        let low = (self.min - from) / (to - from);
        let high = (self.max - from) / (to - from);
        let enters = low.min(high).max_element().max(0.0);
        let leaves = low.max(high).min_element().min(1.0);
        if enters < leaves {
            Some((from.lerp(to, enters), from.lerp(to, leaves)))
        } else {
            None
        }
    }
}
