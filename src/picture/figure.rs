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

/// A picture in a figure of its own size.
pub fn alone_to_svg(picture: Picture, style: &Style) -> String {
    /// A PNG of a very wide tree is scaled down to this many pixels.
    const LONGEST_SIDE: f64 = 16_000.0;
    const PIXELS_PER_POINT: f64 = 1.5;

    let points = picture.room.max + picture.room.min;
    let pixels = points * PIXELS_PER_POINT.min(LONGEST_SIDE / points.max_element());
    svg::to_svg(
        &[picture],
        style.theme.paper,
        points,
        pixels.round().as_uvec2().into(),
    )
}

pub fn encode(svg: String, format: FigureFormat) -> Result<Vec<u8>, Error> {
    match format {
        FigureFormat::Svg => Ok(svg.into_bytes()),
        FigureFormat::Png => svg::to_png(&svg),
    }
}
