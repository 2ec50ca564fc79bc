//! Tables and charts in the window. A click on a row or a point returns the search that it stands for.

use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Label, Rect, RichText, ScrollArea, Sense, Ui,
    WidgetInfo, WidgetType, pos2, vec2,
};
use egui_plot::{AxisHints, GridMark, Line, LineStyle, MarkerShape, Plot, PlotPoint, Points};

use crate::{
    analysis::figures::{Chart, Link, Stroke, Table},
    app::{
        panels::widgets,
        theme::{BODY, Theme, bold, regular},
        views::Cx,
    },
    language::numbers::number,
    problems::text::excerpt,
};

/// A series' colour, its marker, and that marker's sign in the legend.
fn look(theme: &Theme, stroke: Stroke) -> (Color32, MarkerShape, char) {
    match stroke {
        Stroke::Line(0) => (theme.current.strong, MarkerShape::Circle, '●'),
        Stroke::Line(1) => (theme.open.strong, MarkerShape::Up, '▲'),
        Stroke::Line(2) => (theme.solution.strong, MarkerShape::Square, '■'),
        Stroke::Line(_) => (theme.closed.strong, MarkerShape::Diamond, '◆'),
        Stroke::Dots => (
            theme.open.strong.lerp_to_gamma(theme.open.soft, 0.4),
            MarkerShape::Circle,
            '●',
        ),
        Stroke::Faults => (theme.conflict.strong, MarkerShape::Diamond, '◆'),
        Stroke::Guide => (theme.ink, MarkerShape::Circle, '—'),
    }
}

/// Round values, at most about eight of them. On a logarithmic axis they are whole powers.
fn ticks((low, high): (f64, f64), least_step: f64) -> Vec<GridMark> {
    let rough = ((high - low) / 8.0).max(1e-9);
    let power = 10_f64.powf(rough.log10().floor());
    let step_size = [1.0, 2.0, 5.0, 10.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|&step| step >= rough)
        .unwrap_or(rough)
        .max(least_step);
    ((low / step_size).ceil() as i64..=(high / step_size).floor() as i64)
        .map(|index| GridMark {
            value: index as f64 * step_size,
            step_size,
        })
        .collect()
}

pub fn chart(ui: &mut Ui, cx: &Cx, chart: &Chart) -> Option<Link> {
    const CLICK_REACH: f32 = 16.0;
    let theme = cx.theme;
    let [low, high] = chart.bounds();
    let title = widgets::strip(ui, 28.0);
    widgets::fitted(
        ui,
        title,
        &chart.title,
        bold(19.0),
        theme.ink,
        Align::Center,
    );
    ui.horizontal_wrapped(|ui| {
        for series in &chart.series {
            let (colour, _, sign) = look(theme, series.stroke);
            let colour = if series.stroke == Stroke::Dots {
                theme.open.strong
            } else {
                colour
            };
            ui.add(
                Label::new(
                    RichText::new(format!("{sign} {} ", excerpt(&series.name))).color(colour),
                )
                .extend(),
            );
        }
    });
    let axis = |hints: AxisHints<'static>, label: &str| {
        hints
            .label(label.to_owned())
            .tick_label_font(regular(BODY))
            .tick_label_color(theme.ink)
            .label_spacing(1.0..=2.0)
    };
    let y_axis = axis(AxisHints::new_y(), &chart.y_label).min_thickness(58.0);
    let plot = Plot::new(&chart.title)
        .custom_x_axes(vec![
            axis(AxisHints::new_x(), &chart.x_label).formatter(|mark, _| number(mark.value)),
        ])
        .custom_y_axes(vec![y_axis.formatter({
            let blank = Chart {
                series: Vec::new(),
                title: String::new(),
                x_label: String::new(),
                y_label: String::new(),
                ..*chart
            };
            move |mark, _| blank.y_text(mark.value)
        })])
        .x_grid_spacer(|input| ticks(input.bounds, 0.0))
        .y_grid_spacer(|input| ticks(input.bounds, chart.is_logarithmic.into()))
        .grid_color(theme.rule)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(low, high));
        for series in &chart.series {
            let ((colour, shape, _), points) = (
                look(theme, series.stroke),
                series.points.iter().map(|(at, _)| *at).collect::<Vec<_>>(),
            );
            let line = Line::new("", points.clone()).color(colour);
            let markers = Points::new("", points).color(colour).shape(shape);
            match series.stroke {
                Stroke::Line(_) => {
                    plot.line(line.width(3.0));
                    plot.points(markers.radius(if series.points.len() > 20 { 3.5 } else { 6.0 }));
                }
                Stroke::Guide => plot.line(line.width(2.0).style(LineStyle::dashed_loose())),
                Stroke::Dots => plot.points(markers.radius(2.8)),
                Stroke::Faults => plot.points(markers.radius(3.8)),
            }
        }
    });
    let pointer = shown.response.hover_pos()?;
    let linked = chart
        .series
        .iter()
        .flat_map(|series| &series.points)
        .filter_map(|([x, y], link)| {
            Some((
                shown
                    .transform
                    .position_from_point(&PlotPoint::new(*x, *y))
                    .distance(pointer),
                *y,
                link.as_ref()?,
            ))
        });
    let (_, y, link) = linked
        .filter(|&(distance, ..)| distance < CLICK_REACH)
        .min_by(|a, b| a.0.total_cmp(&b.0))?;
    let response = shown
        .response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text_at_pointer(chart.y_text(y));
    response.clicked().then(|| link.clone())
}

