//! The view of one path search, or of a race between two.

use bevy_egui::egui::Ui;

use super::{
    controls::{self, Verdict},
    problem::PathControls,
};
use crate::{
    app::{
        computed::Computed,
        preferences::Shown,
        views::view::{UpdateContext, View},
        watch::Watch,
        widgets::ViewContext,
    },
    setup::{PathSetup, Setup},
    work::Work,
};

pub struct PathView<P: PathControls> {
    setup: PathSetup<P::Task>,
    problem: P,
    /// For each search, the cost of a cheapest path, where its guarantee leaves that open.
    best_costs: [Computed<Option<f64>>; 2],
    verdicts: [Verdict; 2],
}

impl<P: PathControls> PathView<P>
where
    Setup: From<PathSetup<P::Task>>,
{
    pub fn new(setup: PathSetup<P::Task>) -> Self {
        Self {
            setup,
            problem: P::default(),
            best_costs: Default::default(),
            verdicts: Default::default(),
        }
    }

    /// Sends a change, and notes it at once, so that the stage does not undo the controls' change.
    fn send_if_changed(&mut self, setup: PathSetup<P::Task>, cx: &mut ViewContext) {
        if setup != self.setup {
            self.setup = setup.clone();
            cx.outbox.change_setup(setup);
        }
    }
}

impl<P: PathControls> View for PathView<P>
where
    Setup: From<PathSetup<P::Task>>,
    PathSetup<P::Task>: TryFrom<Setup>,
{
    fn update(&mut self, cx: &mut UpdateContext, watch: &mut Watch) -> bool {
        if let Ok(setup) = cx.lesson.setup.clone().try_into() {
            self.setup = setup;
        }
        let is_busy = self.problem.update(&self.setup, cx, watch);
        let failures = [0, 1].map(|lane| watch.has_failed(lane));
        for (lane, search) in watch.searches().into_iter().enumerate() {
            let work = Work::BestCost(search.setup());
            let best_cost = &mut self.best_costs[lane];
            let Some(assurance) = search.assurance() else {
                continue;
            };
            if assurance.needs_best_cost() {
                best_cost.request(work);
            } else {
                best_cost.cancel();
            }
            assurance.best_cost = best_cost.value().copied().flatten();
            self.verdicts[lane] = Verdict {
                quality: assurance.quality,
                has_failed: failures[lane],
            };
        }
        is_busy || self.best_costs.iter().any(Computed::is_running)
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut setup = self.setup.clone();
        controls::show(ui, cx, &mut setup, &mut self.problem, self.verdicts);
        self.send_if_changed(setup, cx);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch) {
        let mut setup = self.setup.clone();
        self.problem.stage(ui, cx, watch, &mut setup.task);
        self.send_if_changed(setup, cx);
    }

    fn inspector(&self, cx: &ViewContext, wanted: Shown) -> Shown {
        if self.problem.hides_inspector(cx) {
            return Shown::NO_PANELS;
        }
        if self.setup.rival.is_none() {
            return wanted;
        }
        Shown {
            lists: wanted.lists && (cx.is_presenting || cx.tools.shows_race_lists),
            ..Shown::NO_PANELS
        }
    }
}
