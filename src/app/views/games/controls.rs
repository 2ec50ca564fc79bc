//! The left panel of a board game.

use bevy_egui::egui::Ui;

use super::studies::Studies;
use crate::{
    app::{
        document::Edit,
        theme::SMALL_GAP,
        views::conventions,
        widgets::{self, Appearance, Number, Rail, ViewContext},
    },
    language::{Language, names, t},
    picture::theme::Theme,
    problems::{board_game::Position, connect4::LineWeights, tictactoe},
    search::game::{Player, mcts::Sampling},
    setup::{Field, GameSetup},
};

const PLAYOUTS: Rail<u32> = Rail::new(1..=5000, GameSetup::MOST_PLAYOUTS);
const EXPLORATIONS: Rail<f64> = Rail::new(0.0..=3.0, GameSetup::HIGHEST_EXPLORATION);

pub fn show(ui: &mut Ui, cx: &mut ViewContext, before: GameSetup, studies: &mut Studies) {
    let l = cx.l;
    let mut setup = before;
    let modes = [(true, t!(l, "mode-play")), (false, t!(l, "watch-it-think"))];
    widgets::segments(ui, cx.theme, &mut setup.play, &modes);
    if before.play && !setup.play {
        setup.position = cx.document.lesson().game.before_computers_move(&before);
    }
    if setup.play {
        widgets::variant_list(ui, l, "seating", &mut setup.seating);
    } else {
        position(ui, cx, setup.position);
    }
    if let Position::TicTacToe(position) = &mut setup.position {
        first_player(ui, cx, position);
    }
    if let Some(sampling) = &mut setup.mcts {
        sampling_controls(ui, cx.appearance(), sampling);
    } else {
        strength(ui, cx.appearance(), &mut setup);
    }
    if !setup.play && setup.mcts.is_none() {
        depth_slider(ui, cx.theme, "", &mut setup);
        aids(ui, l, &mut setup);
        studies.show_savings(ui, l);
    }
    widgets::Fold::new("more", t!(l, "more-settings"))
        .show(ui, |ui| more_settings(ui, cx, &mut setup));

    let uses_mcts = setup.mcts.is_some();
    let is_connect4 = matches!(setup.position, Position::Connect4(_));
    if is_connect4 && !uses_mcts {
        widgets::Fold::new("weights", t!(l, "line-weights")).show(ui, |ui| {
            weights(ui, l, &mut setup.game.weights);
        });
    }
    if is_connect4 || uses_mcts {
        widgets::Fold::new("series", t!(l, "series-title")).show(ui, |ui| {
            if uses_mcts {
                depth_slider(ui, cx.theme, &t!(l, "depth"), &mut setup);
            }
            studies.show_series(ui, cx.appearance(), before);
        });
    }
    if is_connect4 {
        widgets::steady(ui, "exact score", |ui| {
            ui.checkbox(&mut setup.solves, t!(l, "exact-score"));
        });
        studies.show_score(ui, cx.appearance(), before.position);
    }
    if !uses_mcts {
        conventions::of_game(ui, cx, &mut setup.cut);
    }
    if setup != before {
        cx.outbox.change_setup(setup);
    }
}

/// Shows what the course does not use, and in a game all that a player can do without.
fn more_settings(ui: &mut Ui, cx: &mut ViewContext, setup: &mut GameSetup) {
    let l = cx.l;
    let mut uses_mcts = setup.mcts.is_some();
    let methods = [(false, t!(l, "minimax")), (true, t!(l, "mcts"))];
    widgets::segments(ui, cx.theme, &mut uses_mcts, &methods);
    setup.mcts = uses_mcts.then(|| setup.mcts.unwrap_or(GameSetup::USUAL_SAMPLING));
    if !uses_mcts {
        if setup.play {
            depth_slider(ui, cx.theme, &t!(l, "depth"), setup);
            aids(ui, l, setup);
        }
        ui.checkbox(&mut setup.aids.table, t!(l, "transposition-table"));
        ui.checkbox(&mut setup.aids.deepening, t!(l, "iterative-deepening"));
    }
    if setup.play {
        position(ui, cx, setup.position);
    }
}

