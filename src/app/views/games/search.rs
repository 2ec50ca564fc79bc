//! A minimax or alpha-beta search, step by step, for any game.

use bevy_egui::egui::Ui;

use super::questions;
use crate::{
    app::{
        jobs::Solver,
        playback::{Landmark, StepCommand, Timeline},
        quiz::{Question, Topic},
        widgets::{
            Count, PictureArea, ViewContext, code,
            list::{List, Row},
        },
    },
    language::{Language, captions, names, pseudocode, t},
    picture::{
        Target,
        games::{GameMoment, GameProblem},
    },
    search::{
        game::{
            Aids, Decision,
            trace::{Action, GameTrace, Kind},
        },
        trace::Recording,
    },
    work::{GameReport, Output},
};

pub struct GameSearch<G: GameProblem> {
    pub problem: G,
    pub solver: Solver<GameTrace<G::Position>, Decision<G::Position>>,
}

impl<G: GameProblem> GameSearch<G> {
    pub fn new(problem: G) -> Self {
        let solver = Solver::new(
            problem.clone().into(),
            GameTrace::new(problem.rules().levels),
        );
        Self { problem, solver }
    }

    /// Starts over, unless this is the problem that it has already.
    pub fn change_to(&mut self, problem: &G) {
        if self.problem != *problem {
            *self = Self::new(problem.clone());
        }
    }

    /// Returns whether the search goes on.
    pub fn poll(&mut self) -> bool
    where
        GameReport<G::Position>: TryFrom<Output>,
    {
        self.solver.poll();
        self.solver.is_running()
    }

    pub fn trace(&self) -> &GameTrace<G::Position> {
        &self.solver.trace
    }

    fn prunes(&self) -> bool {
        self.problem.rules().prune
    }

    pub fn timeline(&self) -> Timeline {
        Timeline {
            last: self.trace().steps().saturating_sub(1),
            solution: None,
            has_solution: self.solver.outcome.is_some(),
            status: self.solver.status(),
        }
    }

    pub fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let Some(step) = self.trace().step(step) else {
            return false;
        };
        match landmark {
            Landmark::Expansion => {
                step.action == Action::BackUp && self.trace().node(step.node).kind == Kind::Inner
            }
            Landmark::Notable => {
                matches!(step.action, Action::Cut | Action::Recall | Action::Average)
            }
            Landmark::Solution => step.action == Action::Decide,
        }
    }

    pub fn question(&self, l: Language, step: usize) -> Option<Question> {
        questions::question(l, &self.problem, self.trace(), step)
    }

    pub fn method_name(&self, l: Language) -> String {
        if self.prunes() {
            t!(l, "alpha-beta")
        } else if self.problem.rules().levels.has_chance() {
            t!(l, "expectimax")
        } else {
            t!(l, "minimax")
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        // A search that has given up says so in place of its last step.
        if let Some(failure) = self.solver.failure()
            && step + 1 >= self.trace().steps()
        {
            return failure.get(l).into();
        }
        captions::game_step(l, self.trace(), step, &self.problem)
            .unwrap_or_else(|| t!(l, "starting"))
    }

    pub fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let step = self.trace().step(step);
        let mut counts = vec![
            Count::new(step.map_or(0, |step| step.visited), t!(l, "visited")),
            Count::new(step.map_or(0, |step| step.leaves), t!(l, "evaluated")),
        ];
        if self.prunes() {
            counts.push(Count::new(
                step.map_or(0, |step| step.skipped),
                t!(l, "cut"),
            ));
        }
        counts
    }

    pub fn explanation(&self, ui: &mut Ui, cx: &ViewContext, aids: Aids) {
        let trace = self.trace();
        let Some(step) = trace.step(cx.step) else {
            return;
        };
        let mover = trace.player_at(trace.current(step));
        let listing = pseudocode::game_search(cx.l, self.problem.rules(), aids, step.action, mover);
        code::listing(ui, cx, &self.method_name(cx.l), &listing);
    }

    /// `None` until the first step is recorded.
    pub fn moment(&self, cx: &ViewContext) -> Option<GameMoment<'_, G>> {
        // A leaf that is asked about has to be in view.
        let is_ahead = cx.is_asking
            && self
                .question(cx.l, cx.step)
                .is_some_and(|question| question.topic() == Topic::Estimate);
        let step = cx.step + usize::from(is_ahead);
        GameMoment::at(&self.problem, self.trace(), step, cx.style().quizzing)
    }

    /// A node leads to the step that reaches it.
    pub fn follow_pointer(&self, area: &PictureArea, cx: &mut ViewContext) {
        area.point_at(|target| matches!(target, Target::Node(_)));
        if let Some(Target::Node(id)) = area.clicked() {
            let step = self.trace().node(id).reached as usize;
            cx.outbox.send(StepCommand::Seek(step));
        }
    }

    /// The line from the root to where the search is.
    pub fn lists(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let Some(moment) = self.moment(cx) else {
            return;
        };
        let list = List {
            title: &t!(cx.l, "current-line"),
            tone: cx.theme.current,
            headers: if self.prunes() { &["α", "β"] } else { &[] },
            len: moment.line.len(),
            height: ui.available_height(),
            follows_end: true,
        };
        let pointing = list.show(ui, cx, |rows| {
            rows.map(|ply| row(cx.l, &moment, ply)).collect()
        });
        if let Some(step) = pointing.clicked {
            cx.outbox.send(StepCommand::Seek(step));
        }
    }
}

fn row<G: GameProblem>(l: Language, moment: &GameMoment<G>, ply: usize) -> Row {
    let id = moment.line[ply];
    let node = moment.trace.node(id);
    let kind = if node.kind == Kind::Inner {
        names::level(l, moment.trace.player_at(id))
    } else {
        t!(l, "leaf")
    };
    Row {
        id: node.reached as usize,
        number: Some(ply),
        name: format!("{kind}  {}", moment.known(id).unwrap_or_default()),
        figures: moment.window(id).map(Vec::from).unwrap_or_default(),
        is_lit: ply + 1 == moment.line.len(),
    }
}
