//! What the graph adds to the view of a path search.

use bevy_egui::egui::Ui;

use super::{controls, stage::GraphStage};
use crate::{
    app::{
        views::path::{LaneSide, MethodOf, PathControls},
        watch::Watch,
        widgets::ViewContext,
    },
    language::t,
    search::Algorithm,
    setup::GraphTask,
};

#[derive(Default)]
pub struct GraphControls {
    stage: GraphStage,
}

impl PathControls for GraphControls {
    type Task = GraphTask;

    fn algorithms(_: &GraphTask) -> Vec<Algorithm> {
        [Algorithm::GENERAL, &[Algorithm::Bidirectional]].concat()
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &mut GraphTask) {
        controls::examples(ui, cx);
        controls::selected_part(ui, cx.appearance(), &mut self.stage.selection, task);
        controls::loose_ends(ui, cx.appearance(), &task.graph);
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        task: &mut GraphTask,
        _: (LaneSide, &mut MethodOf<Self>),
    ) {
        controls::estimates(ui, cx.l, &mut self.stage.selection, task);
        ui.checkbox(&mut task.by_depth, t!(cx.l, "by-depth"));
    }

    fn further_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &GraphTask) {
        controls::text_and_files(ui, cx, &task.graph);
    }

    fn stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        watch: &mut Watch,
        task: &mut GraphTask,
    ) {
        self.stage.show(ui, cx, watch, task);
    }
}
