//! Keys, clicks and messages for the window.

use std::path::Path;

use bevy::prelude::Message;
use bevy_egui::egui::{
    Event, Key, Modifiers, Pos2,
    accesskit::{Node, Role},
    pos2,
};

use super::{Window, hand, reading::text_of};
use crate::{
    app::{
        document::{NewDocument, ReplaceDocument},
        requests::{ChooseFile, FileRequest},
    },
    lesson::Lesson,
};

fn centre_of(widget: &Node) -> Pos2 {
    let rect = widget.bounds().unwrap();
    pos2(
        rect.x0.midpoint(rect.x1) as f32,
        rect.y0.midpoint(rect.y1) as f32,
    )
}

/// Input that waits for nothing.
impl Window {
    pub fn write(&mut self, message: impl Message) {
        self.world().write_message(message);
    }

    pub fn input(&mut self, event: Event) {
        self.screen().events.push(event);
        self.frame();
    }

    /// The key goes down and up within one frame, as a clicker's does.
    pub fn tap(&mut self, modifiers: Modifiers, key: Key) {
        let events = [true, false].map(|pressed| hand::key(modifiers, key, pressed));
        self.screen().events.extend(events);
        self.frame();
        self.frame();
    }

    pub fn centre_of(&self, text: &str) -> Pos2 {
        centre_of(self.widget(text))
    }

    pub fn point_at(&mut self, text: &str) {
        let at = self.centre_of(text);
        self.input(Event::PointerMoved(at));
        self.settle();
    }

    pub fn start_clicking(&mut self, text: &str) {
        let at = self.centre_of(text);
        self.drag(at, at);
    }

    pub fn start_opening(&mut self, lesson: Lesson) {
        self.write(ReplaceDocument(NewDocument::lesson(lesson, None)));
        self.frame();
    }
}

/// Input that waits for the picture to settle.
impl Window {
    pub fn send(&mut self, message: impl Message) {
        self.write(message);
        self.settle();
    }

    pub fn open(&mut self, lesson: Lesson) {
        self.start_opening(lesson);
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.hold_key(Modifiers::NONE, key);
        self.settle();
    }

    /// Presses a key with Ctrl.
    pub fn command(&mut self, key: Key) {
        self.hold_key(Modifiers::COMMAND, key);
        self.settle();
    }

    pub fn click(&mut self, text: &str) {
        self.start_clicking(text);
        self.settle();
    }

    /// Clicks one thing after another, as on the way through a menu.
    pub fn click_through(&mut self, texts: &[&str]) {
        for text in texts {
            self.click(text);
        }
    }

    /// Drags from one point of the maze or the graph to another.
    pub fn drag_on_stage(&mut self, from: [f64; 2], to: [f64; 2]) {
        self.drag(self.on_stage(from), self.on_stage(to));
        self.settle();
    }

    /// Clicks the lowest widget with this text, for when a dialog has the same word as the top bar.
    pub fn click_lowest(&mut self, text: &str) {
        let lowest = self
            .widgets()
            .rfind(|widget| text_of(widget) == text)
            .unwrap();
        self.click_at(centre_of(lowest));
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.drag(at, at);
        self.settle();
    }

    /// Replaces the text of the field with this role and place, and leaves the field.
    pub fn type_into(&mut self, role: Role, place: usize, text: &str) {
        self.focus(role, place);
        self.tap(Modifiers::COMMAND, Key::A);
        self.input(Event::Paste(text.into()));
        self.frame();
        let is_number = role == Role::SpinButton;
        self.press(if is_number { Key::Enter } else { Key::Escape });
    }

    pub fn focus(&mut self, role: Role, place: usize) {
        self.click_into(&self.field(role, place).clone());
    }

    pub fn click_into(&mut self, field: &Node) {
        let rect = field.bounds().unwrap();
        // A long field's middle can be scrolled out of view.
        self.click_at(pos2(rect.x0 as f32 + 8.0, rect.y0 as f32 + 8.0));
    }

    pub fn paste(&mut self, text: &str) {
        self.input(Event::Paste(text.into()));
        self.settle();
    }

    /// A character a frame.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            if character == '\n' {
                self.tap(Modifiers::NONE, Key::Enter);
            } else {
                self.input(Event::Text(character.into()));
            }
        }
        self.settle();
    }

    pub fn pin_note(&mut self, text: &str) {
        self.press(Key::N);
        self.input(Event::Text(text.into()));
        self.click("Done");
    }

    /// Answers the file dialog that is open.
    pub fn choose_file(&mut self, path: &Path) {
        let ChooseFile(action) = self.asking.take().expect("no file dialog is open");
        self.send(FileRequest::Chosen(action, path.into()));
    }

    /// Answers the file dialog that is open, and reads what is then saved there.
    pub fn save_to(&mut self, path: &Path) -> String {
        self.choose_file(path);
        std::fs::read_to_string(path).unwrap()
    }

    pub fn open_file(&mut self, path: &Path) {
        self.command(Key::O);
        self.choose_file(path);
    }
}
