//! Text fields. What is typed goes straight to the document, which keeps it even if it is wrong.

use bevy_egui::egui::{DragValue, Event, Id, Margin, ScrollArea, TextEdit, Ui};

use super::{context::ViewContext, text::warning};
use crate::{app::document::Edit, setup::Field};

/// A field lays out all of its text in every frame.
pub const LONGEST_TEXT: usize = 60_000;
const MARGIN: Margin = Margin::symmetric(6, 4);

/// By document, so that the field's own undo cannot bring back another document's text.
fn id_of(cx: &ViewContext, field: Field) -> Id {
    Id::new((cx.outbox.document, field))
}

pub fn is_typed_in(ui: &Ui, cx: &ViewContext, field: Field) -> bool {
    ui.memory(|memory| memory.has_focus(id_of(cx, field)))
}

/// With more than one row, Enter makes a new line.
pub fn field(ui: &mut Ui, cx: &mut ViewContext, field: Field, rows: usize) {
    let id = id_of(cx, field);
    let mut text = cx.document.text(field);
    if text_box(ui, id, &mut text, rows) {
        cx.outbox.edit(Edit::Type(field, text));
    }
}

/// A field that scrolls within this height. Its error is shown above the stage, where there is room.
pub fn long_field(ui: &mut Ui, cx: &mut ViewContext, which: Field, rows: usize, height: f32) {
    let area = ScrollArea::vertical()
        .id_salt(which)
        .min_scrolled_height(height)
        .max_height(height);
    area.show(ui, |ui| field(ui, cx, which, rows));
}

/// Shows why the field's text cannot be read. Returns whether there is such a reason.
pub fn field_error(ui: &mut Ui, cx: &ViewContext, field: Field) -> bool {
    let Some(error) = cx.document.error(field) else {
        return false;
    };
    warning(ui, cx.theme, error.get(cx.l));
    true
}

/// Returns whether the text changed.
pub fn text_box(ui: &mut Ui, id: Id, text: &mut String, rows: usize) -> bool {
    let edit = if rows == 1 {
        if ui.memory(|memory| memory.has_focus(id)) {
            join_pasted_rows(ui);
        }
        TextEdit::singleline(text)
    } else {
        TextEdit::multiline(text).desired_rows(rows)
    };
    let edit = edit
        .id(id)
        .char_limit(LONGEST_TEXT)
        .desired_width(f32::INFINITY)
        .margin(MARGIN);
    ui.add(edit).changed()
}

/// One line would turn a table's rows into spaces, and lose an empty cell at a row's start.
fn join_pasted_rows(ui: &mut Ui) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Paste(text) = event
                && text.contains(['\t', '|'])
            {
                *text = text.lines().collect::<Vec<_>>().join("/");
            }
        }
    });
}

/// Shows a name, and a number that counts only once it has been typed whole.
pub fn named_number(ui: &mut Ui, name: String, number: DragValue) {
    ui.horizontal(|ui| {
        ui.weak(name);
        ui.add(number.update_while_editing(false));
    });
}
