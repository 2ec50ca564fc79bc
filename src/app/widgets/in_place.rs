//! Typing a new value into a picture, where it stands.

use super::text_width;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, Key, Pos2, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use crate::app::theme::{HEADING, Theme, bold};

const NARROWEST: f32 = 56.0;
const LONGEST_TEXT: usize = 60;

pub enum Editing<T> {
    GoesOn,
    Cancelled,
    Done(T),
}

/// It opens with its text selected, so that typing replaces that.
pub struct InPlace {
    at: Pos2,
    text: String,
    /// It has yet to take the cursor.
    is_new: bool,
}

impl InPlace {
    pub fn new(text: String, at: Pos2) -> Self {
        Self {
            at,
            text,
            is_new: true,
        }
    }

    /// `read` gives the value that a text stands for, if it is a good one.
    pub fn show<T>(
        &mut self,
        context: &Context,
        theme: &Theme,
        read: impl Fn(&str) -> Option<T>,
    ) -> Editing<T> {
        let is_good = read(&self.text).is_some();
        let colour = if is_good {
            theme.ink
        } else {
            theme.conflict.strong
        };
        let area = Area::new("in place".into())
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(self.at);
        let shown = area
            .fade_in(false)
            .show(context, |ui| self.field(ui, colour));
        if shown.inner || self.is_new {
            return Editing::GoesOn;
        }
        let is_escaped = context.input(|input| input.key_pressed(Key::Escape));
        match read(&self.text) {
            Some(value) if !is_escaped => Editing::Done(value),
            _ => Editing::Cancelled,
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
