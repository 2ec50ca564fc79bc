//! Text that is only read.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Pos2, Rect, RichText, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::context::ViewContext;
use crate::{
    app::theme::{BODY, GAP, SMALL, SMALL_GAP, Theme, Tone, icon, regular},
    language::lines,
    picture::text::{self, Weight},
};

/// In font sizes.
const LINE_HEIGHT: f32 = 1.29;

/// The name of the control below it.
pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(SMALL_GAP);
    ui.label(RichText::new(text).weak());
    ui.add_space(-ui.spacing().item_spacing.y / 2.0);
}

/// Breaks a text into lines of about one length.
pub fn lines(text: &str, font: &FontId, width: f32) -> Vec<String> {
    lines::wrap_evenly(text, in_font_sizes(width, font), measure(font))
}

fn in_font_sizes(width: f32, font: &FontId) -> f64 {
    /// Our measure leaves out kerning and rounding to pixels.
    const SLACK: f32 = 0.985;

    f64::from(width.max(1.0) * SLACK / font.size)
}

fn measure(font: &FontId) -> impl Fn(&str) -> f64 {
    let weight = if font.family == FontFamily::Proportional {
        Weight::Regular
    } else {
        Weight::Bold
    };
    move |line| text::width(line, weight)
}

/// The lines are broken by our own rules, since egui would start one with Chinese closing punctuation.
fn wrapped(text: &str, font: FontId, colour: Color32, width: f32) -> LayoutJob {
    let lines = lines::wrap(text, in_font_sizes(width, &font), measure(&font));
    LayoutJob::simple(lines.join("\n"), font, colour, width.max(1.0))
}

pub(super) fn lay_out(
    ui: &Ui,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    ui.painter().layout_job(wrapped(text, font, colour, width))
}

/// Shows a paragraph as wide as there is room for.
pub fn paragraph(ui: &mut Ui, text: &str, size: f32, colour: Color32) {
    let galley = lay_out(ui, text, regular(size), colour, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
    ui.painter().galley(rect.min, galley, colour);
}

pub fn hint(ui: &mut Ui, text: impl AsRef<str>) {
    paragraph(ui, text.as_ref(), SMALL, ui.visuals().weak_text_color());
}

/// Good news beside a control.
pub fn success(ui: &mut Ui, theme: &Theme, text: &str) {
    signed(ui, "✓", text, theme.solution);
}

/// News that is neither good nor bad.
pub fn caution(ui: &mut Ui, theme: &Theme, text: &str) {
    signed(ui, icon::INFO, text, theme.current);
}

/// Bad news beside a control.
pub fn warning(ui: &mut Ui, theme: &Theme, text: &str) {
    signed(ui, icon::WARNING, text, theme.conflict);
}

fn signed(ui: &mut Ui, sign: &str, text: &str, tone: Tone) {
    paragraph(ui, &format!("{sign} {text}"), SMALL, tone.strong);
}

/// Text at the left of `rect`, shrunk no further than to body size if it does not fit.
pub fn fitted(ui: &mut Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    fit(ui, rect, text, font, colour, Align::Min);
}

/// The same, in the middle of `rect`.
pub fn centred(ui: &mut Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    fit(ui, rect, text, font, colour, Align::Center);
}

fn fit(ui: &mut Ui, rect: Rect, text: &str, mut font: FontId, colour: Color32, align: Align) {
    let galley = loop {
        let mut job = wrapped(text, font.clone(), colour, rect.width());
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

/// Shows as many of the entries as fit. Before a class the teacher says what the colours mean.
pub fn legend(ui: &mut Ui, cx: &ViewContext, entries: &[(Tone, String)]) {
    const SWATCH: f32 = 14.0;
    const SWATCH_CORNER: u8 = 4;
    const SWATCH_OUTLINE: f32 = 1.5;
    const GAP_AFTER_SWATCH: f32 = 5.0;
    const HEIGHT: f32 = 20.0;
    if cx.is_presenting {
        return;
    }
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

/// Measures a text on one line.
pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    let colour = ui.visuals().text_color();
    let galley = ui.painter().layout_no_wrap(text.into(), font, colour);
    galley.size().x
}
