//! What lies over the window: at most one dialog, and one notice.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    device::Screen,
    document::{EditDocument, ShowTab, UndoCommand},
    lecture::EditLecture,
    playback::{Playback, StepCommand},
    requests::{FileAction, Leaving},
    schedule::Frame,
};
use crate::{
    exercises::{Cover, Recipe},
    lab::check::{Log, Oral, Submission},
    language::{Bilingual, Error, Language, t},
    lesson::Lab,
    problems::puzzle::Board,
    search::course::Course,
    setup::{PathSetup, PuzzleTask, Setup, import::Import},
    work::SheetOrder,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>();
    app.add_message::<Overlay>();
    app.add_systems(
        PreUpdate,
        (dismiss_notice, show_overlay).in_set(Frame::Prepare),
    );
}

/// A dialog. Sent as a message, it asks to be shown.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Overlay {
    Keys,
    Note,
    /// The lecture's list of parts.
    Parts,
    Slides(RangeInclusive<usize>),
    /// Asks whether to save this document's work first.
    Unsaved(Entity, Leaving),
    /// Saving would overwrite what another program has written to the lesson's file.
    FileChanged(FileAction, PathBuf),
    /// With its ending added, the chosen name is that of a file that exists.
    FileExists(FileAction, PathBuf),
    Link(LinkForm),
    /// The QR code of this link, over the whole screen.
    Code(String),
    /// Asks which of these to present on.
    Screens(Vec<Screen>),
    /// Shows how a text was read, before it is opened.
    Import(Box<Import>),
    Sheet(Box<SheetForm>),
    Check(Box<CheckForm>),
    Oral(OralForm),
    Marks(MarksForm),
    Report(Lab),
    Error(Error),
}

/// What is in the dialog that shows a link.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkForm {
    pub fragment: String,
    /// The whole link, as it is shown.
    pub link: String,
    /// The link that was last given to the clipboard, and whether the clipboard took it.
    pub answer: Option<(String, bool)>,
    /// Where the link is shown, in points.
    pub place: Rect,
}

impl LinkForm {
    pub fn heading(&self, l: Language) -> String {
        match &self.answer {
            Some((link, true)) if *link == self.link => t!(l, "link-copied"),
            Some((link, false)) if *link == self.link => t!(l, "link-uncopied"),
            _ => t!(l, "link-heading"),
        }
    }
}

/// The choices in the dialog that makes an exercise sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetForm {
    /// The problem that was in view.
    pub own: Setup,
    pub is_of_own: bool,
    /// What the variants are like.
    pub model: Setup,
    pub course: Option<Course>,
    pub recipe: Recipe,
    pub cover: Cover,
    /// What the preview shows.
    pub page: usize,
    pub shows_key: bool,
    /// The file that has been asked for, until the sheet that these choices describe is made.
    pub to_save: Option<SheetFile>,
}

/// One of the files that are saved from a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetFile {
    Questions,
    Key,
    Lecture,
}

impl SheetForm {
    pub fn order(&self) -> SheetOrder {
        let (model, recipe) = if self.is_of_own {
            (self.own.clone(), None)
        } else {
            (self.model.clone(), Some(self.recipe))
        };
        SheetOrder {
            model,
            course: self.course,
            recipe,
            cover: self.cover.clone(),
        }
    }
}

/// What is in the dialog that checks a student's program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CheckForm {
    pub log: Log,
    /// What stands in the box. It stays once it is checked, so that a slip can be corrected.
    pub typed: String,
    /// In points.
    pub place_of_box: Rect,
    /// As typed. If empty, it is the Puzzle tab's.
    pub start: String,
    pub goal: String,
    pub is_order: bool,
    /// How far the path has been played.
    pub playback: Playback,
}

impl CheckForm {
    /// Makes the form for a program's output, which begins to play at once.
    pub fn of(log: Log) -> Self {
        Self {
            log,
            playback: Playback::playing(),
            ..Self::default()
        }
    }

    pub fn set_ends(&mut self, ends: Option<[Board; 2]>) {
        [self.start, self.goal] = ends
            .map(|ends| ends.map(|board| board.to_string()))
            .unwrap_or_default();
        self.playback = Playback::playing();
    }

    /// `puzzle` is the one on the Puzzle tab.
    pub fn submission(&self, puzzle: &PathSetup<PuzzleTask>) -> Result<Submission, Error> {
        let board = |text: &str| match text.trim() {
            "" => Ok(None),
            text => Board::read_goal(text, Submission::SIDE).map(Some),
        };
        Ok(Submission {
            start: board(&self.start)?,
            goal: board(&self.goal)?,
            is_order: self.is_order,
            ..Submission::beside(self.log.clone(), puzzle.task, &puzzle.method.heuristic)
        })
    }
}

/// What is in the dialog that examines a student.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OralForm {
    pub problem: Option<Oral>,
    pub keeps_goal: bool,
    pub shows_answer: bool,
}

impl OralForm {
    pub fn ends(&self) -> Option<[Board; 2]> {
        self.problem
            .as_ref()
            .map(|oral| [oral.task.start, oral.task.goal])
    }
}

/// What is in the dialog that marks a class.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarksForm {
    /// The submission whose first failure is shown, and how far that has been played.
    pub chosen: Option<usize>,
    pub playback: Playback,
}

#[derive(Resource, Default)]
pub struct Overlays {
    pub dialog: Option<Overlay>,
    /// News that needs no answer. It stays until the next step, edit or tab, or more work in a dialog.
    pub notices: Vec<Bilingual>,
    /// Why the session is not being kept, for as long as it is not.
    pub unkept: Option<Bilingual>,
}

impl Overlays {
    pub fn show_error(&mut self, error: Error) {
        self.dialog = Some(Overlay::Error(error));
    }

    /// Adds a notice to those that are shown.
    pub fn notify(&mut self, words: impl Fn(Language) -> String) {
        self.notices.push(Bilingual::new(words));
    }

    /// Returns where the check's box for a program's output is, while that is shown and empty.
    pub fn empty_box(&self) -> Option<Rect> {
        let Some(Overlay::Check(form)) = &self.dialog else {
            return None;
        };
        let is_empty = form.typed.is_empty() && form.log.text().is_empty();
        is_empty.then_some(form.place_of_box)
    }

    pub fn shows_code(&self) -> bool {
        matches!(self.dialog, Some(Overlay::Code(_)))
    }

    pub fn report_saving(&mut self, path: &Path, result: Result<(), Error>) {
        match result {
            Ok(()) => {
                let file = path.display().to_string();
                self.notices = vec![Bilingual::new(|l| t!(l, "saved", file = file.as_str()))];
            }
            Err(error) => self.show_error(error),
        }
    }
}

fn show_overlay(mut requests: MessageReader<Overlay>, mut overlays: ResMut<Overlays>) {
    if let Some(overlay) = requests.read().last() {
        overlays.dialog = Some(overlay.clone());
    }
}

fn dismiss_notice(
    mut steps: MessageReader<StepCommand>,
    mut edits: MessageReader<EditDocument>,
    mut lecture_edits: MessageReader<EditLecture>,
    mut undos: MessageReader<UndoCommand>,
    mut tabs: MessageReader<ShowTab>,
    mut overlays: ResMut<Overlays>,
) {
    let changes = edits.read().count() + lecture_edits.read().count() + undos.read().count();
    if changes + steps.read().count() + tabs.read().count() > 0 {
        overlays.notices.clear();
    }
}
