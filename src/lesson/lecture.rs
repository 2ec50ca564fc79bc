//! A lecture is a list of parts, each a lesson or a slide of words.

use super::single::Lesson;
use crate::{
    language::{Bilingual, Error, error_of},
    search::course::Course,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub title: Bilingual,
    pub text: Bilingual,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Lesson(Box<Lesson>),
    Slide(Slide),
}

impl From<Lesson> for Part {
    fn from(lesson: Lesson) -> Self {
        Self::Lesson(Box::new(lesson))
    }
}

impl Part {
    pub fn title(&self) -> &Bilingual {
        match self {
            Self::Lesson(lesson) => &lesson.title,
            Self::Slide(slide) => &slide.title,
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        match self {
            Self::Lesson(lesson) => Some(lesson),
            Self::Slide(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lecture {
    pub title: Bilingual,
    /// At least one.
    pub parts: Vec<Part>,
}

impl Lecture {
    pub const MOST_PARTS: usize = 200;

    pub fn too_many_parts() -> Error {
        error_of!("too-many-parts", limit = Self::MOST_PARTS)
    }
}

/// What a lesson file or a link holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Material {
    Lesson(Box<Lesson>),
    Lecture(Lecture),
}

impl From<Lesson> for Material {
    fn from(lesson: Lesson) -> Self {
        Self::Lesson(Box::new(lesson))
    }
}

impl Material {
    pub fn title(&self) -> &Bilingual {
        match self {
            Self::Lesson(lesson) => &lesson.title,
            Self::Lecture(lecture) => &lecture.title,
        }
    }

    /// The place of the part with this number, which counts from 1. A lesson is its own only part.
    pub fn place_of_part(&self, number: usize) -> Result<usize, Error> {
        let parts = match self {
            Self::Lesson(_) => 1,
            Self::Lecture(lecture) => lecture.parts.len(),
        };
        if (1..=parts).contains(&number) {
            Ok(number - 1)
        } else {
            Err(error_of!(
                "no-such-part",
                number = number.to_string(),
                parts
            ))
        }
    }

    /// Gives `course` to each lesson that has none, so that it reads the same to anybody.
    pub fn keep_words_of(&mut self, course: Option<Course>) {
        let keep = |lesson: &mut Lesson| lesson.course = lesson.course.or(course);
        match self {
            Self::Lesson(lesson) => keep(lesson),
            Self::Lecture(lecture) => {
                for part in &mut lecture.parts {
                    if let Part::Lesson(lesson) = part {
                        keep(lesson);
                    }
                }
            }
        }
    }

    pub fn into_parts(self) -> Vec<Part> {
        match self {
            Self::Lesson(lesson) => vec![Part::Lesson(lesson)],
            Self::Lecture(lecture) => lecture.parts,
        }
    }
}
