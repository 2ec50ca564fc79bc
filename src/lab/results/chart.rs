//! A chart, and the extent of its axes.

use super::Link;
use crate::language::numbers;

/// The room left round the points, as a share of their extent.
const MARGIN: f64 = 0.04;
/// Gives a margin even where all points are level.
const LEAST_EXTENT: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A line with markers, in the colour and shape of this number.
    Line(usize),
    Dots,
    /// Dots that are wrong.
    Faults,
    Guide,
}

pub struct Series {
    pub name: String,
    pub stroke: Stroke,
    pub points: Vec<([f64; 2], Option<Link>)>,
}

impl Series {
    /// Makes a series of points that stand for no search.
    pub(super) fn new(name: String, stroke: Stroke, points: &[[f64; 2]]) -> Self {
        Self {
            name,
            stroke,
            points: points.iter().map(|&point| (point, None)).collect(),
        }
    }
}

pub struct Chart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    /// The points then hold log₁₀ of y.
    pub is_logarithmic: bool,
    pub series: Vec<Series>,
}

impl Chart {
    /// The same chart on a logarithmic y axis, which starts at 1.
    pub(super) fn logarithmic(mut self) -> Self {
        for series in &mut self.series {
            for ([_, y], _) in &mut series.points {
                *y = y.max(1.0).log10();
            }
        }
        self.is_logarithmic = true;
        self
    }

    /// The label of a value on the y axis.
    pub fn y_text(&self, y: f64) -> String {
        if self.is_logarithmic {
            numbers::mean(10_f64.powf(y))
        } else {
            numbers::mean(y)
        }
    }

    /// The lowest and the highest corner of what it shows. A logarithmic axis spans whole powers
    /// of ten.
    pub fn bounds(&self) -> [[f64; 2]; 2] {
        let mut xs = Vec::new();
        let mut ys = Vec::new();
        for series in &self.series {
            for &([x, y], _) in &series.points {
                xs.push(x);
                ys.push(y);
            }
        }
        let (left, right) = least_and_greatest(&xs);
        let (mut bottom, mut top) = least_and_greatest(&ys);
        let x_margin = (right - left).max(LEAST_EXTENT) * MARGIN;
        let y_margin = (top - bottom).max(LEAST_EXTENT) * MARGIN;
        if self.is_logarithmic {
            bottom = bottom.floor();
            top = top.ceil();
        }
        let low = [left - x_margin, bottom - y_margin];
        let high = [right + x_margin, top + y_margin];
        [low, high]
    }
}

fn least_and_greatest(values: &[f64]) -> (f64, f64) {
    let least = values.iter().copied().reduce(f64::min);
    let greatest = values.iter().copied().reduce(f64::max);
    (least.unwrap_or(0.0), greatest.unwrap_or(0.0))
}
