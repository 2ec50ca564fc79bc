//! A word that a phone's keyboard is still composing when the screen is touched.
//!
//! The touch moves the cursor at once, and the browser hands over the word only afterwards. It would
//! then be typed a second time, at the new place.

use bevy_egui::egui::{Event, ImeEvent, TouchPhase};

#[derive(Default)]
pub enum Composing {
    #[default]
    Nothing,
    Word(String),
    /// The word has been typed, and the browser has yet to hand it over.
    TypedEarly,
}

impl Composing {
    /// Returns the events with each composed word before the touch that ends it.
    pub fn put_in_order(&mut self, events: Vec<Event>) -> Vec<Event> {
        let mut ordered = Vec::new();
        for event in events {
            match &event {
                Event::Ime(ImeEvent::Preedit { text, .. }) => *self = Self::Word(text.clone()),
                Event::Ime(ImeEvent::Commit(_)) => {
                    if let Self::TypedEarly = std::mem::take(self) {
                        continue;
                    }
                }
                Event::Touch {
                    phase: TouchPhase::Start,
                    ..
                } => {
                    if let Self::Word(word) = self {
                        ordered.push(Event::Ime(ImeEvent::Commit(std::mem::take(word))));
                        *self = Self::TypedEarly;
                    }
                }
                _ => {}
            }
            ordered.push(event);
        }
        ordered
    }
}
