//! Two searches side by side, one expansion each a step.

use bevy_egui::egui::{Align, Ui};

use super::{
    lane::Lane,
    moment::{Moment, Phase},
    problem::PathProblem,
};
use crate::{
    app::{
        jobs::Status,
        playback::{END, Landmark, Timeline},
        theme::{BODY, bold},
        widgets::{self, ViewContext},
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
const HEADING_HEIGHT: f32 = 54.0;
const TITLE_HEIGHT: f32 = 30.0;
const TITLE_ABOVE_HEIGHT: f32 = 24.0;
const TITLE_SIZE: f32 = 19.0;

pub struct Race<'a, P: PathProblem>(pub [&'a Lane<P>; 2]);

impl<P: PathProblem> Race<'_, P> {
    pub fn timeline(&self) -> Timeline {
        let [first, second] = self.0.map(|lane| lane.search.solver.status());
        let status = Status {
            is_running: first.is_running || second.is_running,
            steps: first.steps.max(second.steps),
            preparing: first.preparing.or(second.preparing),
        };
        let [first, second] = self.0.map(|lane| lane.search.expansions());
        // One step more shows the results.
        let last = first.max(second) + usize::from(!status.is_running);
        Timeline {
            last,
            solution: None,
            has_solution: !status.is_running,
            status,
        }
    }

    pub fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        match landmark {
            Landmark::Expansion => true,
            Landmark::Notable | Landmark::Solution => self
                .0
                .iter()
                .any(|lane| lane.search.expansions() + 1 == step),
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        let timeline = self.timeline();
        if step < timeline.last || timeline.status.is_running {
            return t!(l, "race-step", expansions = count(step));
        }
        l.paragraph(&self.0.map(|lane| result(l, lane)))
    }
}

fn result<P: PathProblem>(l: Language, lane: &Lane<P>) -> String {
    let name = lane.title(l);
    let expanded = count(lane.at(END).tally.counts.expanded);
    match lane.search.path() {
        Some(path) => t!(
            l,
            "race-solved",
            name = name,
            expanded = expanded,
            cost = number(path.cost)
        ),
        None => t!(l, "race-unsolved", name = name, expanded = expanded),
    }
}

/// A lane's name, its counts, and how it ended.
pub fn heading<P: PathProblem>(
    ui: &mut Ui,
    cx: &ViewContext,
    lane: &Lane<P>,
    moment: &Moment<P::Task>,
) {
    let mut title_above = None;
    if ui.available_width() < WIDE_LANE {
        title_above = Some(widgets::strip(ui, TITLE_ABOVE_HEIGHT));
    }
    let row = widgets::strip(ui, HEADING_HEIGHT);
    let (words, figures) = row.split_left_right_at_x((row.right() - COUNTS_WIDTH).max(row.left()));
    let (title, status) = match title_above {
        Some(title) => (title, words),
        None => words.split_top_bottom_at_y(words.top() + TITLE_HEIGHT),
    };

    widgets::counts(
        &mut widgets::region(ui, "counts", figures),
        cx.theme,
        &moment.counts(cx.l),
    );
    widgets::fitted(
        ui,
        title,
        &lane.title(cx.l),
        bold(TITLE_SIZE),
        cx.theme.ink,
        Align::Min,
    );
    let tone = match moment.phase {
        Phase::Searching => return,
        Phase::Solution(_) => cx.theme.solution,
        Phase::Over => cx.theme.conflict,
    };
    widgets::fitted(
        ui,
        status,
        &lane.ending(cx.l, moment),
        bold(BODY),
        tone.strong,
        Align::Min,
    );
}
