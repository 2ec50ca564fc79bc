//! The left panel of a path search.

use bevy_egui::egui::Ui;

use super::problem::{LaneSide, PathControls};
use crate::{
    app::{
        theme::SMALL_GAP,
        views::conventions,
        widgets::{self, Appearance, Rail, ViewContext},
    },
    language::{Localize, numbers::terms, t},
    picture::theme::Theme,
    search::{Algorithm, Settings, Weights, course::Course, guarantee::Quality},
    setup::{Conventions, Method, PathSetup, PathTask},
};

const WEIGHTS: Rail<f64> = Rail::new(0.0..=4.0, Weights::MAX);

const DEPTHS: Rail<u32> = Rail::new(0..=20, u32::MAX);
const WIDTHS: Rail<u32> = Rail::new(1..=10, u32::MAX);
const FIRST_DEPTH_LIMIT: u32 = 5;

/// What is known of a search's heuristic.
#[derive(Clone, Copy, Default)]
pub struct Verdict {
    /// `None` while it is being checked.
    pub quality: Option<Quality>,
    pub has_failed: bool,
}

pub fn show<P: PathControls>(
    ui: &mut Ui,
    cx: &mut ViewContext,
    setup: &mut PathSetup<P::Task>,
    problem: &mut P,
    verdicts: [Verdict; 2],
) {
    problem.task_controls(ui, cx, &mut setup.task);
    if setup.rival.is_some() {
        ui.add_space(SMALL_GAP);
        let sides = [
            (false, t!(cx.l, "left-lane")),
            (true, t!(cx.l, "right-lane")),
        ];
        widgets::segments(ui, cx.theme, &mut cx.tools.edits_rival, &sides);
    }
    let (side, method) = match &mut setup.rival {
        Some(rival) if cx.tools.edits_rival => (LaneSide::Rival, rival),
        Some(_) | None => (LaneSide::First, &mut setup.method),
    };
    ui.push_id(side as usize, |ui| {
        algorithm::<P>(ui, cx, &setup.task, &mut method.settings);
        if method.settings.algorithm.uses_heuristic() {
            problem.heuristic_controls(ui, cx, &mut setup.task, (side, method));
            quality(ui, cx.appearance(), verdicts[side as usize]);
        }
        if method.settings.algorithm.takes_weights() {
            weights(ui, cx.theme, &mut method.settings.weights);
        }
        conventions::of_path_search(ui, cx, &mut method.settings);
    });
    race_switch(ui, cx, setup);
    if setup.rival.is_some() {
        ui.checkbox(&mut cx.tools.shows_race_lists, t!(cx.l, "show-both-lists"));
    }
    problem.further_controls(ui, cx, &setup.task);
}

fn algorithm<P: PathControls>(
    ui: &mut Ui,
    cx: &ViewContext,
    task: &P::Task,
    settings: &mut Settings,
) {
    widgets::heading(ui, t!(cx.l, "algorithm"));
    let mut order = settings.order();
    widgets::choice(
        ui,
        cx.l,
        "algorithm",
        &mut order.algorithm,
        &P::algorithms(task),
    );
    order = order.in_force();
    if order.algorithm == Algorithm::Dfs {
        let mut is_limited = order.max_depth.is_some();
        if ui
            .checkbox(&mut is_limited, t!(cx.l, "limit-depth"))
            .changed()
        {
            order.max_depth = is_limited.then_some(FIRST_DEPTH_LIMIT);
        }
    }
    if let Some(depth) = &mut order.max_depth {
        widgets::slider(ui, cx.theme, &t!(cx.l, "depth-limit"), depth, DEPTHS);
    }
    if let Some(width) = &mut order.width {
        widgets::slider(ui, cx.theme, &t!(cx.l, "beam-width"), width, WIDTHS);
    }

    if order != settings.order() {
        *settings = Conventions::of(settings, cx.course).carried_over(settings, cx.course, order);
    }
}

fn quality(ui: &mut Ui, look: Appearance, verdict: Verdict) {
    let Some(quality) = verdict.quality else {
        return widgets::hint(ui, t!(look.l, "checking"));
    };
    let text = quality.text(look.l);
    match quality {
        Quality::Consistent => widgets::success(ui, look.theme, &text),
        Quality::Admissible => widgets::caution(ui, look.theme, &text),
        Quality::Overestimates => widgets::warning(ui, look.theme, &text),
        // The failure says more.
        Quality::Unknown if verdict.has_failed => {}
        Quality::Unknown => widgets::hint(ui, text),
    }
}

fn weights(ui: &mut Ui, theme: &Theme, weights: &mut Weights) {
    ui.add_space(SMALL_GAP / 2.0);
    ui.label(format!("f = {}", terms(*weights, "g", "h")));
    let mut g = weights.g();
    let mut h = weights.h();
    for (name, weight) in [("g", &mut g), ("h", &mut h)] {
        ui.add_space(-ui.spacing().item_spacing.y / 2.0);
        widgets::slider(ui, theme, name, weight, WEIGHTS);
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
