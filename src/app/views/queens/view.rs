//! The Queens tab, in each of its three modes.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::{
    bfs::BfsProblem,
    by_hand::{self, ByHand},
    counter::Counter,
    gallery::Gallery,
    local::LocalControls,
    steps::Steps,
};
use crate::{
    app::{
        document::{QueensMode, Tools},
        playback::{END, Landmark, StepCommand, Timeline},
        preferences::Shown,
        quiz::Question,
        theme::GAP,
        views::{
            path::PathView,
            view::{UpdateContext, View},
        },
        widgets::{self, Count, ViewContext},
    },
    language::{Language, Localize, t},
    lesson::{QueensMethod, QueensSetup, Setup},
    problems::queens::Placement,
};

/// The rail ends here, but more can be typed.
const LARGEST_ON_RAIL: usize = 24;

/// Breadth-first search is a path search like any other. The other methods have steps of their own.
enum Search {
    Steps(Box<Steps>),
    Bfs(Box<PathView<BfsProblem>>),
}

impl Search {
    fn new(setup: QueensSetup) -> Self {
        match setup.method {
            QueensMethod::Bfs => Self::Bfs(Box::new(PathView::new(setup.as_path_search()))),
            QueensMethod::Backtracking
            | QueensMethod::ForwardChecking
            | QueensMethod::MinConflicts
            | QueensMethod::HillClimbing
            | QueensMethod::Annealing => Self::Steps(Box::new(Steps::new(setup))),
        }
    }

    fn view(&self) -> &dyn View {
        match self {
            Self::Steps(steps) => &**steps,
            Self::Bfs(bfs) => &**bfs,
        }
    }

    fn view_mut(&mut self) -> &mut dyn View {
        match self {
            Self::Steps(steps) => &mut **steps,
            Self::Bfs(bfs) => &mut **bfs,
        }
    }
}

pub struct QueensView {
    setup: QueensSetup,
    mode: QueensMode,
    search: Search,
    gallery: Gallery,
    by_hand: ByHand,
    counter: Counter,
    local: LocalControls,
}

impl QueensView {
    pub fn new(setup: QueensSetup, tools: &mut Tools) -> Self {
        // Queens that attack each other can only be mended by hand.
        if setup.check_given().is_err() {
            tools.queens_mode = QueensMode::Try;
        }
        Self {
            setup,
            mode: tools.queens_mode,
            search: Search::new(setup),
            gallery: Gallery::default(),
            by_hand: ByHand::default(),
            counter: Counter::default(),
            local: LocalControls::default(),
        }
    }

    fn is_by_hand(&self) -> bool {
        self.mode == QueensMode::Try
    }

    fn empty_board(&self) -> Placement {
        Placement::empty(self.setup.given.size()).unwrap_or(self.setup.given)
    }

    fn mode_controls(&self, ui: &mut Ui, cx: &mut ViewContext, setup: &mut QueensSetup) {
        let l = cx.l;
        let modes = [
            (QueensMode::Watch, t!(l, "mode-watch")),
            (QueensMode::Gallery, t!(l, "mode-gallery")),
            (QueensMode::Try, t!(l, "mode-try")),
        ];
        widgets::segments(ui, cx.theme, &mut cx.tools.queens_mode, &modes);
        if cx.tools.queens_mode == QueensMode::Gallery && self.mode != QueensMode::Gallery {
            if !setup.method.lists_all() {
                setup.method = QueensMethod::Backtracking;
            }
            cx.outbox.send(StepCommand::Seek(END));
        }
    }

    fn method_controls(&mut self, ui: &mut Ui, cx: &ViewContext, setup: &mut QueensSetup) {
        let mut methods = QueensMethod::VARIANTS.to_vec();
        if self.mode == QueensMode::Gallery {
            methods.retain(|method| method.lists_all());
        }
        widgets::heading(ui, t!(cx.l, "method"));
        widgets::choice(ui, cx.l, "method", &mut setup.method, &methods);
        if setup.method.is_local() {
            self.local.show(ui, cx, setup);
        }
    }

