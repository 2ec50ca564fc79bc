//! Keys, clicks and messages for the window.

use std::path::Path;

use bevy::prelude::Message;
use bevy_egui::egui::{
    Event, Key, Modifiers, PointerButton, Pos2,
    accesskit::{Node, Role},
    pos2,
};

use super::{Screen, Window, reading::text_of};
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

    pub fn tap(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.screen().events.extend([event(true), event(false)]);
        self.frame();
        self.frame();
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.input(Event::PointerMoved(pos));
        let button = PointerButton::Primary;
        self.input(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        self.button(to, false);
    }

    pub fn start_clicking(&mut self, text: &str) {
        let at = centre_of(self.widget(text));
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
        self.tap(Modifiers::NONE, key);
        self.settle();
    }

    /// With Ctrl.
    pub fn command(&mut self, key: Key) {
        self.tap(Modifiers::COMMAND, key);
        self.settle();
    }

    pub fn click(&mut self, text: &str) {
        self.start_clicking(text);
        self.settle();
    }

    /// Where a dialog has the same word as the top bar.
    pub fn click_lowest(&mut self, text: &str) {
        let mut widgets = self.resource::<Screen>().widgets.iter();
        let lowest = widgets.rfind(|widget| text_of(widget) == text).unwrap();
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
        self.press(Key::Escape);
    }

    pub fn focus(&mut self, role: Role, place: usize) {
        let rect = self.field(role, place).bounds().unwrap();
        // A long field's middle can be scrolled out of view.
        self.click_at(pos2(rect.x0 as f32 + 8.0, rect.y0 as f32 + 8.0));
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

    pub fn open_file(&mut self, path: &Path) {
        self.command(Key::O);
        self.choose_file(path);
    }
}
