//! A lecture that is open: its parts, the current one, its history, and its file.

use bevy::prelude::{Component, Entity};

use super::edit::LectureEdit;
use crate::{
    app::{
        document::{FileLink, Gesture, History, Saved, Version},
        playback::Way,
    },
    lesson::{Lecture, Lesson, Part},
};

/// A lecture at one of its parts. Undo goes back to the part that was edited.
#[derive(Clone, Debug, PartialEq)]
struct Content {
    lecture: Lecture,
    current: usize,
}

impl Version for Content {
    fn is_like(&self, other: &Self) -> bool {
        self.lecture == other.lecture
    }

    /// Only the current part can have been edited.
    fn bytes_apart_from(&self, _: &Self) -> usize {
        let lesson = self.lecture.parts[self.current].lesson();
        lesson.map_or(0, |lesson| lesson.setup.problem_bytes())
    }
}

/// Where the current part is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    AtStep(usize),
    WhereItWas,
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct LectureDocument {
    history: History<Content>,
    saved: Saved<Lecture>,
    /// The current part's, unless that is a slide.
    pub document: Option<Entity>,
    pub(super) wanted: Option<Wanted>,
}

impl LectureDocument {
    pub fn new(lecture: Lecture, file: Option<FileLink>) -> Self {
        Self {
            saved: Saved::new(&lecture, file),
            history: History::new(Content {
                lecture,
                current: 0,
            }),
            document: None,
            wanted: Some(Wanted::AtStep(0)),
        }
    }

    pub fn lecture(&self) -> &Lecture {
        &self.history.now().lecture
    }

    /// The current part's place, from 0.
    pub fn current(&self) -> usize {
        self.history.now().current
    }

    pub fn part(&self) -> &Part {
        &self.lecture().parts[self.current()]
    }

    pub fn part_beside(&self, way: Way) -> Option<usize> {
        let place = match way {
            Way::Back => self.current().checked_sub(1)?,
            Way::Forward => self.current() + 1,
        };
        (place < self.lecture().parts.len()).then_some(place)
    }

    pub fn go_to(&mut self, place: usize, step: usize) {
        let place = place.min(self.lecture().parts.len() - 1);
        self.history.amend(|content| content.current = place);
        self.wanted = Some(Wanted::AtStep(step));
    }

    pub fn file(&self) -> Option<&FileLink> {
        self.saved.file.as_ref()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.differs_from(self.lecture())
    }

    pub fn mark_saved(&mut self, file: FileLink) {
        self.saved = Saved::new(self.lecture(), Some(file));
    }

    pub fn mark_unsaved(&mut self) {
        self.saved.copy = None;
    }

    pub fn can_undo(&self) -> bool {
        self.history.to_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.to_redo().is_some()
    }

    pub(super) fn edit(&mut self, edit: LectureEdit, gesture: Gesture) {
        self.history.edit(gesture, |content| {
            content.current = edit.apply_to(&mut content.lecture, content.current);
        });
        self.wanted = Some(Wanted::WhereItWas);
    }

    /// Takes the current part as it has been edited. With no gesture, the computer has made a move.
    pub(super) fn take_lesson(&mut self, lesson: Lesson, gesture: Option<Gesture>) {
        let replace =
            |content: &mut Content| content.lecture.parts[content.current] = lesson.into();
        match gesture {
            Some(gesture) => self.history.edit(gesture, replace),
            None => self.history.amend(replace),
        }
    }

    pub(super) fn undo(&mut self) {
        self.history.undo();
        self.wanted = Some(Wanted::WhereItWas);
    }

    pub(super) fn redo(&mut self) {
        self.history.redo();
        self.wanted = Some(Wanted::WhereItWas);
    }
}
