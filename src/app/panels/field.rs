//! A text field for a value. Bad text gets its cause beneath it, while the last good value stays.

use bevy_egui::egui::{Event, Id, Margin, TextEdit, Ui};

use super::widgets;
use crate::{app::views::Cx, language::Words};

/// A field lays out all of its text in every frame.
pub const LONGEST_TEXT: usize = 60_000;

#[derive(Default)]
pub struct Field {
    text: String,
    /// How the value read when the text last stood for it.
    value_text: Option<String>,
    fault: Option<Words>,
}

impl Field {
    /// Shows `current`, unless the user is typing something else, and returns a newly typed value.
    /// With more than one row, Enter makes a new line.
    pub fn show<T, E: Into<Words>>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        current: &str,
        rows: usize,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        let id: Id = ui.id().with(name);
        // `None` means that the value has just come from this text, however it is now spelt.
        if self
            .value_text
            .replace(current.into())
            .map_or(self.text.is_empty(), |old| old != current)
        {
            self.text = current.into();
            self.fault = None;
        }
        if rows == 1 && ui.memory(|memory| memory.has_focus(id)) {
            // One line would turn pasted rows into spaces, and lose an empty cell at a row's start.
            ui.input_mut(|input| {
                for event in &mut input.events {
                    if let Event::Paste(text) = event
                        && text.contains('\t')
                    {
                        *text = text.lines().collect::<Vec<_>>().join("/");
                    }
                }
            });
        }
        let edit = if rows == 1 {
            TextEdit::singleline(&mut self.text)
        } else {
            TextEdit::multiline(&mut self.text).desired_rows(rows)
        };
        if !ui
            .add(
                edit.id(id)
                    .char_limit(LONGEST_TEXT)
                    .desired_width(f32::INFINITY)
                    .margin(Margin::symmetric(6, 4)),
            )
            .changed()
        {
            return None;
        }
        let parsed = parse(&self.text).map_err(Into::into);
        self.fault = parsed.as_ref().err().cloned();
        self.value_text.take_if(|_| parsed.is_ok());
        parsed.ok()
    }

    pub fn show_fault(&self, ui: &mut Ui, cx: &Cx) -> bool {
        if let Some(fault) = &self.fault {
            widgets::verdict(ui, cx.theme, false, fault.get(cx.l));
        }
        self.fault.is_some()
    }
}
