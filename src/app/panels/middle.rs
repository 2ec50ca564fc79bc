//! The three parts that a view fills: its controls, its stage, and the inspector.

use bevy_egui::egui::{
    Align, Area, CentralPanel, Frame, Layout, Margin, Panel, Rect, RichText, ScrollArea, Ui, vec2,
};
use egui_phosphor::regular as icon;

use crate::{
    app::{
        document::Edit,
        preferences::Shown,
        theme::{CARD_CORNER, HEADING, Theme, bold},
        views::View,
        widgets::{self, ViewContext},
    },
    language::t,
    lesson::Field,
};

const CONTROLS_WIDTH: f32 = 236.0;
const CONTROLS_MARGIN: Margin = Margin::symmetric(16, 12);
const INSPECTOR_WIDTH: f32 = 312.0;
const INSPECTOR_MARGIN: Margin = Margin::symmetric(10, 8);
const STAGE_MARGIN: Margin = Margin::symmetric(16, 8);
const PAGE_MARGIN: Margin = Margin::symmetric(20, 12);
const BANNER_MARGIN: Margin = Margin::symmetric(12, 8);
const HEADER_HEIGHT: f32 = 56.0;
const NARROWEST_COUNT: f32 = 64.0;
const WIDEST_FIGURE: f32 = 84.0;

/// For a tab that has a page instead of a stage.
pub fn page_frame(theme: &Theme) -> Frame {
    Frame::new().fill(theme.paper).inner_margin(PAGE_MARGIN)
}

pub fn controls(ui: &mut Ui, cx: &mut ViewContext, view: &mut dyn View) {
    let panel = Panel::left("setup")
        .exact_size(CONTROLS_WIDTH)
        .resizable(false);
    panel
        .frame(Frame::new().fill(cx.theme.card))
        .show(ui, |ui| {
            let area = ScrollArea::vertical()
                .id_salt(cx.document.tab())
                .auto_shrink(false);
            area.show(ui, |ui| {
                Frame::new().inner_margin(CONTROLS_MARGIN).show(ui, |ui| {
                    // One point is the panel's own edge.
                    ui.set_width(CONTROLS_WIDTH - CONTROLS_MARGIN.sum().x - 1.0);
                    view.controls(ui, cx);
                });
            });
        });
}

pub fn inspector(ui: &mut Ui, cx: &mut ViewContext, view: &mut dyn View, shown: Shown) {
    if !view.has_inspector() || !(shown.code || shown.lists) {
        return;
    }
    let frame = Frame::new()
        .fill(cx.theme.card)
        .inner_margin(INSPECTOR_MARGIN);
    let panel = Panel::right("inspector")
        .exact_size(INSPECTOR_WIDTH)
        .resizable(false);
    panel.frame(frame).show(ui, |ui| {
        if shown.code {
            view.explanation(ui, cx);
        }
        if shown.lists {
            view.lists(ui, cx);
        }
    });
}

pub fn stage(ui: &mut Ui, cx: &mut ViewContext, view: &mut dyn View) {
    CentralPanel::default()
        .frame(Frame::new().inner_margin(STAGE_MARGIN))
        .show(ui, |ui| {
            if cx.is_presenting || view.wants_header() {
                header(ui, cx, view);
            }
            let stage = ui.available_rect_before_wrap();
            view.stage(ui, cx);
            // Over the stage, so that the picture stands still while the text is being typed.
            if !cx.is_presenting {
                text_errors(ui, cx, stage);
            }
        });
}

/// The title, the view's reminder and the counts.
fn header(ui: &mut Ui, cx: &ViewContext, view: &dyn View) {
    let own_title = cx.document.lesson().title.get(cx.l);
    let title = if own_title.is_empty() {
        view.title(cx.l)
    } else {
        own_title.into()
    };
    let size = vec2(ui.available_width(), HEADER_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_height(HEADER_HEIGHT);
        let counts = view.counts(cx.l, cx.step);
        let figure_size = widgets::figure_size(&counts, WIDEST_FIGURE);
        for count in counts.iter().rev() {
            widgets::count(ui, cx.theme, count, NARROWEST_COUNT, figure_size);
        }
        view.reminder(ui, cx);
        let rest = ui.available_rect_before_wrap();
        widgets::fitted(ui, rest, &title, bold(HEADING), cx.theme.ink, Align::Min);
    });
}

/// A long text's field may be scrolled or folded out of sight, so its error is shown here.
fn text_errors(ui: &Ui, cx: &mut ViewContext, stage: Rect) {
    for field in Field::all().filter(|field| field.is_long()) {
        let Some(error) = cx.document.error(field) else {
            continue;
        };
        let tone = cx.theme.conflict;
        let frame = Frame::new()
            .fill(tone.soft)
            .stroke((1.0, tone.strong))
            .corner_radius(CARD_CORNER)
            .inner_margin(BANNER_MARGIN);
        let area = Area::new(ui.id().with(field)).fixed_pos(stage.min);
        area.fade_in(false).show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                ui.set_width((stage.width() - frame.total_margin().sum().x).max(1.0));
                let text = format!("{} {}", icon::WARNING, error.get(cx.l));
                ui.label(RichText::new(text).color(tone.strong));
                ui.horizontal_wrapped(|ui| {
                    ui.label(t!(cx.l, "text-kept"));
                    if ui.button(t!(cx.l, "restore-text")).clicked() {
                        cx.outbox.edit(Edit::DropTyped(field));
                    }
                });
            });
        });
    }
}
