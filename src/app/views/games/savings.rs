//! How many nodes symmetry saves, and how many more pruning does.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    app::{
        jobs::Computed,
        theme::{BODY, bold},
        widgets::{self, ViewContext},
    },
    language::{numbers::count, t},
    lesson::TicTacToeSetup,
    problems::tictactoe::Position,
    search::game::Decision,
    work::Work,
};

#[derive(Default)]
pub struct Savings {
    plain: Computed<Decision<Position>>,
    /// With symmetric boards merged if the set-up says so, but with no pruning.
    unpruned: Computed<Decision<Position>>,
}

impl Savings {
    /// Returns whether it is still counting.
    pub fn update(&mut self, mut setup: TicTacToeSetup) -> bool {
        setup.prune = false;
        setup.game.best_first = false;
        self.unpruned.request(Work::Decide(setup));
        setup.game.merge_symmetric = false;
        self.plain.request(Work::Decide(setup));
        self.plain.is_running() || self.unpruned.is_running()
    }

    /// `visited` is the count of the search as it is set up.
    pub fn show(&self, ui: &mut Ui, cx: &ViewContext, setup: TicTacToeSetup, visited: u64) {
        let (Some(plain), Some(unpruned)) = (self.plain.value(), self.unpruned.value()) else {
            return;
        };
        let l = cx.l;
        let mut counts = vec![count(plain.visited)];
        let mut names = vec![t!(l, "saving-none")];
        if setup.game.merge_symmetric {
            counts.push(count(unpruned.visited));
            names.push(t!(l, "saving-symmetry"));
        }
        if setup.prune {
            counts.push(count(visited));
            names.push(t!(l, "saving-pruning"));
        }
        widgets::heading(ui, t!(l, "nodes-visited"));
        ui.label(RichText::new(counts.join(" → ")).font(bold(BODY)));
        widgets::hint(ui, names.join(" → "));
    }
}
