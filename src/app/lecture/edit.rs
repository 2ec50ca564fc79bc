//! What can be done to a lecture's list of parts.

use crate::{
    language::Bilingual,
    lesson::{Delivery, Lecture, Part},
};

/// Parts go by their places, from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum LectureEdit {
    Title(Bilingual),
    /// After the current part. With no lecture open, it starts one.
    Add(Part),
    Duplicate(usize),
    Remove(usize),
    Move {
        from: usize,
        to: usize,
    },
    Rename(usize, Bilingual),
    Text(usize, Bilingual),
    Delivery(usize, Delivery),
}

impl LectureEdit {
    pub fn adds_part(&self) -> bool {
        matches!(self, Self::Add(_) | Self::Duplicate(_))
    }

    /// Returns the place of the part to show next. An edit of a part that is gone does nothing.
    pub fn apply_to(self, lecture: &mut Lecture, current: usize) -> usize {
        let parts = &mut lecture.parts;
        let count = parts.len();
        match self {
            Self::Title(title) => lecture.title = title,
            Self::Add(part) => {
                parts.insert(current + 1, part);
                return current + 1;
            }
            Self::Duplicate(place) if place < count => {
                parts.insert(place + 1, parts[place].clone());
                return place + 1;
            }
            Self::Remove(place) if place < count && count > 1 => {
                parts.remove(place);
                let moves_up = place < current || current == count - 1;
                return current - usize::from(moves_up);
            }
            Self::Move { from, to } if from < count && to < count => {
                let part = parts.remove(from);
                parts.insert(to, part);
                return to;
            }
            Self::Duplicate(_) | Self::Remove(_) | Self::Move { .. } => {}
            Self::Rename(place, title) => match parts.get_mut(place) {
                Some(Part::Lesson(lesson)) => lesson.title = title,
                Some(Part::Slide(slide)) => slide.title = title,
                None => {}
            },
            Self::Text(place, text) => {
                if let Some(Part::Slide(slide)) = parts.get_mut(place) {
                    slide.text = text;
                }
            }
            Self::Delivery(place, delivery) => {
                if let Some(Part::Lesson(lesson)) = parts.get_mut(place) {
                    lesson.delivery = delivery;
                }
            }
        }
        current
    }
}
