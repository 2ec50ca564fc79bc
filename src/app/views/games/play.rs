//! Playing a board game: the computer's replies, the hints, and the board to click on.

use std::time::Duration;

use bevy_egui::egui::Ui;

use super::why::Why;
use crate::{
    app::{
        document::Edit,
        jobs::Computed,
        playback::{END, StepCommand},
        theme::SMALL_GAP,
        views::view::UpdateContext,
        widgets::{
            self, PictureArea, ViewContext, keyboard,
            list::{List, Row},
        },
    },
    language::{Language, captions::GameNaming, names, t},
    lesson::GameSetup,
    picture::{
        Target,
        games::{draw_play, draw_why},
    },
    problems::board_game::Position,
    work::{Hints, Work},
};

/// Long enough to see whose move is whose.
const COMPUTER_PAUSE: Duration = Duration::from_millis(350);
/// In the list of moves, with its share of the heading.
const MOVE_HEIGHT: f32 = 25.5;
const HELP_HEIGHT: f32 = 60.0;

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

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext, setup: GameSetup) {
        let (rect, mut footer) = widgets::with_footer(ui);
        let mut area = PictureArea::new(ui, rect);
        if let Some(why) = self.why.answer() {
            draw_why(&mut area.picture, &cx.style(), why);
            let position = why.position;
            self.why_buttons(&mut footer, cx, setup, position);
        } else {
            let hints = self.hints.value().map_or(&[][..], Vec::as_slice);
            let before = cx.document.lesson().game.positions.iter().nth_back(1);
            let newest = before.and_then(|&before| setup.position.move_from(before));
            draw_play(
                &mut area.picture,
                &cx.style(),
                setup.position,
                newest,
                hints,
            );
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
        if cx.is_upright {
            footer.spacing_mut().button_padding.x = SMALL_GAP;
            footer.spacing_mut().item_spacing.x = SMALL_GAP;
        }
        let asks = widgets::at_right(footer, |ui| {
            widgets::button(ui, t!(l, "why-that-move"), latest.is_some())
        });
        if asks && let Some(turn) = latest {
            self.ask_why(footer, cx, setup, turn);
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
    fn ask_why(&mut self, ui: &Ui, cx: &mut ViewContext, setup: GameSetup, turn: usize) {
        if setup.mcts.is_some() {
            watch(cx, setup, cx.document.lesson().game.positions[turn]);
            cx.outbox.send(StepCommand::Seek(END));
        } else {
            self.why.ask(turn, setup);
            ui.ctx().request_repaint();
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
            watch(cx, setup, position);
        }
    }

    pub fn is_explaining(&self) -> bool {
        self.why.answer().is_some()
    }

    pub fn move_list(&mut self, ui: &mut Ui, cx: &mut ViewContext, setup: GameSetup) {
        let l = cx.l;
        let game = &cx.document.lesson().game;
        let positions = &game.positions;
        let moves = positions.len().saturating_sub(1);
        let row = |index: usize| {
            let before = positions[index];
            Row {
                id: index,
                number: Some(index + 1),
                name: setup.play(l, Some(before.mover()), before, positions[index + 1]),
                figures: Vec::new(),
                is_lit: index + 1 == moves,
            }
        };
        let list = List {
            title: &t!(l, "game-moves"),
            tone: cx.theme.closed,
            headers: &[],
            len: moves,
            height: (ui.available_height() - HELP_HEIGHT)
                .min(MOVE_HEIGHT * setup.position.longest_game() as f32),
            follows_end: true,
        };
        match list.show(ui, cx, |rows| rows.map(row).collect()).clicked {
            Some(turn) if game.is_computers_move(turn, setup.seating) => {
                self.ask_why(ui, cx, setup, turn);
            }
            Some(turn) => watch(cx, setup, positions[turn]),
            None => {}
        }
        ui.indent("help", |ui| widgets::hint(ui, t!(l, "game-moves-help")));
    }

    pub fn caption(&self, l: Language, setup: GameSetup) -> String {
        let position = setup.position;
        let mark = names::mark(position.mover());
        if let Some(reason) = self.why.caption(l) {
            reason
        } else if let Some(winner) = position.winner() {
            let mut sentences = vec![t!(
                l,
                "has-won",
                mark = names::mark(winner),
                line = names::whole_line(l, position)
            )];
            sentences.extend(self.why.where_lost(l));
            l.paragraph(&sentences)
        } else if position.is_over() {
            t!(l, "drawn")
        } else if setup.is_computers_turn() {
            t!(l, "ai-thinking", mark = mark)
        } else {
            match position {
                Position::TicTacToe(_) => t!(l, "your-turn", mark = mark),
                Position::Connect4(_) => t!(l, "your-column", mark = mark),
            }
        }
    }
}

/// Leaves the game, to show the search from one of its positions.
fn watch(cx: &mut ViewContext, setup: GameSetup, position: Position) {
    cx.outbox.change_setup(GameSetup {
        play: false,
        position,
        ..setup
    });
}
