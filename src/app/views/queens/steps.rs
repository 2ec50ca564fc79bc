//! Backtracking, forward checking and the local searches, step by step.

use bevy_egui::egui::Ui;

use super::questions;
use crate::{
    app::{
        jobs::Solver,
        playback::{END, Landmark, StepCommand, Timeline},
        quiz::Question,
        views::{
            tree::Explorer,
            view::{UpdateContext, View},
        },
        widgets::{
            self, Count, PictureArea, ViewContext, code,
            list::{List, Row},
        },
    },
    language::{Language, Localize, numbers::count, pseudocode, t},
    lesson::{QueensEnding, QueensMethod, QueensSetup},
    picture::{
        Target,
        queens::{QueensCache, QueensPicture},
    },
    problems::queens::{Event, Placement, Square, trace::QueensTrace},
    search::trace::Recording,
};

pub fn no_solution(l: Language, given: &Placement) -> String {
    if given.queens().next().is_some() {
        t!(l, "queens-none-from-here")
    } else {
        t!(l, "queens-none")
    }
}

pub struct Steps {
    setup: QueensSetup,
    solver: Solver<QueensTrace, QueensEnding>,
    cache: QueensCache,
    explorer: Explorer,
}

impl Steps {
    pub fn new(setup: QueensSetup) -> Self {
        let solver = Solver::new(setup.into(), QueensTrace::new(setup.given));
        Self {
            setup,
            solver,
            cache: QueensCache::default(),
            explorer: Explorer::default(),
        }
    }

    pub fn trace(&self) -> &QueensTrace {
        &self.solver.trace
    }

    fn repairs(&self) -> bool {
        self.setup.method.is_local()
    }

    fn placement(&self, step: usize) -> Placement {
        match self.trace().after(step) {
            Some((top, _)) => self.trace().placement(top),
            None => self.setup.given,
        }
    }

    /// How the search ended, if `step` is the one after its last event.
    fn ending_at(&self, step: usize) -> Option<QueensEnding> {
        if step >= self.trace().steps() {
            self.solver.outcome
        } else {
            None
        }
    }

    /// A square answers the quiz, and a node leads to the step that made it.
    fn follow_pointer(&self, area: &PictureArea, cx: &mut ViewContext) {
        area.point_at(|target| matches!(target, Target::Node(_)));
        match area.clicked() {
            Some(Target::Cell(square)) if cx.is_asking => cx.outbox.send(StepCommand::Pick(square)),
            Some(Target::Node(node)) => {
                if let Some(node) = self.trace().nodes().get(node as usize) {
                    cx.outbox.send(StepCommand::Seek(node.made as usize));
                }
            }
            _ => {}
        }
    }

    fn verdict(&self, l: Language, ending: QueensEnding) -> String {
        let found = count(ending.solutions);
        if let Some(halt) = ending.halt {
            l.paragraph(&[halt.text(l), t!(l, "queens-so-far", found = found)])
        } else if ending.first.is_none() && self.setup.method.can_get_stuck() {
            t!(l, "queens-stuck")
        } else if ending.first.is_none() {
            no_solution(l, &self.setup.given)
        } else if self.repairs() {
            t!(
                l,
                "queens-repaired",
                moves = ending.totals.tries,
                attempts = ending.totals.attempts
            )
        } else {
            t!(l, "queens-all-found", found = found)
        }
    }
}

impl View for Steps {
    fn update(&mut self, _: &mut UpdateContext) -> bool {
        self.solver.poll();
        self.solver.is_running()
    }

    fn stop(&mut self) {
        self.solver.stop();
    }

