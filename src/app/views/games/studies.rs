//! What is worked out beside a game: the nodes that each aid saves, a series, and the exact score.

use bevy_egui::egui::{Label, RichText, Ui};

use crate::{
    app::{
        computed::Computed,
        theme::{BODY, SMALL, bold},
        widgets::{self, Appearance},
    },
    language::{Language, Localize, results::exact_score, t},
    problems::board_game::Position,
    setup::{GameSetup, Seating, Series},
    work::{Savings, Work},
};

const GAMES: u32 = 20;
const ROW_HEIGHT: f32 = 18.0;

#[derive(Default)]
pub struct Studies {
    savings: Computed<Savings>,
    series: Computed<Series>,
    score: Computed<i8>,
}

/// A series is from the empty board, whatever is being played meanwhile.
fn series_of(setup: GameSetup) -> Work {
    let setup = GameSetup {
        position: setup.position.restarted(setup.position.first()),
        play: false,
        solves: false,
        seating: Seating::TwoAis,
        ..setup
    };
    Work::Series(setup, GAMES)
}

impl Studies {
    /// Returns whether any is under way.
    pub fn update(&mut self, setup: GameSetup) -> bool {
        if setup.play || setup.mcts.is_some() {
            self.savings.cancel();
        } else {
            self.savings.request(Work::Savings(setup));
        }
        match setup.position {
            Position::Connect4(position) if setup.solves => {
                self.score.request(Work::Solve(position));
            }
            Position::Connect4(_) | Position::TicTacToe(_) => self.score.cancel(),
        }
        if self.series.work() == Some(&series_of(setup)) {
            self.series.poll();
        } else {
            self.series.cancel();
        }
        self.savings.is_running() || self.score.is_running() || self.series.is_running()
    }

    pub fn show_savings(&self, ui: &mut Ui, l: Language) {
        let Some(savings) = self.savings.value() else {
            return;
        };
        widgets::heading(ui, t!(l, "nodes-visited"));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, &(saving, visited)) in savings.iter().enumerate() {
                let strip = widgets::strip(ui, ROW_HEIGHT);
                let row = &mut widgets::row(ui, &place.to_string(), strip);
                let figure = RichText::new(GameSetup::spell_count(visited)).font(bold(SMALL));
                widgets::at_right(row, |ui| ui.label(figure));
                let plus = if place == 0 { "" } else { "+ " };
                let name = RichText::new(format!("{plus}{}", saving.text(l))).size(SMALL);
                row.add(Label::new(name.weak()).truncate());
            }
        });
    }

    pub fn show_series(&mut self, ui: &mut Ui, look: Appearance, setup: GameSetup) {
        let l = look.l;
        widgets::hint(ui, t!(l, "series-help", depth = setup.depth));
        if let Some(&Series {
            wins,
            losses,
            draws,
        }) = self.series.value()
        {
            let result = t!(
                l,
                "series-result",
                wins = wins,
                losses = losses,
                draws = draws
            );
            ui.label(RichText::new(result).font(bold(BODY)));
            return;
        }
        widgets::progress(ui, look, &mut self.series);
        if !self.series.is_running()
            && widgets::wide_button(ui, t!(l, "series-play", games = GAMES))
        {
            self.series.cancel();
            self.series.request(series_of(setup));
            ui.ctx().request_repaint();
        }
    }

    pub fn show_score(&self, ui: &mut Ui, look: Appearance, position: Position) {
        let l = look.l;
        if let Some(&score) = self.score.value() {
            widgets::paragraph(
                ui,
                &exact_score(l, position.mover(), score),
                BODY,
                look.theme.ink,
            );
        } else if let Some(failure) = self.score.failure() {
            widgets::caution(ui, look.theme, failure.get(l));
        } else if self.score.is_running() {
            widgets::hint(ui, t!(l, "exact-working"));
        }
    }
}
