//! The left panel of a path search, and undo.

use std::collections::VecDeque;

use bevy_egui::egui::{CollapsingHeader, RichText, Ui};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::{PathView, Picture};
use crate::{
    app::{panels::widgets, views::Cx},
    language::{Localize, numbers::terms, t},
    lesson::{Method, PathTask},
    search::{Algorithm, Revisit, Settings, Ties, Weights, guarantee::Quality},
};

pub struct History<T> {
    past: VecDeque<T>,
    present: T,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    /// Fifty of the largest maze fill 400 MB.
    const LONGEST: usize = 50;

    pub fn new(present: T) -> Self {
        Self {
            past: VecDeque::new(),
            present,
            future: Vec::new(),
        }
    }

    pub fn note(&mut self, value: &T) {
        if *value != self.present {
            self.past
                .push_back(std::mem::replace(&mut self.present, value.clone()));
            self.past
                .drain(..self.past.len().saturating_sub(Self::LONGEST));
            self.future.clear();
        }
    }

    pub fn undo(&mut self, value: &mut T) {
        self.note(value);
        if let Some(earlier) = self.past.pop_back() {
            self.future
                .push(std::mem::replace(&mut self.present, earlier));
            value.clone_from(&self.present);
        }
    }

    pub fn redo(&mut self, value: &mut T) {
        self.note(value);
        if let Some(later) = self.future.pop() {
            self.past
                .push_back(std::mem::replace(&mut self.present, later));
            value.clone_from(&self.present);
        }
    }
}

/// An edit can leave a method unsuited, as a wall of mud does jump point search. It then falls back to the defaults.
pub fn reconcile<T: PathTask>(task: &T, method: &mut Method<T::Heuristic>) {
    let other_algorithm = Method {
        settings: Settings {
            algorithm: Algorithm::AStar,
            ..method.settings
        },
        ..method.clone()
    };
    let other_heuristic = Method {
        heuristic: T::Heuristic::default(),
        ..method.clone()
    };
    if let Some(suited) = [method.clone(), other_algorithm, other_heuristic]
        .into_iter()
        .find(|method| task.check(method).is_ok())
    {
        *method = suited;
    }
}

impl<P: Picture> PathView<P> {
    pub(super) fn show_controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        let theme = cx.theme;
        let setup = &mut self.setup;
        self.lanes[0].picture.task_controls(ui, cx, &mut setup.task);

        if setup.rival.is_some() {
            ui.add_space(4.0);
            widgets::segments(
                ui,
                theme,
                &mut self.edited_lane,
                &[(0, t!(l, "left-lane")), (1, t!(l, "right-lane"))],
            );
        }
        let (index, method) = match &mut setup.rival {
            Some(rival) if self.edited_lane == 1 && self.lanes.len() > 1 => (1, rival),
            _ => (0, &mut setup.method),
        };
        let lane = &mut self.lanes[index];
        ui.push_id(index, |ui| {
            widgets::heading(ui, t!(l, "algorithm"));
            widgets::dropdown(ui, "algorithm", method.settings.algorithm.text(l), |ui| {
                for algorithm in P::algorithms(&setup.task) {
                    ui.selectable_value(
                        &mut method.settings.algorithm,
                        algorithm,
                        algorithm.text(l),
                    );
                }
            });
            if method.settings.algorithm.uses_heuristic() {
                lane.picture
                    .heuristic_controls(ui, cx, &mut setup.task, method);
                match lane.picture.quality(&lane.search) {
                    Some(Quality::Unknown) if lane.search.solver.failure().is_some() => {}
                    Some(quality @ Quality::Unknown) => widgets::hint(ui, quality.text(l)),
                    Some(quality) => widgets::verdict(
                        ui,
                        theme,
                        quality != Quality::Overestimates,
                        &quality.text(l),
                    ),
                    None => widgets::hint(ui, t!(l, "checking")),
                }
            }
            settings(ui, cx, &mut method.settings);
        });

        let mut is_racing = setup.rival.is_some();
        if ui
            .checkbox(&mut is_racing, t!(l, "race-a-second"))
            .changed()
        {
            let algorithm = if setup.method.settings.algorithm == Algorithm::Bfs {
                Algorithm::AStar
            } else {
                Algorithm::Bfs
            };
            setup.rival = is_racing.then(|| Method {
                settings: Settings::of(algorithm),
                ..setup.method.clone()
            });
            self.edited_lane = 1;
        }
        self.lanes[0]
            .picture
            .further_controls(ui, cx, &mut setup.task);
        if self.history.past.is_empty() && self.history.future.is_empty() {
            return;
        }
        let undo = (
            format!("{} {}", icon::ARROW_U_UP_LEFT, t!(l, "undo")),
            !self.history.past.is_empty(),
        );
        match widgets::button_row(
            ui,
            [
                undo,
                (
                    format!("{} {}", icon::ARROW_U_UP_RIGHT, t!(l, "redo")),
                    !self.history.future.is_empty(),
                ),
            ],
        ) {
            Some(0) => self.history.undo(&mut setup.task),
            Some(_) => self.history.redo(&mut setup.task),
            None => {}
        }
    }
}

fn settings(ui: &mut Ui, cx: &Cx, settings: &mut Settings) {
    const RAIL_END: f64 = 4.0;
    let l = cx.l;
    if settings.algorithm.takes_weights() {
        ui.add_space(2.0);
        ui.label(format!("f = {}", terms(settings.weights, "g", "h")));
        let [mut g, mut h] = settings.weights.into();
        ui.add_space(-3.0);
        widgets::slider(ui, cx.theme, "g", &mut g, 0.0..=RAIL_END, Weights::MAX);
        ui.add_space(-3.0);
        widgets::slider(ui, cx.theme, "h", &mut h, 0.0..=RAIL_END, Weights::MAX);
        settings.weights = Weights::new(g, h).unwrap_or(settings.weights);
    }
    if settings.algorithm.is_best_first() {
        CollapsingHeader::new(RichText::new(t!(l, "ties-and-revisits")).weak())
            .id_salt("ties")
            .show_unindented(ui, |ui| {
                widgets::hint(ui, t!(l, "on-equal-f"));
                widgets::choice(ui, l, "ties", &mut settings.ties, Ties::VARIANTS);
                widgets::hint(ui, t!(l, "on-cheaper-path"));
                widgets::choice(ui, l, "revisit", &mut settings.revisit, Revisit::VARIANTS);
            });
    }
}
