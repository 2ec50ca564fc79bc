//! A lesson that is open: what is kept of it, any trial that lies over that, and its file.

use bevy::prelude::Component;

use super::{
    content::{Content, Edit},
    history::{CourseChoice, Gesture, History},
    saved::{FileLink, Saved},
    tab::Tab,
    tools::Tools,
    trial::{Bookmark, Trial, TrialKind},
};
use crate::{
    app::{
        playback::{Playback, Way},
        quiz::Quiz,
    },
    language::{Bilingual, Error},
    lesson::Lesson,
    setup::{Field, Setup},
};

#[derive(Component)]
#[require(Playback, Quiz, Tools)]
pub struct Document {
    kept: History<Content>,
    trial: Option<Trial>,
    /// The trial that was last put back, while redo can still reach it.
    put_back: Option<Trial>,
    saved: Saved<Lesson>,
}

/// What is in view: the trial if there is one, and otherwise the kept lesson.
impl Document {
    pub fn new(lesson: Lesson, file: Option<FileLink>) -> Self {
        let content = Content::new(lesson);
        Self {
            saved: Saved::new(&content.lesson, file),
            kept: History::new(content),
            trial: None,
            put_back: None,
        }
    }

    fn history(&self) -> &History<Content> {
        match &self.trial {
            Some(trial) => &trial.history,
            None => &self.kept,
        }
    }

    fn history_mut(&mut self) -> &mut History<Content> {
        match &mut self.trial {
            Some(trial) => &mut trial.history,
            None => &mut self.kept,
        }
    }

    fn content(&self) -> &Content {
        self.history().now()
    }

    pub fn lesson(&self) -> &Lesson {
        &self.content().lesson
    }

    pub fn trial(&self) -> Option<TrialKind> {
        self.trial.as_ref().map(|trial| trial.kind)
    }

    pub(super) fn bookmark(&self) -> Option<&Bookmark> {
        self.trial.as_ref().map(|trial| &trial.bookmark)
    }

    pub fn setup(&self) -> &Setup {
        &self.lesson().setup
    }

    pub fn tab(&self) -> Tab {
        Tab::of(self.setup())
    }

    /// What stands in a field: what was typed there, or else its value.
    pub fn text(&self, field: Field) -> String {
        match self.content().typed.get(&field) {
            Some(typed) => typed.text.clone(),
            None => self.setup().spell(field).unwrap_or_default(),
        }
    }

    pub fn has_typed(&self, field: Field) -> bool {
        self.content().typed.contains_key(&field)
    }

    /// Why the text in a field cannot be read.
    pub fn error(&self, field: Field) -> Option<&Error> {
        self.content().typed.get(&field)?.error.as_ref()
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
}

/// What is kept, whatever is being tried.
impl Document {
    pub fn kept_lesson(&self) -> &Lesson {
        &self.kept.now().lesson
    }

    /// The kept lesson's step, while `step` is in view.
    pub fn kept_step(&self, step: usize) -> usize {
        self.bookmark().map_or(step, |bookmark| bookmark.step)
    }

    pub fn file(&self) -> Option<&FileLink> {
        self.saved.file.as_ref()
    }

    /// A file must hold every change. Without one, a shuffle or a course is nothing to save.
    fn work(&self) -> &Lesson {
        match self.file() {
            Some(_) => self.kept_lesson(),
            None => self.kept.now().last_worked_on(),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.differs_from(self.work())
    }

    /// Whether more is unsaved than the settings, which a new problem takes over.
    pub fn has_unsaved_problem(&self) -> bool {
        let Some(saved) = &self.saved.copy else {
            return true;
        };
        if self.file().is_some() {
            return self.has_unsaved_work();
        }
        let lesson = self.work();
        !saved.setup.has_same_problem(&lesson.setup)
            || saved.title != lesson.title
            || saved.notes != lesson.notes
            || saved.drafts != lesson.drafts
    }

    pub fn mark_saved(&mut self, file: FileLink) {
        self.saved = Saved::new(self.kept_lesson(), Some(file));
    }

    /// Marks work that exists nowhere else, as when it was pasted or comes back from a session.
    pub fn mark_unsaved(&mut self) {
        self.saved.copy = None;
    }
}

/// Editing, undo and redo.
impl Document {
    /// While there is a trial, every edit is the trial's.
    pub(super) fn edit(&mut self, edit: Edit, gesture: Gesture) {
        let history = self.history_mut();
        // The computer's move is undone with whatever led to it, or it would be played again.
        if matches!(edit, Edit::Reply(..)) {
            history.amend(|content| content.apply(edit));
        } else {
            history.edit(gesture, |content| content.apply(edit));
        }
        self.put_back = None;
        self.relabel(TrialKind::Compared, TrialKind::Change);

        if self.has_empty_trial() {
            // The fields keep their text as it was typed.
            let typed = self.content().clone();
            self.kept.amend(|content| *content = typed);
            self.trial = None;
        }
    }

