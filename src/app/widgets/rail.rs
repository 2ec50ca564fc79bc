//! Sliders and progress bars: a thin rail, filled from the left.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Color32, Layout, Pos2, Rect, Sense, Stroke, Ui, UiBuilder, emath::Numeric, pos2, vec2,
};

use super::number::Number;
use crate::app::theme::{SMALL_GAP, Theme};

const SLIDER_HEIGHT: f32 = 24.0;
const SLIDER_THICKNESS: f32 = 4.0;
const NARROWEST_RAIL: f32 = 20.0;
const NUMBER_WIDTH: f32 = 46.0;
const GAP_BEFORE_NUMBER: f32 = 10.0;
/// A knob's radius is its rail's thickness and this.
const KNOB_MARGIN: f32 = 3.0;
const KNOB_OUTLINE: f32 = 2.0;
const BAR_THICKNESS: f32 = 6.0;

/// The numbers that a slider offers.
pub struct Rail<T> {
    range: RangeInclusive<T>,
    most_typed: T,
}

impl<T> Rail<T> {
    /// A number can also be typed, beyond the rail's `range` up to `most_typed`.
    pub const fn new(range: RangeInclusive<T>, most_typed: T) -> Self {
        Self { range, most_typed }
    }
}

/// A name, a rail, and a number that can be typed too.
pub fn slider<T: Numeric>(ui: &mut Ui, theme: &Theme, name: &str, value: &mut T, rail: Rail<T>) {
    let Rail { range, most_typed } = rail;
    let low = range.start().to_f64();
    let span = range.end().to_f64() - low;
    // Its own id lets the number keep the cursor while hints come and go above it.
    let id = ui.id().with((name, range.end().to_f64().to_bits()));
    let row = UiBuilder::new()
        .id(id)
        .layout(Layout::left_to_right(Align::Center));
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    let room = Rect::from_min_size(ui.cursor().min, size);
    ui.scope_builder(row.max_rect(room), |ui| {
        ui.weak(name);
        let width = (ui.available_width() - NUMBER_WIDTH - GAP_BEFORE_NUMBER).max(NARROWEST_RAIL);
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, SLIDER_HEIGHT), Sense::click_and_drag());
        let rail = rect.shrink2(vec2(SLIDER_THICKNESS + KNOB_MARGIN, 0.0));
        if let Some(pointer) = response.interact_pointer_pos() {
            let exact = low + span * share_at(rail, pointer);
            let in_tenths = (exact * 10.0).round() / 10.0;
            *value = T::from_f64(if T::INTEGRAL {
                exact.round()
            } else {
                in_tenths
            });
        }
        let share = (value.to_f64() - low) / span;
        paint_span(ui, rail, 0.0..=1.0, SLIDER_THICKNESS, theme.rule);
        paint_knob(ui, theme, rail, share as f32, SLIDER_THICKNESS);

        ui.spacing_mut().button_padding.x = SMALL_GAP;
        let field = Number::new(value)
            .range(*range.start()..=most_typed)
            .speed(0.1);
        ui.add_sized([NUMBER_WIDTH, SLIDER_HEIGHT], field);
    });
}

pub fn progress_bar(ui: &mut Ui, theme: &Theme, share: f32, width: f32) {
    let height = 2.0 * BAR_THICKNESS;
    let (rect, _) = ui.allocate_exact_size(vec2(width.max(height), height), Sense::hover());
    let rail = rect.shrink(BAR_THICKNESS / 2.0);
    paint_span(ui, rail, 0.0..=1.0, BAR_THICKNESS, theme.rule);
    paint_span(ui, rail, 0.0..=share, BAR_THICKNESS, theme.open.strong);
}

/// How far along the rail the pointer is, from 0 to 1.
pub fn share_at(rail: Rect, pointer: Pos2) -> f64 {
    f64::from((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0)
}

pub fn point_at(rail: Rect, share: f32) -> Pos2 {
    pos2(rail.left() + rail.width() * share, rail.center().y)
}

pub fn paint_span(
    ui: &Ui,
    rail: Rect,
    shares: RangeInclusive<f32>,
    thickness: f32,
    colour: Color32,
) {
    let line = Rect::from_two_pos(
        point_at(rail, *shares.start()),
        point_at(rail, *shares.end()),
    );
    ui.painter()
        .rect_filled(line.expand(thickness / 2.0), thickness, colour);
}

/// The knob, and the rail filled up to it.
pub fn paint_knob(ui: &Ui, theme: &Theme, rail: Rect, share: f32, thickness: f32) {
    let share = if share.is_finite() {
        share.clamp(0.0, 1.0)
    } else {
        0.0
    };
    paint_span(ui, rail, 0.0..=share, thickness, theme.ink);
    let outline = Stroke::new(KNOB_OUTLINE, theme.ink);
    ui.painter().circle(
        point_at(rail, share),
        thickness + KNOB_MARGIN,
        theme.card,
        outline,
    );
}
