//! A chart in the window. A click on a point returns the search that it stands for.

use bevy_egui::egui::{Align, Color32, CursorIcon, Label, Pos2, RichText, Ui};
use egui_plot::{
    AxisHints, GridMark, Line, LineStyle, MarkerShape, Plot, PlotBounds, PlotPoint, PlotTransform,
    PlotUi, Points,
};

use crate::{
    analysis::figures::{Chart, Link, Series, Stroke},
    app::{
        theme::{BODY, CONTROL_HEIGHT, Theme, bold, regular},
        widgets::{self, ViewContext},
    },
    language::numbers::number,
    problems::text::excerpt,
};

const TITLE_SIZE: f32 = 19.0;
const Y_AXIS_WIDTH: f32 = 58.0;
const MOST_TICKS: f64 = 8.0;
const CLICK_REACH: f32 = 16.0;
const LINE_WIDTH: f32 = 3.0;
const GUIDE_WIDTH: f32 = 2.0;
const DOT_RADIUS: f32 = 2.8;
const SMALL_MARKER_RADIUS: f32 = 3.6;
const MARKER_RADIUS: f32 = 6.0;
/// A line with more points has small markers.
const MOST_LARGE_MARKERS: usize = 20;
const DOT_PALENESS: f32 = 0.4;

pub fn show(ui: &mut Ui, cx: &ViewContext, chart: &Chart) -> Option<Link> {
    let theme = cx.theme;
    let title = widgets::strip(ui, CONTROL_HEIGHT);
    widgets::fitted(
        ui,
        title,
        &chart.title,
        bold(TITLE_SIZE),
        theme.ink,
        Align::Center,
    );
    ui.horizontal_wrapped(|ui| {
        for series in &chart.series {
            let look = Look::of(theme, series.stroke);
            let text = format!("{} {} ", look.sign, excerpt(&series.name));
            ui.add(Label::new(RichText::new(text).color(look.colour)).extend());
        }
    });

    let shown = empty_plot(theme, chart).show(ui, |plot| {
        let [low, high] = chart.bounds();
        plot.set_plot_bounds(PlotBounds::from_min_max(low, high));
        for series in &chart.series {
            draw_series(plot, theme, series);
        }
    });
    let (y, link) = nearest_link(chart, &shown.transform, shown.response.hover_pos()?)?;
    let response = shown.response.on_hover_cursor(CursorIcon::PointingHand);
    if response.on_hover_text_at_pointer(chart.y_text(y)).clicked() {
        Some(link.clone())
    } else {
        None
    }
}

struct Look {
    colour: Color32,
    marker: MarkerShape,
    /// The marker as it stands in the legend.
    sign: char,
}

impl Look {
    fn of(theme: &Theme, stroke: Stroke) -> Self {
        let (colour, marker, sign) = match stroke {
            Stroke::Line(0) => (theme.current.strong, MarkerShape::Circle, '●'),
            Stroke::Line(1) => (theme.open.strong, MarkerShape::Up, '▲'),
            Stroke::Line(2) => (theme.solution.strong, MarkerShape::Square, '■'),
            Stroke::Line(_) => (theme.closed.strong, MarkerShape::Diamond, '◆'),
            Stroke::Dots => (theme.open.strong, MarkerShape::Circle, '●'),
            Stroke::Faults => (theme.conflict.strong, MarkerShape::Diamond, '◆'),
            Stroke::Guide => (theme.ink, MarkerShape::Circle, '—'),
        };
        Self {
            colour,
            marker,
            sign,
        }
    }
}

/// Axes and a grid that stand still.
fn empty_plot<'a>(theme: &Theme, chart: &'a Chart) -> Plot<'a> {
    let styled = |axis: AxisHints<'a>, label: &str| {
        axis.label(label)
            .tick_label_font(regular(BODY))
            .tick_label_color(theme.ink)
            // Always show the labels, since `ticks` makes few.
            .label_spacing(1.0..=2.0)
    };
    let x_axis = styled(AxisHints::new_x(), &chart.x_label).formatter(|mark, _| number(mark.value));
    let y_axis = styled(AxisHints::new_y(), &chart.y_label)
        .min_thickness(Y_AXIS_WIDTH)
        .formatter(|mark, _| chart.y_text(mark.value));
    // On a logarithmic axis the ticks are whole powers.
    let least_y_step = if chart.is_logarithmic { 1.0 } else { 0.0 };
    Plot::new(&chart.title)
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis])
        .x_grid_spacer(|input| ticks(input.bounds, 0.0))
        .y_grid_spacer(move |input| ticks(input.bounds, least_y_step))
        .grid_color(theme.rule)
        .grid_fade(0.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
}

/// Multiples of 1, 2 or 5 times a power of ten.
fn ticks((low, high): (f64, f64), least_step: f64) -> Vec<GridMark> {
    let rough = ((high - low) / MOST_TICKS).max(1e-9);
    let power = 10_f64.powf(rough.log10().floor());
    let factor = [1.0, 2.0, 5.0]
        .into_iter()
        .find(|factor| factor * power >= rough);
    let step_size = (factor.unwrap_or(10.0) * power).max(least_step);
    let first = (low / step_size).ceil() as i64;
    let last = (high / step_size).floor() as i64;
    (first..=last)
        .map(|index| GridMark {
            value: index as f64 * step_size,
            step_size,
        })
        .collect()
}

fn draw_series(plot: &mut PlotUi, theme: &Theme, series: &Series) {
    let look = Look::of(theme, series.stroke);
    let points: Vec<[f64; 2]> = series.points.iter().map(|&(at, _)| at).collect();
    let is_crowded = points.len() > MOST_LARGE_MARKERS;
    let line = Line::new("", points.clone()).color(look.colour);
    let markers = Points::new("", points)
        .color(look.colour)
        .shape(look.marker);
    match series.stroke {
        Stroke::Line(_) => {
            plot.line(line.width(LINE_WIDTH));
            plot.points(markers.radius(if is_crowded {
                SMALL_MARKER_RADIUS
            } else {
                MARKER_RADIUS
            }));
        }
        Stroke::Guide => plot.line(line.width(GUIDE_WIDTH).style(LineStyle::dashed_loose())),
        Stroke::Dots => {
            let pale = look.colour.lerp_to_gamma(theme.open.soft, DOT_PALENESS);
            plot.points(markers.color(pale).radius(DOT_RADIUS));
        }
        Stroke::Faults => plot.points(markers.radius(SMALL_MARKER_RADIUS)),
    }
}

/// The point within reach of the pointer that leads to a search, with its y.
fn nearest_link<'a>(
    chart: &'a Chart,
    transform: &PlotTransform,
    pointer: Pos2,
) -> Option<(f64, &'a Link)> {
    let mut nearest = None;
    let mut least_distance = CLICK_REACH;
    for ([x, y], link) in chart.series.iter().flat_map(|series| &series.points) {
        let distance = transform
            .position_from_point(&PlotPoint::new(*x, *y))
            .distance(pointer);
        if let Some(link) = link
            && distance < least_distance
        {
            least_distance = distance;
            nearest = Some((*y, link));
        }
    }
    nearest
}
