//! The Queens tab, in each of its three modes.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::{
    by_hand::{self, Ways},
    counter::Counter,
    gallery,
    local::LocalControls,
};
use crate::{
    app::{
        document::{QueensMode, Tools},
        playback::StepCommand,
        preferences::Shown,
        theme::GAP,
        views::{
            tree,
            view::{UpdateContext, View},
        },
        watch::Watch,
        widgets::{self, PictureArea, ViewContext},
    },
    language::t,
    problems::queens::Placement,
    replay::END,
    setup::{QueensMethod, QueensSetup, Setup},
};

const SIZES: widgets::Rail<usize> = widgets::Rail::new(1..=24, Placement::LARGEST);

pub struct QueensView {
    setup: QueensSetup,
    mode: QueensMode,
    ways: Ways,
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
            ways: Ways::default(),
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

    fn show_search(&self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch) {
        let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
        let mut area = PictureArea::new(ui, rect);
        tree::draw(&mut area, cx, watch);
        if self.setup.method == QueensMethod::Bfs {
            tree::follow_pointer(&area, cx, watch);
        } else {
            watch.follow_pointer(&area, cx);
        }
        if !self.setup.method.is_local() {
            tree::footer(&mut footer, &area, cx, watch);
        }
        area.show(cx);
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
    fn update(&mut self, cx: &mut UpdateContext, watch: &mut Watch) -> bool {
        if let Setup::Queens(setup) = cx.lesson.setup {
            self.setup = setup;
        }
        // Undo can bring back a method that has no gallery.
        if cx.tools.queens_mode == QueensMode::Gallery && !self.setup.method.lists_all() {
            cx.tools.queens_mode = QueensMode::Watch;
        }
        self.mode = cx.tools.queens_mode;

        let is_trying = self.local.update(self.setup);
        let is_counting = self.counter.update(self.setup.given.size()) || is_trying;
        if self.mode == QueensMode::Gallery {
            watch.gaze.gallery.get_or_insert_default();
        } else {
            watch.gaze.gallery = None;
        }
        if !self.is_by_hand() {
            self.ways = Ways::default();
            watch.stand_in = None;
            return is_counting;
        }
        let is_counting_ways = self.ways.update(self.setup);
        watch.stand_in = Some(Box::new(self.ways.board(self.setup)));
        is_counting_ways || is_counting
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut setup = self.setup;
        ui.spacing_mut().button_padding.x = GAP;
        self.mode_controls(ui, cx, &mut setup);

        let mut size = setup.given.size();
        widgets::slider(ui, cx.theme, "N", &mut size, SIZES);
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
        widgets::steady(ui, "counter", |ui| {
            self.counter.show(ui, cx, self.setup.given.size());
        });

        if setup != self.setup {
            cx.outbox.change_setup(setup);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch) {
        match self.mode {
            QueensMode::Watch => self.show_search(ui, cx, watch),
            QueensMode::Gallery => gallery::show(ui, cx, watch),
            QueensMode::Try => by_hand::show(ui, cx, watch, self.setup),
        }
    }

    fn inspector(&self, _: &ViewContext, wanted: Shown) -> Shown {
        if self.mode == QueensMode::Watch {
            wanted
        } else {
            Shown::NO_PANELS
        }
    }
}
