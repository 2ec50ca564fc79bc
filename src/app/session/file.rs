//! `session.toml`, field for field.
//!
//! Sessions that users have must open in every later release: add optional fields freely, but for
//! any other change raise [`FORMAT`] and migrate.

use std::{fmt, path::PathBuf};

use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};
use toml::{Table, Value};

use crate::{
    app::{
        device::Places,
        document::{Document, FileLink, Tab},
        lecture::LectureDocument,
        playback::Playback,
        preferences::Preferences,
    },
    lesson::{Lecture, Lesson, Material, WriteUp},
};

pub const FORMAT: u32 = 1;

#[derive(Default, Serialize)]
pub struct Session {
    pub format: u32,
    pub tab: Tab,
    /// The window's, when it is not presenting.
    pub size: Option<[u32; 2]>,
    pub preferences: Preferences,
    pub places: Places,
    #[serde(rename = "desks")]
    pub documents: Vec<KeptDocument>,
    pub lecture: Option<KeptLecture>,
    #[serde(skip_serializing_if = "WriteUp::is_empty")]
    pub report: WriteUp,
}

#[derive(Serialize, Deserialize)]
pub struct KeptLecture {
    part: usize,
    step: u32,
    pub is_in_view: bool,
    file: Option<PathBuf>,
    file_checksum: Option<u32>,
    pub is_unsaved: bool,
    #[serde(serialize_with = "write_text", deserialize_with = "read_lecture")]
    pub lecture: Lecture,
}

fn read_lecture<'a, D: serde::Deserializer<'a>>(from: D) -> Result<Lecture, D::Error> {
    match String::deserialize(from)?.parse() {
        Ok(Material::Lecture(lecture)) => Ok(lecture),
        _ => Err(serde::de::Error::custom("not a lecture")),
    }
}

impl KeptLecture {
    pub fn of(lecture: &LectureDocument, step: usize, is_in_view: bool) -> Self {
        let file = lecture.file().filter(|file| file.path.to_str().is_some());
        Self {
            part: lecture.current(),
            step: step.try_into().unwrap_or(u32::MAX),
            is_in_view,
            file: file.map(|file| file.path.clone()),
            file_checksum: file.and_then(|file| file.checksum),
            is_unsaved: lecture.has_unsaved_work(),
            lecture: lecture.lecture().clone(),
        }
    }

    pub fn into_component(self) -> LectureDocument {
        let file = self.file.map(|path| FileLink {
            path,
            checksum: self.file_checksum,
        });
        let mut lecture = LectureDocument::new(self.lecture, file);
        lecture.go_to(self.part, self.step as usize);
        if self.is_unsaved {
            lecture.mark_unsaved();
        }
        lecture
    }
}

#[derive(Serialize, Deserialize)]
pub struct KeptDocument {
    step: u32,
    speed: usize,
    file: Option<PathBuf>,
    file_checksum: Option<u32>,
    pub is_unsaved: bool,
    /// Marks all of the lesson's notes. It is only read, since a lesson marks its own.
    #[serde(default, skip_serializing)]
    has_outdated_notes: bool,
    #[serde(serialize_with = "write_text", deserialize_with = "read_lesson")]
    lesson: Lesson,
}

fn write_text<S: Serializer>(file: &impl fmt::Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(file)
}

fn read_lesson<'a, D: serde::Deserializer<'a>>(from: D) -> Result<Lesson, D::Error> {
    let text = String::deserialize(from)?;
    text.parse()
        .map_err(|_| serde::de::Error::custom("not a lesson"))
}

impl KeptDocument {
    pub fn of(document: &Document, playback: &Playback) -> Self {
        // TOML holds only Unicode.
        let file = document.file().filter(|file| file.path.to_str().is_some());
        Self {
            step: document
                .kept_step(playback.wanted())
                .try_into()
                .unwrap_or(u32::MAX),
            speed: playback.speed(),
            file: file.map(|file| file.path.clone()),
            file_checksum: file.and_then(|file| file.checksum),
            is_unsaved: document.has_unsaved_work(),
            has_outdated_notes: false,
            lesson: document.kept_lesson().clone(),
        }
    }

    pub fn tab(&self) -> Tab {
        Tab::of(&self.lesson.setup)
    }

    pub fn into_components(self) -> (Document, Playback) {
        let mut lesson = self.lesson;
        if self.has_outdated_notes {
            lesson.outdated_notes = lesson.notes.keys().copied().collect();
        }
        let file = self.file.map(|path| FileLink {
            path,
            checksum: self.file_checksum,
        });
        let mut document = Document::new(lesson, file);
        if self.is_unsaved {
            document.mark_unsaved();
        }
        (document, Playback::at(self.step as usize, self.speed))
    }
}

impl fmt::Display for Session {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// As much of a session as could be read.
#[derive(Default)]
pub struct Reading {
    pub session: Session,
    pub is_whole: bool,
}

impl Reading {
    /// Each part is read alone, so that one bad tab costs no other.
    pub fn of(text: &str) -> Self {
        let Ok(mut table) = text.parse::<Table>() else {
            return Self::default();
        };
        if table.get("format") != Some(&Value::from(FORMAT)) {
            return Self::default();
        }

        let mut reading = Self {
            session: Session::default(),
            is_whole: true,
        };
        reading.session.tab = reading.part(table.remove("tab")).unwrap_or_default();
        reading.session.size = reading.part(table.remove("size"));
        reading.session.preferences = reading
            .part(table.remove("preferences"))
            .unwrap_or_default();
        reading.session.places = reading.part(table.remove("places")).unwrap_or_default();
        reading.session.lecture = reading.part(table.remove("lecture"));
        reading.session.report = reading.part(table.remove("report")).unwrap_or_default();
        let documents: Vec<Value> = reading.part(table.remove("desks")).unwrap_or_default();
        for value in documents {
            if let Some(document) = reading.part(Some(value)) {
                reading.session.documents.push(document);
            }
        }
        reading
    }

    fn part<T: DeserializeOwned>(&mut self, value: Option<Value>) -> Option<T> {
        let part = value?.try_into().ok();
        if part.is_none() {
            self.is_whole = false;
        }
        part
    }
}
