//! What every path search shares: the solver, the lists, the pseudocode, the questions and the race.
//! A problem adds only its [`Picture`].

mod controls;
mod footprints;
mod inspector;
mod lane;
mod picture;
mod questions;
mod race;
mod search;

use bevy_egui::egui::{Key, Ui, vec2};
pub use footprints::Footprints;
use lane::Lane;
pub use picture::Picture;
pub use search::{Moment, Phase, Role, Search};

use super::{Cx, Landmark, View};
use crate::{
    app::{
        lab::Request,
        panels::widgets::{self, Count},
        playback::Timeline,
        quiz::Question,
        solver::Status,
        theme::Tone,
    },
    language::{Language, numbers::count, t},
    lesson::{PathSetup, PathTask, Setup},
    search::{Action, trace::Recording},
};

pub fn counts_of<T: PathTask>(l: Language, moment: &Moment<T>) -> Vec<Count> {
    let counts = moment.tally.counts;
    vec![
        (count(counts.expanded), t!(l, "expanded")),
        (count(counts.generated), t!(l, "generated")),
        (count(counts.open), t!(l, "in-open")),
    ]
}

pub fn legend_of<T: PathTask>(cx: &Cx, moment: &Moment<T>) -> Vec<(Tone, String)> {
    let l = cx.l;
    let theme = cx.theme;
    let first = if moment.is_solved() {
        (theme.solution, t!(l, "legend-solution"))
    } else {
        (theme.current, t!(l, "legend-current"))
    };
    if moment.trace.settings().algorithm.deepens() {
        vec![
            first,
            (theme.open, t!(l, "stack")),
            (theme.conflict, t!(l, "legend-cut-off")),
            (theme.closed, t!(l, "expanded")),
        ]
    } else {
        vec![
            first,
            (theme.open, "OPEN".into()),
            (theme.closed, "CLOSED".into()),
        ]
    }
}

pub struct PathView<P: Picture> {
    setup: PathSetup<P::Task>,
    lanes: Vec<Lane<P>>,
    history: controls::History<P::Task>,
    /// In a race, the lane whose method the controls show.
    edited_lane: usize,
}

impl<P: Picture> PathView<P> {
    pub fn new(setup: PathSetup<P::Task>) -> Self {
        let mut view = Self {
            history: controls::History::new(setup.task.clone()),
            setup,
            lanes: Vec::new(),
            edited_lane: 0,
        };
        view.restart_changed_lanes();
        view
    }

    fn is_racing(&self) -> bool {
        self.lanes.len() > 1
    }

    fn restart_changed_lanes(&mut self) {
        let PathSetup {
            task,
            method,
            rival,
        } = &mut self.setup;
        self.lanes.truncate(1 + usize::from(rival.is_some()));
        for (index, method) in [method].into_iter().chain(rival).enumerate() {
            if self
                .lanes
                .get(index)
                .is_some_and(|lane| lane.search.task == *task && lane.search.method == *method)
            {
                continue;
            }
            if self
                .lanes
                .get(index)
                .is_some_and(|lane| lane.search.task != *task)
            {
                P::adapt(task, method);
            }
            controls::reconcile(task, method);
            let picture = if index < self.lanes.len() {
                self.lanes.remove(index).picture
            } else {
                P::default()
            };
            self.lanes
                .insert(index, Lane::start(task.clone(), method.clone(), picture));
        }
    }
}

impl<P: Picture> View for PathView<P> {
    fn setup(&self) -> Setup {
        P::wrap(self.setup.clone())
    }

    fn poll(&mut self) -> bool {
        self.restart_changed_lanes();
        self.lanes
            .iter_mut()
            .fold(false, |is_busy, lane| is_busy | lane.poll())
    }

    fn stop(&mut self) {
        self.lanes
            .iter_mut()
            .for_each(|lane| lane.search.solver.stop());
    }

