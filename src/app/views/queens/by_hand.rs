//! Placing queens by hand, with a count of the ways that are left.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        jobs::Computed,
        widgets::{Count, PictureArea, ViewContext},
    },
    language::{Language, Localize, numbers::count, t},
    lesson::QueensSetup,
    picture::{Target, queens::Chessboard},
    problems::queens::Square,
    work::Work,
};

/// With more rows to fill, counting the ways would keep a class waiting.
const MOST_COUNTED_ROWS: usize = 14;

#[derive(Default)]
pub struct ByHand {
    completions: Computed<u64>,
}

impl ByHand {
    /// Returns whether the ways are being counted.
    pub fn update(&mut self, setup: QueensSetup) -> bool {
        if setup.check_given().is_ok() && setup.given.empty_rows().count() <= MOST_COUNTED_ROWS {
            self.completions.request(Work::CountCompletions(setup));
        } else {
            self.completions.cancel();
        }
        self.completions.is_running()
    }

    pub fn caption(&self, l: Language, setup: &QueensSetup) -> String {
        if let Err(clash) = setup.check_given() {
            return clash.text(l);
        }
        if setup.given.is_solution() {
            return t!(l, "try-solved");
        }
        match self.completions.value() {
            Some(0) => t!(l, "try-hopeless"),
            Some(&ways) => t!(l, "try-ways", ways = count(ways)),
            None => t!(l, "try-help"),
        }
    }

    pub fn counts(&self, l: Language, setup: &QueensSetup) -> Vec<Count> {
        let mut counts = vec![Count::new(setup.given.queens().count(), t!(l, "placed"))];
        if let Some(&ways) = self.completions.value() {
            counts.push(Count::new(ways, t!(l, "still-possible")));
        }
        counts
    }
}

/// A click puts a queen on a square, or takes her off it.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, setup: QueensSetup) {
    let theme = cx.theme;
    let given = setup.given;
    let mut board = Chessboard::of(&given, |queen| {
        if given.attackers(queen).next().is_some() {
            theme.conflict.strong
        } else if given.is_solution() {
            theme.solution.strong
        } else {
            theme.ink
        }
    });
    board.shading = Some(given);
    board.shades_filled_rows = true;
    let mut area = PictureArea::new(ui, ui.available_rect_before_wrap());
    let room = area.picture.room;
    board.draw(&mut area.picture, &cx.style(), room);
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
