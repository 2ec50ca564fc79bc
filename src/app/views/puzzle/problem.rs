//! What the puzzle adds to the view of a path search.

use bevy_egui::egui::Ui;

use super::{board, controls, stage::PuzzleStage};
use crate::{
    analysis::audit::Audit,
    app::{
        document::{Edit, ShowTab, Tab},
        jobs::Computed,
        playback::StepCommand,
        views::{
            path::{Click, LaneSide, MethodOf, PathProblem, Pointer, Search},
            view::UpdateContext,
        },
        widgets::{self, ViewContext},
    },
    language::{
        Language,
        numbers::count,
        results::{move_list, reachability},
        t,
    },
    lesson::{Field, PathSetup, PuzzleTask, Setup},
    picture::{path::Moment, puzzle::h_by_tiles},
    problems::puzzle::Board,
    search::{Node, guarantee::Quality},
    work::Work,
};

#[derive(Default)]
pub struct PuzzleProblem {
    stage: PuzzleStage,
    audit: Computed<Audit>,
    shuffled: Computed<Board>,
}

impl PuzzleProblem {
    fn take_shuffled_board(&mut self, cx: &mut UpdateContext) {
        self.shuffled.poll();
        let Some(&Work::Shuffle { goal, .. }) = self.shuffled.work() else {
            return;
        };
        if let Some(start) = self.shuffled.take()
            && let Some(mut setup) = Self::from_setup(&cx.lesson.setup)
            && setup.task.goal == goal
        {
            setup.task = PuzzleTask::new(start, goal);
            cx.outbox.edit(Edit::Shuffle(Box::new(setup.into())));
        }
    }
}

impl PathProblem for PuzzleProblem {
    type Task = PuzzleTask;

    fn to_setup(setup: PathSetup<PuzzleTask>) -> Setup {
        setup.into()
    }

    fn from_setup(setup: &Setup) -> Option<PathSetup<PuzzleTask>> {
        setup.clone().try_into().ok()
    }

    fn restart(&mut self) {
        self.stage = PuzzleStage::default();
    }

    fn update(&mut self, search: &Search<PuzzleTask>, cx: &mut UpdateContext) -> bool {
        let goal = search.task.goal;
        let heuristic = search.method.heuristic.clone();
        // Theory vouches for a consistent one.
        if Audit::is_possible(goal) && heuristic.quality() != Quality::Consistent {
            self.audit.request(Work::Audit { goal, heuristic });
        } else {
            self.audit.cancel();
        }
        self.take_shuffled_board(cx);
        self.stage.catch_up(search);
        self.shuffled.is_running() || self.audit.is_running()
    }

    fn quality(&self, search: &Search<PuzzleTask>) -> Option<Quality> {
        match self.audit.value() {
            Some(audit) => Some(audit.quality()),
            None if self.audit.is_running() => None,
            None => Some(search.method.heuristic.quality()),
        }
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &mut PuzzleTask) {
        controls::boards(ui, cx, task);
        if task.start.can_reach(task.goal)
            && widgets::main_button(ui, cx.theme, &t!(cx.l, "show-solution"))
        {
            if cx.tab == Tab::Compare {
                cx.outbox.send(ShowTab(Tab::Puzzle));
            }
            cx.outbox.send(StepCommand::PlaySolution);
        }
        if controls::shuffle_button(ui, cx, task) {
            let moves = cx.tools.shuffle_moves;
            self.shuffled.request(Work::Shuffle {
                goal: task.goal,
                moves,
                seed: rand::random(),
            });
            ui.ctx().request_repaint();
        }
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        task: &mut PuzzleTask,
        (side, method): (LaneSide, &mut MethodOf<Self>),
    ) {
        let field = match side {
            LaneSide::First => Field::Formula,
            LaneSide::Rival => Field::RivalFormula,
        };
        controls::heuristic(ui, cx, field, task.goal, &mut method.heuristic);
        if let Some(failure) = self.audit.failure() {
            widgets::warning(ui, cx.theme, failure.get(cx.l));
        }
        if let Some(audit) = self.audit.value()
            && let Some(found) = audit.counterexample
            && board::counterexample(ui, cx, found)
        {
            task.start = found.board;
        }
    }

    fn route(l: Language, _: &PuzzleTask, boards: &[Board]) -> String {
        move_list(l, boards)
    }

    fn why_h(
        l: Language,
        task: &PuzzleTask,
        method: &MethodOf<Self>,
        node: &Node<Board>,
    ) -> Option<String> {
        h_by_tiles(l, task.goal, &method.heuristic, node.state, node.h)
    }

    fn why_unreachable(l: Language, moment: &Moment<PuzzleTask>) -> String {
        let task = moment.task;
        match moment.tally.counts.expanded {
            0 => reachability(l, task.start, task.goal),
            expanded => t!(l, "open-ran-dry", expanded = count(expanded)),
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<PuzzleTask>,
        task: &mut PuzzleTask,
    ) -> Pointer<Board> {
        let clicked = self.stage.show(ui, cx, moment, task);
        Pointer::clicking(clicked.map(Click::Node))
    }
}
