//! Small pieces that the panels and the views share.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Align2, Button, Color32, FontId, Label, Layout, Pos2, Rect, Response, RichText,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, WidgetType,
    emath::Numeric,
    pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use egui_phosphor::regular as icon;

use crate::{
    app::{
        files::Errand,
        lab::Request,
        scene::Lens,
        theme::{BODY, SMALL, Theme, Tone, bold, regular},
        views::Cx,
    },
    language::{Language, Localize, t},
    problems::text::plain,
};

/// A figure and what it counts.
pub type Count = (String, String);

pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).weak());
    ui.add_space(-3.0);
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).size(SMALL).weak()).wrap());
}

/// Good or bad news beside a control, marked by more than its colour.
pub fn verdict(ui: &mut Ui, theme: &Theme, is_good: bool, text: &str) {
    let (sign, tone) = if is_good {
        ("✓", theme.solution)
    } else {
        (icon::WARNING, theme.conflict)
    };
    ui.add(
        Label::new(
            RichText::new(format!("{sign} {text}"))
                .size(SMALL)
                .color(tone.strong),
        )
        .wrap(),
    );
}

pub fn wide_button(ui: &mut Ui, text: impl Into<String>) -> bool {
    ui.add_sized([ui.available_width(), 28.0], Button::new(text.into()))
        .clicked()
}

pub fn button(ui: &mut Ui, text: String, is_enabled: bool) -> bool {
    ui.add_enabled(is_enabled, dimmed_unless(is_enabled, text, ui))
        .clicked()
}

fn dimmed_unless(is_enabled: bool, text: String, ui: &Ui) -> Button<'static> {
    let visuals = ui.visuals();
    Button::new(RichText::new(text).color(if is_enabled {
        visuals.text_color()
    } else {
        visuals.widgets.hovered.bg_stroke.color
    }))
}

/// Buttons of equal width in one row. Returns the one clicked.
pub fn button_row<const N: usize>(ui: &mut Ui, buttons: [(String, bool); N]) -> Option<usize> {
    let width = ((ui.available_width() + 6.0) / N as f32 - 6.0).max(1.0);
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.spacing_mut().button_padding.x = 2.0;
        buttons.map(|(text, is_enabled)| {
            ui.add_enabled_ui(is_enabled, |ui| {
                ui.add_sized(
                    [width, 28.0],
                    dimmed_unless(is_enabled, text, ui).truncate(),
                )
            })
            .inner
            .clicked()
        })
    });
    row.inner.iter().position(|&clicked| clicked)
}

pub fn pill(ui: &mut Ui, theme: &Theme, text: &str, is_chosen: bool) -> Response {
    let (fill, ink) = if is_chosen {
        (theme.ink, theme.card)
    } else {
        (Color32::TRANSPARENT, theme.muted)
    };
    let button = Button::new(RichText::new(text).color(ink))
        .corner_radius(14)
        .stroke(Stroke::NONE)
        .min_size(vec2(32.0, 28.0));
    ui.add(if is_chosen {
        button.fill(fill)
    } else {
        button.frame_when_inactive(false)
    })
}

/// A row of choices, all in view.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    theme: &Theme,
    value: &mut T,
    choices: &[(T, String)],
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 2.0);
        ui.spacing_mut().button_padding.x = if ui.available_width() < 70.0 * choices.len() as f32 {
            6.0
        } else {
            10.0
        };
        for (choice, text) in choices {
            if pill(ui, theme, text, value == choice).clicked() {
                *value = *choice;
            }
        }
    });
}

/// A drop-down list. Its entries are added by `entries`.
pub fn dropdown(ui: &mut Ui, id: &str, chosen: String, entries: impl FnOnce(&mut Ui)) {
    egui::ComboBox::from_id_salt(id)
        .width(ui.available_width())
        .height(400.0)
        .truncate()
        .selected_text(chosen)
        .show_ui(ui, entries);
}

pub fn choice<T: Copy + PartialEq + Localize>(
    ui: &mut Ui,
    l: Language,
    id: &str,
    value: &mut T,
    choices: &[T],
) {
    dropdown(ui, id, value.text(l), |ui| {
        for &choice in choices {
            ui.selectable_value(value, choice, choice.text(l));
        }
    });
}

