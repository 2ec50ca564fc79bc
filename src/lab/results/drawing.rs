//! A chart as a picture. Lines differ in their markers too, so a black-and-white print keeps them apart.

use glam::{DVec2, dvec2};

use super::{
    Link,
    chart::{Chart, Series, Stroke},
};
use crate::{
    language::numbers::number,
    picture::{
        Layer, Mark, Picture, Projection, Rect, Style, Zoom,
        text::{self, LINE_HEIGHT, Weight},
        theme::{Colour, Theme},
    },
};

const MOST_TICKS: f64 = 8.0;
/// A line with more points has small markers.
const MOST_LARGE_MARKERS: usize = 20;
const DOT_PALENESS: f32 = 0.4;
// These are in points.
const GAP: f64 = 6.0;
const GRID_WIDTH: f64 = 1.0;
const LINE_WIDTH: f64 = 3.0;
const GUIDE_WIDTH: f64 = 2.0;
const DOT: f64 = 5.6;
const SMALL_MARKER: f64 = 7.0;
const MARKER: f64 = 11.0;

impl Stroke {
    /// Returns its colour, and its marker as that stands in a legend.
    pub fn colour_and_sign(self, theme: &Theme) -> (Colour, char) {
        match self {
            Self::Line(0) => (theme.current.strong, '●'),
            Self::Line(1) => (theme.open.strong, '▲'),
            Self::Line(2) => (theme.solution.strong, '■'),
            Self::Line(_) => (theme.closed.strong, '○'),
            Self::Dots => (theme.open.strong, '●'),
            Self::Faults => (theme.conflict.strong, '■'),
            Self::Guide => (theme.ink, '—'),
        }
    }

    fn marker(self, theme: &Theme, at: DVec2, size: f64) -> Option<Mark> {
        const TRIANGLE: [DVec2; 3] = [dvec2(0.0, -0.65), dvec2(0.6, 0.45), dvec2(-0.6, 0.45)];
        let (colour, _) = self.colour_and_sign(theme);
        Some(match self {
            Self::Line(0) => Mark::disc(at, size, colour),
            Self::Line(1) => Mark::triangle(at, TRIANGLE.map(|corner| corner * size), colour),
            Self::Line(2) => Mark::square(at, size, 0.0, colour),
            Self::Line(_) => Mark::disc(at, size, theme.paper).outlined(GUIDE_WIDTH, colour),
            Self::Dots => Mark::disc(at, DOT, colour.lerp_to_gamma(theme.open.soft, DOT_PALENESS)),
            Self::Faults => Mark::square(at, DOT, 0.0, colour),
            Self::Guide => return None,
        })
    }
}

impl Chart {
    /// The axes and the points, without the title and the legend.
    pub fn draw(&self, style: &Style, room: Rect) -> Picture {
        let mut picture = Picture::new(room);
        let label = |words: &str| Mark::text(words, style.text, style.theme.ink);
        let [low, high] = self.bounds().map(DVec2::from);
        // On a logarithmic axis the ticks are whole powers.
        let y_ticks = ticks(low.y, high.y, if self.is_logarithmic { 1.0 } else { 0.0 });
        let widths = y_ticks
            .iter()
            .map(|&y| text::width(&self.y_text(y), Weight::Regular));
        let y_axis_width = widths.fold(0.0, f64::max) * style.text + GAP;

        let line = LINE_HEIGHT * style.text;
        let (y_name, rest) = room.split_top(line + GAP);
        let (plot, x_name) = rest
            .without_left(y_axis_width)
            .split_top(rest.height() - 2.0 * line - GAP);
        let (plot, _) = plot.split_left(plot.width() - GAP);
        picture.add(label(&self.y_label).starting_at(y_name.min + dvec2(0.0, line / 2.0)));
        picture.add(label(&self.x_label).at(dvec2(x_name.centre().x, x_name.max.y - line / 2.0)));
        let map = Rect::around([on_map(low.into()), on_map(high.into())]);
        let projection = Projection::new(map, plot, plot.size() / map.size(), Zoom::default());
        picture.projection = Some(projection);

        let grid = |from, to| Mark::line(from, to, GRID_WIDTH, style.theme.rule).on(Layer::Ground);
        for x in ticks(low.x, high.x, 0.0) {
            let foot = place(projection, [x, low.y]);
            picture.add(grid(foot, dvec2(foot.x, plot.min.y)));
            picture.place(label(&number(x)).at(foot + dvec2(0.0, line.midpoint(GAP))));
        }
        for y in y_ticks {
            let start = place(projection, [low.x, y]);
            picture.add(grid(start, dvec2(plot.max.x, start.y)));
            let value = label(&self.y_text(y));
            let centre = start - dvec2(value.size().x / 2.0 + GAP, 0.0);
            picture.place(value.at(centre));
        }
        for series in &self.series {
            draw_series(&mut picture, style.theme, series, projection);
        }
        picture
    }

    /// The point within `reach` of `pointer` that leads to a search, with its y.
    pub fn nearest_link(
        &self,
        projection: Projection,
        pointer: DVec2,
        mut reach: f64,
    ) -> Option<(f64, &Link)> {
        let mut nearest = None;
        for (point, link) in self.series.iter().flat_map(|series| &series.points) {
            let distance = place(projection, *point).distance(pointer);
            if let Some(link) = link
                && distance < reach
            {
                reach = distance;
                nearest = Some((point[1], link));
            }
        }
        nearest
    }
}

/// A chart's y grows upwards, and a picture's downwards.
fn on_map([x, y]: [f64; 2]) -> DVec2 {
    dvec2(x, -y)
}

fn place(projection: Projection, point: [f64; 2]) -> DVec2 {
    projection.to_screen(on_map(point))
}

/// Multiples of 1, 2 or 5 times a power of ten.
fn ticks(low: f64, high: f64, least_step: f64) -> Vec<f64> {
    let rough = ((high - low) / MOST_TICKS).max(f64::EPSILON);
    let power = 10_f64.powf(rough.log10().floor());
    let factor = [1.0, 2.0, 5.0]
        .into_iter()
        .find(|factor| factor * power >= rough);
    let step = (factor.unwrap_or(10.0) * power).max(least_step);
    let multiples = (low / step).ceil() as i64..=(high / step).floor() as i64;
    multiples.map(|multiple| multiple as f64 * step).collect()
}

fn draw_series(picture: &mut Picture, theme: &Theme, series: &Series, projection: Projection) {
    let (colour, _) = series.stroke.colour_and_sign(theme);
    let points: Vec<DVec2> = series
        .points
        .iter()
        .map(|&(point, _)| place(projection, point))
        .collect();
    for pair in points.windows(2) {
        match series.stroke {
            Stroke::Line(_) => picture.add(Mark::line(pair[0], pair[1], LINE_WIDTH, colour)),
            Stroke::Guide => {
                picture.add(Mark::line(pair[0], pair[1], GUIDE_WIDTH, colour).dashed(true));
            }
            Stroke::Dots | Stroke::Faults => {}
        }
    }
    let size = if points.len() > MOST_LARGE_MARKERS {
        SMALL_MARKER
    } else {
        MARKER
    };
    for at in points {
        picture.marks.extend(series.stroke.marker(theme, at, size));
    }
}
