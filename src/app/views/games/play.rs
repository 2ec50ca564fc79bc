//! Playing a board game: the computer's replies, the hints, and the board to click on.

use std::time::Duration;

use bevy_egui::egui::Ui;

use super::why::Why;
use crate::{
    app::{
        computed::Computed,
        document::Edit,
        playback::StepCommand,
        schedule::Activity,
        views::view::UpdateContext,
        watch::Watch,
        widgets::{self, PictureArea, ViewContext, keyboard},
    },
    language::t,
    lesson::GameRecord,
    picture::Target,
    problems::board_game::Position,
    replay::{END, Match},
    setup::GameSetup,
    work::{Hints, Work},
};

/// Long enough to see whose move is whose.
const COMPUTER_PAUSE: Duration = Duration::from_millis(350);

/// With this, the four buttons fit into one row on the smallest phone.
const TIGHT_GAP: f32 = 4.0;

#[derive(Default)]
pub struct Play {
    reply: Computed<Option<Position>>,
    /// When the computer's turn began.
    turn_began: Duration,
    hints: Computed<Hints>,
    why: Why,
}

impl Play {
    /// Returns whether the computer is at work.
    pub fn update(&mut self, setup: GameSetup, cx: &mut UpdateContext) -> bool {
        let is_explaining = self.why.update(setup, &cx.lesson.game);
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
        self.hints.is_running() || is_explaining
    }

    fn reply(&mut self, setup: GameSetup, cx: &mut UpdateContext) {
        let work = Work::Reply(setup);
        if self.reply.work() != Some(&work) {
            self.turn_began = cx.now;
        }
        self.reply.request(work);
        if cx.now >= self.turn_began + COMPUTER_PAUSE
            && let Some(Some(reply)) = self.reply.take()
        {
            cx.outbox.edit(Edit::Reply(setup.position, reply));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch, setup: GameSetup) {
        let (rect, mut footer) = widgets::with_footer(ui);
        let mut area = PictureArea::new(ui, rect);
        watch.draw(&mut area, cx);
        if let Some(why) = self.why.answer() {
            let position = why.position;
            self.why_buttons(&mut footer, cx, setup, position);
        } else {
            area.point_at(|_| !setup.is_computers_turn() && !setup.position.is_over());
            if let Some(Target::Cell(cell)) = area.clicked() {
                cx.outbox.edit(Edit::Play(cell));
            }
            self.game_buttons(&mut footer, cx, setup);
        }
        area.show(cx);
        for digit in keyboard::digits(cx.presses) {
            cx.outbox.edit(Edit::Play(digit - 1));
        }
    }

    fn game_buttons(&mut self, footer: &mut Ui, cx: &mut ViewContext, setup: GameSetup) {
        let l = cx.l;
        let game = &cx.document.lesson().game;
        let latest = game.last_computer_move(setup.seating);
        if cx.is_compact {
            footer.spacing_mut().button_padding.x = TIGHT_GAP;
            footer.spacing_mut().item_spacing.x = TIGHT_GAP;
        }
        let asks = widgets::at_right(footer, |ui| {
            widgets::button(ui, t!(l, "why-that-move"), latest.is_some())
        });
        if asks && let Some(turn) = latest {
            self.ask_why(cx, setup, turn);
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

    /// Monte Carlo's only reason is its tallies, which the end of its search shows.
    fn ask_why(&mut self, cx: &mut ViewContext, setup: GameSetup, turn: usize) {
        if setup.mcts.is_some() {
            watch_search(cx, setup, cx.document.lesson().game.positions[turn]);
            cx.outbox.send(StepCommand::Seek(END));
        } else {
            self.why.ask(turn, setup);
            cx.outbox.send(Activity::Busy);
        }
    }

    /// `position` is the one that the move was made from.
    fn why_buttons(
        &mut self,
        footer: &mut Ui,
        cx: &mut ViewContext,
        setup: GameSetup,
        position: Position,
    ) {
        if widgets::at_right(footer, |ui| ui.button(t!(cx.l, "back-to-game")).clicked()) {
            self.why.close();
            footer.ctx().request_repaint();
        }
        if footer.button(t!(cx.l, "watch-this-search")).clicked() {
            watch_search(cx, setup, position);
        }
    }

    pub fn is_explaining(&self) -> bool {
        self.why.answer().is_some()
    }

    pub fn so_far(&self, setup: GameSetup, game: &GameRecord) -> Match {
        Match {
            setup,
            game: game.clone(),
            hints: self.hints.value().cloned().unwrap_or_default(),
            why: self.why.known().cloned(),
            is_explaining: self.is_explaining(),
        }
    }

    /// The computer's move is explained, and from a person's the search is watched.
    pub fn choose_move(&mut self, cx: &mut ViewContext, setup: GameSetup, turn: usize) {
        let game = &cx.document.lesson().game;
        if game.is_computers_move(turn, setup.seating) {
            self.ask_why(cx, setup, turn);
        } else {
            watch_search(cx, setup, game.positions[turn]);
        }
    }
}

/// Leaves the game, to show the search from one of its positions.
fn watch_search(cx: &mut ViewContext, setup: GameSetup, position: Position) {
    cx.outbox.change_setup(GameSetup {
        play: false,
        position,
        ..setup
    });
}
