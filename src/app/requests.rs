//! What panels and keys can ask of files and exports, and what may have to be asked back.

use std::{ops::RangeInclusive, path::PathBuf};

use bevy::prelude::*;

use super::{document::NewDocument, lecture::LectureCommand};
use crate::{picture::figure::FigureFormat, platform::Wanted, replay::TableFormat, setup::Setup};

/// Something that would drop a document's unsaved work, and so waits until that is settled.
#[derive(Clone, Debug, PartialEq)]
pub enum Leaving {
    Replace(NewDocument),
    /// Opening another lecture, or closing this one.
    Lecture(LectureCommand),
    Quit,
}

/// What a file is being chosen for.
#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    Open,
    /// The folder of a class to mark.
    ChooseClass,
    SaveLesson {
        document: Entity,
        then: Option<Leaving>,
    },
    /// These bytes, under a name like this.
    SaveBytes(&'static str, Vec<u8>),
    SavePicture,
    SaveFigure(FigureFormat),
    SaveWholeTree(FigureFormat),
    SaveTable(TableFormat),
    SaveGif(RangeInclusive<usize>),
    SavePngs(RangeInclusive<usize>),
    /// The same pictures, in one archive.
    SaveZip(RangeInclusive<usize>),
}

impl FileAction {
    pub fn wanted(&self) -> Wanted {
        match self.suggested_name() {
            Some(name) => Wanted::NewFile(name),
            None if *self == Self::ChooseClass => Wanted::Folder,
            None => Wanted::File,
        }
    }

    /// The name that the dialog suggests. The file gets its ending. `None` for opening.
    pub fn suggested_name(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::ChooseClass => None,
            Self::SaveLesson { .. } => Some("lesson.toml"),
            Self::SaveBytes(name, _) => Some(name),
            Self::SavePicture => Some("searchlab.png"),
            Self::SaveFigure(FigureFormat::Svg) => Some("figure.svg"),
            Self::SaveFigure(FigureFormat::Png) => Some("figure.png"),
            Self::SaveWholeTree(FigureFormat::Svg) => Some("tree.svg"),
            Self::SaveWholeTree(FigureFormat::Png) => Some("tree.png"),
            Self::SaveTable(TableFormat::Markdown) => Some("table.md"),
            Self::SaveTable(TableFormat::Csv) => Some("table.csv"),
            Self::SaveGif(_) => Some("steps.gif"),
            Self::SavePngs(_) => Some("step.png"),
            Self::SaveZip(_) => Some("steps.zip"),
        }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    /// Opens a document, after asking about any unsaved work that it would replace.
    OpenDocument(NewDocument),
    /// The same for opening or closing a lecture.
    LeaveLecture(LectureCommand),
    /// The same for a problem alone.
    OpenProblem(Box<Setup>),
    /// The same for the lesson in a link's fragment.
    OpenLink(String),
    /// The same for a lesson, a link or a problem, as text.
    Paste(String),
    /// Saves a document or the lecture to its own file, or else asks for one.
    Save {
        document: Entity,
        then: Option<Leaving>,
    },
    /// A dialog has answered with this path, which may still lack its ending.
    Chosen(FileAction, PathBuf),
    /// Acts on exactly this path, with no more questions.
    Perform(FileAction, PathBuf),
}

/// Shows the system's file dialog.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct ChooseFile(pub FileAction);

/// Closes the window, unless work would be lost.
#[derive(Message, Clone, Copy, Debug)]
pub struct RequestQuit;

/// Saves pictures of the tab in view.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Export {
    /// The current step, as PNG.
    Picture(PathBuf),
    /// One animated GIF, or numbered PNGs alone or in a ZIP, as the file's name says.
    Steps(PathBuf, RangeInclusive<usize>),
}

/// Asks for the picture alone, laid out as when presenting.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum FigureRequest {
    Save(FigureFormat, PathBuf),
    /// Saves the search tree alone, with every node's state.
    SaveWholeTree(FigureFormat, PathBuf),
    Copy,
}

/// Saves the search in view as a table.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct TableRequest(pub TableFormat, pub PathBuf);

#[derive(Message, Clone, Copy, Debug)]
pub struct CancelExport;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileRequest>();
    app.add_message::<ChooseFile>();
    app.add_message::<RequestQuit>();
    app.add_message::<Export>();
    app.add_message::<FigureRequest>();
    app.add_message::<TableRequest>();
    app.add_message::<CancelExport>();
}
