//! A chart as SVG. Lines differ in their markers too, so a black-and-white print keeps them apart.

use plotters::{prelude::*, style::RGBColor};

use crate::{
    analysis::figures::{Chart, Stroke},
    language::numbers::number,
};

const INK: RGBColor = RGBColor(0x1B, 0x23, 0x30);
const GRID: RGBColor = RGBColor(0xE7, 0xE9, 0xED);

/// A series' colour, and its sign in the legend.
pub(super) fn look(stroke: Stroke) -> (RGBColor, char) {
    match stroke {
        Stroke::Line(0) => (RGBColor(0xC2, 0x57, 0x0A), '●'),
        Stroke::Line(1) => (RGBColor(0x0B, 0x63, 0xB6), '▲'),
        Stroke::Line(2) => (RGBColor(0x08, 0x7A, 0x5B), '■'),
        Stroke::Line(_) => (RGBColor(0x56, 0x60, 0x70), '○'),
        Stroke::Dots => (RGBColor(0x7F, 0xB0, 0xDF), '•'),
        Stroke::Faults => (RGBColor(0xB3, 0x26, 0x1E), '×'),
        Stroke::Guide => (INK, '—'),
    }
}

pub(super) fn draw(chart: &Chart) -> String {
    let mut svg = String::new();
    // Drawing into a string cannot fail.
    let _ = plot(chart, &mut svg);
    svg
}

fn plot(chart: &Chart, svg: &mut String) -> Result<(), Box<dyn std::error::Error>> {
    let area = SVGBackend::with_string(svg, (520, 360)).into_drawing_area();
    let [low, high] = chart.bounds();
    let mut plot = ChartBuilder::on(&area)
        .margin(10)
        .x_label_area_size(56)
        .y_label_area_size(if chart.is_logarithmic { 100 } else { 66 })
        .build_cartesian_2d(low[0]..high[0], low[1]..high[1])?;
    let is_labelled = |y: f64| !chart.is_logarithmic || (y - y.round()).abs() < 1e-6;
    plot.configure_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .label_style(("sans-serif", 21, &INK))
        .x_desc(&chart.x_label)
        .y_desc(&chart.y_label)
        .x_labels(8)
        .y_labels(8)
        .x_label_formatter(&|&x| number(x))
        .y_label_formatter(&|&y| {
            if is_labelled(y) {
                chart.y_text(y)
            } else {
                String::new()
            }
        })
        .draw()?;

    for series in &chart.series {
        let points = series.points.iter().map(|&([x, y], _)| (x, y));
        let colour = look(series.stroke).0;
        if matches!(series.stroke, Stroke::Line(_) | Stroke::Guide) {
            plot.draw_series(LineSeries::new(points.clone(), colour.stroke_width(2)))?;
        }
        let square =
            |at| EmptyElement::at(at) + Rectangle::new([(-4, -4), (4, 4)], colour.filled());
        match series.stroke {
            Stroke::Guide => continue,
            Stroke::Dots => {
                plot.draw_series(points.map(|at| Circle::new(at, 2, colour.filled())))?
            }
            Stroke::Faults => plot.draw_series(points.map(|at| Cross::new(at, 2, colour)))?,
            Stroke::Line(0) => {
                plot.draw_series(points.map(|at| Circle::new(at, 4, colour.filled())))?
            }
            Stroke::Line(1) => {
                plot.draw_series(points.map(|at| TriangleMarker::new(at, 6, colour.filled())))?
            }
            Stroke::Line(2) => plot.draw_series(points.map(square))?,
            Stroke::Line(_) => {
                plot.draw_series(points.map(|at| Circle::new(at, 4, colour.stroke_width(2))))?
            }
        };
    }
    Ok(area.present()?)
}
