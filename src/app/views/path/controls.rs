//! The left panel of a path search.

use bevy_egui::egui::Ui;

use super::{
    lane::Lane,
    problem::{LaneSide, MethodOf, PathProblem},
};
use crate::{
    app::views::conventions,
    app::{
        theme::SMALL_GAP,
        widgets::{self, ViewContext},
    },
    language::{Localize, numbers::terms, t},
    lesson::{Conventions, Method, PathSetup, PathTask},
    search::{Algorithm, Weights, course::Course, guarantee::Quality},
};

/// Higher weights can be typed.
const END_OF_WEIGHT_RAIL: f64 = 4.0;

pub fn show<P: PathProblem>(
    ui: &mut Ui,
    cx: &mut ViewContext,
    setup: &mut PathSetup<P::Task>,
    first: &mut Lane<P>,
    rival: Option<&mut Lane<P>>,
) {
    first.problem.task_controls(ui, cx, &mut setup.task);
    if setup.rival.is_some() {
        ui.add_space(SMALL_GAP);
        let sides = [
            (false, t!(cx.l, "left-lane")),
            (true, t!(cx.l, "right-lane")),
        ];
        widgets::segments(ui, cx.theme, &mut cx.tools.edits_rival, &sides);
    }
    if cx.tools.edits_rival
        && let Some(lane) = rival
        && let Some(method) = &mut setup.rival
    {
        let method = (LaneSide::Rival, method);
        ui.push_id("rival", |ui| {
            method_controls(ui, cx, lane, &mut setup.task, method);
        });
    } else {
        let method = (LaneSide::First, &mut setup.method);
        ui.push_id("first", |ui| {
            method_controls(ui, cx, first, &mut setup.task, method);
        });
    }
    race_switch(ui, cx, setup);
    if setup.rival.is_some() {
        ui.checkbox(&mut cx.tools.shows_race_lists, t!(cx.l, "show-both-lists"));
    }
    first.problem.further_controls(ui, cx, &setup.task);
}

fn method_controls<P: PathProblem>(
    ui: &mut Ui,
    cx: &mut ViewContext,
    lane: &mut Lane<P>,
    task: &mut P::Task,
    (side, method): (LaneSide, &mut MethodOf<P>),
) {
    widgets::heading(ui, t!(cx.l, "algorithm"));
    let settings = &mut method.settings;
    let mut algorithm = settings.algorithm;
    widgets::choice(ui, cx.l, "algorithm", &mut algorithm, &P::algorithms(task));
    if algorithm != settings.algorithm {
        *settings =
            Conventions::of(settings, cx.course).carried_over(settings, cx.course, algorithm);
    }
    if method.settings.algorithm.uses_heuristic() {
        lane.problem
            .heuristic_controls(ui, cx, task, (side, method));
        quality(ui, cx, lane);
    }
    if method.settings.algorithm.takes_weights() {
        weights(ui, cx, &mut method.settings.weights);
    }
    conventions::of_path_search(ui, cx, &mut method.settings);
}

fn quality<P: PathProblem>(ui: &mut Ui, cx: &ViewContext, lane: &Lane<P>) {
    let Some(quality) = lane.problem.quality(&lane.search) else {
        return widgets::hint(ui, t!(cx.l, "checking"));
    };
    let text = quality.text(cx.l);
    match quality {
        Quality::Consistent => widgets::success(ui, cx.theme, &text),
        Quality::Admissible => widgets::caution(ui, cx.theme, &text),
        Quality::Overestimates => widgets::warning(ui, cx.theme, &text),
        // The failure says more.
        Quality::Unknown if lane.search.solver.failure().is_some() => {}
        Quality::Unknown => widgets::hint(ui, text),
    }
}

fn weights(ui: &mut Ui, cx: &ViewContext, weights: &mut Weights) {
    ui.add_space(SMALL_GAP / 2.0);
    ui.label(format!("f = {}", terms(*weights, "g", "h")));
    let mut g = weights.g();
    let mut h = weights.h();
    for (name, weight) in [("g", &mut g), ("h", &mut h)] {
        ui.add_space(-ui.spacing().item_spacing.y / 2.0);
        widgets::slider(
            ui,
            cx.theme,
            name,
            weight,
            0.0..=END_OF_WEIGHT_RAIL,
            Weights::MAX,
        );
    }
    if let Some(changed) = Weights::new(g, h) {
        *weights = changed;
    }
}

fn race_switch<T: PathTask>(ui: &mut Ui, cx: &mut ViewContext, setup: &mut PathSetup<T>) {
    let mut is_racing = setup.rival.is_some();
    if !ui
        .checkbox(&mut is_racing, t!(cx.l, "race-a-second"))
        .changed()
    {
        return;
    }
    cx.tools.edits_rival = is_racing;
    setup.rival = None;
    if is_racing {
        let is_bfs = setup.method.settings.algorithm == Algorithm::Bfs;
        let settings = Course::settings(
            cx.course,
            if is_bfs {
                Algorithm::AStar
            } else {
                Algorithm::Bfs
            },
        );
        setup.rival = Some(Method {
            settings,
            heuristic: setup.method.heuristic.clone(),
        });
    }
}