fn position(ui: &mut Ui, cx: &mut ViewContext, position: Position) {
    let l = cx.l;
    widgets::heading(ui, t!(l, "position"));
    widgets::field(ui, cx, Field::Position, 1);
    match position {
        Position::TicTacToe(_) => {
            let is_unfinished = widgets::is_typed_in(ui, cx, Field::Position)
                && tictactoe::Position::cells_so_far(&cx.document.text(Field::Position)).is_some();
            if is_unfinished || !widgets::field_error(ui, cx, Field::Position) {
                widgets::hint(ui, t!(l, "position-help"));
            }
        }
        Position::Connect4(_) => {
            if !widgets::field_error(ui, cx, Field::Position) {
                widgets::hint(ui, t!(l, "moves-help"));
            }
        }
    }
}

/// A game under way, or a position that only one side can have begun, gives way to a new game.
fn first_player(ui: &mut Ui, cx: &mut ViewContext, position: &mut tictactoe::Position) {
    let mut first = position.first();
    let sides = [Player::Max, Player::Min].map(|side| (side, names::mark(side).to_owned()));
    ui.horizontal(|ui| {
        ui.weak(t!(cx.l, "who-begins"));
        widgets::segments(ui, cx.theme, &mut first, &sides);
    });
    if first == position.first() {
        return;
    }
    let has_game = !cx.document.lesson().game.positions.is_empty();
    match tictactoe::Position::read(&position.to_string(), Some(first)) {
        Ok(same_board) if !has_game => *position = same_board,
        _ => cx.outbox.edit(Edit::NewGameBy(first)),
    }
}

fn depth_slider(ui: &mut Ui, theme: &Theme, name: &str, setup: &mut GameSetup) {
    let deepest = setup.position.longest_game().min(GameSetup::DEEPEST_PLAYED);
    let rail = Rail::new(1..=deepest, deepest.max(setup.depth));
    widgets::slider(ui, theme, name, &mut setup.depth, rail);
}

fn strength(ui: &mut Ui, look: Appearance, setup: &mut GameSetup) {
    let l = look.l;
    widgets::heading(ui, t!(l, "look-ahead"));

    // At 1 it takes a win but never sees a threat. At 2 it blocks a threat, but not a fork.
    let depths = match setup.position {
        Position::TicTacToe(_) => vec![
            (1, t!(l, "beginner")),
            (2, t!(l, "course-depth")),
            (setup.position.longest_game(), t!(l, "perfect")),
        ],
        Position::Connect4(_) => vec![
            (2, t!(l, "beginner")),
            (4, t!(l, "strength-fair")),
            (7, t!(l, "strength-hard")),
            (GameSetup::DEEPEST_PLAYED, t!(l, "strength-expert")),
        ],
    };
    widgets::segments(ui, look.theme, &mut setup.depth, &depths);
}

fn aids(ui: &mut Ui, l: Language, setup: &mut GameSetup) {
    ui.add_space(SMALL_GAP);
    ui.checkbox(&mut setup.prune, t!(l, "pruning"));
    if matches!(setup.position, Position::TicTacToe(_)) {
        ui.checkbox(&mut setup.game.merge_symmetric, t!(l, "merge-symmetric"));
    }
    ui.checkbox(&mut setup.game.best_first, t!(l, "best-first"));
}

fn weights(ui: &mut Ui, l: Language, weights: &mut LineWeights) {
    widgets::hint(ui, t!(l, "line-weights-help"));
    ui.horizontal(|ui| {
        for weight in &mut weights.0 {
            ui.add(Number::new(weight).range(0..=LineWeights::HIGHEST));
        }
    });
    if *weights != LineWeights::default() && widgets::wide_button(ui, t!(l, "usual-weights")) {
        *weights = LineWeights::default();
    }
}

fn sampling_controls(ui: &mut Ui, look: Appearance, sampling: &mut Sampling) {
    let l = look.l;
    widgets::heading(ui, t!(l, "mcts-playouts"));
    widgets::slider(ui, look.theme, "", &mut sampling.playouts, PLAYOUTS);
    widgets::heading(ui, t!(l, "mcts-exploration"));
    widgets::slider(ui, look.theme, "", &mut sampling.exploration, EXPLORATIONS);
    widgets::named_number(ui, t!(l, "seed"), Number::new(&mut sampling.seed));
}
