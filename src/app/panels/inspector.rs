//! The right panel: the replay's pseudocode or result, and its lists.

use bevy_egui::egui::{Frame, Margin, Panel, Ui, vec2};

use crate::{
    app::{
        in_view::InView,
        preferences::Shown,
        theme::{BODY, GAP, bold},
        widgets::{
            self, ViewContext, code,
            list::{self, Pointing},
        },
    },
    replay::{Commentary, List},
};

pub const WIDTH: f32 = 312.0;
const MARGIN: Margin = Margin::symmetric(10, 8);
const OWNER_HEIGHT: f32 = 24.0;
/// A list with help beneath it is no higher than its rows need, or than this.
const LEAST_HELPED_HEIGHT: f32 = 230.0;
const HELP_HEIGHT: f32 = 60.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, in_view: &mut InView) {
    let shown = in_view.view.inspector(cx, cx.presentation.shown());
    if !shown.code && !shown.lists {
        return;
    }
    let panel = Panel::right("inspector").exact_size(WIDTH).resizable(false);
    panel
        .frame(Frame::NONE)
        .show(ui, |ui| fill(ui, cx, in_view, shown));
}

pub fn fill(ui: &mut Ui, cx: &mut ViewContext, in_view: &mut InView, shown: Shown) {
    let InView { view, watch, .. } = in_view;
    let sight = watch.sight(cx);
    let mut pointing = Pointing::default();
    Frame::new().inner_margin(MARGIN).show(ui, |ui| {
        if shown.code {
            match watch.replay().commentary(&sight) {
                Some(Commentary::Code(name, listing)) => {
                    code::listing(ui, cx.theme, &name, &listing);
                }
                Some(Commentary::Result(summary)) => code::summary(ui, cx.theme, &summary),
                None => {}
            }
        }
        if shown.lists {
            pointing = lists(ui, cx, &watch.replay().lists(&sight));
        }
    });
    watch.pointing = watch.pointing.or(pointing.hovered);
    if let Some(target) = pointing.clicked {
        view.click_row(target, cx, watch);
    }
}

fn lists(ui: &mut Ui, cx: &ViewContext, lists: &[List]) -> Pointing {
    let all = ui.available_height();
    let mut pointing = Pointing::default();
    for (place, list) in lists.iter().enumerate() {
        let shown = ui.push_id(place, |ui| one_list(ui, cx, list, all * list.share));
        pointing.clicked = pointing.clicked.or(shown.inner.clicked);
        pointing.hovered = pointing.hovered.or(shown.inner.hovered);
    }
    pointing
}

fn one_list(ui: &mut Ui, cx: &ViewContext, list: &List, mut height: f32) -> Pointing {
    if let Some(owner) = &list.owner {
        let row = widgets::strip(ui, OWNER_HEIGHT).shrink2(vec2(GAP, 0.0));
        widgets::fitted(ui, row, owner, bold(BODY), cx.theme.ink);
        height -= OWNER_HEIGHT + ui.spacing().item_spacing.y;
    }
    if list.help.is_some() {
        height = list::height(list)
            .max(LEAST_HELPED_HEIGHT)
            .min(height - HELP_HEIGHT);
    }
    let pointing = list::show(ui, cx.theme, list, height, cx.step);
    if let Some(help) = &list.help {
        ui.indent("help", |ui| widgets::hint(ui, help));
    }
    pointing
}
