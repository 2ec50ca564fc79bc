//! A lesson that is open: its content, its history, and its file.

use std::path::PathBuf;

use bevy::prelude::Component;

use super::{
    content::{Content, Edit},
    fields,
    history::{Gesture, History},
    tab::Tab,
    tools::Tools,
};
use crate::{
    app::{
        playback::{Playback, Way},
        quiz::Quiz,
    },
    language::{Bilingual, Error},
    lesson::{Field, Lesson, Setup},
    search::course::Course,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileLink {
    pub path: PathBuf,
    /// Of the file as it was last read or written here, to notice what an editor has done since.
    pub checksum: Option<u32>,
}

/// A document as it was before it was changed in front of a class.
struct Prepared {
    content: Content,
    step: usize,
}

#[derive(Component)]
#[require(Playback, Quiz, Tools)]
pub struct Document {
    content: Content,
    history: History,
    prepared: Option<Prepared>,
    /// The lesson as it was opened or last saved. `None` if that is not known.
    saved: Option<Lesson>,
    file: Option<FileLink>,
}

impl Document {
    pub fn new(lesson: Lesson, file: Option<FileLink>) -> Self {
        let content = Content::new(lesson);
        Self {
            saved: Some(content.lesson.clone()),
            content,
            history: History::default(),
            prepared: None,
            file,
        }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.content.lesson
    }

    /// What is saved: the lesson without any changes that were made while presenting.
    pub fn kept_lesson(&self) -> &Lesson {
        match &self.prepared {
            Some(prepared) => &prepared.content.lesson,
            None => self.lesson(),
        }
    }

    pub fn is_improvised(&self) -> bool {
        self.prepared.is_some()
    }

    pub fn setup(&self) -> &Setup {
        &self.lesson().setup
    }

    pub fn tab(&self) -> Tab {
        Tab::of(self.setup())
    }

    pub fn file(&self) -> Option<&FileLink> {
        self.file.as_ref()
    }

    /// What stands in a field: what was typed there, or else its value.
    pub fn text(&self, field: Field) -> String {
        match self.content.typed.get(&field) {
            Some(typed) => typed.text.clone(),
            None => fields::spell(field, self.setup()).unwrap_or_default(),
        }
    }

    pub fn has_typed(&self, field: Field) -> bool {
        self.content.typed.contains_key(&field)
    }

    /// Why the text in a field cannot be read.
    pub fn error(&self, field: Field) -> Option<&Error> {
        self.content.typed.get(&field)?.error.as_ref()
    }

    /// The note to show the class at a step. One that an edit has made false is not shown.
    pub fn note(&self, step: usize) -> Option<&Bilingual> {
        let lesson = self.lesson();
        if lesson.outdated_notes.contains(&step) {
            None
        } else {
            lesson.notes.get(&step)
        }
    }

    /// The steps that have a note to show, in order.
    pub fn noted_steps(&self) -> impl DoubleEndedIterator<Item = usize> {
        let steps = self.lesson().notes.keys().copied();
        steps.filter(|&step| self.note(step).is_some())
    }

    pub fn note_beside(&self, step: usize, way: Way) -> Option<usize> {
        match way {
            Way::Forward => self.noted_steps().find(|&noted| noted > step),
            Way::Back => self.noted_steps().rfind(|&noted| noted < step),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.as_ref() != Some(self.kept_lesson())
    }

    /// Whether more is unsaved than the settings, which a new problem takes over.
    pub fn has_unsaved_problem(&self) -> bool {
        let Some(saved) = &self.saved else {
            return true;
        };
        if self.file.is_some() {
            return self.has_unsaved_work();
        }
        let lesson = self.kept_lesson();
        !saved.setup.has_same_problem(&lesson.setup)
            || saved.title != lesson.title
            || saved.notes != lesson.notes
            || saved.drafts != lesson.drafts
            || saved.write_up != lesson.write_up
    }

    pub fn mark_saved(&mut self, file: FileLink) {
        self.saved = Some(self.kept_lesson().clone());
        self.file = Some(file);
    }

    /// For work that comes back from a session, where it is all that there is.
    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn edit(&mut self, edit: Edit, gesture: Gesture) {
        let before = self.content.clone();
        // The computer's move is undone with whatever led to it, or it would be played again.
        let is_users = !matches!(edit, Edit::Reply(..));
        self.content.apply(edit);
        if is_users && self.content.lesson != before.lesson {
            self.history.record(before, &self.content, gesture);
        }
    }

    /// An edit that can be put back, to this step, and that counts as no unsaved work.
    pub(super) fn improvise(&mut self, edit: Edit, gesture: Gesture, step: usize) {
        let content = self.content.clone();
        self.prepared.get_or_insert(Prepared { content, step });
        self.edit(edit, gesture);
        self.notice_return();
    }

    /// What is in view becomes the document's own.
    pub(super) fn keep(&mut self) {
        self.prepared = None;
    }

    /// Returns the step at which the changes began.
    pub(super) fn put_back(&mut self) -> Option<usize> {
        let Prepared { content, step } = self.prepared.take()?;
        let improvised = std::mem::replace(&mut self.content, content);
        self.history
            .record(improvised, &self.content, Gesture::default());
        Some(step)
    }

    fn notice_return(&mut self) {
        if self.kept_lesson() == self.lesson() {
            self.prepared = None;
        }
    }

    /// A lesson that someone has written keeps its own rules.
    pub(super) fn follow_preference(&mut self, course: Option<Course>) {
        let lesson = self.lesson();
        let is_written = self.file.is_some()
            || lesson.course.is_some()
            || lesson.title != Bilingual::default()
            || !lesson.notes.is_empty();
        if is_written {
            return;
        }
        self.content.lesson.setup.follow(course);
        if let Some(saved) = &mut self.saved {
            saved.setup.follow(course);
        }
    }

    pub(super) fn undo(&mut self) {
        self.history.undo(&mut self.content);
        self.notice_return();
    }

    pub(super) fn redo(&mut self) {
        self.history.redo(&mut self.content);
        self.notice_return();
    }
}
