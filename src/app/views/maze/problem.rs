//! What the maze adds to the view of a path search.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::{controls, stage::MazeStage};
use crate::{
    app::{
        computed::Computed,
        views::{
            path::{LaneSide, MethodOf, PathControls},
            view::UpdateContext,
        },
        watch::Watch,
        widgets::{self, ViewContext},
    },
    language::t,
    problems::maze::{Distance, Maze},
    search::Algorithm,
    setup::{MazeTask, PathSetup},
    work::Work,
};

#[derive(Default)]
pub struct MazeControls {
    stage: MazeStage,

    generated: Computed<Maze>,
}

impl MazeControls {
    fn generate(&mut self, ui: &Ui, cx: &ViewContext) {
        self.generated
            .request(Work::GenerateMaze(cx.tools.maze_recipe));
        ui.ctx().request_repaint();
    }
}

impl PathControls for MazeControls {
    type Task = MazeTask;

    fn update(&mut self, _: &PathSetup<MazeTask>, cx: &mut UpdateContext, _: &mut Watch) -> bool {
        self.generated.poll();
        if let Some(maze) = self.generated.take() {
            controls::open_maze(cx.outbox, &cx.lesson.setup, maze);
        }
        self.generated.is_running()
    }

    fn algorithms(task: &MazeTask) -> Vec<Algorithm> {
        let mut algorithms = Algorithm::VARIANTS.to_vec();
        if !task.allows_jumps() {
            algorithms.retain(|&algorithm| algorithm != Algorithm::Jps);
        }
        algorithms
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &mut MazeTask) {
        if controls::new_maze(ui, cx) {
            self.generate(ui, cx);
        }
        controls::tools(ui, cx, &task.maze);
        ui.checkbox(&mut task.diagonal, t!(cx.l, "diagonal-moves"));
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        task: &mut MazeTask,
        (_, method): (LaneSide, &mut MethodOf<Self>),
    ) {
        let in_use = task.distance(method.heuristic);
        let mut chosen = in_use;
        widgets::heading(ui, t!(cx.l, "heuristic-h"));
        widgets::choice(ui, cx.l, "heuristic", &mut chosen, Distance::VARIANTS);
        if chosen != in_use {
            method.heuristic = Some(chosen);
        }
    }

    fn further_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &MazeTask) {
        let recipe = cx.tools.maze_recipe;
        controls::size_and_files(ui, cx, &task.maze);
        if cx.tools.maze_recipe != recipe {
            self.generate(ui, cx);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch, task: &mut MazeTask) {
        self.stage.show(ui, cx, watch, task);
    }
}
