//! The two parts that a view fills: its controls and its stage.

use bevy_egui::egui::{
    Area, CentralPanel, Frame, Margin, Panel, Pos2, Rect, RichText, ScrollArea, Ui, pos2, vec2,
};

use super::welcome;
use crate::{
    app::{
        compare::Comparison,
        document::{Edit, RulesMode},
        in_view::InView,
        theme::{BODY, HEADING, bold, icon, regular},
        views::View,
        widgets::{self, ViewContext},
    },
    language::t,
    replay::Replay,
    setup::Field,
};

pub const CONTROLS_WIDTH: f32 = 236.0;
const CONTROLS_MARGIN: Margin = Margin::symmetric(16, 12);
const STAGE_MARGIN: Margin = Margin::symmetric(16, 8);
const COMPACT_STAGE_MARGIN: Margin = Margin::symmetric(8, 4);
const PAGE_MARGIN: Margin = Margin::symmetric(20, 12);
const BANNER_MARGIN: Margin = Margin::symmetric(12, 8);
const TITLE_HEIGHT: f32 = 27.0;
const SUBTITLE_HEIGHT: f32 = 18.0;
/// In a narrower header the counts stand beneath the title.
const WIDE_HEADER: f32 = 520.0;
/// Of the header's width. Beyond it the figures shrink.
const COUNTS_SHARE: f32 = 0.55;

/// For a tab that has a page instead of a stage.
pub const PAGE_FRAME: Frame = Frame {
    inner_margin: PAGE_MARGIN,
    ..Frame::NONE
};

/// Lays the paper under all that the panels have left.
pub fn lay_paper(ui: &Ui, cx: &mut ViewContext) {
    cx.scene.paper = (
        widgets::room(ui.available_rect_before_wrap()),
        cx.theme.paper,
    );
}

pub fn comparison(
    ui: &mut Ui,
    cx: &mut ViewContext,
    view: &mut dyn View,
    comparison: &mut Comparison,
) {
    if !cx.is_presenting && !cx.is_compact {
        controls(ui, cx, view);
    }
    lay_paper(ui, cx);
    let panel = CentralPanel::default().frame(PAGE_FRAME);
    panel.show(ui, |ui| comparison.show(ui, cx));
}

pub fn controls(ui: &mut Ui, cx: &mut ViewContext, view: &mut dyn View) {
    let panel = Panel::left("setup")
        .exact_size(CONTROLS_WIDTH)
        .resizable(false);
    panel
        .frame(Frame::NONE)
        .show(ui, |ui| fill_controls(ui, cx, view));
}

pub fn fill_controls(ui: &mut Ui, cx: &mut ViewContext, view: &mut dyn View) {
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
}

pub fn stage(ui: &mut Ui, cx: &mut ViewContext, in_view: &mut InView) {
    let InView { view, watch, .. } = in_view;
    lay_paper(ui, cx);
    let margin = if cx.is_compact {
        COMPACT_STAGE_MARGIN
    } else {
        STAGE_MARGIN
    };
    let panel = CentralPanel::default().frame(Frame::new().inner_margin(margin));
    panel.show(ui, |ui| {
        header(ui, cx, watch.replay());
        let stage = ui.available_rect_before_wrap();
        view.stage(ui, cx, watch);
        if watch.pointing != watch.gaze.pointed {
            ui.ctx().request_repaint();
        }
        welcome::show(ui, cx, stage);
        // Over the stage, so that the picture stands still while the text is being typed.
        if !cx.is_presenting {
            text_errors(ui, cx, stage);
        }
    });
}

/// Returns the top right corner of a place on the stage that the title and the counts leave free.
pub fn free_corner(stage: Rect) -> Pos2 {
    let inside = stage - STAGE_MARGIN;
    if inside.width() >= WIDE_HEADER {
        inside.right_top() + vec2(0.0, TITLE_HEIGHT + SUBTITLE_HEIGHT)
    } else {
        pos2(inside.right(), stage.top())
    }
}

/// The title and the counts. A lesson's own title stands above the algorithm's name.
fn header(ui: &mut Ui, cx: &ViewContext, replay: &dyn Replay) {
    let theme = cx.theme;
    let own_title = cx.document.lesson().title.get(cx.l);
    // A race's lanes have their own names and counts.
    let is_race = cx.document.setup().is_race();
    if is_race && own_title.is_empty() {
        return;
    }
    let name = replay.title(cx.l);
    let has_two_lines = !own_title.is_empty() && own_title != name && !is_race;
    let height = TITLE_HEIGHT + if has_two_lines { SUBTITLE_HEIGHT } else { 0.0 };
    let mut words = widgets::strip(ui, height);
    let counts = replay.counts(cx.l, cx.step);
    if words.width() >= WIDE_HEADER {
        let left = widgets::counts(ui, words, theme, &counts, words.width() * COUNTS_SHARE);
        words.set_right(left);
    } else if !counts.is_empty() {
        ui.add_space(-ui.spacing().item_spacing.y);
        let row = widgets::strip(ui, SUBTITLE_HEIGHT);
        widgets::counts(ui, row, theme, &counts, 0.0);
    }

    let (upper, lower) = words.split_top_bottom_at_y(words.top() + TITLE_HEIGHT);
    let title = if own_title.is_empty() {
        &name
    } else {
        own_title
    };
    widgets::fitted(ui, upper, title, bold(HEADING), theme.ink);
    if has_two_lines {
        widgets::fitted(ui, lower, &name, regular(BODY), theme.muted);
    }
}

/// A long text's field may be scrolled or folded out of sight, so its error is shown here.
fn text_errors(ui: &Ui, cx: &mut ViewContext, stage: Rect) {
    let Some(field) = cx.document.setup().long_field() else {
        return;
    };
    let Some(error) = cx.document.error(field) else {
        return;
    };
    // The editor of the rules shows a mistake at its place.
    if field == Field::Rules && cx.tools.rules_mode == RulesMode::Edit {
        return;
    }
    let tone = cx.theme.conflict;
    let frame = widgets::card(tone.soft, BANNER_MARGIN).stroke((1.0, tone.strong));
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
