//! Typing a new value into a leaf of an exam tree, where it stands.

use bevy_egui::egui::{
    Align, Align2, Area, Context, Key, Pos2, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use crate::{
    app::theme::{HEADING, Theme, bold},
    problems::game_tree::GameTree,
};

const WIDTH: f32 = 56.0;

pub enum Editing {
    GoesOn,
    Cancelled,
    Done(f64),
}

pub struct LeafEditor {
    pub node: usize,
    at: Pos2,
    text: String,
    /// It has yet to take the cursor.
    is_new: bool,
}

impl LeafEditor {
    pub fn new(node: usize, value: f64, at: Pos2) -> Self {
        Self {
            node,
            at,
            text: value.to_string(),
            is_new: true,
        }
    }

    pub fn show(&mut self, context: &Context, theme: &Theme) -> Editing {
        let area = Area::new("leaf".into())
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(self.at);
        let has_focus = area
            .fade_in(false)
            .show(context, |ui| self.field(ui, theme))
            .inner;
        if has_focus || self.is_new {
            return Editing::GoesOn;
        }
        let is_escaped = context.input(|input| input.key_pressed(Key::Escape));
        match GameTree::read_leaf(&self.text) {
            Some(value) if !is_escaped => Editing::Done(value),
            _ => Editing::Cancelled,
        }
    }

    /// Returns whether it has the cursor.
    fn field(&mut self, ui: &mut Ui, theme: &Theme) -> bool {
        let is_number = GameTree::read_leaf(&self.text).is_some();
        let mut field = TextEdit::singleline(&mut self.text)
            .font(bold(HEADING))
            .text_color(if is_number {
                theme.ink
            } else {
                theme.conflict.strong
            })
            .horizontal_align(Align::Center)
            .desired_width(WIDTH)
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
