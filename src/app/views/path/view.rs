//! The view of one path search, or of a race between two.

use bevy_egui::egui::{Rect, Ui};

use super::{
    controls, inspector,
    lane::Lane,
    legend::counts,
    problem::{Click, PathProblem, StateOf},
    questions,
    race::{self, Race},
};
use crate::{
    app::{
        playback::{Landmark, StepCommand, Timeline},
        preferences::Shown,
        quiz::Question,
        theme::SMALL_GAP,
        views::view::{UpdateContext, View},
        widgets::{self, Count, ViewContext},
    },
    language::{Language, t},
    lesson::PathSetup,
    picture::path::Moment,
    search::{Action, NodeId, trace::Recording},
    work::{Output, PathReport},
};

const GAP_BETWEEN_LANES: f32 = 24.0;

pub struct PathView<P: PathProblem> {
    setup: PathSetup<P::Task>,
    first: Lane<P>,
    rival: Option<Lane<P>>,
    /// The state that the pointer was on in the last frame, and the one that it is on in this.
    pointed: Option<StateOf<P>>,
    pointing: Option<StateOf<P>>,
}

impl<P: PathProblem> PathView<P> {
    pub fn new(setup: PathSetup<P::Task>) -> Self {
        let first = Lane::new(&setup.task, &setup.method, P::default());
        Self {
            setup,
            first,
            rival: None,
            pointed: None,
            pointing: None,
        }
    }

    fn follow(&mut self, setup: PathSetup<P::Task>) {
        self.first.change_to(&setup.task, &setup.method);
        match (&setup.rival, &mut self.rival) {
            (Some(method), Some(lane)) => lane.change_to(&setup.task, method),
            (Some(method), None) => self.rival = Some(Lane::new(&setup.task, method, P::default())),
            (None, _) => self.rival = None,
        }
        self.setup = setup;
    }

    fn race(&self) -> Option<Race<'_, P>> {
        Some(Race([&self.first, self.rival.as_ref()?]))
    }

    fn send_if_changed(&self, setup: PathSetup<P::Task>, cx: &mut ViewContext) {
        if setup != self.setup {
            cx.outbox.change_setup(P::to_setup(setup));
        }
    }

    fn answer(&self, click: Click, cx: &mut ViewContext) {
        cx.outbox.send(StepCommand::Pick(questions::pick(
            &self.first.search,
            cx.step,
            click,
        )));
    }
}

fn show_race<P: PathProblem>(
    ui: &mut Ui,
    cx: &mut ViewContext,
    [first, rival]: [&mut Lane<P>; 2],
    task: &mut P::Task,
) {
    let [left, right] = divide(ui, cx);
    for (name, rect, lane) in [("first", left, first), ("rival", right, rival)] {
        let ui = &mut widgets::region(ui, name, rect);
        let run = lane.search.run();
        let moment = Moment::at(&run, run.step_after(cx.step));
        race::heading(ui, cx, lane, &moment);
        lane.problem.show(ui, cx, &moment, task);
    }
}

/// The two lanes' places, with a rule between them.
fn divide(ui: &Ui, cx: &ViewContext) -> [Rect; 2] {
    let all = ui.available_rect_before_wrap();
    let middle = all.center();
    let rule = (1.0, cx.theme.rule);
    if cx.is_upright {
        ui.painter().hline(all.x_range(), middle.y, rule);
        return [
            all.with_max_y(middle.y),
            all.with_min_y(middle.y + SMALL_GAP),
        ];
    }
    ui.painter().vline(middle.x, all.y_range(), rule);
    let gap = GAP_BETWEEN_LANES / 2.0;
    [
        all.with_max_x(middle.x - gap),
        all.with_min_x(middle.x + gap),
    ]
}

fn is_notable(action: Action) -> bool {
    match action {
        Action::Improve
        | Action::Reopen
        | Action::Correct
        | Action::Propagate
        | Action::Ignore
        | Action::Meet
        | Action::Round
        | Action::Skip
        | Action::Succeed => true,
        Action::Start
        | Action::Select
        | Action::Expand
        | Action::DeadEnd
        | Action::Generate
        | Action::CutOff
        | Action::Discard => false,
    }
}

