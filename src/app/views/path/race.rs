//! What is said about two searches that run side by side.

use bevy_egui::egui::{Align, Ui};

use super::{Moment, PathView, Phase, Picture, counts_of, lane::Lane};
use crate::{
    app::{
        panels::widgets,
        theme::{BODY, bold},
        views::{Cx, View},
    },
    language::{
        Language,
        numbers::{count, number},
        t,
    },
};

/// A narrower lane has no room for its name beside its counts.
const WIDE_LANE: f32 = 470.0;
const COUNTS_WIDTH: f32 = 240.0;

impl<P: Picture> Lane<P> {
    pub(super) fn race_heading(&self, ui: &mut Ui, cx: &Cx, moment: &Moment<P::Task>) {
        let title_above = (ui.available_width() < WIDE_LANE).then(|| widgets::strip(ui, 24.0));
        let row = widgets::strip(ui, 54.0);
        let (words, figures) =
            row.split_left_right_at_x((row.right() - COUNTS_WIDTH).max(row.left()));
        widgets::counts(
            &mut widgets::region(ui, "counts", figures),
            cx.theme,
            &counts_of(cx.l, moment),
        );
        let (title, status) = title_above.map_or_else(
            || words.split_top_bottom_at_y(words.top() + 30.0),
            |title| (title, words),
        );
        let (ending, tone) = match moment.phase {
            Phase::Searching => (String::new(), cx.theme.closed),
            Phase::Solution(_) => (self.ending(cx.l, moment), cx.theme.solution),
            Phase::Over => (self.ending(cx.l, moment), cx.theme.conflict),
        };
        widgets::fitted(
            ui,
            title,
            &self.title(cx.l),
            bold(19.0),
            cx.theme.ink,
            Align::Min,
        );
        widgets::fitted(ui, status, &ending, bold(BODY), tone.strong, Align::Min);
    }
}

impl<P: Picture> PathView<P> {
    pub(super) fn race_caption(&self, l: Language, step: usize) -> String {
        let timeline = self.timeline();
        if step < timeline.last || timeline.status.is_running {
            return t!(l, "race-step", expansions = count(step));
        }
        let results = self.lanes.iter().map(|lane| {
            let expanded = count(lane.search.at(usize::MAX).tally.counts.expanded);
            match lane.search.path() {
                Some(path) => t!(
                    l,
                    "race-solved",
                    name = lane.title(l),
                    expanded = expanded,
                    cost = number(path.cost)
                ),
                None => t!(
                    l,
                    "race-unsolved",
                    name = lane.title(l),
                    expanded = expanded
                ),
            }
        });
        l.paragraph(&results.collect::<Vec<_>>())
    }
}
