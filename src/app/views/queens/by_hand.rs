//! Placing queens by hand, with a count of the ways that are left.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        computed::Computed,
        watch::Watch,
        widgets::{PictureArea, ViewContext},
    },
    picture::Target,
    problems::queens::Square,
    replay::ByHand,
    setup::QueensSetup,
    work::Work,
};

/// With more rows to fill, counting the ways would keep a class waiting.
const MOST_COUNTED_ROWS: usize = 14;

#[derive(Default)]
pub struct Ways {
    completions: Computed<u64>,
}

impl Ways {
    /// Returns whether the ways are being counted.
    pub fn update(&mut self, setup: QueensSetup) -> bool {
        if setup.check_given().is_ok() && setup.given.empty_rows().count() <= MOST_COUNTED_ROWS {
            self.completions.request(Work::CountCompletions(setup));
        } else {
            self.completions.cancel();
        }
        self.completions.is_running()
    }

    pub fn board(&self, setup: QueensSetup) -> ByHand {
        ByHand {
            setup,
            ways: self.completions.value().copied(),
        }
    }
}

/// A click puts a queen on a square, or takes her off it.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch, setup: QueensSetup) {
    let given = setup.given;
    let mut area = PictureArea::new(ui, ui.available_rect_before_wrap());
    watch.draw(&mut area, cx);
    let clicked = area.clicked();
    area.show(cx);

    let Some(Target::Cell(cell)) = clicked else {
        return;
    };
    let square = Square {
        row: cell / given.size(),
        column: cell % given.size(),
    };
    let is_taken = given.column(square.row) == Some(square.column);
    let given = if is_taken {
        given.without(square.row)
    } else {
        given.with(square)
    };
    cx.outbox.change_setup(QueensSetup { given, ..setup });
}
