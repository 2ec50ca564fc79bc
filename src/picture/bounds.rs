//! An upright rectangle, in a picture's own units.

use glam::{DVec2, dvec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub fn sized(width: f64, height: f64) -> Self {
        Self {
            min: DVec2::ZERO,
            max: dvec2(width, height),
        }
    }

    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        let bounds = points.into_iter().map(|at| Self { min: at, max: at });
        bounds
            .reduce(|a, b| Self {
                min: a.min.min(b.min),
                max: a.max.max(b.max),
            })
            .unwrap_or(Self::sized(0.0, 0.0))
    }

    pub fn grown(self, by: f64) -> Self {
        Self {
            min: self.min - by,
            max: self.max + by,
        }
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    pub fn contains(self, at: DVec2) -> bool {
        at.cmpge(self.min).all() && at.cmple(self.max).all()
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}
