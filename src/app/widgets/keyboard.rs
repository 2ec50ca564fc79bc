//! Reading the keyboard. Only a clicker's keys fire while a field is being typed in.

use bevy_egui::egui::{Context, Event, Id, Key, Modifiers};

use crate::app::document::UndoCommand;

const WAS_TYPING: &str = "was typing";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub modifiers: Modifiers,
}

impl Press {
    /// Reads the press in an event, if it is a key going down.
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } => Some(Self { key, modifiers }),
            _ => None,
        }
    }

    /// Reads Ctrl+Z as undo, and Ctrl+Y or Ctrl+Shift+Z as redo.
    pub fn as_undo(self) -> Option<UndoCommand> {
        match self.key {
            _ if !self.modifiers.command => None,
            Key::Z if !self.modifiers.shift => Some(UndoCommand::Undo),
            Key::Z | Key::Y => Some(UndoCommand::Redo),
            _ => None,
        }
    }

    /// Reads a digit from 1 to 9.
    pub fn digit(self) -> Option<usize> {
        self.key.name().parse().ok().filter(|&digit| digit > 0)
    }
}

/// Whether keys belong to a field, a menu or a dialog.
pub fn is_taken(context: &Context) -> bool {
    context.text_edit_focused() || is_covered(context)
}

/// Whether a menu or a dialog is open.
fn is_covered(context: &Context) -> bool {
    context.any_popup_open() || context.memory(|memory| memory.top_modal_layer().is_some())
}

/// Notes, before a pass begins, whether a field has the cursor. Esc takes that away as the pass begins.
pub fn note_typing(context: &Context) {
    let is_typing = context.text_edit_focused();
    context.data_mut(|data| data.insert_temp(Id::new(WAS_TYPING), is_typing));
}

/// The presses of this frame that nothing else takes.
pub fn presses(context: &Context) -> Vec<Press> {
    if is_covered(context) {
        return Vec::new();
    }
    let was_typing = context.data(|data| data.get_temp(Id::new(WAS_TYPING)));
    let is_typing = was_typing == Some(true) || context.text_edit_focused();
    context.input(|input| {
        let all = input.events.iter().filter_map(Press::of);
        all.filter(|press| !is_for_the_system(press.modifiers))
            .filter(|press| !is_typing || matches!(press.key, Key::PageDown | Key::PageUp))
            .collect()
    })
}

/// Ctrl on a Mac, where commands take ⌘.
fn is_for_the_system(modifiers: Modifiers) -> bool {
    modifiers.ctrl && !modifiers.command
}

/// The digits pressed without Ctrl, which would choose a tab.
pub fn digits(presses: &[Press]) -> impl Iterator<Item = usize> {
    let alone = presses.iter().filter(|press| !press.modifiers.command);
    alone.filter_map(|press| press.digit())
}
