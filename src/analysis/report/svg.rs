//! A chart as SVG. Lines differ in their markers too, so a black-and-white print keeps them apart.

use std::error::Error;

use plotters::{coord::types::RangedCoordf64, prelude::*};

use crate::{
    analysis::figures::{Chart, Series, Stroke},
    language::numbers::number,
};

const INK: RGBColor = RGBColor(0x1B, 0x23, 0x30);
const GRID: RGBColor = RGBColor(0xE7, 0xE9, 0xED);
const ORANGE: RGBColor = RGBColor(0xC2, 0x57, 0x0A);
const DARK_BLUE: RGBColor = RGBColor(0x0B, 0x63, 0xB6);
const PALE_BLUE: RGBColor = RGBColor(0x7F, 0xB0, 0xDF);
const DARK_GREEN: RGBColor = RGBColor(0x08, 0x7A, 0x5B);
const DARK_RED: RGBColor = RGBColor(0xB3, 0x26, 0x1E);
const GREY: RGBColor = RGBColor(0x56, 0x60, 0x70);

// Lengths are in pixels.
const SIZE: (u32, u32) = (520, 360);
const MARGIN: u32 = 10;
const X_AXIS_ROOM: u32 = 56;
const Y_AXIS_ROOM: u32 = 66;
/// Powers of ten make longer labels.
const LOGARITHMIC_Y_AXIS_ROOM: u32 = 100;
const FONT_SIZE: u32 = 21;
const LINE_WIDTH: u32 = 2;
const DOT_RADIUS: i32 = 2;
const MARKER_RADIUS: i32 = 4;
/// A triangle looks smaller than a circle of its radius.
const TRIANGLE_RADIUS: i32 = 6;

const MOST_LABELS: usize = 8;

type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

/// A series' colour, and its sign in the legend.
pub(super) fn colour_and_sign(stroke: Stroke) -> (RGBColor, char) {
    match stroke {
        Stroke::Line(0) => (ORANGE, '●'),
        Stroke::Line(1) => (DARK_BLUE, '▲'),
        Stroke::Line(2) => (DARK_GREEN, '■'),
        Stroke::Line(_) => (GREY, '○'),
        Stroke::Dots => (PALE_BLUE, '•'),
        Stroke::Faults => (DARK_RED, '×'),
        Stroke::Guide => (INK, '—'),
    }
}

pub(super) fn draw(chart: &Chart) -> String {
    let mut svg = String::new();
    // Drawing into a string cannot fail.
    let _ = draw_into(&mut svg, chart);
    svg
}

fn draw_into(svg: &mut String, chart: &Chart) -> Result<(), Box<dyn Error>> {
    let area = SVGBackend::with_string(svg, SIZE).into_drawing_area();
    let [[left, bottom], [right, top]] = chart.bounds();
    let y_axis_room = if chart.is_logarithmic {
        LOGARITHMIC_Y_AXIS_ROOM
    } else {
        Y_AXIS_ROOM
    };
    let mut plot = ChartBuilder::on(&area)
        .margin(MARGIN)
        .x_label_area_size(X_AXIS_ROOM)
        .y_label_area_size(y_axis_room)
        .build_cartesian_2d(left..right, bottom..top)?;
    plot.configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(("sans-serif", FONT_SIZE, &INK))
        .x_desc(&chart.x_label)
        .y_desc(&chart.y_label)
        .x_labels(MOST_LABELS)
        .y_labels(MOST_LABELS)
        .x_label_formatter(&|&x| number(x))
        .y_label_formatter(&|&y| y_label(chart, y))
        .draw()?;
    for series in &chart.series {
        draw_series(&mut plot, series)?;
    }
    Ok(area.present()?)
}

/// A logarithmic axis is labelled only at whole powers of ten.
fn y_label(chart: &Chart, y: f64) -> String {
    const ROUNDING: f64 = 1e-6;
    let is_whole = (y - y.round()).abs() < ROUNDING;
    if chart.is_logarithmic && !is_whole {
        String::new()
    } else {
        chart.y_text(y)
    }
}

fn draw_series(plot: &mut Plot, series: &Series) -> Result<(), Box<dyn Error>> {
    let points = series.points.iter().map(|&([x, y], _)| (x, y));
    let (colour, _) = colour_and_sign(series.stroke);
    let filled = colour.filled();
    let outlined = colour.stroke_width(LINE_WIDTH);
    if let Stroke::Line(_) | Stroke::Guide = series.stroke {
        plot.draw_series(LineSeries::new(points.clone(), outlined))?;
    }

    let corners = [
        (-MARKER_RADIUS, -MARKER_RADIUS),
        (MARKER_RADIUS, MARKER_RADIUS),
    ];
    let dot = |at| Circle::new(at, DOT_RADIUS, filled);
    let cross = |at| Cross::new(at, DOT_RADIUS, colour);
    let disc = |at| Circle::new(at, MARKER_RADIUS, filled);
    let triangle = |at| TriangleMarker::new(at, TRIANGLE_RADIUS, filled);
    let square = |at| EmptyElement::at(at) + Rectangle::new(corners, filled);
    let ring = |at| Circle::new(at, MARKER_RADIUS, outlined);
    match series.stroke {
        Stroke::Guide => return Ok(()),
        Stroke::Dots => plot.draw_series(points.map(dot))?,
        Stroke::Faults => plot.draw_series(points.map(cross))?,
        Stroke::Line(0) => plot.draw_series(points.map(disc))?,
        Stroke::Line(1) => plot.draw_series(points.map(triangle))?,
        Stroke::Line(2) => plot.draw_series(points.map(square))?,
        Stroke::Line(_) => plot.draw_series(points.map(ring))?,
    };
    Ok(())
}
