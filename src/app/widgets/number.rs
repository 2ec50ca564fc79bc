//! Fields for numbers, which can be dragged or typed into.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    DragValue, Id, Key, Modifiers, Response, Ui, Widget,
    emath::{Numeric, round_to_decimals},
};

use crate::problems::text::plain;

const MOST_DECIMALS: usize = 6;

/// A field whose number counts once it is left, other than by Esc.
pub struct Number<'a> {
    field: DragValue<'a>,
    /// The present value, as the field spells it.
    shown: String,
}

impl<'a> Number<'a> {
    pub fn new<T: Numeric>(value: &'a mut T) -> Self {
        Self {
            shown: spell(value.to_f64()),
            field: DragValue::new(value)
                .update_while_editing(false)
                .clamp_existing_to_range(false)
                .custom_formatter(|value, _| spell(value)),
        }
    }

    /// Limits what can be typed or dragged to.
    pub fn range<T: Numeric>(mut self, range: RangeInclusive<T>) -> Self {
        self.field = self.field.range(range);
        self
    }

    /// Sets how much a drag of one point changes the number.
    pub fn speed(mut self, speed: f64) -> Self {
        self.field = self.field.speed(speed);
        self
    }
}

impl Widget for Number<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let Self { field, shown } = self;
        let id = ui.next_auto_id();
        leave_at_press_elsewhere(ui, id);
        let is_dropped = is_just_escaped(ui, id);
        let response = ui.add(field.custom_parser(move |text| {
            // A mere visit to the field must not round its value.
            if is_dropped || text == shown {
                None
            } else {
                read(text)
            }
        }));
        if is_dropped && response.lost_focus() {
            // The key would close a dialog round the field as well.
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        }
        response
    }
}

/// Shows a number's field after its name.
pub fn named_number(ui: &mut Ui, name: String, number: Number) {
    ui.horizontal(|ui| {
        ui.weak(name);
        ui.add(number);
    });
}

/// Ends the typing at a press. egui would wait for the click, which then acts on the old number.
fn leave_at_press_elsewhere(ui: &Ui, id: Id) {
    let field = ui.ctx().read_response(id);
    let is_pointed_at = field.is_some_and(|field| field.contains_pointer());
    if ui.input(|input| input.pointer.any_pressed()) && !is_pointed_at {
        ui.memory_mut(|memory| memory.surrender_focus(id));
    }
}

/// Tells whether Esc came in this pass or the last. egui would take the text a pass after the key.
fn is_just_escaped(ui: &Ui, id: Id) -> bool {
    let id = id.with("escaped in pass");
    let pass = ui.ctx().cumulative_pass_nr();
    if ui.input(|input| input.key_pressed(Key::Escape)) {
        ui.data_mut(|data| data.insert_temp(id, pass));
    }
    let escaped_in: Option<u64> = ui.data(|data| data.get_temp(id));
    escaped_in.is_some_and(|escaped_in| pass <= escaped_in + 1)
}

fn spell(value: f64) -> String {
    round_to_decimals(value, MOST_DECIMALS).to_string()
}

/// Reads a finite number, in the digits of any keyboard and with any spaces among them.
fn read(text: &str) -> Option<f64> {
    let digits = plain(text).replace(char::is_whitespace, "");
    let value: f64 = digits.parse().ok()?;
    if value.is_finite() { Some(value) } else { None }
}
