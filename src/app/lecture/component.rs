//! A lecture that is open: its parts, the current one, its history, and its file.

use std::collections::VecDeque;

use bevy::prelude::{Component, Entity};

use super::edit::LectureEdit;
use crate::{
    app::{
        document::{FileLink, Gesture},
        playback::Way,
    },
    lesson::{Lecture, Lesson, Part},
};

const MOST_VERSIONS: usize = 200;
/// Each stroke in the largest maze leaves a version of several megabytes.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq)]
struct Version {
    lecture: Lecture,
    current: usize,
}

impl Version {
    /// Its other parts are shared with the next version.
    fn bytes(&self) -> usize {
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
    now: Version,
    past: VecDeque<Version>,
    future: Vec<Version>,
    /// That of the latest edit, while more may join it.
    gesture: Option<Gesture>,
    /// As it was opened or last saved. `None` if it never was.
    saved: Option<Lecture>,
    file: Option<FileLink>,
    /// The current part's, unless that is a slide.
    pub(super) document: Option<Entity>,
    pub(super) wanted: Option<Wanted>,
}

impl LectureDocument {
    pub fn new(lecture: Lecture, file: Option<FileLink>) -> Self {
        Self {
            saved: Some(lecture.clone()),
            now: Version {
                lecture,
                current: 0,
            },
            past: VecDeque::new(),
            future: Vec::new(),
            gesture: None,
            file,
            document: None,
            wanted: Some(Wanted::AtStep(0)),
        }
    }

    pub fn lecture(&self) -> &Lecture {
        &self.now.lecture
    }

    /// The current part's place, from 0.
    pub fn current(&self) -> usize {
        self.now.current
    }

    pub fn part(&self) -> &Part {
        &self.now.lecture.parts[self.now.current]
    }

    pub fn part_document(&self) -> Option<Entity> {
        self.document
    }

    pub fn part_beside(&self, way: Way) -> Option<usize> {
        let place = match way {
            Way::Back => self.current().checked_sub(1)?,
            Way::Forward => self.current() + 1,
        };
        (place < self.lecture().parts.len()).then_some(place)
    }

    pub fn go_to(&mut self, place: usize, step: usize) {
        self.now.current = place.min(self.lecture().parts.len() - 1);
        self.wanted = Some(Wanted::AtStep(step));
    }

    pub fn file(&self) -> Option<&FileLink> {
        self.file.as_ref()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.as_ref() != Some(self.lecture())
    }

    pub fn mark_saved(&mut self, file: FileLink) {
        self.saved = Some(self.lecture().clone());
        self.file = Some(file);
    }

    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn edit(&mut self, edit: LectureEdit, gesture: Gesture) {
        let before = self.now.clone();
        self.now.current = edit.apply_to(&mut self.now.lecture, before.current);
        self.wanted = Some(Wanted::WhereItWas);
        if before.lecture != self.now.lecture {
            self.record(before, gesture);
        }
    }

    /// The current part has been edited. With no gesture, the computer has made a move.
    pub(super) fn take_lesson(&mut self, lesson: Lesson, gesture: Option<Gesture>) {
        let before = self.now.clone();
        self.now.lecture.parts[before.current] = lesson.into();
        if let Some(gesture) = gesture {
            self.record(before, gesture);
        }
    }

    fn record(&mut self, before: Version, gesture: Gesture) {
        self.future.clear();
        if self.gesture.replace(gesture) != Some(gesture) {
            self.past.push_back(before);
        }
        while self.past.len() > MOST_VERSIONS || (self.past.len() > 1 && self.bytes() > MOST_BYTES)
        {
            self.past.pop_front();
        }
    }

    fn bytes(&self) -> usize {
        self.past.iter().map(Version::bytes).sum()
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            let later = self.switch_to(earlier);
            self.future.push(later);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            let earlier = self.switch_to(later);
            self.past.push_back(earlier);
        }
    }

    fn switch_to(&mut self, version: Version) -> Version {
        self.gesture = None;
        self.wanted = Some(Wanted::WhereItWas);
        std::mem::replace(&mut self.now, version)
    }
}
