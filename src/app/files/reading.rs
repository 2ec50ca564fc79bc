//! What a file or a pasted text turns out to hold.

use std::path::Path;

use crate::{
    app::{
        document::{FileLink, NewDocument},
        lecture::LectureDocument,
    },
    lab::check::{Log, is_log},
    language::Error,
    lesson::{Material, link::Link},
    platform::storage,
    setup::{TextKind, import::Import},
};

pub enum Contents {
    Lesson(NewDocument),
    Lecture(Box<LectureDocument>),
    Problem(Box<Import>),
    /// What a student's program printed.
    Log(Log),
}

impl Contents {
    fn of(material: Material, file: Option<FileLink>) -> Self {
        match material {
            Material::Lesson(lesson) => Self::Lesson(NewDocument::lesson(*lesson, file)),
            Material::Lecture(lecture) => {
                Self::Lecture(Box::new(LectureDocument::new(lecture, file)))
            }
        }
    }
}

/// `in_view` is the kind of problem that is expected.
pub fn read_file(path: &Path, in_view: Option<TextKind>) -> Result<Contents, Error> {
    // First, so that a change made while it is being read counts as a change.
    let checksum = storage::checksum(path);
    let bytes = storage::read_bytes(path)?;
    if !storage::has_ending(path, "toml") && is_log(&bytes) {
        return read_log(&bytes).map_err(|error| error.about(path.display()));
    }
    let contents = storage::decode_and_parse(&bytes, |text| {
        // A lesson need not end in `.toml` to be one.
        if !storage::has_ending(path, "toml") && !is_lesson(text) {
            return Ok(Contents::Problem(Box::new(Import::of(text, in_view))));
        }
        let file = FileLink {
            path: path.into(),
            checksum,
        };
        Ok::<_, Error>(Contents::of(text.parse()?, Some(file)))
    });
    contents.map_err(|error| error.about(path.display()))
}

pub fn read_log(bytes: &[u8]) -> Result<Contents, Error> {
    Log::decode(bytes).map(Contents::Log)
}

pub fn read_pasted(text: &str, in_view: Option<TextKind>) -> Result<Contents, Error> {
    if !is_lesson(text) && is_log(text.as_bytes()) {
        return read_log(text.as_bytes());
    }
    storage::check_text(text)?;
    if is_lesson(text) {
        return Ok(Contents::of(text.parse()?, None));
    }
    if let Some((page, fragment)) = text.trim().split_once('#')
        && (page.contains("://") || storage::has_ending(Path::new(page), "html"))
        && !page.contains('\n')
    {
        return read_link(fragment);
    }
    Ok(Contents::Problem(Box::new(Import::of(text, in_view))))
}

pub fn read_link(fragment: &str) -> Result<Contents, Error> {
    let link = Link::from_fragment(fragment)?;
    let mut contents = Contents::of(link.material, None);
    match &mut contents {
        Contents::Lesson(new) => new.step = link.step,
        Contents::Lecture(lecture) => lecture.go_to(link.part, link.step),
        Contents::Problem(_) | Contents::Log(_) => {}
    }
    Ok(contents)
}

fn is_lesson(text: &str) -> bool {
    let gives_format = |line: &str| {
        let key = line.split_once('=').map(|(key, _)| key.trim());
        key == Some("format")
    };
    text.split(['\n', '\r']).any(gives_format)
}
