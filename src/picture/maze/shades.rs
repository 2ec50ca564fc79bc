//! Closed cells in bands of f, deeper as it grows, so that its contours show.

use glam::{DVec2, dvec2};

use crate::{
    language::{numbers::number, t},
    picture::{
        canvas::Picture,
        mark::Mark,
        path::Moment,
        rect::Rect,
        style::Style,
        text::LINE_HEIGHT,
        theme::{Colour, Theme},
    },
    search::{
        NodeId,
        trace::{Place, Recording},
    },
    setup::MazeTask,
};

const MOST_BANDS: usize = 6;
/// How much of the deepest shade the palest band has.
const PALEST: f32 = 0.16;
const SAMPLED_NODES: usize = 512;
/// A band's width is one of these times a power of ten.
const ROUND_WIDTHS: [f64; 7] = [1.0, 2.0, 3.0, 4.0, 5.0, 8.0, 10.0];
/// In text sizes.
const SWATCH_PADDING: f64 = 0.9;
const SWATCH_GAP: f64 = 2.0;
const SWATCH_CORNER: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Shades {
    /// Where each band begins.
    starts: [f64; MOST_BANDS],
    bands: usize,
    /// Whether every band holds one value alone.
    is_exact: bool,
}

impl Shades {
    /// Makes shades that span the whole search, so that a cell keeps its shade from step to step.
    pub fn of(moment: &Moment<MazeTask>) -> Self {
        let trace = moment.trace;
        let every = trace.node_count() / SAMPLED_NODES + 1;
        let sample = (0..trace.node_count() as NodeId).step_by(every);
        let mut values: Vec<f64> = sample
            .filter_map(|id| trace.node(id, trace.steps()))
            .filter(|node| node.place == Place::Closed)
            .map(|node| moment.f(&node))
            .collect();
        values.sort_by(f64::total_cmp);
        values.dedup();

        let are_whole = values.iter().all(|value| value.fract() == 0.0);
        let is_exact = values.len() <= MOST_BANDS && are_whole && every == 1;
        if !is_exact {
            values = even_starts(&values);
        }
        let mut starts = [0.0; MOST_BANDS];
        starts[..values.len()].copy_from_slice(&values);
        Self {
            starts,
            bands: values.len(),
            is_exact,
        }
    }

    pub fn colour(self, theme: &Theme, f: f64) -> Colour {
        let begun = self.starts[..self.bands].partition_point(|&start| start <= f);
        self.band_colour(theme, begun.saturating_sub(1))
    }

    fn band_colour(self, theme: &Theme, band: usize) -> Colour {
        // Two or three bands need not go as deep as six.
        let depth = band as f32 / (self.bands.max(MOST_BANDS / 2) - 1) as f32;
        theme
            .card
            .lerp_to_gamma(theme.contour, PALEST + (1.0 - PALEST) * depth)
    }

    /// Draws the key in one row. Its title gives way first, where that is short.
    pub fn draw_key(
        self,
        picture: &mut Picture,
        style: &Style,
        moment: &Moment<MazeTask>,
        row: Rect,
    ) {
        let Style { l, theme, text, .. } = *style;
        let sign = if self.is_exact { "" } else { "≥" };
        let mut swatches = Vec::new();
        for band in 0..self.bands {
            let value = Mark::text(
                format!("{sign}{}", number(self.starts[band])),
                text,
                theme.ink,
            );
            let size = dvec2(value.size().x + SWATCH_PADDING * text, LINE_HEIGHT * text);
            let swatch = Mark::rect(
                Rect::centred(DVec2::ZERO, size),
                SWATCH_CORNER,
                self.band_colour(theme, band),
            );
            swatches.push(swatch.carrying(vec![value]));
        }
        let width: f64 = swatches
            .iter()
            .map(|swatch| swatch.size().x + SWATCH_GAP)
            .sum();

        let list = style.words(moment.trace.settings()).closed_title();
        let titles = [
            t!(l, "shades-key", list = list, figure = moment.figure_name()),
            format!("{}:", moment.figure_name()),
        ];
        let mut titles = titles
            .into_iter()
            .map(|title| Mark::text(title, text, theme.muted));
        let fits = |title: &Mark| title.size().x + text / 2.0 + width <= row.width();
        let Some(title) = titles.find(fits).filter(|_| self.bands > 0) else {
            return;
        };

        let mut at = dvec2(
            row.centre().x - (title.size().x + text / 2.0 + width) / 2.0,
            row.centre().y,
        );
        let title_width = title.size().x;
        picture.place(title.starting_at(at));
        at.x += title_width + text / 2.0;
        for swatch in swatches {
            let width = swatch.size().x;
            picture.place(swatch.starting_at(at));
            at.x += width + SWATCH_GAP;
        }
    }
}

/// Bands of one round width that cover these sorted values.
fn even_starts(values: &[f64]) -> Vec<f64> {
    let (Some(low), Some(&high)) = (values.first(), values.last()) else {
        return Vec::new();
    };
    let low = low.floor();
    let width = round_width((high - low) / MOST_BANDS as f64);
    let starts = (0..MOST_BANDS).map(|band| low + band as f64 * width);
    starts.take_while(|&start| start <= high).collect()
}

/// The first round whole number that is at least `least`.
fn round_width(least: f64) -> f64 {
    let power = 10.0_f64.powf(least.max(1.0).log10().floor());
    let mut widths = ROUND_WIDTHS.into_iter().map(|width| width * power);
    widths.find(|&width| width >= least).unwrap_or(least)
}
