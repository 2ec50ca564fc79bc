//! Pictures as a figure: laid out as when presenting, and encoded as SVG or PNG.

use glam::{DVec2, dvec2};

use super::{canvas::Picture, rect::Rect, style::Style, svg};
use crate::language::Error;

pub const USUAL_SIZE: [u32; 2] = [1920, 1080];
const MARGIN: f64 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureFormat {
    Svg,
    Png,
}

/// The size in points of a figure of this many pixels.
fn points(size: [u32; 2]) -> DVec2 {
    dvec2(size[0].into(), size[1].into()) / f64::from(size[1]) * Style::SCREEN_HEIGHT
}

/// The room that a figure of this many pixels has.
pub fn room(size: [u32; 2]) -> Rect {
    Rect::new(DVec2::ZERO, points(size)).padded(-MARGIN)
}

pub fn to_svg(pictures: &[Picture], style: &Style, size: [u32; 2]) -> String {
    svg::to_svg(pictures, style.theme.paper, points(size), size)
}

pub fn encode(
    pictures: &[Picture],
    style: &Style,
    size: [u32; 2],
    format: FigureFormat,
) -> Result<Vec<u8>, Error> {
    let text = to_svg(pictures, style, size);
    match format {
        FigureFormat::Svg => Ok(text.into_bytes()),
        FigureFormat::Png => svg::to_png(&text),
    }
}