    /// The gesture that undo would take back.
    pub(super) fn to_undo(&self) -> Option<Gesture> {
        self.history().to_undo()
    }

    pub(super) fn to_redo(&self) -> Option<Gesture> {
        match self.put_back {
            Some(_) => None,
            None => self.history().to_redo(),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.trial.is_some() || self.to_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.can_resume_trial() || self.to_redo().is_some()
    }

    pub fn can_resume_trial(&self) -> bool {
        self.put_back.is_some()
    }

    /// Undoing the whole of a trial puts it back.
    pub(super) fn undo(&mut self) {
        let Some(trial) = &mut self.trial else {
            self.put_back = None;
            return self.kept.undo();
        };
        let is_at_start = trial.history.to_undo().is_none();
        trial.history.undo();
        if is_at_start || self.has_empty_trial() {
            self.put_trial_back();
        }
    }

    pub(super) fn redo(&mut self) {
        if self.put_back.is_some() {
            self.trial = self.put_back.take();
            if !self.has_empty_trial() {
                return;
            }
        }
        self.history_mut().redo();
    }

    /// Follows the lecture that it is a part of. A trial outlasts a new title or delivery.
    pub fn follow_part(&mut self, part: &Lesson) {
        let describe = |content: &mut Content| {
            content.lesson.title.clone_from(&part.title);
            content.lesson.delivery.clone_from(&part.delivery);
        };
        self.kept.amend_every_version(describe);
        if self.kept_lesson() != part {
            *self = Self::new(part.clone(), None);
        }
        for trial in self.trial.iter_mut().chain(&mut self.put_back) {
            if trial.kind != TrialKind::Variant {
                trial.history.amend_every_version(describe);
            }
        }
    }

    /// Follows a course that was chosen, or a choice that was undone, in another tab.
    pub(super) fn follow(&mut self, choice: CourseChoice) {
        let lesson = self.kept_lesson();
        let is_written = self.file().is_some()
            || lesson.course.is_some()
            || lesson.title != Bilingual::default()
            || !lesson.notes.is_empty();
        let follow = |content: &mut Content| content.apply(Edit::Follow(choice.to));

        if self.kept.to_undo() == Some(Gesture::Course(choice.reversed())) {
            self.kept.undo();
        } else if self.kept.to_redo() == Some(Gesture::Course(choice)) {
            self.kept.redo();
        } else if is_written {
            // A lesson that someone has written keeps its own rules.
            return;
        } else {
            self.kept.edit(Gesture::Course(choice), follow);
        }
        self.put_back = None;
        if let Some(trial) = &mut self.trial {
            trial.history.amend(follow);
        }
    }
}

/// Trials.
impl Document {
    /// Lays a trial over the kept lesson, unless one lies there already.
    pub(super) fn begin_trial(&mut self, bookmark: Bookmark) {
        self.trial.get_or_insert_with(|| Trial {
            kind: TrialKind::Change,
            history: History::new(self.kept.now().clone()),
            bookmark,
        });
    }

    /// Replaces any trial with another lesson to practise on.
    pub(super) fn try_variant(&mut self, variant: Lesson, bookmark: Bookmark) {
        let bookmark = self.bookmark().cloned().unwrap_or(bookmark);
        self.put_back = None;
        self.trial = Some(Trial {
            kind: TrialKind::Variant,
            history: History::new(Content::new(variant)),
            bookmark,
        });
    }

    pub(super) fn relabel(&mut self, from: TrialKind, to: TrialKind) {
        if let Some(trial) = &mut self.trial
            && trial.kind == from
        {
            trial.kind = to;
        }
    }

    fn has_empty_trial(&self) -> bool {
        self.trial.is_some() && self.lesson() == self.kept_lesson()
    }

    pub(super) fn put_trial_back(&mut self) {
        if self.trial.is_some() {
            self.put_back = self.trial.take();
        }
    }

    /// The whole trial becomes one edit of the kept lesson.
    pub(super) fn keep_trial(&mut self, gesture: Gesture) {
        if let Some(trial) = self.trial.take() {
            let tried = trial.history.now().clone();
            self.kept.edit(gesture, |content| *content = tried);
        }
    }
}
