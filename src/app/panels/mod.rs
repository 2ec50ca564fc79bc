//! Everything drawn with egui, and the window's layout.

pub mod code;
pub mod field;
pub mod list;
mod narration;
mod overlays;
mod top_bar;
mod transport;
pub mod widgets;

use bevy_egui::egui::{
    self, Align, CentralPanel, Frame, Layout, Margin, Panel, RawInput, Ui, Vec2,
};

use super::{
    keys,
    lab::{Lab, Request, Tab},
    theme::{self, Theme},
    views::Cx,
};
use crate::language::t;

/// The layout is made for at least this many points, and scaled to the window.
const WORKING_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// Body text is then 1/40 of the height.
const PRESENTING_SIZE: Vec2 = Vec2::new(800.0, 40.0 * theme::BODY);
const SETUP_WIDTH: f32 = 236.0;
const INSPECTOR_WIDTH: f32 = 312.0;

#[derive(Default)]
pub struct Panels {
    theme: Option<&'static Theme>,
}

impl Panels {
    /// One frame, for a window of this many pixels.
    pub fn run(
        &mut self,
        context: &egui::Context,
        mut input: RawInput,
        pixels: Vec2,
        lab: &mut Lab,
    ) -> egui::FullOutput {
        const SMALLEST_SCALE: f32 = 0.4;
        if self.theme.is_none() {
            theme::prepare(context);
        }
        if self.theme.replace(lab.theme()) != Some(lab.theme()) {
            lab.theme().apply(context);
        }
        let fit = (pixels
            / if lab.is_presenting {
                PRESENTING_SIZE
            } else {
                WORKING_SIZE
            })
        .min_elem();
        let scale = (fit * lab.preferences.zoom).max(SMALLEST_SCALE);
        let native_scale = input.viewport().native_pixels_per_point.unwrap_or(1.0);
        context.options_mut(|options| options.zoom_factor = scale / native_scale);
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, pixels / scale));
        lab.requests.extend(
            input
                .dropped_files
                .iter()
                .map(|file| Request::OpenFile(file.path().into())),
        );
        context.run_ui(input, |ui| show(ui, lab))
    }
}

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    lab.scene.stages.clear();
    lab.scene.pixels_per_point = ui.pixels_per_point();
    let presses = keys::presses(ui.ctx());
    keys::handle(ui.ctx(), &presses, lab);
    let l = lab.language();
    let theme = lab.theme();
    let shown = *lab.shown();
    let card = |x, y| {
        Frame::new()
            .fill(theme.card)
            .inner_margin(Margin::symmetric(x, y))
    };

    if !lab.is_presenting {
        Panel::top("top")
            .exact_size(44.0)
            .frame(card(18, 0))
            .show(ui, |ui| top_bar::show(ui, lab));
    }
    if lab.tab != Tab::Compare {
        let controls = if lab.desk().view.has_steps() {
            transport::HEIGHT
        } else {
            8.0
        };
        let height = narration::height(lab.desk()) + controls;
        Panel::bottom("bottom")
            .exact_size(height)
            .frame(card(16, 0))
            .show(ui, |ui| {
                narration::show(ui, lab, &presses);
                if lab.desk().view.has_steps() {
                    transport::show(ui, lab);
                }
            });
    }

    let is_presenting = lab.is_presenting;
    let is_comparing = lab.tab == Tab::Compare;
    let step = lab.desk().step();
    let is_asking = lab.desk().is_asking();
    let has_quiz = lab.desk().quiz.is_some();
    let (desk, compare, scene, requests) = lab.parts();
    let mut cx = Cx {
        l,
        theme,
        step,
        is_presenting,
        is_asking,
        has_quiz,
        shows_tree: shown.tree,
        presses: &presses,
        scene,
        requests,
    };
    if !is_presenting {
        Panel::left("setup")
            .exact_size(SETUP_WIDTH)
            .resizable(false)
            .frame(card(0, 0))
            .show(ui, |ui| {
                egui::ScrollArea::vertical()
                    .id_salt(std::mem::discriminant(&desk.view.setup()))
                    .auto_shrink(false)
                    .show(ui, |ui| {
                        card(16, 12).show(ui, |ui| {
                            ui.set_width(SETUP_WIDTH - 33.0);
                            desk.view.controls(ui, &mut cx);
                        });
                    });
            });
    }
    if is_comparing {
        CentralPanel::default()
            .frame(card(20, 12).fill(theme.paper))
            .show(ui, |ui| compare.show(ui, &mut cx));
    } else {
        let has_room = desk.view.has_inspector();
        if (shown.code || shown.lists) && has_room {
            Panel::right("inspector")
                .exact_size(INSPECTOR_WIDTH)
                .resizable(false)
                .frame(card(10, 8))
                .show(ui, |ui| {
                    if shown.code {
                        desk.view.explanation(ui, &cx);
                    }
                    if shown.lists {
                        desk.view.lists(ui, &mut cx);
                    }
                });
        }
        CentralPanel::default()
            .frame(Frame::new().inner_margin(Margin::symmetric(16, 8)))
            .show(ui, |ui| {
                if is_presenting || desk.view.wants_header() {
                    let title = Some(desk.title.get(l))
                        .filter(|title| !title.is_empty())
                        .map_or_else(|| desk.view.title(l), String::from);
                    ui.allocate_ui_with_layout(
                        egui::vec2(ui.available_width(), 56.0),
                        Layout::right_to_left(Align::Center),
                        |ui| {
                            ui.set_min_height(56.0);
                            let counts = desk.view.counts(l, step);
                            for count in counts.iter().rev() {
                                widgets::count(
                                    ui,
                                    theme,
                                    count,
                                    64.0,
                                    widgets::figure_size(&counts, 84.0),
                                );
                            }
                            desk.view.reminder(ui, &cx);
                            widgets::fitted(
                                ui,
                                ui.available_rect_before_wrap(),
                                &title,
                                theme::bold(20.0),
                                theme.ink,
                                Align::Min,
                            );
                        },
                    );
                }
                desk.view.stage(ui, &mut cx);
            });
    }
    overlays::show(ui.ctx(), lab);
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        overlays::toast(ui.ctx(), theme, &t!(l, "drop-to-open"));
    }
}
