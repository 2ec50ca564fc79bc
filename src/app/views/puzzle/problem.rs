//! What the puzzle adds to the view of a path search.

use bevy_egui::egui::Ui;

use super::{board, controls, stage};
use crate::{
    app::{
        computed::Computed,
        document::{Edit, ShowTab, Tab},
        playback::StepCommand,
        views::{
            path::{LaneSide, MethodOf, PathControls},
            view::UpdateContext,
        },
        watch::Watch,
        widgets::{self, ViewContext},
    },
    lab::audit::Audit,
    language::t,
    problems::puzzle::{Board, Heuristic},
    replay::Search,
    search::guarantee::Quality,
    setup::{Field, PathSetup, PuzzleTask, Setup},
    work::Work,
};

#[derive(Default)]
pub struct PuzzleControls {
    /// One for each side of a race.
    audits: [Computed<Audit>; 2],
    shuffled: Computed<Board>,
}

impl PuzzleControls {
    fn take_shuffled_board(&mut self, cx: &mut UpdateContext) {
        self.shuffled.poll();
        let Some(&Work::Shuffle { goal, .. }) = self.shuffled.work() else {
            return;
        };
        if let Some(start) = self.shuffled.take()
            && let Setup::Puzzle(mut setup) = cx.lesson.setup.clone()
            && setup.task.goal == goal
        {
            setup.task = PuzzleTask::new(start, goal);
            cx.outbox.edit(Edit::Shuffle(Box::new(setup.into())));
        }
    }
}

impl PathControls for PuzzleControls {
    type Task = PuzzleTask;

    fn update(
        &mut self,
        setup: &PathSetup<PuzzleTask>,
        cx: &mut UpdateContext,
        watch: &mut Watch,
    ) -> bool {
        let goal = setup.task.goal;
        let methods = [Some(&setup.method), setup.rival.as_ref()];
        let mut searches = watch.replay_mut().searches().into_iter();
        for (audit, method) in self.audits.iter_mut().zip(methods) {
            let assurance = searches.next().and_then(Search::assurance);
            if let Some(method) = method
                && let Some(assurance) = assurance
            {
                assurance.quality = audited_quality(audit, goal, &method.heuristic);
            } else {
                audit.cancel();
            }
        }
        self.take_shuffled_board(cx);
        self.shuffled.is_running() || self.audits.iter().any(Computed::is_running)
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
        let audit = &self.audits[side as usize];
        if let Some(failure) = audit.failure() {
            widgets::warning(ui, cx.theme, failure.get(cx.l));
        }
        if let Some(audit) = audit.value()
            && let Some(found) = audit.counterexample
            && board::counterexample(ui, cx.appearance(), found)
        {
            task.start = found.board;
        }
    }

    fn stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        watch: &mut Watch,
        task: &mut PuzzleTask,
    ) {
        stage::show(ui, cx, watch, task);
    }
}

/// Tries the heuristic on every board, unless theory vouches for it. `None` while that goes on.
fn audited_quality(
    audit: &mut Computed<Audit>,
    goal: Board,
    heuristic: &Heuristic,
) -> Option<Quality> {
    if Audit::is_possible(goal) && heuristic.quality() != Quality::Consistent {
        let heuristic = heuristic.clone();
        audit.request(Work::Audit { goal, heuristic });
    } else {
        audit.cancel();
    }
    match audit.value() {
        Some(audit) => Some(audit.quality()),
        None if audit.is_running() => None,
        None => Some(heuristic.quality()),
    }
}