/// A name, a rail, and a number that can be typed too. The number may go beyond the rail, up to `typed_most`.
pub fn slider<T: Numeric>(
    ui: &mut Ui,
    theme: &Theme,
    name: &str,
    value: &mut T,
    range: RangeInclusive<T>,
    typed_most: T,
) -> bool {
    let low = range.start().to_f64();
    let high = range.end().to_f64();
    let before = *value;
    ui.horizontal(|ui| {
        ui.label(RichText::new(name).weak());
        let (rect, response) = ui.allocate_exact_size(
            vec2((ui.available_width() - 56.0).max(20.0), 24.0),
            Sense::click_and_drag(),
        );
        let rail = rect.shrink2(vec2(7.0, 0.0));
        if let Some(pointer) = response.interact_pointer_pos() {
            let exact = low
                + (high - low)
                    * f64::from(((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0));
            *value = T::from_f64(if T::INTEGRAL {
                exact.round()
            } else {
                (exact * 10.0).round() / 10.0
            });
        }
        paint_rail(
            ui,
            theme,
            rail,
            ((value.to_f64() - low) / (high - low)) as f32,
            4.0,
        );
        ui.spacing_mut().button_padding.x = 4.0;
        let number = egui::DragValue::new(value)
            .range(*range.start()..=typed_most)
            .update_while_editing(false);
        ui.add_sized(
            [46.0, 24.0],
            number
                .speed(0.1)
                .custom_parser(|text| plain(text).trim().parse().ok()),
        );
    });
    *value != before
}

pub fn paint_rail(ui: &Ui, theme: &Theme, rail: Rect, share: f32, thickness: f32) {
    paint_span(ui, rail, 0.0..=1.0, thickness, theme.rule);
    paint_knob(ui, theme, rail, share, thickness);
}

pub fn paint_span(
    ui: &Ui,
    rail: Rect,
    shares: RangeInclusive<f32>,
    thickness: f32,
    colour: Color32,
) {
    let [from, to] = [*shares.start(), *shares.end()]
        .map(|share| pos2(rail.left() + rail.width() * share, rail.center().y));
    ui.painter().rect_filled(
        Rect::from_two_pos(from, to).expand(thickness / 2.0),
        thickness,
        colour,
    );
}

pub fn paint_knob(ui: &Ui, theme: &Theme, rail: Rect, share: f32, thickness: f32) {
    let share = if share.is_finite() {
        share.clamp(0.0, 1.0)
    } else {
        0.0
    };
    paint_span(ui, rail, 0.0..=share, thickness, theme.ink);
    ui.painter().circle(
        pos2(rail.left() + rail.width() * share, rail.center().y),
        thickness + 3.0,
        theme.card,
        Stroke::new(2.0, theme.ink),
    );
}

pub fn progress_bar(ui: &mut Ui, theme: &Theme, share: f32, width: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(width.max(12.0), 12.0), Sense::hover());
    paint_span(ui, rect.shrink(3.0), 0.0..=1.0, 6.0, theme.rule);
    paint_span(ui, rect.shrink(3.0), 0.0..=share, 6.0, theme.open.strong);
}

pub fn count(
    ui: &mut Ui,
    theme: &Theme,
    (figure, name): &Count,
    least_width: f32,
    figure_size: f32,
) {
    let [top, bottom] = [
        (figure, bold(figure_size), theme.ink),
        (name, regular(BODY), theme.muted),
    ]
    .map(|(text, font, colour)| ui.painter().layout_no_wrap(text.clone(), font, colour));
    let (rect, response) = ui.allocate_exact_size(
        vec2(
            top.size().x.max(bottom.size().x).max(least_width) + 6.0,
            52.0,
        ),
        Sense::hover(),
    );
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {figure}")));
    ui.painter().galley(
        Align2::CENTER_CENTER
            .anchor_size(rect.center_top() + vec2(0.0, 17.0), top.size())
            .min,
        top,
        theme.ink,
    );
    ui.painter().galley(
        Align2::CENTER_BOTTOM
            .anchor_size(rect.center_bottom(), bottom.size())
            .min,
        bottom,
        theme.ink,
    );
}

/// The size at which the longest of the figures fits `width`.
pub fn figure_size(counts: &[Count], width: f32) -> f32 {
    let longest = counts
        .iter()
        .map(|(figure, _)| figure.len())
        .max()
        .unwrap_or(1);
    (width / (0.58 * longest as f32)).clamp(BODY, 27.0).floor()
}

