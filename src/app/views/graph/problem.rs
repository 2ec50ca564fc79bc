//! What the graph adds to the view of a path search.

use bevy_egui::egui::Ui;

use super::{controls, selection::Selection, stage::GraphStage};
use crate::{
    app::{
        views::{
            path::{LaneSide, MethodOf, PathProblem, Pointer, Search},
            tree::MapTree,
            view::UpdateContext,
        },
        widgets::ViewContext,
    },
    language::{Language, numbers::number, t},
    lesson::{GraphTask, PathSetup, Setup},
    picture::path::Moment,
    problems::graph::{Flaws, Vertex},
    search::{Algorithm, Node, guarantee::Quality},
};

#[derive(Default)]
pub struct GraphProblem {
    stage: GraphStage,
    tree: MapTree,
    selection: Selection,
}

impl PathProblem for GraphProblem {
    type Task = GraphTask;

    fn to_setup(setup: PathSetup<GraphTask>) -> Setup {
        setup.into()
    }

    fn from_setup(setup: &Setup) -> Option<PathSetup<GraphTask>> {
        setup.clone().try_into().ok()
    }

    fn restart(&mut self) {
        self.stage.restart();
        self.tree = MapTree::default();
    }

    fn update(&mut self, search: &Search<GraphTask>, _: &mut UpdateContext) -> bool {
        self.stage.update(&search.task)
    }

    fn quality(&self, _: &Search<GraphTask>) -> Option<Quality> {
        self.stage.flaws().map(Flaws::quality)
    }

    fn algorithms(_: &GraphTask) -> Vec<Algorithm> {
        [Algorithm::GENERAL, &[Algorithm::Bidirectional]].concat()
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &mut GraphTask) {
        controls::examples(ui, cx);
        controls::selected_part(ui, cx, &mut self.selection, task);
        controls::loose_ends(ui, cx, &task.graph);
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        task: &mut GraphTask,
        _: (LaneSide, &mut MethodOf<Self>),
    ) {
        controls::estimates(ui, cx, &mut self.selection, task);
        ui.checkbox(&mut task.by_depth, t!(cx.l, "by-depth"));
    }

    fn further_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &GraphTask) {
        controls::text_and_files(ui, cx, &task.graph);
    }

    fn why_h(
        l: Language,
        task: &GraphTask,
        _: &MethodOf<Self>,
        node: &Node<Vertex>,
    ) -> Option<String> {
        Some(t!(
            l,
            "why-h-given",
            h = number(node.h),
            name = task.graph.name(node.state)
        ))
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<GraphTask>,
        task: &mut GraphTask,
    ) -> Pointer<Vertex> {
        self.tree.show(ui, cx, moment, |ui, cx| {
            self.stage.show(ui, cx, moment, task, &mut self.selection)
        })
    }
}
