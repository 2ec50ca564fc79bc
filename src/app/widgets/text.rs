//! Text that is only read.

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Label, Pos2, Rect, RichText, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, WidgetType, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use egui_phosphor::regular as icon;

use super::context::ViewContext;
use crate::app::theme::{BODY, GAP, SMALL, SMALL_GAP, Theme, Tone, regular};

/// In font sizes.
const LINE_HEIGHT: f32 = 1.29;

/// The name of the control below it.
pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(SMALL_GAP);
    ui.label(RichText::new(text).weak());
    ui.add_space(-ui.spacing().item_spacing.y / 2.0);
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).size(SMALL).weak()).wrap());
}

/// Good news beside a control.
pub fn success(ui: &mut Ui, theme: &Theme, text: &str) {
    signed(ui, "✓", text, theme.solution);
}

/// Bad news beside a control.
pub fn warning(ui: &mut Ui, theme: &Theme, text: &str) {
    signed(ui, icon::WARNING, text, theme.conflict);
}

fn signed(ui: &mut Ui, sign: &str, text: &str, tone: Tone) {
    let text = RichText::new(format!("{sign} {text}"))
        .size(SMALL)
        .color(tone.strong);
    ui.add(Label::new(text).wrap());
}

/// Text in `rect`, shrunk no further than to body size if it does not fit.
pub fn fitted(
    ui: &mut Ui,
    rect: Rect,
    text: &str,
    mut font: FontId,
    colour: Color32,
    align: Align,
) {
    let galley = loop {
        let mut job = LayoutJob::simple(text.into(), font.clone(), colour, rect.width().max(1.0));
        job.halign = align;
        let is_smallest = font.size <= BODY;
        if is_smallest {
            let rows = (rect.height() + SMALL_GAP) / (BODY * LINE_HEIGHT);
            job.wrap.max_rows = rows.max(1.0) as usize;
        }
        let galley = ui.painter().layout_job(job);
        if is_smallest || galley.size().y <= rect.height() {
            break galley;
        }
        font.size = (font.size - 1.0).max(BODY);
    };
    let x = if align == Align::Center {
        rect.center().x
    } else {
        rect.left()
    };
    let y = rect.center().y - galley.size().y / 2.0;
    ui.painter().galley(pos2(x, y), galley, colour);
    let response = ui.interact(rect, ui.next_auto_id().with(text), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
}

/// One line of text, cut short to `width`.
pub fn paint_cut_short(
    ui: &Ui,
    (at, anchor): (Pos2, Align2),
    text: String,
    font: FontId,
    colour: Color32,
    width: f32,
) {
    let mut job = LayoutJob::simple_singleline(text, font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    let galley = ui.painter().layout_job(job);
    ui.painter()
        .galley(anchor.anchor_size(at, galley.size()).min, galley, colour);
}

/// As many of the entries as fit.
pub fn legend(ui: &mut Ui, cx: &ViewContext, entries: &[(Tone, String)]) {
    const SWATCH: f32 = 14.0;
    const SWATCH_CORNER: u8 = 4;
    const SWATCH_OUTLINE: f32 = 1.5;
    const GAP_AFTER_SWATCH: f32 = 5.0;
    const HEIGHT: f32 = 20.0;
    for (tone, name) in entries {
        let text = ui
            .painter()
            .layout_no_wrap(name.clone(), regular(BODY), cx.theme.muted);
        if SWATCH + text.size().x + GAP > ui.available_width() {
            return;
        }
        let width = SWATCH + text.size().x + 2.0 * GAP_AFTER_SWATCH;
        let (rect, _) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
        let swatch = Align2::LEFT_CENTER.anchor_size(rect.left_center(), Vec2::splat(SWATCH));
        let outline = Stroke::new(SWATCH_OUTLINE, tone.strong);
        ui.painter().rect(
            swatch,
            SWATCH_CORNER,
            tone.soft,
            outline,
            StrokeKind::Inside,
        );
        let corner = pos2(
            swatch.right() + GAP_AFTER_SWATCH,
            rect.center().y - text.size().y / 2.0,
        );
        ui.painter().galley(corner, text, cx.theme.muted);
    }
}