/// Counts side by side, sharing the whole width.
pub fn counts(ui: &mut Ui, theme: &Theme, counts: &[Count]) {
    let width = ui.available_width() / counts.len().max(1) as f32 - 6.0;
    let size = figure_size(counts, width);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for each in counts {
            count(ui, theme, each, width, size);
        }
    });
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
            job.wrap.max_rows = ((rect.height() + 4.0) / (BODY * 1.29)).max(1.0) as usize;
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
    ui.painter().galley(
        pos2(x, rect.center().y - galley.size().y / 2.0),
        galley,
        colour,
    );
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
    let job = LayoutJob {
        wrap: TextWrapping::truncate_at_width(width),
        ..LayoutJob::simple_singleline(text, font, colour)
    };
    let galley = ui.painter().layout_job(job);
    ui.painter()
        .galley(anchor.anchor_size(at, galley.size()).min, galley, colour);
}

/// Offers to show everything again, once the user has panned or zoomed.
pub fn fit_button(footer: &mut Ui, cx: &Cx, lens: &mut Lens) {
    lens.0.take_if(|_| {
        at_right(footer, |ui| {
            pill(ui, cx.theme, &t!(cx.l, "fit"), true).clicked()
        })
    });
}

pub fn open_and_save(ui: &mut Ui, cx: &mut Cx, name: &'static str, text: impl FnOnce() -> String) {
    let errand = |button| {
        if button == 0 {
            Errand::Open
        } else {
            Errand::Save(name, text().into())
        }
    };
    cx.requests.extend(
        button_row(
            ui,
            [(t!(cx.l, "open"), true), (t!(cx.l, "save-text"), true)],
        )
        .map(errand)
        .map(Request::Ask),
    );
}

/// Takes a strip from the top of what is left.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(
        vec2(ui.available_width().max(0.0), height.max(0.0)),
        Sense::hover(),
    )
    .0
}

/// A part of the window with a top-down layout of its own.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let rect = Rect::from_min_size(rect.min, rect.size().max(egui::Vec2::ZERO));
    ui.new_child(
        UiBuilder::new()
            .id_salt(name)
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min)),
    )
}

/// What is left, as a picture's area and a row beneath it.
pub fn with_footer(ui: &mut Ui) -> (Rect, Ui) {
    let all = ui.available_rect_before_wrap();
    let (picture, footer) = all.split_top_bottom_at_y((all.bottom() - 28.0).max(all.top()));
    (
        picture,
        ui.new_child(
            UiBuilder::new()
                .id_salt("footer")
                .max_rect(footer)
                .layout(Layout::left_to_right(Align::Center)),
        ),
    )
}

/// As many of the entries as fit.
pub fn legend(ui: &mut Ui, cx: &Cx, entries: &[(Tone, String)]) {
    for (tone, name) in entries {
        let text = ui
            .painter()
            .layout_no_wrap(name.clone(), regular(BODY), cx.theme.muted);
        if text.size().x + 22.0 > ui.available_width() {
            return;
        }
        let (rect, _) = ui.allocate_exact_size(vec2(text.size().x + 24.0, 20.0), Sense::hover());
        let swatch = Rect::from_center_size(rect.left_center() + vec2(7.0, 0.0), vec2(14.0, 14.0));
        ui.painter().rect(
            swatch,
            4,
            tone.soft,
            Stroke::new(1.5, tone.strong),
            StrokeKind::Inside,
        );
        ui.painter().galley(
            pos2(swatch.right() + 5.0, rect.center().y - text.size().y / 2.0),
            text,
            cx.theme.muted,
        );
    }
}

/// Lays `add` out from the right end of a row, and leaves the rest of the row free.
pub fn at_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let mut right = ui.new_child(
        UiBuilder::new()
            .max_rect(ui.available_rect_before_wrap())
            .layout(Layout::right_to_left(Align::Center)),
    );
    let result = add(&mut right);
    let rest = ui.available_rect_before_wrap();
    let rest = rest.with_max_x((right.min_rect().left() - 6.0).max(rest.left()));
    *ui = ui.new_child(
        UiBuilder::new()
            .max_rect(rest)
            .layout(Layout::left_to_right(Align::Center)),
    );
    result
}
