//! Backtracking, forward checking and min-conflicts, step by step.

use bevy_egui::egui::Ui;

use super::{
    board::{self, Queen, Scene},
    no_solution,
};
use crate::{
    app::{
        lab::Request,
        panels::{
            code,
            list::{List, Row},
            widgets::{self, Count},
        },
        playback::Timeline,
        quiz::{Expected, Question},
        scene::Mark,
        solver::Solver,
        theme::Theme,
        views::{
            Cx, Landmark, View,
            tree::{Source, TreeNode, TreePane},
        },
    },
    language::{Language, Localize, captions, numbers::count, pseudocode, t},
    lesson::{QueensEnding, QueensMethod, QueensSetup, Setup, Wanted},
    problems::queens::{
        Event, Placement,
        trace::{QueensTrace, Totals},
    },
    search::{NodeId, trace::Recording},
};

pub struct Steps {
    setup: QueensSetup,
    pub solver: Solver<QueensTrace, QueensEnding>,
    tree: TreePane,
}

impl Steps {
    pub fn new(setup: QueensSetup) -> Self {
        Self {
            setup,
            solver: Solver::start(QueensTrace::new(setup.given), move |recorder| {
                setup.solve(Wanted::All, recorder)
            }),
            tree: TreePane::default(),
        }
    }

    fn trace(&self) -> &QueensTrace {
        &self.solver.trace
    }

    fn repairs(&self) -> bool {
        self.setup.method == QueensMethod::MinConflicts
    }

    fn placement(&self, step: usize) -> Placement {
        self.trace()
            .after(step)
            .map_or(self.setup.given, |(top, _)| self.trace().placement(top))
    }

    fn scene(&self, cx: &Cx) -> Scene {
        let theme = cx.theme;
        let event = self.trace().event(cx.step);
        let given = self.setup.given;
        let found = self
            .solver
            .outcome
            .and_then(|ending| ending.first)
            .filter(|_| event.is_none());
        let placement = found.unwrap_or_else(|| self.placement(cx.step));
        let moved = match event {
            Some(Event::Place(square) | Event::Repair { to: square, .. }) => Some(square),
            _ => None,
        };
        let is_solved = placement.is_solution();
        let mut scene = Scene::of(&placement, |queen| match () {
            () if given.column(queen.row).is_some() => theme.open.strong,
            () if event == Some(Event::Solve) || found.is_some() => theme.solution.strong,
            () if moved == Some(queen) => theme.current.strong,
            () => theme.ink,
        });
        scene.shading = (!self.repairs() && !cx.has_quiz).then_some(placement);
        scene.marks_safe_squares = self.setup.method == QueensMethod::ForwardChecking;
        scene.square = moved.map(|square| (square, theme.current.soft));
        scene.row = placement
            .empty_rows()
            .next()
            .filter(|_| event.is_some() && !is_solved)
            .map(|row| (row, theme.current.strong));
        match event {
            Some(Event::Reject { square, by_row }) => {
                scene.queens.push(Queen {
                    id: square.row,
                    square,
                    colour: theme.conflict.strong,
                    trail: Vec::new(),
                });
                scene.attacks.extend(
                    placement
                        .queens()
                        .find(|queen| queen.row == by_row)
                        .map(|attacker| (square, attacker)),
                );
                scene.square = Some((square, theme.conflict.soft));
            }
            Some(Event::WipeOut { row }) => scene.row = Some((row, theme.conflict.strong)),
            Some(Event::Lift(square)) => scene.square = Some((square, theme.conflict.soft)),
            _ => {}
        }
        scene
    }
}

struct Tree<'a> {
    trace: &'a QueensTrace,
    theme: &'a Theme,
    step: usize,
    /// From the top down to the root.
    stack: Vec<NodeId>,
}

