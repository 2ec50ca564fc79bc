//! A minimax or alpha-beta search, step by step, for any game.

use bevy_egui::egui::Ui;

use super::{problem::GameProblem, sketch::Sketch};
use crate::{
    app::{
        jobs::Solver,
        playback::{Landmark, StepCommand, Timeline},
        quiz::{Expected, Pick, Question},
        scene::Lens,
        widgets::{
            Count, ViewContext, code,
            list::{List, Row},
        },
    },
    language::{Language, Localize, captions, numbers::number, pseudocode, t},
    search::{
        NodeId,
        game::{
            Decision, Player,
            trace::{Action, GameTrace, Kind, Known},
        },
        trace::Recording,
    },
    work::{GameReport, Output},
};

const CUT: Pick = 1;
const NO_CUT: Pick = 0;

pub struct GameSearch<G: GameProblem> {
    pub problem: G,
    pub solver: Solver<GameTrace<G::Position>, Decision<G::Position>>,
    /// The whole tree, once it is known to be small enough to draw whole.
    pub(super) whole: Option<Sketch<G::Position>>,
    pub(super) lens: Lens,
}

impl<G: GameProblem> GameSearch<G> {
    pub fn new(problem: G) -> Self {
        let solver = Solver::new(problem.clone().into(), GameTrace::new(problem.rules().root));
        Self {
            problem,
            solver,
            whole: None,
            lens: Lens::default(),
        }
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
        if self.solver.is_running() {
            self.solver.poll();
            if !self.solver.is_running() {
                self.whole = Sketch::whole(&self.problem, self.trace());
            }
        }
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
            Landmark::Notable => step.action == Action::Cut,
            Landmark::Solution => step.action == Action::Decide,
        }
    }

    pub fn question(&self, l: Language, step: usize) -> Option<Question> {
        let trace = self.trace();
        let answer_step = step + 1;
        let now = trace.step(step)?;
        let next = trace.step(answer_step)?;
        let node = trace.node(trace.current(now));
        let player = trace.player_at(node.ply).text(l);
        let (prompt, expected) = match (now.action, next.action) {
            (Action::BackUp | Action::Cut, Action::BackUp | Action::Decide) => {
                let (_, value) = trace.best_child(next.node, step)?;
                let expected = Expected::Number(self.problem.plain_value(value)?);
                (t!(l, "ask-value", player = player), expected)
            }
            // The root can never cut.
            (Action::BackUp, action) if self.prunes() && node.ply > 0 => {
                let expected = Expected::Pick {
                    right: vec![if action == Action::Cut { CUT } else { NO_CUT }],
                    offered: vec![(CUT, t!(l, "yes-cut")), (NO_CUT, t!(l, "no-cut"))],
                };
                (t!(l, "ask-cut", player = player), expected)
            }
            _ => return None,
        };
        Some(Question {
            prompt,
            expected,
            answer_step,
        })
    }

    pub fn method_name(&self, l: Language) -> String {
        if self.prunes() {
            t!(l, "alpha-beta")
        } else {
            t!(l, "minimax")
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        if let Some(caption) = captions::game_step(l, self.trace(), step, &self.problem) {
            caption
        } else if let Some(failure) = self.solver.failure() {
            failure.get(l).into()
        } else {
            t!(l, "starting")
        }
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

    pub fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        let trace = self.trace();
        let Some(step) = trace.step(cx.step) else {
            return;
        };
        let is_max = trace.player_at(trace.node(trace.current(step)).ply) == Player::Max;
        let listing = pseudocode::game_search(cx.l, self.prunes(), step.action, is_max);
        code::listing(ui, cx, &self.method_name(cx.l), &listing);
    }

    /// A cut is worked out from the bounds, so only the question of a value hides them.
    fn hides_values(&self, cx: &ViewContext) -> bool {
        let next = self.trace().step(cx.step + 1);
        cx.is_asking
            && next.is_some_and(|next| matches!(next.action, Action::BackUp | Action::Decide))
    }

    /// A node's value or bound as it stands, unless the class is being asked for it.
    pub(super) fn known(&self, cx: &ViewContext, id: NodeId) -> Option<String> {
        let trace = self.trace();
        let is_current = trace
            .step(cx.step)
            .is_some_and(|step| trace.current(step) == id);
        if is_current && self.hides_values(cx) {
            return Some("?".into());
        }
        // Wins differ only in their distance, which is not shown. So nothing is above +∞, and
        // anything is above −∞.
        let is_win = |value| self.problem.plain_value(value).is_none();
        let (sign, value) = match trace.known(id, cx.step) {
            Known::Nothing => return None,
            Known::Exactly(value) if trace.node(id).kind != Kind::Inner => ("", value),
            Known::AtLeast(low) if is_win(low) && low < 0.0 => return None,
            Known::AtMost(high) if is_win(high) && high > 0.0 => return None,
            Known::AtLeast(low) if !is_win(low) => ("≥ ", low),
            Known::AtMost(high) if !is_win(high) => ("≤ ", high),
            Known::Exactly(value) | Known::AtLeast(value) | Known::AtMost(value) => ("= ", value),
        };
        Some(format!("{sign}{}", self.problem.value(value)))
    }

    /// α and β at a node, unless one of them is the answer that the class is asked for.
    pub(super) fn window(&self, cx: &ViewContext, id: NodeId) -> Option<[String; 2]> {
        if !self.prunes() || self.hides_values(cx) {
            return None;
        }
        let window = self.trace().window(id, cx.step);
        let text = |bound: f64| {
            if bound.is_finite() {
                self.problem.value(bound)
            } else {
                number(bound)
            }
        };
        Some([text(window.alpha), text(window.beta)])
    }

    /// The line from the root to where the search is.
    pub fn lists(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let trace = self.trace();
        let mut line = Vec::new();
        if let Some(step) = trace.step(cx.step) {
            line.extend(trace.lineage(trace.current(step)));
            line.reverse();
        }
        let list = List {
            title: &t!(cx.l, "current-line"),
            tone: cx.theme.current,
            headers: if self.prunes() { &["α", "β"] } else { &[] },
            len: line.len(),
            height: ui.available_height(),
            follows_end: true,
        };
        let clicked = list.show(ui, cx, |rows| {
            rows.map(|ply| self.row(cx, &line, ply)).collect()
        });
        if let Some(step) = clicked {
            cx.outbox.send(StepCommand::Seek(step));
        }
    }

    fn row(&self, cx: &ViewContext, line: &[NodeId], ply: usize) -> Row {
        let id = line[ply];
        let node = self.trace().node(id);
        let kind = if node.kind == Kind::Inner {
            self.trace().player_at(node.ply).text(cx.l)
        } else {
            t!(cx.l, "leaf")
        };
        Row {
            id: node.reached as usize,
            number: Some(ply),
            name: format!("{kind}  {}", self.known(cx, id).unwrap_or_default()),
            figures: self.window(cx, id).map(Vec::from).unwrap_or_default(),
            is_lit: ply + 1 == line.len(),
        }
    }
}