    fn timeline(&self) -> Timeline {
        let [first, second] = &self.lanes[..] else {
            return self.lanes[0].search.timeline();
        };
        let expansions =
            |lane: &Lane<P>| lane.search.trace().tally(usize::MAX).counts.expanded as usize;
        let a = first.search.solver.status();
        let b = second.search.solver.status();
        let status = Status {
            is_running: a.is_running || b.is_running,
            steps: a.steps.max(b.steps),
            preparing: a.preparing.or(b.preparing),
        };
        let last = expansions(first).max(expansions(second)) + usize::from(!status.is_running);
        Timeline {
            last,
            solution: None,
            has_solution: !status.is_running,
            status,
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let trace = self.lanes[0].search.trace();
        let action = |step| trace.step(step).map(|step| step.action);
        match landmark {
            Landmark::Expansion if self.is_racing() => true,
            _ if self.is_racing() => self.lanes.iter().any(|lane| {
                lane.search.trace().tally(usize::MAX).counts.expanded as usize + 1 == step
            }),
            Landmark::Expansion => matches!(
                action(step + 1),
                None | Some(Action::Select | Action::Round)
            ),
            Landmark::Notable => {
                use Action::{Correct, Ignore, Improve, Meet, Propagate, Reopen, Round, Succeed};
                matches!(
                    action(step),
                    Some(Improve | Reopen | Correct | Propagate | Ignore | Meet | Round | Succeed)
                )
            }
            Landmark::Solution => step == trace.steps(),
        }
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        if self.is_racing() {
            None
        } else {
            questions::about(l, &self.lanes[0].search, step)
        }
    }

    fn title(&self, l: Language) -> String {
        if self.is_racing() {
            t!(l, "race")
        } else {
            self.lanes[0].title(l)
        }
    }

    fn caption(&self, l: Language, step: usize) -> String {
        if self.is_racing() {
            self.race_caption(l, step)
        } else {
            self.lanes[0].caption(l, step)
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        if self.is_racing() {
            Vec::new()
        } else {
            counts_of(l, &self.lanes[0].search.at(step))
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.show_controls(ui, cx);
    }

    fn explanation(&self, ui: &mut Ui, cx: &Cx) {
        self.lanes[0].explanation(ui, cx);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let search = &self.lanes[0].search;
        match inspector::lists(ui, cx, &search.at(cx.step)) {
            Some(node) if cx.is_asking => cx.requests.push(Request::Pick(node as usize)),
            Some(node) => cx
                .requests
                .extend(search.trace().first_selection(node).map(Request::Seek)),
            None => {}
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let all = ui.available_rect_before_wrap();
        let lanes = self.lanes.len() as f32;
        let is_racing = self.is_racing();
        for (index, lane) in self.lanes.iter_mut().enumerate() {
            let width = (all.width() + 24.0) / lanes;
            let rect = all
                .with_max_x(all.left() + width - 24.0)
                .translate(vec2(width * index as f32, 0.0));
            let ui = &mut widgets::region(ui, if index == 0 { "first" } else { "second" }, rect);
            let moment = lane.search.at(if is_racing {
                lane.search.step_after(cx.step)
            } else {
                cx.step
            });
            if is_racing {
                lane.race_heading(ui, cx, &moment);
                if index > 0 {
                    ui.painter()
                        .vline(rect.left() - 12.0, rect.y_range(), (1.0, cx.theme.rule));
                }
            }
            let clicked = lane
                .picture
                .show(ui, cx, &moment, &mut self.setup.task, is_racing);
            cx.requests.extend(
                clicked
                    .filter(|_| cx.is_asking)
                    .map(|node| Request::Pick(node as usize)),
            );
        }
        for &(key, modifiers) in cx.presses.iter().filter(|(_, modifiers)| modifiers.command) {
            match key {
                Key::Z if !modifiers.shift => self.history.undo(&mut self.setup.task),
                Key::Z | Key::Y => self.history.redo(&mut self.setup.task),
                _ => {}
            }
        }
        // A whole stroke is one edit.
        if !ui.input(|input| input.pointer.any_down()) {
            self.history.note(&self.setup.task);
        }
    }

    fn reminder(&self, ui: &mut Ui, cx: &Cx) {
        P::reminder(ui, cx, &self.setup.task);
    }

    fn wants_header(&self) -> bool {
        !P::SHOWS_COUNTS && !self.is_racing()
    }

    fn has_inspector(&self) -> bool {
        !self.is_racing()
    }
}
