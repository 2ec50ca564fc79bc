//! Typing a new value into a picture, where it stands.

use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, Key, Order, Pos2, Rect, TextEdit, Ui,
    text::{CCursor, CCursorRange},
    vec2,
};

use super::{Appearance, card, text_width, warning};
use crate::{
    app::theme::{GAP, HEADING, SMALL_GAP, bold},
    language::Error,
};

const NARROWEST: f32 = 56.0;
const LONGEST_TEXT: usize = 60;
const REFUSAL_WIDTH: f32 = 280.0;
/// A press gives up a refused text only after this long, and so a double click does not.
const READING_SECONDS: f64 = 0.5;

/// A small field that lies on the picture. It opens with its text selected, so that typing replaces
/// that.
pub struct InPlace<S> {
    /// What the value is for.
    pub subject: S,
    at: Pos2,
    text: String,
    opened_with: String,
    /// It has yet to take the cursor, or to take it again.
    wants_cursor: bool,
    refusal: Option<Refusal>,
}

/// Why a text could not be kept when its field was left.
struct Refusal {
    text: String,
    error: Error,
    /// When it was first shown, by egui's clock.
    since: f64,
}

impl<S: Copy> InPlace<S> {
    pub fn new(subject: S, text: String, at: Pos2) -> Self {
        Self {
            subject,
            at,
            opened_with: text.clone(),
            text,
            wants_cursor: true,
            refusal: None,
        }
    }

    /// Shows the field, if one is open. Once it is left other than by Esc, closes it and returns
    /// what `read` makes of a new text. A text that `read` refuses keeps it open, to say why.
    pub fn show<T>(
        open: &mut Option<Self>,
        context: &Context,
        look: Appearance,
        read: impl Fn(S, &str) -> Result<T, Error>,
    ) -> Option<T> {
        let editor = open.as_mut()?;
        let colour = match read(editor.subject, &editor.text) {
            Ok(_) => look.theme.ink,
            Err(_) => look.theme.conflict.strong,
        };
        let shown = Area::new("in place".into())
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(editor.at)
            .fade_in(false)
            .show(context, |ui| editor.field(ui, colour));
        editor
            .refusal
            .take_if(|refusal| refusal.text != editor.text);
        if let Some(refusal) = &editor.refusal {
            show_refusal(context, look, shown.response.rect, &refusal.error);
        }

        // A drag that begins elsewhere would not take the cursor away.
        let is_pressed = context.input(|input| input.pointer.any_pressed());
        let is_pressed_elsewhere = is_pressed && !shown.response.contains_pointer();
        if editor.wants_cursor || (shown.inner && !is_pressed_elsewhere) {
            return None;
        }
        let is_escaped = context.input(|input| input.key_pressed(Key::Escape));
        let now = context.input(|input| input.time);
        let is_read = |refusal: &Refusal| now - refusal.since > READING_SECONDS;
        let is_given_up = is_pressed_elsewhere && editor.refusal.as_ref().is_some_and(is_read);
        let says_nothing_new = editor.text == editor.opened_with || editor.text.trim().is_empty();
        if is_escaped || is_given_up || says_nothing_new {
            *open = None;
            return None;
        }
        match read(editor.subject, &editor.text) {
            Ok(value) => {
                *open = None;
                Some(value)
            }
            Err(error) => {
                editor.refusal.get_or_insert(Refusal {
                    text: editor.text.clone(),
                    error,
                    since: now,
                });
                editor.wants_cursor = true;
                context.request_repaint();
                None
            }
        }
    }

    /// Returns whether it has the cursor.
    fn field(&mut self, ui: &mut Ui, colour: Color32) -> bool {
        let width = NARROWEST.max(text_width(ui, &self.text, bold(HEADING)) + HEADING);
        ui.set_width(width);
        let mut field = TextEdit::singleline(&mut self.text)
            .font(bold(HEADING))
            .text_color(colour)
            .char_limit(LONGEST_TEXT)
            .horizontal_align(Align::Center)
            .desired_width(width)
            .show(ui);
        if self.wants_cursor && !ui.is_sizing_pass() {
            self.wants_cursor = false;
            field.response.request_focus();
            let end = CCursor::new(self.text.chars().count());
            field
                .state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            field.state.store(ui.ctx(), field.response.id);
        }
        // The response would say no while another window is in front.
        ui.memory(|memory| memory.has_focus(field.response.id))
    }
}

/// Says beneath the field what is wrong with its text.
fn show_refusal(context: &Context, look: Appearance, field: Rect, error: &Error) {
    Area::new("refusal in place".into())
        .order(Order::Tooltip)
        .interactable(false)
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(field.center_bottom() + vec2(0.0, SMALL_GAP))
        .show(context, |ui| {
            ui.set_max_width(REFUSAL_WIDTH);
            card(look.theme.conflict.soft, GAP).show(ui, |ui| {
                warning(ui, look.theme, error.get(look.l));
            });
        });
}