    fn by_hand_controls(&self, ui: &mut Ui, cx: &mut ViewContext) {
        widgets::hint(ui, t!(cx.l, "try-help"));
        let can_finish = self.setup.check_given().is_ok();
        let [finish] = widgets::button_row(ui, [(t!(cx.l, "let-solver-finish"), can_finish)]);
        if finish {
            cx.tools.queens_mode = QueensMode::Watch;
            cx.outbox.send(StepCommand::Seek(0));
            cx.outbox.send(StepCommand::JumpToSolution);
        }
    }
}

impl View for QueensView {
    fn update(&mut self, cx: &mut UpdateContext) -> bool {
        if let Setup::Queens(setup) = cx.lesson.setup
            && setup != self.setup
        {
            self.setup = setup;
            self.search = Search::new(setup);
            self.gallery = Gallery::default();
        }
        // Undo can bring back a method that has no gallery.
        if cx.tools.queens_mode == QueensMode::Gallery && !self.setup.method.lists_all() {
            cx.tools.queens_mode = QueensMode::Watch;
        }
        self.mode = cx.tools.queens_mode;

        let is_trying = self.local.update(self.setup);
        let is_counting = self.counter.update(self.setup.given.size()) || is_trying;
        if self.is_by_hand() {
            self.by_hand.update(self.setup) || is_counting
        } else {
            self.by_hand = ByHand::default();
            self.search.view_mut().update(cx) || is_counting
        }
    }

    fn stop(&mut self) {
        self.search.view_mut().stop();
    }

    fn timeline(&self) -> Timeline {
        if self.is_by_hand() {
            Timeline::default()
        } else {
            self.search.view().timeline()
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        self.search.view().is_landmark(step, landmark)
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        if self.mode == QueensMode::Watch {
            self.search.view().question(l, step)
        } else {
            None
        }
    }

    fn title(&self, l: Language) -> String {
        let method = if self.is_by_hand() {
            t!(l, "mode-try")
        } else {
            self.setup.method.text(l)
        };
        t!(
            l,
            "queens-title",
            size = self.setup.given.size(),
            method = method
        )
    }

    fn caption(&self, l: Language, step: usize) -> String {
        if self.is_by_hand() {
            self.by_hand.caption(l, &self.setup)
        } else {
            self.search.view().caption(l, step)
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        if self.is_by_hand() {
            self.by_hand.counts(l, &self.setup)
        } else {
            self.search.view().counts(l, step)
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut setup = self.setup;
        ui.spacing_mut().button_padding.x = GAP;
        self.mode_controls(ui, cx, &mut setup);

        let mut size = setup.given.size();
        widgets::slider(
            ui,
            cx.theme,
            "N",
            &mut size,
            1..=LARGEST_ON_RAIL,
            Placement::LARGEST,
        );
        if size != setup.given.size()
            && let Ok(empty) = Placement::empty(size)
        {
            setup.given = empty;
        }
        self.method_controls(ui, cx, &mut setup);
        if self.is_by_hand() {
            self.by_hand_controls(ui, cx);
        }
        let has_queens = self.setup.given != self.empty_board();
        if has_queens && widgets::wide_button(ui, t!(cx.l, "clear-queens")) {
            setup.given = self.empty_board();
        }
        ui.separator();
        self.counter.show(ui, cx, self.setup.given.size());

        if setup != self.setup {
            cx.outbox.change_setup(setup);
        }
    }

    fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        self.search.view().explanation(ui, cx);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        self.search.view_mut().lists(ui, cx);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        if self.is_by_hand() {
            by_hand::show(ui, cx, self.setup);
        } else if self.mode == QueensMode::Gallery
            && let Search::Steps(steps) = &self.search
        {
            let found = steps.trace().solutions(END);
            let reached = steps.trace().solutions(cx.step).len();
            self.gallery
                .show(ui, cx, self.empty_board(), found, reached);
        } else {
            self.search.view_mut().stage(ui, cx);
        }
    }

    fn inspector(&self, _: &ViewContext, wanted: Shown) -> Shown {
        if self.mode == QueensMode::Watch {
            wanted
        } else {
            Shown::NO_PANELS
        }
    }

    fn has_steps(&self) -> bool {
        !self.is_by_hand()
    }
}
