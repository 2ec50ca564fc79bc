//! What a file or a pasted text turns out to hold.

use std::path::Path;

use crate::{
    app::document::{FileLink, NewDocument},
    language::Error,
    lesson::{
        Lesson,
        import::{Import, Kind},
        link::Link,
    },
    platform::storage,
};

pub enum Contents {
    Lesson(NewDocument),
    Problem(Box<Import>),
}

/// `in_view` is the kind of problem that is expected.
pub fn read_file(path: &Path, in_view: Option<Kind>) -> Result<Contents, Error> {
    // First, so that a change made while it is being read counts as a change.
    let checksum = storage::checksum(path);
    storage::read_with(path, |text| {
        // A lesson need not end in `.toml` to be one.
        if !storage::has_ending(path, "toml") && !is_lesson(text) {
            return Ok(Contents::Problem(Box::new(Import::of(text, in_view))));
        }
        let file = FileLink {
            path: path.into(),
            checksum,
        };
        let lesson: Lesson = text.parse()?;
        Ok::<_, Error>(Contents::Lesson(NewDocument::lesson(lesson, Some(file))))
    })
}

pub fn read_pasted(text: &str, in_view: Option<Kind>) -> Result<Contents, Error> {
    storage::check_text(text)?;
    if is_lesson(text) {
        return Ok(Contents::Lesson(NewDocument::lesson(text.parse()?, None)));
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
    let Link { lesson, step } = Link::from_fragment(fragment)?;
    Ok(Contents::Lesson(NewDocument {
        step,
        ..NewDocument::lesson(lesson, None)
    }))
}

fn is_lesson(text: &str) -> bool {
    let gives_format = |line: &str| {
        let key = line.split_once('=').map(|(key, _)| key.trim());
        key == Some("format")
    };
    text.split(['\n', '\r']).any(gives_format)
}
