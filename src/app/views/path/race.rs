//! Two searches side by side, one expansion each a step.

use bevy_egui::egui::{Align, Ui, vec2};

use super::{inspector, lane::Lane, problem::PathProblem};
use crate::{
    app::{
        jobs::Status,
        playback::{END, Landmark, Timeline},
        theme::{BODY, GAP, bold},
        widgets::{self, PictureArea, ViewContext},
    },
    language::{
        Language,
        numbers::{count, number},
        t,
    },
    picture::{Style, path::Moment, race},
};

const ROW_HEIGHT: f32 = 24.0;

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

/// A lane's name and its counts. They are a picture too, so that a figure has them.
pub fn heading<P: PathProblem>(
    ui: &mut Ui,
    cx: &mut ViewContext,
    lane: &Lane<P>,
    moment: &Moment<P::Task>,
) {
    let mut style = cx.style();
    style.text = Style::CLASS_TEXT;
    let rect = widgets::strip(ui, race::heading_height(&style) as f32);
    let mut area = PictureArea::new(&mut widgets::region(ui, "heading", rect), rect);
    race::draw_heading(&mut area.picture, &style, &lane.title(cx.l), moment);
    area.show(cx);
}