impl Source for Tree<'_> {
    const DETAILED_SCALE: f64 = 20.0;

    fn nodes(&self) -> std::ops::Range<NodeId> {
        0..self
            .trace
            .nodes()
            .partition_point(|node| node.made as usize <= self.step) as NodeId
    }

    fn first_parents(&self) -> impl Iterator<Item = NodeId> {
        self.trace.nodes().iter().map(|node| node.parent)
    }

    fn recorded_nodes(&self) -> usize {
        self.trace.nodes().len()
    }

    fn node(&self, id: NodeId) -> Option<TreeNode> {
        let node = self.trace.nodes().get(id as usize)?;
        let theme = self.theme;
        let is_solution = self.trace.event(node.made as usize + 1) == Some(Event::Solve)
            && (node.made as usize) < self.step;
        let is_on_stack = self.stack.contains(&id);
        let tone = match () {
            () if is_solution => theme.solution,
            () if self.stack[0] == id => theme.current,
            () if is_on_stack => theme.open,
            () => theme.closed,
        };
        Some(TreeNode {
            parent: node.parent,
            tone,
            lit: is_on_stack.then_some(theme.current),
            is_emphasised: self.stack[0] == id,
            is_dashed: false,
        })
    }

    fn face(&self, id: NodeId) -> (Vec<Mark>, String, Option<String>) {
        (
            board::face(&self.trace.placement(id), self.theme),
            String::new(),
            None,
        )
    }

    fn least_scale(&self) -> f64 {
        0.0
    }

    fn focus(&self) -> [NodeId; 2] {
        [self.stack[0]; 2]
    }
}

impl View for Steps {
    fn setup(&self) -> Setup {
        Setup::Queens(self.setup)
    }

    fn poll(&mut self) -> bool {
        self.solver.poll();
        self.tree.poll() || self.solver.status().is_running
    }

    fn stop(&mut self) {
        self.solver.stop();
    }