pub fn table(ui: &mut Ui, cx: &Cx, table: &Table) -> Option<Link> {
    const ROW: f32 = 24.0;
    const NAME_WIDTH: f32 = 1.9;
    let theme = cx.theme;
    let figure_columns = table.headers.len() - table.name_columns;
    let unit = (ui.available_width() - 24.0)
        / (NAME_WIDTH * table.name_columns as f32 + figure_columns as f32);
    let paint = |ui: &Ui, rect: Rect, texts: Vec<String>, font: FontId| {
        let mut x = rect.left() + 8.0;
        for (column, text) in texts.into_iter().enumerate() {
            let is_name = column < table.name_columns;
            let width = unit * if is_name { NAME_WIDTH } else { 1.0 };
            let (anchor, room) = if is_name {
                ((x, Align2::LEFT_CENTER), width - 6.0)
            } else {
                ((x + width, Align2::RIGHT_CENTER), width * 1.3)
            };
            widgets::paint_cut_short(
                ui,
                (pos2(anchor.0, rect.center().y), anchor.1),
                text,
                font.clone(),
                theme.ink,
                room,
            );
            x += width;
        }
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    let head = widgets::strip(ui, ROW + 4.0);
    paint(ui, head, table.headers.clone(), bold(BODY));
    ui.painter()
        .hline(head.x_range(), head.bottom(), (1.5, theme.muted));
    let mut clicked = None;
    ScrollArea::vertical()
        .id_salt(&table.title)
        .auto_shrink(false)
        .show_rows(ui, ROW, table.rows.len(), |ui, rows| {
            for (index, ((_, link), texts)) in table
                .rows
                .iter()
                .zip(table.shown_rows())
                .enumerate()
                .take(rows.end)
                .skip(rows.start)
            {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);

                response
                    .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, texts.join(" ")));
                ui.painter().rect_filled(
                    rect,
                    4,
                    if response.hovered() {
                        theme.open.soft
                    } else if index % 2 == 0 {
                        theme.card
                    } else {
                        theme.paper
                    },
                );
                paint(ui, rect, texts, regular(16.0));
                clicked = clicked.take().or(response
                    .on_hover_cursor(CursorIcon::PointingHand)
                    .clicked()
                    .then(|| link.clone()));
            }
        });
    clicked
}
