//! A person's hand: it stops to think, and holds a button or a key for several frames.

use std::time::Duration;

use bevy_egui::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase,
};

use super::{FRAME_TIME, Window};

const THINKING: Duration = Duration::from_secs(3);
const HOLDING: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Mouse,
    /// It is nowhere until it touches the screen, and nowhere again once it is lifted.
    Finger,
}

pub fn button(button: PointerButton, pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

pub fn key(modifiers: Modifiers, key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    }
}

impl Hand {
    /// What `bevy_egui` sends for one phase of a stroke.
    fn events(self, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
        let primary = |pressed| button(PointerButton::Primary, pos, pressed);
        let mut events = match phase {
            TouchPhase::Start => vec![Event::PointerMoved(pos), primary(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            TouchPhase::End | TouchPhase::Cancel => vec![primary(false)],
        };
        if self == Self::Finger {
            let touch = Event::Touch {
                device_id: TouchDeviceId(0),
                id: TouchId(0),
                phase,
                pos,
                force: None,
            };
            events.insert(0, touch);
            if phase == TouchPhase::End {
                events.push(Event::PointerGone);
            }
        }
        events
    }
}

impl Window {
    fn stroke(&mut self, phase: TouchPhase, at: Pos2, pause: Duration) {
        let events = self.hand.events(phase, at);
        self.screen().events.extend(events);
        self.frame_after(pause);
    }

    fn go_down(&mut self, at: Pos2, pause: Duration) {
        if self.hand == Hand::Mouse {
            self.input(Event::PointerMoved(at));
        }
        self.stroke(TouchPhase::Start, at, pause);
    }

    /// Thinks, and then presses.
    pub fn put_down(&mut self, at: Pos2) {
        self.go_down(at, THINKING);
    }

    pub fn lift(&mut self, at: Pos2) {
        self.stroke(TouchPhase::Move, at, FRAME_TIME);
        self.stroke(TouchPhase::End, at, FRAME_TIME);
    }

    /// A click is a drag that stays where it is.
    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.put_down(from);
        self.run_for(HOLDING);
        self.lift(to);
    }

    /// Drags with no pause before it, and no holding.
    pub fn drag_at_once(&mut self, from: Pos2, to: Pos2) {
        self.go_down(from, FRAME_TIME);
        self.lift(to);
    }

    pub fn double_click(&mut self, at: Pos2) {
        self.drag(at, at);
        self.go_down(at, FRAME_TIME);
        self.run_for(HOLDING);
        self.lift(at);
    }

    /// Thinks, and then presses a key, holds it and lets it go.
    pub fn hold_key(&mut self, modifiers: Modifiers, held: Key) {
        self.screen().events.push(key(modifiers, held, true));
        self.frame_after(THINKING);
        self.run_for(HOLDING);
        self.input(key(modifiers, held, false));
    }
}
