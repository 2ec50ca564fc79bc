//! Closed cells in bands of f, stronger as it grows, so that its contours show.

use glam::{DVec2, dvec2};

use crate::{
    language::numbers::number,
    picture::{
        canvas::{LABEL_GAP, LabelSide, Picture},
        mark::Mark,
        path::Moment,
        rect::Rect,
        style::Style,
        theme::{Colour, Theme},
    },
    search::{NodeId, trace::Recording},
    setup::MazeTask,
};

/// How much of CLOSED's colour each band has.
const STRENGTHS: [f32; 6] = [0.13, 0.22, 0.31, 0.4, 0.49, 0.58];
/// In the dark theme walls are pale too, so the bands must stay further from them.
const DARK_THEME_SHARE: f32 = 0.62;
const SAMPLED_NODES: usize = 64;
/// A band's width is one of these times a power of ten.
const ROUND_WIDTHS: [f64; 7] = [1.0, 2.0, 3.0, 4.0, 5.0, 8.0, 10.0];
/// In text sizes.
const SWATCH: f64 = 1.5;
const KEY_WIDTH: f64 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Shades {
    /// `f`, or `g` where the algorithm has no use for h.
    name: &'static str,
    /// Where the first band begins.
    lowest: f64,
    width: f64,
    bands: usize,
}

impl Shades {
    /// They span the whole search, so a cell keeps its shade from step to step.
    pub fn of(moment: &Moment<MazeTask>) -> Self {
        let trace = moment.trace;
        let nodes = trace.node_count();
        let sample = (0..nodes as NodeId)
            .rev()
            .step_by(nodes / SAMPLED_NODES + 1);
        let mut low = f64::INFINITY;
        let mut high: f64 = 0.0;
        for node in sample
            .chain([0])
            .filter_map(|id| trace.node(id, trace.steps()))
        {
            low = low.min(moment.f(&node));
            high = high.max(moment.f(&node));
        }
        let low = low.min(high).floor();
        let width = round_width((high - low) / STRENGTHS.len() as f64);
        let lowest = (low / width).floor() * width;
        Self {
            name: if moment.uses_heuristic() { "f" } else { "g" },
            lowest,
            width,
            bands: (((high - lowest) / width) as usize + 1).min(STRENGTHS.len()),
        }
    }

    pub fn colour(self, theme: &Theme, f: f64) -> Colour {
        let band = ((f - self.lowest) / self.width) as usize;
        band_colour(theme, band.min(self.bands - 1))
    }

    /// At the left of `room`, if it fits there.
    pub fn draw_key(self, picture: &mut Picture, style: &Style, room: Rect) {
        let theme = style.theme;
        let side = SWATCH * style.text;
        let height = side * self.bands as f64;
        if room.width() < KEY_WIDTH * style.text || room.height() < height {
            return;
        }
        let top = dvec2(room.min.x, room.centre().y - height / 2.0);
        for band in 0..self.bands {
            let swatch = Rect::new(top + dvec2(0.0, band as f64 * side), DVec2::splat(side));
            let fill = band_colour(theme, band);
            picture.add(Mark::rect(swatch, 0.0, fill).key(("shade", band)));
            let from = number(self.lowest + band as f64 * self.width);
            let words = Mark::text(format!("{} ≥ {from}", self.name), style.text, theme.muted);
            picture.label(
                words.key(("shade name", band)),
                swatch.padded(LABEL_GAP),
                &[LabelSide::Right],
            );
        }
    }
}

fn band_colour(theme: &Theme, band: usize) -> Colour {
    let share = if theme.is_dark { DARK_THEME_SHARE } else { 1.0 };
    theme
        .card
        .lerp_to_gamma(theme.closed.strong, STRENGTHS[band] * share)
}

/// The first round whole number that is at least `least`.
fn round_width(least: f64) -> f64 {
    let power = 10.0_f64.powf(least.max(1.0).log10().floor());
    let mut widths = ROUND_WIDTHS.into_iter().map(|width| width * power);
    widths.find(|&width| width >= least).unwrap_or(least)
}
