//! What the maze adds to the view of a path search.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::{controls, stage::MazeStage};
use crate::{
    app::{
        jobs::Computed,
        views::{
            path::{LaneSide, MethodOf, PathProblem, Pointer, Search},
            tree::MapTree,
            view::UpdateContext,
        },
        widgets::{self, ViewContext},
    },
    language::{
        Language, Localize,
        numbers::{count, number},
        t,
    },
    lesson::{MazeTask, PathSetup, Setup},
    picture::path::Moment,
    problems::maze::{Cell, Distance, Maze},
    search::{Algorithm, Node},
    work::Work,
};

#[derive(Default)]
pub struct MazeProblem {
    stage: MazeStage,
    tree: MapTree,
    generated: Computed<Maze>,
}

impl MazeProblem {
    fn generate(&mut self, ui: &Ui, cx: &ViewContext) {
        self.generated
            .request(Work::GenerateMaze(cx.tools.maze_recipe));
        ui.ctx().request_repaint();
    }
}

impl PathProblem for MazeProblem {
    type Task = MazeTask;

    fn to_setup(setup: PathSetup<MazeTask>) -> Setup {
        setup.into()
    }

    fn from_setup(setup: &Setup) -> Option<PathSetup<MazeTask>> {
        setup.clone().try_into().ok()
    }

    fn restart(&mut self) {
        self.stage.restart();
        self.tree = MapTree::default();
    }

    fn update(&mut self, _: &Search<MazeTask>, cx: &mut UpdateContext) -> bool {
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

    fn why_h(
        l: Language,
        task: &MazeTask,
        method: &MethodOf<Self>,
        node: &Node<Cell>,
    ) -> Option<String> {
        let distance = task.distance(method.heuristic);
        let to = |&goal: &Cell| distance.between(node.state, goal);
        let goal = task
            .maze
            .goals
            .iter()
            .min_by(|a, b| to(a).total_cmp(&to(b)))?;
        Some(t!(
            l,
            "why-h-cells",
            h = number(node.h),
            distance = distance.text(l),
            columns = goal.x.abs_diff(node.state.x),
            rows = goal.y.abs_diff(node.state.y)
        ))
    }

    fn why_unreachable(l: Language, moment: &Moment<MazeTask>) -> String {
        t!(
            l,
            "maze-no-path",
            expanded = count(moment.tally.counts.expanded)
        )
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<MazeTask>,
        task: &mut MazeTask,
    ) -> Pointer<Cell> {
        self.tree.show(ui, cx, moment, |ui, cx| {
            self.stage.show(ui, cx, moment, task)
        })
    }
}
