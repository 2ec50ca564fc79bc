//! The controls of the local searches, and their trials.

use std::ops::RangeInclusive;

use bevy_egui::egui::Ui;

use crate::{
    app::{
        computed::Computed,
        theme::BODY,
        widgets::{self, Appearance, Number, ViewContext, named_number},
    },
    language::{results, t},
    problems::queens::Schedule,
    setup::{LocalSearch, QueensMethod, QueensSetup, Trials},
    work::Work,
};

const USUAL_TRIALS: u32 = 2000;
const REPEATS: RangeInclusive<u32> = 0..=LocalSearch::MOST_REPEATS;
const TEMPERATURES: RangeInclusive<f64> = Schedule::COLD..=LocalSearch::HOTTEST;
const COOLINGS: RangeInclusive<f64> = 0.5..=0.99999;
const COOLING_A_POINT: f64 = 1e-4;
const TEMPERATURE_A_POINT: f64 = 0.02;

#[derive(Default)]
pub struct LocalControls {
    trials: Computed<Trials>,
}

impl LocalControls {
    /// Returns whether trials are under way.
    pub fn update(&mut self, setup: QueensSetup) -> bool {
        match setup.local.trials {
            Some(trials) if setup.method.is_local() => {
                self.trials.request(Work::Trials(setup, trials));
            }
            Some(_) | None => self.trials.cancel(),
        }
        self.trials.is_running()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &ViewContext, setup: &mut QueensSetup) {
        let l = cx.l;
        let local = &mut setup.local;
        named_number(ui, t!(l, "seed"), Number::new(&mut setup.seed));
        if setup.method == QueensMethod::HillClimbing {
            let sideways = Number::new(&mut local.sideways).range(REPEATS);
            named_number(ui, t!(l, "sideways"), sideways);
        }
        if setup.method == QueensMethod::Annealing {
            let temperature = Number::new(&mut local.schedule.temperature).range(TEMPERATURES);
            named_number(
                ui,
                t!(l, "temperature"),
                temperature.speed(TEMPERATURE_A_POINT),
            );
            let cooling = Number::new(&mut local.schedule.cooling).range(COOLINGS);
            named_number(ui, t!(l, "cooling"), cooling.speed(COOLING_A_POINT));
        }
        if setup.method.can_get_stuck() {
            let restarts = Number::new(&mut local.restarts).range(REPEATS);
            named_number(ui, t!(l, "restarts"), restarts);
        }
        self.show_trials(ui, cx.appearance(), &mut local.trials);
    }

    fn show_trials(&mut self, ui: &mut Ui, look: Appearance, trials: &mut Option<u32>) {
        let mut is_on = trials.is_some();
        let mut count = trials.unwrap_or(USUAL_TRIALS);
        ui.horizontal(|ui| {
            ui.checkbox(&mut is_on, t!(look.l, "repeat-trials"));
            if is_on {
                ui.add(Number::new(&mut count).range(1..=LocalSearch::MOST_REPEATS));
            }
        });
        *trials = is_on.then_some(count);
        if let Some(result) = self.trials.value() {
            let moves = [result.steps_solved, result.steps_stuck];
            let text = results::trials(look.l, count, result.success, moves);
            widgets::paragraph(ui, &text, BODY, look.theme.ink);
        }
        widgets::progress(ui, look, &mut self.trials);
        if self.trials.failure().is_some() && widgets::wide_button(ui, t!(look.l, "measure-again"))
        {
            self.trials.cancel();
            ui.ctx().request_repaint();
        }
    }
}
