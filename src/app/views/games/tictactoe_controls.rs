//! The left panel of tic-tac-toe.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    app::views::conventions,
    app::{
        document::Edit,
        theme::SMALL_GAP,
        widgets::{self, ViewContext},
    },
    language::{names, t},
    lesson::{Field, Seating, TicTacToeSetup},
    problems::tictactoe::Position,
    search::game::Player,
};

/// It takes a win, but never sees a threat.
const BEGINNER_DEPTH: usize = 1;
/// It blocks a threat, but not a fork.
const COURSE_DEPTH: usize = 2;
const TO_THE_END: usize = TicTacToeSetup::TO_THE_END;

/// A game under way, or a position that only one side can have begun, gives way to a new game.
fn first_player(ui: &mut Ui, cx: &mut ViewContext, setup: &mut TicTacToeSetup) {
    let mut first = setup.position.first();
    let sides = [Player::Max, Player::Min].map(|side| (side, names::mark(side).to_owned()));
    ui.horizontal(|ui| {
        ui.weak(t!(cx.l, "who-begins"));
        widgets::segments(ui, cx.theme, &mut first, &sides);
    });
    if first == setup.position.first() {
        return;
    }
    let has_game = !cx.document.lesson().game.positions.is_empty();
    match Position::read(&setup.position.to_string(), Some(first)) {
        Ok(position) if !has_game => setup.position = position,
        _ => cx.outbox.edit(Edit::NewGameBy(first)),
    }
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, before: TicTacToeSetup) {
    let l = cx.l;
    let mut setup = before;
    let modes = [(true, t!(l, "mode-play")), (false, t!(l, "watch-it-think"))];
    widgets::segments(ui, cx.theme, &mut setup.play, &modes);
    if before.play && !setup.play {
        setup.position = cx.document.lesson().game.before_computers_move(&before);
    }
    if setup.play {
        widgets::choice(ui, l, "seating", &mut setup.seating, Seating::VARIANTS);
    }

    widgets::heading(ui, t!(l, "position"));
    widgets::field(ui, cx, Field::Position, 1);
    let is_unfinished = widgets::is_typed_in(ui, cx, Field::Position)
        && Position::cells_so_far(&cx.document.text(Field::Position)).is_some();
    if is_unfinished || !widgets::field_error(ui, cx, Field::Position) {
        widgets::hint(ui, t!(l, "position-help"));
    }
    first_player(ui, cx, &mut setup);

    widgets::heading(ui, t!(l, "look-ahead"));
    widgets::slider(
        ui,
        cx.theme,
        "",
        &mut setup.depth,
        1..=TO_THE_END,
        TO_THE_END,
    );
    let depths = [
        (BEGINNER_DEPTH, t!(l, "beginner")),
        (COURSE_DEPTH, t!(l, "course-depth")),
        (TO_THE_END, t!(l, "perfect")),
    ];
    widgets::segments(ui, cx.theme, &mut setup.depth, &depths);

    ui.add_space(SMALL_GAP);
    ui.checkbox(&mut setup.prune, t!(l, "pruning"));
    ui.checkbox(&mut setup.game.merge_symmetric, t!(l, "merge-symmetric"));
    ui.checkbox(&mut setup.game.best_first, t!(l, "best-first"));
    conventions::of_game(ui, cx, &mut setup.cut);
    if setup != before {
        cx.outbox.change_setup(setup);
    }
}
