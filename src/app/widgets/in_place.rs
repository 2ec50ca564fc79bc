//! Typing a new value into a picture, where it stands.

use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, Key, Pos2, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::text_width;
use crate::app::theme::{HEADING, Theme, bold};

const NARROWEST: f32 = 56.0;
const LONGEST_TEXT: usize = 60;

/// A small field that lies on the picture. It opens with its text selected, so that typing replaces
/// that.
pub struct InPlace<S> {
    /// What the value is for.
    subject: S,
    at: Pos2,
    text: String,
    /// It has yet to take the cursor.
    is_new: bool,
}

impl<S: Copy> InPlace<S> {
    pub fn new(subject: S, text: String, at: Pos2) -> Self {
        Self {
            subject,
            at,
            text,
            is_new: true,
        }
    }

    /// Shows the field, if one is open. Once it is left other than by Esc, closes it and returns its text.
    pub fn show(
        open: &mut Option<Self>,
        context: &Context,
        theme: &Theme,
        is_good: impl Fn(S, &str) -> bool,
    ) -> Option<(S, String)> {
        let editor = open.as_mut()?;
        let is_good = is_good(editor.subject, &editor.text);
        let colour = if is_good {
            theme.ink
        } else {
            theme.conflict.strong
        };
        let area = Area::new("in place".into())
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(editor.at);
        let shown = area
            .fade_in(false)
            .show(context, |ui| editor.field(ui, colour));
        // A drag that begins elsewhere would not take the cursor away.
        let is_pressed = context.input(|input| input.pointer.any_pressed());
        let is_left = !shown.inner || (is_pressed && !shown.response.contains_pointer());
        if editor.is_new || !is_left {
            return None;
        }
        let Self { subject, text, .. } = open.take()?;
        let is_escaped = context.input(|input| input.key_pressed(Key::Escape));
        if is_escaped {
            None
        } else {
            Some((subject, text))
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
        if self.is_new && !ui.is_sizing_pass() {
            self.is_new = false;
            field.response.request_focus();
            let end = CCursor::new(self.text.chars().count());
            field
                .state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            field.state.store(ui.ctx(), field.response.id);
        }
        field.response.has_focus()
    }
}
