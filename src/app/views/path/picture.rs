//! What a problem adds to the shared view of a path search.

use bevy_egui::egui::Ui;

use super::{Moment, Search};
use crate::{
    app::views::Cx,
    language::{Language, captions::Naming, numbers::count, t},
    lesson::{Method, PathSetup, PathTask, Setup},
    search::{Algorithm, NodeId, guarantee::Quality},
};

type State<P> = <<P as Picture>::Task as PathTask>::State;
type MethodOf<P> = Method<<<P as Picture>::Task as PathTask>::Heuristic>;

pub trait Picture: Default + Send + Sync + 'static {
    type Task: PathTask + Naming<<Self::Task as PathTask>::State>;

    /// Whether the picture shows the counts itself when not presenting.
    const SHOWS_COUNTS: bool = false;

    fn wrap(setup: PathSetup<Self::Task>) -> Setup;

    /// Picks a method that suits a newly edited task better, if there is one.
    fn adapt(_task: &Self::Task, _method: &mut MethodOf<Self>) {}

    /// Forgets what it knew of the last search.
    fn restart(&mut self);

    /// Returns whether background work of its own goes on.
    fn poll(&mut self, _search: &Search<Self::Task>) -> bool {
        false
    }

    /// `None` while it is being worked out.
    fn quality(&self, search: &Search<Self::Task>) -> Option<Quality> {
        Some(search.task.quality(&search.method.heuristic))
    }

    fn algorithms(_task: &Self::Task) -> Vec<Algorithm> {
        Algorithm::GENERAL.into()
    }

    fn heuristic_name(_l: Language, _search: &Search<Self::Task>) -> Option<String> {
        None
    }

    fn task_controls(&mut self, _ui: &mut Ui, _cx: &mut Cx, _task: &mut Self::Task) {}

    /// Below those of the search.
    fn further_controls(&mut self, _ui: &mut Ui, _cx: &mut Cx, _task: &mut Self::Task) {}

    fn heuristic_controls(
        &mut self,
        _ui: &mut Ui,
        _cx: &mut Cx,
        _task: &mut Self::Task,
        _method: &mut MethodOf<Self>,
    ) {
    }

    fn reminder(_ui: &mut Ui, _cx: &Cx, _task: &Self::Task) {}

    /// The solution in words.
    fn route(l: Language, task: &Self::Task, states: &[State<Self>]) -> String {
        const MOST_NAMED: usize = 40;
        let names = states
            .iter()
            .take(MOST_NAMED)
            .map(|&state| task.name(l, state));
        names
            .chain((states.len() > MOST_NAMED).then(|| "…".into()))
            .collect::<Vec<_>>()
            .join(" → ")
    }

    fn why_unreachable(l: Language, moment: &Moment<Self::Task>) -> String {
        t!(
            l,
            "open-ran-dry",
            expanded = count(moment.tally.counts.expanded)
        )
    }

    /// Draws the moment, and may edit `task`. Returns a node that was clicked.
    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        moment: &Moment<Self::Task>,
        task: &mut Self::Task,
        is_racing: bool,
    ) -> Option<NodeId>;
}
