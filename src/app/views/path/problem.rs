//! What a problem adds to the shared view of a path search.

use bevy_egui::egui::Ui;

use crate::{
    app::{views::view::UpdateContext, watch::Watch, widgets::ViewContext},
    search::Algorithm,
    setup::{Method, PathSetup, PathTask},
};

pub type MethodOf<P> = Method<<<P as PathControls>::Task as PathTask>::Heuristic>;

/// Which of a race's two searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneSide {
    First,
    Rival,
}

/// The controls and the picture get a copy of the task or the method. The view turns a change in
/// that copy into an edit.
pub trait PathControls: Default + Send + Sync + 'static {
    type Task: PathTask;

    /// Returns whether background work of its own goes on.
    fn update(&mut self, _: &PathSetup<Self::Task>, _: &mut UpdateContext, _: &mut Watch) -> bool {
        false
    }

    fn algorithms(_task: &Self::Task) -> Vec<Algorithm> {
        Algorithm::GENERAL.into()
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &mut Self::Task);

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        task: &mut Self::Task,
        method: (LaneSide, &mut MethodOf<Self>),
    );

    /// Whether its stage has no use for the right panel, or needs the room.
    fn hides_inspector(&self, _cx: &ViewContext) -> bool {
        false
    }

    /// Below those of the search.
    fn further_controls(&mut self, _ui: &mut Ui, _cx: &mut ViewContext, _task: &Self::Task) {}

    fn stage(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        watch: &mut Watch,
        task: &mut Self::Task,
    );
}
