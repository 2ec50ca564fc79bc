//! Watching Monte Carlo tree search think at a board game.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        jobs::Solver,
        playback::{Landmark, StepCommand, Timeline},
        quiz::{Blank, Expected, Question, Topic},
        views::view::{UpdateContext, View},
        widgets::{
            Count, PictureArea, ViewContext, code,
            list::{List, Row},
        },
    },
    language::{
        Language, captions, names,
        numbers::{count, number},
        pseudocode, t,
    },
    lesson::GameSetup,
    picture::{Target, games::MctsPicture},
    problems::board_game::Position,
    search::{
        NodeId,
        game::{
            Decision,
            mcts::{MctsTrace, Phase, ROOT, Sampling, Step, Tally},
        },
        trace::Recording,
    },
};

pub struct MctsView {
    exploration: f64,
    solver: Solver<MctsTrace<Position>, Decision<Position>>,
}

impl MctsView {
    pub fn new(setup: GameSetup, sampling: Sampling) -> Self {
        Self {
            exploration: sampling.exploration,
            solver: Solver::new(setup.into(), MctsTrace::new(setup.position.mover())),
        }
    }

    fn trace(&self) -> &MctsTrace<Position> {
        &self.solver.trace
    }

    fn name_of(&self, l: Language, first_move: NodeId) -> String {
        names::move_between(
            l,
            self.trace().position(ROOT),
            self.trace().position(first_move),
        )
    }

    /// `now` is the step before the selection.
    fn ask_selection(
        &self,
        l: Language,
        step: usize,
        now: Step,
        selected: NodeId,
    ) -> (String, Expected) {
        const TIE: f64 = 1e-9;
        let trace = self.trace();
        let bound = |id| trace.upper_bound(id, step, self.exploration).unwrap_or(0.0);
        let mut right = vec![selected as usize];
        let mut offered = Vec::new();
        for &id in trace.children(ROOT, now) {
            offered.push((id as usize, String::new()));
            if id != selected && bound(id) > bound(selected) - TIE {
                right.push(id as usize);
            }
        }
        let all = count(trace.tally(ROOT, step).visits);
        let prompt = t!(l, "ask-selection", c = number(self.exploration), all = all);
        let topic = Topic::Selection;
        (
            prompt,
            Expected::Pick {
                topic,
                right,
                offered,
                reason: None,
            },
        )
    }

    fn ask_wins(
        &self,
        l: Language,
        step: usize,
        now: Step,
        first_move: NodeId,
    ) -> Option<(String, Expected)> {
        let trace = self.trace();
        let winner = trace.playout(now)?.winner?;
        let [before, after] = [step, step + 1].map(|step| trace.tally(first_move, step).wins);
        let blank = Blank {
            topic: Topic::BackedUpValue,
            name: "w",
            value: after,
            reason: t!(
                l,
                "why-wins-count",
                before = number(before),
                reward = number(after - before),
                mark = names::mark(trace.position(ROOT).mover())
            ),
        };
        let result = t!(l, "wins", mark = names::mark(winner));
        let prompt = t!(
            l,
            "ask-wins",
            result = result,
            place = self.name_of(l, first_move)
        );
        Some((prompt, Expected::Numbers(vec![blank])))
    }
}

impl View for MctsView {
    fn update(&mut self, _: &mut UpdateContext) -> bool {
        self.solver.poll();
        self.solver.is_running()
    }

    fn stop(&mut self) {
        self.solver.stop();
    }

    fn timeline(&self) -> Timeline {
        Timeline {
            last: self.trace().steps().saturating_sub(1),
            solution: None,
            has_solution: self.solver.outcome.is_some(),
            status: self.solver.status(),
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let Some(now) = self.trace().step(step) else {
            return false;
        };
        match landmark {
            Landmark::Expansion => now.phase == Phase::BackUp,
            Landmark::Notable => now.phase == Phase::BackUp && now.playouts.is_power_of_two(),
            Landmark::Solution => now.phase == Phase::Decide,
        }
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        let now = self.trace().step(step)?;
        let next = self.trace().step(step + 1)?;
        let first_move = *self.trace().line_to(next.node).get(1)?;
        let (prompt, expected) = match next.phase {
            Phase::Select => self.ask_selection(l, step, now, first_move),
            Phase::BackUp => self.ask_wins(l, step, now, first_move)?,
            Phase::Begin | Phase::Expand | Phase::PlayOut | Phase::Decide => return None,
        };
        Some(Question {
            prompt,
            expected,
            answer_step: step + 1,
        })
    }

    fn title(&self, l: Language) -> String {
        t!(l, "mcts-title")
    }

    fn caption(&self, l: Language, step: usize) -> String {
        let caption = captions::mcts_step(l, self.trace(), step, self.exploration);
        caption.unwrap_or_else(|| t!(l, "starting"))
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let now = self.trace().step(step);
        vec![
            Count::new(now.map_or(0, |now| now.playouts), t!(l, "mcts-playouts")),
            Count::new(now.map_or(0, |now| now.nodes), t!(l, "mcts-nodes")),
        ]
    }

    fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        if let Some(now) = self.trace().step(cx.step) {
            code::listing(
                ui,
                cx,
                &self.title(cx.l),
                &pseudocode::mcts(cx.l, now.phase),
            );
        }
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let step = cx.step;
        let trace = self.trace();
        let Some(now) = trace.step(step) else {
            return;
        };
        let first_moves = trace.children(ROOT, now);
        let line = trace.line_to(now.node);
        let list = List {
            title: &t!(l, "mcts-first-moves"),
            tone: cx.theme.open,
            headers: &["w", "n"],
            len: first_moves.len(),
            height: ui.available_height(),
            follows_end: false,
        };
        let row = |index: usize| {
            let id = first_moves[index];
            let Tally { wins, visits, .. } = trace.tally(id, step);
            Row {
                id: index,
                number: None,
                name: self.name_of(l, id),
                figures: vec![number(wins), visits.to_string()],
                is_lit: line.contains(&id),
            }
        };
        list.show(ui, cx, |rows| rows.map(row).collect());
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut area = PictureArea::new(ui, ui.available_rect_before_wrap());
        if let Some(now) = self.trace().step(cx.step) {
            let picture = MctsPicture {
                trace: self.trace(),
                step: cx.step,
                now,
                exploration: self.exploration,
                style: &cx.style(),
            };
            picture.draw(&mut area.picture);
        }
        if cx.is_asking
            && let Some(Target::Node(id)) = area.clicked()
        {
            cx.outbox.send(StepCommand::Pick(id as usize));
        }
        area.show(cx);
    }
}
