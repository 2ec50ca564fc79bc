//! What a panel or a view is given for one frame.

use bevy::prelude::{Entity, Message};
use bevy_egui::egui::Ui;

use super::keyboard::Press;
use crate::{
    app::{
        device::Device,
        document::{Document, Front, Tab, Tools, UndoCommand},
        lecture::{LectureCommand, LectureDocument},
        outbox::Outbox,
        pages::Pages,
        playback::Playback,
        preferences::Presentation,
        quiz::Quiz,
        scene::Scene,
        theme::Theme,
    },
    language::Language,
    lesson::{Part, Slide},
    picture::Style,
    search::course::Course,
};

/// In points. At the desk, a picture's text may be smaller than before a class.
const DESK_TEXT: f64 = 12.0;

/// The language and the colours, which are all that most widgets need.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub l: Language,
    pub theme: &'static Theme,
}

#[expect(
    clippy::struct_excessive_bools,
    reason = "separate facts, each read by name"
)]
pub struct ViewContext<'a> {
    pub l: Language,
    pub theme: &'static Theme,
    /// It can only be read. To change it, send an edit to `outbox`.
    pub document: &'a Document,
    pub playback: &'a Playback,
    pub quiz: &'a Quiz,
    pub lecture: Option<(Entity, &'a LectureDocument)>,
    pub front: Front,
    pub tab: Tab,
    /// The lesson's own course, or else the preferred one.
    pub course: Option<Course>,
    pub preferred_course: Option<Course>,
    pub step: usize,
    pub device: &'a Device,
    pub presentation: Presentation,
    pub is_presenting: bool,
    /// The window is a phone's, or as small.
    pub is_compact: bool,
    /// It is compact, and taller than wide.
    pub is_upright: bool,
    /// The class is being asked about the next step, so nothing may give it away.
    pub is_asking: bool,
    /// A question may follow, so what would answer it in advance stays hidden.
    pub has_quiz: bool,
    /// The search is being worked by hand, so the problem cannot be changed.
    pub is_practising: bool,
    pub shows_tree: bool,
    pub lists_paths: bool,
    pub presses: &'a [Press],
    pub tools: &'a mut Tools,
    pub pages: &'a mut Pages,
    pub scene: &'a mut Scene,
    pub outbox: &'a mut Outbox,
}

impl<'a> ViewContext<'a> {
    pub fn appearance(&self) -> Appearance {
        Appearance {
            l: self.l,
            theme: self.theme,
        }
    }

    /// Shows a button that sends `message` when it is clicked.
    pub fn button(&mut self, ui: &mut Ui, name: String, message: impl Message) {
        if ui.button(name).clicked() {
            self.outbox.send(message);
        }
    }

    /// The lecture, while one of its parts is in view.
    pub fn lecture_in_view(&self) -> Option<(Entity, &'a LectureDocument)> {
        if self.front == Front::Tab {
            None
        } else {
            self.lecture
        }
    }

    pub fn slide(&self) -> Option<&'a Slide> {
        let (_, lecture) = self.lecture_in_view()?;
        match lecture.part() {
            Part::Slide(slide) => Some(slide),
            Part::Lesson(_) => None,
        }
    }

    /// The lecture or the document, whichever is in view.
    pub fn to_save(&self) -> Entity {
        self.lecture_in_view()
            .map_or(self.outbox.document, |(entity, _)| entity)
    }

    /// The lecture, if the command is for its history and not for a trial on its part.
    pub fn lecture_to_undo(&self, command: UndoCommand) -> Option<&'a LectureDocument> {
        let (_, lecture) = self.lecture_in_view()?;
        let resumes_trial = command == UndoCommand::Redo && self.document.can_resume_trial();
        if self.front != Front::Slide && (self.document.trial().is_some() || resumes_trial) {
            return None;
        }
        Some(lecture)
    }

    pub fn undo_or_redo(&mut self, command: UndoCommand) {
        match (self.lecture_to_undo(command), command) {
            (Some(_), UndoCommand::Undo) => self.outbox.send(LectureCommand::Undo),
            (Some(_), UndoCommand::Redo) => self.outbox.send(LectureCommand::Redo),
            (None, _) => self.outbox.send(command),
        }
    }

    /// Whether the pointer may change the problem in its picture.
    pub fn may_edit(&self) -> bool {
        !self.is_asking && !self.is_practising
    }

    pub fn style(&self) -> Style {
        let mut style = Style::for_class(self.l, self.theme);

        style.course = self.course;
        style.show_tree(self.shows_tree, self.document.setup());
        style.is_stacked = self.is_upright;
        if !self.is_presenting {
            style.text = DESK_TEXT;
        }
        style.quizzing = self.quiz.quizzing(self.step);
        style
    }
}
