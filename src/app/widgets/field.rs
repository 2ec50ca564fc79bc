//! Text fields. What is typed goes straight to the document, which keeps it even if it is wrong.

use bevy_egui::egui::{
    Event, Id, Margin, Response, ScrollArea, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::{context::ViewContext, text::warning};
use crate::{app::document::Edit, setup::Field};

/// A field lays out all of its text in every frame.
pub const LONGEST_TEXT: usize = 60_000;
const MARGIN: Margin = Margin::symmetric(6, 4);

/// A field's id differs by document, so that its own undo cannot bring back another document's
/// text.
fn id_of(cx: &ViewContext, field: Field) -> Id {
    Id::new((cx.outbox.document, field))
}

pub fn is_typed_in(ui: &Ui, cx: &ViewContext, field: Field) -> bool {
    ui.memory(|memory| memory.has_focus(id_of(cx, field)))
}

/// Shows a field of the document. With more than one row, Enter makes a new line.
pub fn field(ui: &mut Ui, cx: &mut ViewContext, field: Field, rows: usize) {
    let id = id_of(cx, field);
    let mut text = cx.document.text(field);
    let response = text_box(ui, id, &mut text, rows);
    if rows == 1 {
        select_all_at_first_click(ui, &response);
    }
    if response.changed() {
        cx.outbox.edit(Edit::Type(field, text));
    }
}

/// Gives a field the cursor, so that typing replaces its text.
pub fn begin_typing(ui: &Ui, cx: &ViewContext, field: Field) {
    begin_typing_in(ui, id_of(cx, field));
}

/// Does the same for a field that belongs to no document.
pub fn begin_typing_in(ui: &Ui, id: Id) {
    ui.memory_mut(|memory| memory.request_focus(id));
    select_all(ui, id);
}

fn select_all(ui: &Ui, id: Id) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(LONGEST_TEXT));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), id);
    ui.ctx().request_repaint();
}

/// A board is mostly typed anew. A second click places the cursor.
fn select_all_at_first_click(ui: &Ui, field: &Response) {
    let id = field.id.with("was typed in");
    let was_typed_in = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    if field.clicked() && !was_typed_in {
        select_all(ui, field.id);
    }
    // The focus comes with the press, and the click only with the release.
    if !field.is_pointer_button_down_on() {
        let has_focus = ui.memory(|memory| memory.has_focus(field.id));
        ui.data_mut(|data| data.insert_temp(id, has_focus));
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

/// Shows a field for text that belongs to no document.
pub fn text_box(ui: &mut Ui, id: Id, text: &mut String, rows: usize) -> Response {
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
    let response = ui.add(edit);
    // The Tab key can lead to a field that is out of view, and a phone's keyboard can push one out.
    let is_reached_unseen = response.gained_focus() && !response.hovered();
    let is_typed_in_unseen = response.changed() && !ui.is_rect_visible(response.rect);
    if is_reached_unseen || is_typed_in_unseen {
        response.scroll_to_me(None);
    }
    response
}

/// Empties the undo history of a field that was left, since it may hold another text next time.
pub fn undo_this_visit_only(field: &Response) {
    let context = &field.ctx;
    if !context.memory(|memory| memory.has_focus(field.id))
        && let Some(mut state) = TextEdit::load_state(context, field.id)
    {
        state.clear_undoer();
        state.store(context, field.id);
    }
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