impl<P: PathProblem> View for PathView<P>
where
    PathReport<StateOf<P>>: TryFrom<Output>,
{
    fn update(&mut self, cx: &mut UpdateContext) -> bool {
        if let Some(setup) = P::from_setup(&cx.lesson.setup) {
            if setup.task != self.setup.task {
                self.pointing = None;
            }
            self.follow(setup);
        }
        self.pointed = self.pointing.take();
        let first_is_busy = self.first.update(cx);
        let rival_is_busy = self.rival.as_mut().is_some_and(|rival| rival.update(cx));
        first_is_busy || rival_is_busy
    }

    fn stop(&mut self) {
        self.first.search.solver.stop();
        if let Some(rival) = &mut self.rival {
            rival.search.solver.stop();
        }
    }

    fn timeline(&self) -> Timeline {
        match self.race() {
            Some(race) => race.timeline(),
            None => self.first.search.timeline(),
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        if let Some(race) = self.race() {
            return race.is_landmark(step, landmark);
        }
        let trace = self.first.search.trace();
        match landmark {
            Landmark::Expansion => trace.step(step + 1).is_none_or(|next| {
                matches!(next.action, Action::Select | Action::Round | Action::Skip)
            }),
            Landmark::Notable => trace.step(step).is_some_and(|now| is_notable(now.action)),
            Landmark::Solution => step == trace.steps(),
        }
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        if self.rival.is_some() {
            None
        } else {
            questions::question::<P>(self.first.words(l), &self.first.search, step)
        }
    }

    fn title(&self, l: Language) -> String {
        if self.rival.is_some() {
            t!(l, "race")
        } else {
            self.first.title(l)
        }
    }

    fn caption(&self, l: Language, step: usize) -> String {
        match self.race() {
            Some(race) => race.caption(l, step),
            None => self.first.caption(l, step),
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        if self.rival.is_some() {
            Vec::new()
        } else {
            counts(self.first.words(l), &self.first.at(step))
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut setup = self.setup.clone();
        controls::show(ui, cx, &mut setup, &mut self.first, self.rival.as_mut());
        self.send_if_changed(setup, cx);
    }

    fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        inspector::explanation(ui, cx, &self.first);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        if let Some(race) = self.race() {
            return race.lists(ui, cx);
        }
        let mut moment = self.first.at(cx.step);
        moment.pointed = self.pointed;
        let rows = inspector::lists(ui, cx, &moment);
        self.pointing = rows.hovered.map(|id| moment.trace.state(id as NodeId));
        let Some(node) = rows.clicked.map(|id| id as NodeId) else {
            return;
        };
        if cx.is_asking {
            // A row names a state, and so does not tell two nodes on it apart.
            self.answer(Click::StateOf(node), cx);
        } else if let Some(step) = self.first.search.trace().first_selection(node) {
            cx.outbox.send(StepCommand::Seek(step));
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut setup = self.setup.clone();
        if let Some(rival) = &mut self.rival {
            show_race(ui, cx, [&mut self.first, rival], &mut setup.task);
        } else {
            let mut moment =
                Moment::in_quiz(&self.first.search.run(), cx.step, cx.style().quizzing);
            moment.pointed = self.pointed;
            let pointer = self.first.problem.show(ui, cx, &moment, &mut setup.task);
            self.pointing = self.pointing.or(pointer.state);
            if self.pointing != self.pointed {
                ui.ctx().request_repaint();
            }
            if let Some(click) = pointer.click
                && cx.is_asking
            {
                self.answer(click, cx);
            }
        }
        self.send_if_changed(setup, cx);
    }

    fn inspector(&self, cx: &ViewContext, wanted: Shown) -> Shown {
        if self.rival.is_none() {
            return wanted;
        }
        Shown {
            lists: wanted.lists && (cx.is_presenting || cx.tools.shows_race_lists),
            ..Shown::NO_PANELS
        }
    }
}
