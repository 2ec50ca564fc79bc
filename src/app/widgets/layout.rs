//! Dividing up the room.

use bevy_egui::egui::{
    Align, Color32, Frame, Layout, Margin, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2,
};

use super::context::ViewContext;
use crate::app::theme::{CARD_CORNER, CONTROL_HEIGHT, GAP, SMALL_GAP};

const GAP_BEFORE_RIGHT_PART: f32 = 6.0;
const CLEAR_OF_SCROLL_BAR: Margin = Margin {
    right: 12,
    ..Margin::ZERO
};

/// Takes a strip from the top of what is left.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    let size = vec2(ui.available_width(), height).max(Vec2::ZERO);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    rect
}

/// A part of the window with a top-down layout of its own.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::ZERO));
    let layout = Layout::top_down(Align::Min);
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

/// A part of the window that is filled from the left.
pub fn row(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let layout = Layout::left_to_right(Align::Center);
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

/// What is left, in two parts: side by side, or one above the other if it is taller than wide.
pub fn halves<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui, &mut Ui) -> R) -> R {
    let all = ui.available_rect_before_wrap();
    let (first, second) = if all.aspect_ratio() >= 1.0 {
        let (left, right) = all.split_left_right_at_fraction(0.5);
        (
            left.with_max_x(left.right() - GAP),
            right.with_min_x(right.left() + GAP),
        )
    } else {
        all.split_top_bottom_at_fraction(0.5)
    };
    let mut first = region(ui, "first half", first.shrink(SMALL_GAP));
    let mut second = region(ui, "second half", second.shrink(SMALL_GAP));
    add(&mut first, &mut second)
}

/// What is left, as a picture's area and a row beneath it.
pub fn with_footer(ui: &mut Ui) -> (Rect, Ui) {
    let all = ui.available_rect_before_wrap();
    let footer_top = (all.bottom() - CONTROL_HEIGHT).max(all.top());
    let (picture, footer) = all.split_top_bottom_at_y(footer_top);
    (picture, row(ui, "footer", footer))
}

/// The same, but when presenting the row is mostly empty, and so lies over the picture.
pub fn with_floating_footer(ui: &mut Ui, cx: &ViewContext) -> (Rect, Ui) {
    let all = ui.available_rect_before_wrap();
    let (above, footer) = with_footer(ui);
    (if cx.is_presenting { all } else { above }, footer)
}

/// Lays `add` out from the right end of a row, and leaves the rest of the row free.
pub fn at_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let all = ui.available_rect_before_wrap();
    let layout = Layout::right_to_left(Align::Center);
    let mut right = ui.new_child(UiBuilder::new().max_rect(all).layout(layout));
    let result = add(&mut right);
    let end_of_rest = (right.min_rect().left() - GAP_BEFORE_RIGHT_PART).max(all.left());
    *ui = row(ui, "rest", all.with_max_x(end_of_rest));
    // The row that it replaces may be measured by its content.
    ui.set_min_height(right.min_rect().height());
    result
}

/// Shows widgets whose ids stay the same while results come and go above them. Otherwise a press
/// on one of them would end in no click, and a field would lose its cursor.
pub fn steady<R>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let id = ui.id().with(("steady", name));
    ui.scope_builder(UiBuilder::new().id(id), add).inner
}

/// Makes a scrolling area whose bar lies beside its fields.
pub fn form_area() -> ScrollArea {
    ScrollArea::vertical().content_margin(CLEAR_OF_SCROLL_BAR)
}

/// Makes a scrolling area that may take all of the window's height but `reserved`.
pub fn tall_area(ui: &Ui, reserved: f32) -> ScrollArea {
    let height = ui.ctx().content_rect().height() - reserved;
    form_area().min_scrolled_height(height).max_height(height)
}

/// Makes the frame of a card that lies on something else.
pub fn card(fill: Color32, margin: impl Into<Margin>) -> Frame {
    Frame::new()
        .fill(fill)
        .corner_radius(CARD_CORNER)
        .inner_margin(margin)
}
