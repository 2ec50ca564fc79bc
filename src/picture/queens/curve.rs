//! The attacking pairs of a local search over time, with annealing's temperature.

use glam::{DVec2, dvec2};

use crate::{
    language::{
        numbers::{count, number},
        t,
    },
    picture::{
        canvas::{LabelSide, Picture},
        mark::{Layer, Mark},
        rect::Rect,
        style::Style,
        text::Weight,
    },
    problems::queens::{Event, trace::QueensTrace},
    setup::{QueensMethod, QueensSetup},
};

/// A longer curve is drawn through this many of its steps.
const MOST_POINTS: usize = 240;
/// The axis is at least this long.
const FEWEST_STEPS: usize = 10;
const AXIS_WIDTH: f64 = 1.5;
const CURVE_WIDTH: f64 = 2.6;
const THIN_CURVE_WIDTH: f64 = 1.6;
const DOT: f64 = 11.0;
/// In text sizes, round the plot.
const LEFT_MARGIN: f64 = 2.4;
const MARGIN: f64 = 1.8;
const KEY_HEIGHT: f64 = 2.8;

pub struct Curve<'a> {
    pub setup: &'a QueensSetup,
    pub trace: &'a QueensTrace,
    pub step: usize,
    pub style: &'a Style,
}

impl Curve<'_> {
    pub fn draw(&self, picture: &mut Picture, room: Rect) {
        let Style { l, theme, text, .. } = *self.style;
        let all = self.trace.pairs();
        let Some(last) = all.len().checked_sub(1) else {
            return;
        };
        let rest = picture.paragraph(room, &t!(l, "curve-title"), (text, Weight::Bold), theme.ink);
        let (rest, key_room) = rest.split_top(rest.height() - KEY_HEIGHT * text);
        let key = if self.setup.method.can_get_stuck() {
            t!(l, "curve-key-pairs")
        } else {
            t!(l, "curve-key-attackers")
        };
        let now = self.step.min(last);
        // A solved board has no numbers.
        if all[now] > 0 {
            picture.paragraph(key_room, &key, (text, Weight::Regular), theme.muted);
        }

        let plot = rest
            .padded(-MARGIN * text)
            .without_left((LEFT_MARGIN - MARGIN) * text);
        if plot.size().min_element() < text {
            return;
        }
        // The axis grows with the search, so that its length does not tell how that will end.
        let steps = now.next_power_of_two().max(FEWEST_STEPS);
        let highest = all[..=now].iter().copied().max().unwrap_or(0).max(1);
        let at = |step: usize, share: f64| {
            dvec2(plot.min.x, plot.max.y) + dvec2(step as f64 / steps as f64, -share) * plot.size()
        };
        let pairs_at = |step: usize| at(step, f64::from(all[step]) / f64::from(highest));
        self.draw_axes(picture, plot, highest, steps);

        let stride = now.div_ceil(MOST_POINTS).max(1);
        let shown: Vec<usize> = (0..now).step_by(stride).chain([now]).collect();
        if self.setup.method == QueensMethod::Annealing {
            let hottest = self.setup.local.schedule.temperature;
            let heat_at = |step| at(step, self.temperature(step) / hottest);
            for pair in shown.windows(2) {
                picture.add(Mark::line(
                    heat_at(pair[0]),
                    heat_at(pair[1]),
                    CURVE_WIDTH,
                    theme.conflict.strong,
                ));
            }
            let label = Mark::bold(
                format!("T = {}", number(self.temperature(now))),
                text,
                theme.conflict.strong,
            );
            let end = Rect::centred(heat_at(now), DVec2::splat(DOT));
            picture.label(
                label.on_ground(theme.paper),
                end,
                &[
                    LabelSide::AboveRight,
                    LabelSide::Above,
                    LabelSide::AboveLeft,
                ],
            );
        }
        let width = if stride > 1 {
            THIN_CURVE_WIDTH
        } else {
            CURVE_WIDTH
        };
        for pair in shown.windows(2) {
            let is_restart = matches!(self.trace.event(pair[1]), Some(Event::Scatter(_)));
            let line = Mark::line(
                pairs_at(pair[0]),
                pairs_at(pair[1]),
                width,
                theme.open.strong,
            );
            picture.add(line.dashed(is_restart).on(Layer::Node));
        }
        self.draw_now(picture, pairs_at(now), all[now]);
    }

    fn temperature(&self, step: usize) -> f64 {
        let schedule = self.setup.local.schedule;
        schedule.temperature_after(self.trace.tries_in_attempt(step))
    }

    fn draw_axes(&self, picture: &mut Picture, plot: Rect, highest: u16, steps: usize) {
        let Style { theme, text, .. } = *self.style;
        let origin = dvec2(plot.min.x, plot.max.y);
        for end in [plot.min, plot.max] {
            picture.add(Mark::line(origin, end, AXIS_WIDTH, theme.muted));
        }
        for (value, at, side) in [
            (count(highest), plot.min, LabelSide::Left),
            (count(0), origin, LabelSide::Left),
            (count(steps), plot.max, LabelSide::Below),
        ] {
            let tick = Rect::centred(at, DVec2::splat(DOT));
            picture.label(Mark::text(value, text, theme.muted), tick, &[side]);
        }
    }

    fn draw_now(&self, picture: &mut Picture, at: DVec2, pairs: u16) {
        let Style { theme, text, .. } = *self.style;
        let tone = if pairs == 0 {
            theme.solution
        } else {
            theme.current
        };
        let dot = Mark::disc(at, DOT, tone.strong).on(Layer::Overlay);
        let bounds = dot.bounds();
        picture.add(dot);
        picture.label(
            Mark::pill(count(pairs), text, tone),
            bounds,
            &[LabelSide::Right, LabelSide::Above, LabelSide::Left],
        );
    }
}
