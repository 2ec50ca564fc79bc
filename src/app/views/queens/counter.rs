//! Counting all the solutions of a board, when the user asks.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        computed::Computed,
        widgets::{self, ViewContext},
    },
    language::{Localize, numbers::count, t},
    problems::queens::{Placement, QueensFault, SolutionCounts},
    work::Work,
};

#[derive(Default)]
pub struct Counter(Computed<SolutionCounts>);

impl Counter {
    /// Returns whether the count goes on.
    pub fn update(&mut self, size: usize) -> bool {
        if self.0.work() != Some(&Work::CountQueens(size)) {
            self.0.cancel();
        }
        self.0.poll();
        self.0.is_running()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &ViewContext, size: usize) {
        let l = cx.l;
        if let Some(counts) = self.0.value() {
            let total = count(counts.total);
            ui.label(t!(
                l,
                "queens-census",
                total = total,
                distinct = count(counts.distinct)
            ));
            return;
        }
        widgets::progress(ui, cx.appearance(), &mut self.0);
        if size > Placement::LARGEST_COUNTED {
            widgets::hint(ui, QueensFault::TooLargeToCount(size).text(l));
        } else if !self.0.is_running() && widgets::wide_button(ui, t!(l, "count-all")) {
            self.0.cancel();
            self.0.request(Work::CountQueens(size));
            ui.ctx().request_repaint();
        }
    }
}