    fn timeline(&self) -> Timeline {
        let status = self.solver.status();
        let steps = self.trace().steps();
        Timeline {
            // One step more gives the verdict.
            last: if status.is_running {
                steps.saturating_sub(1)
            } else {
                steps
            },
            solution: None,
            has_solution: !self.trace().solutions(END).is_empty(),
            status,
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let event = self.trace().event(step);
        match landmark {
            Landmark::Expansion => !matches!(event, Some(Event::Reject { .. } | Event::Refuse(_))),
            Landmark::Notable => matches!(
                event,
                Some(Event::Lift(_) | Event::Solve | Event::Scatter(_) | Event::Stuck)
            ),
            Landmark::Solution => event == Some(Event::Solve),
        }
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        questions::question(l, &self.setup, self.trace(), step)
    }

    fn title(&self, l: Language) -> String {
        self.setup.method.text(l)
    }

    fn caption(&self, l: Language, step: usize) -> String {
        if let Some(caption) = self.setup.caption(l, self.trace(), step) {
            caption
        } else if let Some(ending) = self.solver.outcome {
            self.verdict(l, ending)
        } else if let Some(failure) = self.solver.failure() {
            failure.get(l).into()
        } else {
            t!(l, "starting")
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let mut totals = self
            .trace()
            .after(step)
            .map(|(_, totals)| totals)
            .unwrap_or_default();
        let mut solutions = self.trace().solutions(step).len() as u64;
        // The recording may have ended before the search did.
        if let Some(ending) = self.ending_at(step) {
            totals = ending.totals;
            solutions = ending.solutions;
        }
        if self.repairs() {
            return vec![
                Count::new(
                    totals.tries,
                    if self.setup.method == QueensMethod::Annealing {
                        t!(l, "tries")
                    } else {
                        t!(l, "moves")
                    },
                ),
                Count::new(
                    self.placement(step).clashes().count(),
                    t!(l, "attacking-pairs"),
                ),
                Count::new(totals.attempts, t!(l, "attempts")),
            ];
        }
        vec![
            Count::new(totals.tries, t!(l, "tries")),
            Count::new(totals.placed, t!(l, "placed")),
            Count::new(totals.backtracks, t!(l, "backtracks")),
            Count::new(solutions, t!(l, "solutions")),
        ]
    }

    fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        let event = self.trace().event(cx.step);
        let listing = match self.setup.method {
            QueensMethod::MinConflicts => pseudocode::min_conflicts(cx.l, event, cx.step > 0),
            QueensMethod::HillClimbing => pseudocode::hill_climbing(cx.l, event),
            QueensMethod::Annealing => pseudocode::annealing(cx.l, event),
            method @ (QueensMethod::Backtracking
            | QueensMethod::ForwardChecking
            | QueensMethod::Bfs) => pseudocode::backtracking(cx.l, method.lookahead(), event),
        };
        code::listing(ui, cx, &self.title(cx.l), &listing);
    }

    /// Every queen with her attackers for a local search, and otherwise the stack.
    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let repairs = self.repairs();
        let placement = self.placement(cx.step);
        let mut queens: Vec<Square> = placement.queens().collect();
        if !repairs {
            queens.retain(|queen| self.setup.given.column(queen.row).is_none());
        }
        let list = List {
            title: &if repairs {
                t!(l, "queens-list")
            } else {
                t!(l, "stack")
            },
            tone: cx.theme.open,
            headers: &[&if repairs {
                t!(l, "attackers")
            } else {
                String::new()
            }],
            len: queens.len(),
            height: ui.available_height(),
            follows_end: !repairs,
        };
        let row = |index: usize| {
            let attackers = placement.attackers(queens[index]).count();
            Row {
                id: index,
                number: Some(index + 1),
                name: queens[index].text(l),
                figures: if repairs {
                    vec![attackers.to_string()]
                } else {
                    Vec::new()
                },
                is_lit: !repairs && index + 1 == queens.len(),
            }
        };
        list.show(ui, cx, |rows| rows.map(row).collect());
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
        let mut area = PictureArea::new(ui, rect);
        let queens = QueensPicture {
            setup: &self.setup,
            trace: &self.solver.trace,
            ending: self.solver.outcome,
            style: &cx.style(),
            step: cx.step,
        };
        if !self.explorer.is_on {
            queens.draw(&mut area.picture, &mut self.cache);
        } else if let Some(room) = queens.draw_board(&mut area.picture) {
            let tree = queens.tree(&mut self.cache);
            self.explorer.draw(&mut area, cx, room, &tree);
        }
        self.follow_pointer(&area, cx);
        area.show(cx);
        if self.repairs() {
            return;
        }
        self.explorer.buttons(&mut footer, cx);
        if cx.shows_tree && self.ending_at(cx.step).is_none() {
            let legend = [
                (cx.theme.open, t!(cx.l, "stack")),
                (cx.theme.closed, t!(cx.l, "legend-tried")),
            ];
            widgets::legend(&mut footer, cx, &legend);
        }
    }
}