    fn timeline(&self) -> Timeline {
        let status = self.solver.status();
        Timeline {
            last: self
                .trace()
                .steps()
                .saturating_sub(status.is_running.into()),
            solution: None,
            has_solution: !self.trace().solutions(usize::MAX).is_empty(),
            status,
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        match (landmark, self.trace().event(step)) {
            (Landmark::Expansion, event) => !matches!(event, Some(Event::Reject { .. })),
            (Landmark::Notable, event) => matches!(
                event,
                Some(Event::Lift(_) | Event::Solve | Event::Scatter(_))
            ),
            (Landmark::Solution, event) => event == Some(Event::Solve),
        }
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        let is_rejection =
            |&step: &usize| matches!(self.trace().event(step), Some(Event::Reject { .. }));
        let answer_step = (step + 1..step + 2 + Placement::LARGEST)
            .find(|step| !is_rejection(step))
            .filter(|_| !is_rejection(&step))?;
        let Event::Place(square) = self.trace().event(answer_step)? else {
            return None;
        };
        let size = self.setup.given.size();
        let offered = (0..size)
            .filter(|_| size <= 9)
            .map(|column| (square.row * size + column, String::new()));
        let expected = Expected::Pick {
            right: vec![square.row * size + square.column],
            offered: offered.collect(),
        };
        Some(Question {
            prompt: t!(l, "ask-queen", row = (square.row + 1)),
            expected,
            answer_step,
        })
    }

    fn title(&self, l: Language) -> String {
        t!(
            l,
            "queens-title",
            size = self.setup.given.size(),
            method = self.setup.method.text(l)
        )
    }

    fn caption(&self, l: Language, step: usize) -> String {
        let caption = captions::queens_step(l, self.trace(), step, self.setup.method.lookahead());
        caption.unwrap_or_else(|| match (self.solver.outcome, self.solver.failure()) {
            (
                Some(QueensEnding {
                    halt: Some(halt),
                    solutions,
                    ..
                }),
                _,
            ) => l.paragraph(&[
                halt.text(l),
                t!(l, "queens-so-far", found = count(solutions)),
            ]),
            (Some(QueensEnding { first: None, .. }), _) => no_solution(l, &self.setup.given),
            (Some(ending), _) if self.repairs() => {
                t!(
                    l,
                    "queens-repaired",
                    moves = ending.totals.tries,
                    attempts = ending.totals.attempts
                )
            }
            (Some(ending), _) => t!(l, "queens-all-found", found = count(ending.solutions)),
            (None, failure) => {
                failure.map_or_else(|| t!(l, "starting"), |failure| failure.get(l).into())
            }
        })
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let ending = self.solver.outcome.filter(|_| step >= self.trace().steps());
        let totals: Totals = ending
            .map(|ending| ending.totals)
            .or(self.trace().after(step).map(|(_, totals)| totals))
            .unwrap_or_default();
        if self.repairs() {
            let pairs = self.placement(step).clashes().count();
            return vec![
                (count(totals.tries), t!(l, "moves")),
                (count(pairs), t!(l, "attacking-pairs")),
                (count(totals.attempts), t!(l, "attempts")),
            ];
        }
        let found = ending.map_or(self.trace().solutions(step).len() as u64, |ending| {
            ending.solutions
        });
        let figures = [
            totals.tries.into(),
            totals.placed.into(),
            totals.backtracks.into(),
            found,
        ]
        .map(count);
        figures
            .into_iter()
            .zip([
                t!(l, "tries"),
                t!(l, "placed"),
                t!(l, "backtracks"),
                t!(l, "solutions"),
            ])
            .collect()
    }

    fn controls(&mut self, _: &mut Ui, _: &mut Cx) {}

    fn explanation(&self, ui: &mut Ui, cx: &Cx) {
        let l = cx.l;
        let event = self.trace().event(cx.step);
        let method = self.setup.method;
        let listing = if self.repairs() {
            pseudocode::min_conflicts(l, event, cx.step > 0)
        } else {
            pseudocode::backtracking(l, method.lookahead(), event)
        };
        code::listing(ui, cx, &method.text(l), &listing);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        let placement = self.placement(cx.step);
        let queens: Vec<_> = placement
            .queens()
            .filter(|queen| self.repairs() || self.setup.given.column(queen.row).is_none())
            .collect();
        let (title, header) = if self.repairs() {
            (t!(l, "tab-queens"), t!(l, "attackers"))
        } else {
            (t!(l, "stack"), String::new())
        };
        let list = List {
            title: &title,
            tone: cx.theme.open,
            headers: &[&header],
            len: queens.len(),
            height: ui.available_height(),
            follows_end: !self.repairs(),
        };
        let row = |index: usize| Row {
            id: index,
            number: Some(index + 1),
            name: queens[index].text(l),
            figures: self
                .repairs()
                .then(|| placement.attackers(queens[index]).count().to_string())
                .into_iter()
                .collect(),
            is_lit: !self.repairs() && index + 1 == queens.len(),
        };
        list.show(ui, cx, |rows| rows.map(row).collect());
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let has_tree = cx.shows_tree && !self.repairs();
        let (left, right) = board::split(ui.available_rect_before_wrap(), has_tree);
        let clicked = self.scene(cx).show(ui, cx, left).filter(|_| cx.is_asking);
        cx.requests.extend(
            clicked
                .map(|square| Request::Pick(square.row * self.setup.given.size() + square.column)),
        );

        let trace = &self.solver.trace;
        let theme = cx.theme;
        let Some((top, _)) = trace.after(cx.step).filter(|_| has_tree) else {
            return;
        };
        let ui = &mut widgets::region(ui, "tree", right);
        let (rect, mut footer) = widgets::with_footer(ui);
        let clicked = self.tree.show(
            ui,
            &mut footer,
            cx,
            rect,
            &Tree {
                trace,
                theme,
                step: cx.step,
                stack: trace.lineage(top).collect(),
            },
        );
        cx.requests
            .extend(clicked.map(|node| Request::Seek(trace.nodes()[node as usize].made as usize)));
        widgets::legend(
            &mut footer,
            cx,
            &[
                (theme.open, t!(cx.l, "stack")),
                (theme.closed, t!(cx.l, "legend-tried")),
            ],
        );
    }
}
