//! From the window's key strokes to egui's events.
//!
//! `bevy_egui` has its own way, which gives every key of a frame the modifiers held at the frame's
//! end, passes on keys that an input method has taken, and sends a paste as typed text.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy_egui::{
    egui::{self, Event, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

#[derive(Default)]
pub struct Keyboard {
    /// With `mac_cmd` for the Windows key too.
    held: Modifiers,
}

impl Keyboard {
    /// A key that goes up in another window is never heard of.
    pub fn release_all(&mut self) {
        self.held = Modifiers::NONE;
    }

    pub fn translate(
        &mut self,
        stroke: &KeyboardInput,
        is_mac: bool,
        clipboard: impl FnOnce() -> Option<String>,
    ) -> Vec<Event> {
        let pressed = stroke.state.is_pressed();
        match stroke.logical_key {
            Key::Shift => self.held.shift = pressed,
            Key::Control => self.held.ctrl = pressed,
            Key::Alt => self.held.alt = pressed,
            Key::Super | Key::Meta => self.held.mac_cmd = pressed,
            // On Windows, one that an input method has taken.
            Key::Process => return Vec::new(),
            _ => {}
        }
        let held = self.held;
        // Ctrl with Alt is how Windows reports AltGr, which types.
        let is_alt_gr = held.ctrl && held.alt && !is_mac;
        let modifiers = Modifiers {
            ctrl: held.ctrl && !is_alt_gr,
            mac_cmd: held.mac_cmd && is_mac,
            command: if is_mac {
                held.mac_cmd
            } else {
                held.ctrl && !is_alt_gr
            },
            ..held
        };

        let mut events = Vec::new();
        if pressed && !modifiers.ctrl && !held.mac_cmd {
            events.extend(typed(&stroke.logical_key).map(Event::Text));
        }
        let physical_key = bevy_to_egui_physical_key(&stroke.key_code);
        // A layout with no Latin letters still has its shortcuts, by their places.
        let Some(key) = bevy_to_egui_key(&stroke.logical_key).or(physical_key) else {
            return events;
        };
        events.push(Event::Key {
            key,
            physical_key,
            pressed,
            repeat: false,
            modifiers,
        });
        if pressed && modifiers.command {
            match key {
                egui::Key::C => events.push(Event::Copy),
                egui::Key::X => events.push(Event::Cut),
                egui::Key::V => events.extend(clipboard().map(Event::Paste)),
                _ => {}
            }
        }
        events
    }
}

fn typed(key: &Key) -> Option<String> {
    match key {
        Key::Character(text) if !text.contains(char::is_control) => Some(text.to_string()),
        Key::Space => Some(" ".into()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use bevy::{
        input::{ButtonState, keyboard::KeyCode},
        prelude::Entity,
    };

    use super::*;
    use crate::app::widgets::keyboard::Press;

    fn letter(text: &str) -> Key {
        Key::Character(text.into())
    }

    /// All in one frame. A key that comes a second time goes up.
    fn events(is_mac: bool, keys: &[Key]) -> Vec<Event> {
        let mut keyboard = Keyboard::default();
        let mut events = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            let is_down = keys[..index].contains(key);
            let stroke = KeyboardInput {
                key_code: KeyCode::Backspace,
                logical_key: key.clone(),
                state: if is_down {
                    ButtonState::Released
                } else {
                    ButtonState::Pressed
                },
                text: None,
                repeat: false,
                window: Entity::PLACEHOLDER,
            };
            events.extend(keyboard.translate(&stroke, is_mac, || Some("pasted".into())));
        }
        events
    }

    fn modifiers_of_s(events: &[Event]) -> Modifiers {
        let mut presses = events.iter().filter_map(Press::of);
        let of_s = presses.find(|press| press.key == egui::Key::S);
        of_s.unwrap().modifiers
    }

    #[test]
    fn a_quick_paste_types_no_letter() {
        let events = events(
            false,
            &[Key::Control, letter("v"), letter("v"), Key::Control],
        );
        assert!(events.contains(&Event::Paste("pasted".into())));
        assert!(!events.contains(&Event::Text("v".into())));
    }

    #[test]
    fn a_key_does_not_take_a_modifier_that_comes_after_it() {
        let events = events(false, &[letter("s"), letter("s"), Key::Control]);
        assert_eq!(modifiers_of_s(&events), Modifiers::NONE);
    }

    #[test]
    fn commands_take_cmd_on_a_mac_and_ctrl_elsewhere() {
        let is_command = |is_mac, key| modifiers_of_s(&events(is_mac, &[key, letter("s")])).command;
        assert!(is_command(true, Key::Super) && !is_command(true, Key::Control));
        assert!(is_command(false, Key::Control) && !is_command(false, Key::Super));
    }

    #[test]
    fn a_key_that_an_input_method_has_taken_does_nothing() {
        assert_eq!(events(false, &[Key::Process]), []);
    }
}
