//! Reading and writing a whole file, which is one lesson or a lecture of parts.

use std::{fmt, str::FromStr};

use super::{
    FORMAT, LessonFile, Text,
    read::{read_fields, read_lesson},
    source::Source,
};
use crate::{
    language::{Bilingual, Error, error_of, numbers::count, t},
    lesson::{Lecture, Lesson, Material, Part, Slide},
};

/// A quoted text is one token, however long, and a note takes about 25.
const MOST_TOKENS: usize = 500_000;

impl FromStr for Material {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        check_length(&text)?;
        let source = Source { text: &text };
        let mut file = read_fields(&source)?;
        file.migrate();
        if file.parts.is_empty() {
            Ok(read_lesson(&source, file)?.into())
        } else {
            Ok(Self::Lecture(read_lecture(&source, file)?))
        }
    }
}

/// Refuses an overlong file before it is parsed, which would take gigabytes for a million parts or
/// notes.
fn check_length(text: &str) -> Result<(), Error> {
    let headings = text.lines().filter(|line| line.trim() == "[[parts]]");
    if headings.count() > Lecture::MOST_PARTS {
        return Err(Lecture::too_many_parts());
    }
    let mut tokens = toml_parser::Source::new(text).lex();
    if tokens.nth(MOST_TOKENS).is_some() {
        let limit = count(MOST_TOKENS);
        return Err(error_of!("lesson-too-long", limit = limit.as_str()));
    }
    Ok(())
}

impl FromStr for Lesson {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse()? {
            Material::Lesson(lesson) => Ok(*lesson),
            Material::Lecture(_) => Err(error_of!("lecture-for-lesson")),
        }
    }
}

impl LessonFile {
    /// Whether it has anything that only a problem can have.
    fn is_about_a_problem(&self) -> bool {
        self.puzzle.is_some()
            || self.maze.is_some()
            || self.graph.is_some()
            || self.rules.is_some()
            || self.queens.is_some()
            || self.tictactoe.is_some()
            || self.connect4.is_some()
            || self.tree.is_some()
            || self.search.is_some()
            || self.rival.is_some()
            || self.unfinished.is_some()
            || self.report.is_some()
            || !self.notes.is_empty()
    }
}

fn read_lecture(source: &Source, mut file: LessonFile) -> Result<Lecture, Error> {
    if file.is_about_a_problem() || file.text.is_some() {
        return Err(error_of!("lecture-stray-problem"));
    }
    if file.parts.len() > Lecture::MOST_PARTS {
        return Err(Lecture::too_many_parts());
    }
    let mut parts = Vec::new();
    for (number, section) in (1..).zip(std::mem::take(&mut file.parts)) {
        let part = read_part(source, &file, section);
        parts.push(
            part.map_err(|error| Error::new(|l| t!(l, "in-part", number, cause = error.get(l))))?,
        );
    }
    Ok(Lecture {
        title: words(file.title),
        parts,
    })
}

/// What the lecture sets holds for each part that does not set it.
fn read_part(source: &Source, lecture: &LessonFile, mut part: LessonFile) -> Result<Part, Error> {
    if !part.parts.is_empty() {
        return Err(error_of!("lecture-nested"));
    }
    if !part.is_about_a_problem() {
        return Ok(Part::Slide(Slide {
            title: words(part.title),
            text: words(part.text),
        }));
    }
    part.course = part.course.or(lecture.course);
    part.stride = part.stride.or(lecture.stride);
    part.panels = part.panels.or_else(|| lecture.panels.clone());
    part.quiz = part.quiz.or(lecture.quiz);
    part.practice = part.practice.or(lecture.practice);
    Ok(read_lesson(source, part)?.into())
}

fn words(text: Option<Text>) -> Bilingual {
    text.map(Bilingual::from).unwrap_or_default()
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lesson(lesson) => lesson.fmt(f),
            Self::Lecture(lecture) => lecture.fmt(f),
        }
    }
}

impl fmt::Display for Lecture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut file = LessonFile {
            format: Some(FORMAT),
            title: Some(Text::from(&self.title)),
            ..LessonFile::default()
        };
        for part in &self.parts {
            file.parts.push(match part {
                Part::Lesson(lesson) => LessonFile::of(lesson),
                Part::Slide(slide) => LessonFile {
                    title: Some(Text::from(&slide.title)),
                    text: Some(Text::from(&slide.text)),
                    ..LessonFile::default()
                },
            });
        }
        file.fmt(f)
    }
}
