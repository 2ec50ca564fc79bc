//! Playing tic-tac-toe: the computer's replies, the hints, and the board to click on.

use std::time::Duration;

use bevy::math::dvec2;
use bevy_egui::egui::Ui;

use super::board;
use crate::{
    app::{
        document::Edit,
        jobs::Computed,
        scene::{Mark, Stage},
        theme::{BODY, GAP, Theme},
        views::view::UpdateContext,
        widgets::{
            self, ViewContext, keyboard,
            list::{List, Row},
        },
    },
    language::{Language, captions::GameNaming, names, numbers::number, t},
    lesson::TicTacToeSetup,
    problems::tictactoe::{Position, Score},
    search::game::Decision,
    work::{Hints, Work},
};

/// Long enough to see whose move is whose.
const COMPUTER_PAUSE: Duration = Duration::from_millis(350);
/// In cells, from a cell's centre.
const KEY_OFFSET: f64 = 0.36;
const HINT_SIZE: f64 = 0.32;
const HINT_WORDS_DROP: f64 = 0.3;
const MOVES_HEIGHT: f32 = 230.0;

#[derive(Default)]
pub struct Play {
    reply: Computed<Decision<Position>>,
    /// When the computer's turn began.
    turn_began: Duration,
    hints: Computed<Hints>,
}

impl Play {
    /// Returns whether the computer is at work.
    pub fn update(&mut self, setup: TicTacToeSetup, cx: &mut UpdateContext) -> bool {
        if setup.is_computers_turn() {
            self.hints.cancel();
            self.reply(setup, cx);
            return true;
        }
        self.reply.cancel();
        if cx.tools.shows_hints {
            self.hints.request(Work::Hints(setup));
        } else {
            self.hints.cancel();
        }
        self.hints.is_running()
    }

    fn reply(&mut self, setup: TicTacToeSetup, cx: &mut UpdateContext) {
        let work = Work::Decide(setup);
        if self.reply.work() != Some(&work) {
            self.turn_began = cx.now;
        }
        self.reply.request(work);
        if cx.now >= self.turn_began + COMPUTER_PAUSE
            && let Some(decision) = self.reply.take()
            && let Some(reply) = decision.best
        {
            cx.outbox.edit(Edit::Reply(setup.position, reply));
        }
    }

    pub fn show(&self, ui: &mut Ui, cx: &mut ViewContext, setup: TicTacToeSetup) {
        let (rect, mut footer) = widgets::with_footer(ui);
        let l = cx.l;
        let theme = cx.theme;
        let (stage, clicked) = board::large(ui, cx, rect.shrink(GAP), setup.position);
        for cell in setup.position.free_cells() {
            let at = board::centre(cell) - KEY_OFFSET;
            let key = Mark::text(at, stage.points(BODY), (cell + 1).to_string(), theme.muted);
            stage.add(key.key(("key", cell)));
        }
        for &hint in self.hints.value().into_iter().flatten() {
            draw_hint(stage, l, theme, setup.position, hint);
        }

        let pressed = keyboard::digits(cx.presses).map(|digit| digit - 1);
        for cell in clicked.into_iter().chain(pressed) {
            cx.outbox.edit(Edit::Play(cell));
        }
        buttons(&mut footer, cx, setup);
    }
}

fn draw_hint(
    stage: &mut Stage,
    l: Language,
    theme: &Theme,
    position: Position,
    (cell, score): (usize, Score),
) {
    let mut colour = theme.muted;
    let mut riders = Vec::new();
    if let Score::Win(winner, moves) = score {
        colour = if winner == position.mover() {
            theme.solution
        } else {
            theme.conflict
        }
        .strong;
        // As in chess, only the winner's moves count.
        let words = t!(
            l,
            "hint-wins",
            mark = names::mark(winner),
            moves = (moves + 1).div_ceil(2)
        );
        riders.push(Mark::text(
            dvec2(0.0, HINT_WORDS_DROP),
            stage.points(BODY),
            words,
            colour,
        ));
    }
    let value = Mark::text(
        board::centre(cell),
        HINT_SIZE,
        number(score.number()),
        colour,
    );
    stage.add(value.bold().carrying(riders).key(("hint", cell)));
}

fn buttons(footer: &mut Ui, cx: &mut ViewContext, setup: TicTacToeSetup) {
    let l = cx.l;
    let game = &cx.document.lesson().game;
    if widgets::at_right(footer, |ui| ui.button(t!(l, "watch-it-think")).clicked()) {
        watch(cx, setup, game.before_computers_move(&setup));
    }
    if footer.button(t!(l, "new-game")).clicked() {
        cx.outbox.edit(Edit::NewGame);
    }
    if widgets::button(
        footer,
        t!(l, "take-back"),
        game.can_take_back(setup.seating),
    ) {
        cx.outbox.edit(Edit::TakeBack);
    }
    footer.checkbox(&mut cx.tools.shows_hints, t!(l, "hint"));
}

/// Leaves the game, to show the search from one of its positions.
fn watch(cx: &mut ViewContext, setup: TicTacToeSetup, position: Position) {
    cx.outbox.change_setup(TicTacToeSetup {
        play: false,
        position,
        ..setup
    });
}

pub fn move_list(ui: &mut Ui, cx: &mut ViewContext, setup: TicTacToeSetup) {
    let l = cx.l;
    let positions = &cx.document.lesson().game.positions;
    let moves = positions.len().saturating_sub(1);
    let row = |index: usize| {
        let before = positions[index];
        Row {
            id: index,
            number: Some(index + 1),
            name: setup.play(l, before.mover(), before, positions[index + 1]),
            figures: Vec::new(),
            is_lit: index + 1 == moves,
        }
    };
    let list = List {
        title: &t!(l, "game-moves"),
        tone: cx.theme.closed,
        headers: &[],
        len: moves,
        height: MOVES_HEIGHT,
        follows_end: false,
    };
    if let Some(index) = list.show(ui, cx, |rows| rows.map(row).collect()) {
        watch(cx, setup, positions[index]);
    }
    ui.indent("help", |ui| ui.weak(t!(l, "game-moves-help")));
}

pub fn caption(l: Language, setup: TicTacToeSetup) -> String {
    let position = setup.position;
    let mark = names::mark(position.mover());
    if let Some((winner, _)) = position.winner() {
        t!(l, "has-won", mark = names::mark(winner))
    } else if position.is_over() {
        t!(l, "drawn")
    } else if setup.is_computers_turn() {
        t!(l, "ai-thinking", mark = mark)
    } else {
        t!(l, "your-turn", mark = mark)
    }
}
