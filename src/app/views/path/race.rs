//! Two searches side by side, one expansion each a step.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::{inspector, lane::Lane, legend::counts, problem::PathProblem};
use crate::{
    app::{
        jobs::Status,
        playback::{END, Landmark, Timeline},
        theme::{BODY, GAP, LARGE, bold},
        widgets::{self, ViewContext},
    },
    language::{
        Language,
        numbers::{count, number},
        t,
    },
    picture::path::{Moment, Phase},
};

const ROW_HEIGHT: f32 = 24.0;
/// In a narrower lane, how it ended takes the place of all counts but the first.
const WIDE_LANE: f32 = 620.0;

pub struct Race<'a, P: PathProblem>(pub [&'a Lane<P>; 2]);

impl<P: PathProblem> Race<'_, P> {
    pub fn timeline(&self) -> Timeline {
        let [first, second] = self.0.map(|lane| lane.search.solver.status());
        let status = Status {
            is_running: first.is_running || second.is_running,
            steps: first.steps.max(second.steps),
            preparing: first.preparing.or(second.preparing),
        };
        let [first, second] = self.0.map(|lane| lane.search.run().expansions());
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
                .any(|lane| lane.search.run().expansions() + 1 == step),
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        let timeline = self.timeline();
        if step < timeline.last || timeline.status.is_running {
            return t!(l, "race-step", expansions = count(step));
        }
        l.paragraph(&self.0.map(|lane| result(l, lane)))
    }

    /// Both OPEN lists, the left lane's above the right's.
    pub fn lists(&self, ui: &mut Ui, cx: &ViewContext) {
        let height = ui.available_height() / 2.0;
        for (index, lane) in self.0.into_iter().enumerate() {
            ui.push_id(index, |ui| {
                let top = ui.cursor().top();
                let title = widgets::strip(ui, ROW_HEIGHT).shrink2(vec2(GAP, 0.0));
                let name = lane.title(cx.l);
                widgets::fitted(ui, title, &name, bold(BODY), cx.theme.ink, Align::Min);
                let moment = lane.at(lane.search.run().step_after(cx.step));
                inspector::open_list(ui, cx, &moment, height - (ui.cursor().top() - top));
            });
        }
    }
}

fn result<P: PathProblem>(l: Language, lane: &Lane<P>) -> String {
    let name = lane.title(l);
    let expanded = count(lane.at(END).tally.counts.expanded);
    let Some(path) = lane.search.run().path() else {
        return t!(l, "race-unsolved", name = name, expanded = expanded);
    };
    let cost = number(path.cost);
    match lane.better_cost() {
        Some(best) => t!(
            l,
            "race-dearer",
            name = name,
            expanded = expanded,
            cost = cost,
            best = best
        ),
        None => t!(
            l,
            "race-solved",
            name = name,
            expanded = expanded,
            cost = cost
        ),
    }
}

/// A lane's name, and beneath it how it ended and its counts.
pub fn heading<P: PathProblem>(
    ui: &mut Ui,
    cx: &ViewContext,
    lane: &Lane<P>,
    moment: &Moment<P::Task>,
) {
    let theme = cx.theme;
    ui.spacing_mut().item_spacing.y = 0.0;
    let title = widgets::strip(ui, ROW_HEIGHT);
    widgets::fitted(
        ui,
        title,
        &lane.title(cx.l),
        bold(LARGE),
        theme.ink,
        Align::Min,
    );

    let tone = match moment.phase {
        Phase::Searching => None,
        Phase::Solution(_) => Some(theme.solution),
        Phase::Over => Some(theme.conflict),
    };
    let row = widgets::strip(ui, ROW_HEIGHT);
    let mut counts = counts(cx.l, moment);
    if tone.is_some() && row.width() < WIDE_LANE {
        counts.truncate(1);
    }
    widgets::row(ui, "counts", row).with_layout(Layout::right_to_left(Align::Center), |ui| {
        widgets::counts(ui, theme, &counts, row.width());
        if let Some(tone) = tone {
            let rest = ui.available_rect_before_wrap();
            let ending = lane.ending(cx.l, moment);
            widgets::fitted(ui, rest, &ending, bold(BODY), tone.strong, Align::Min);
        }
    });
}
