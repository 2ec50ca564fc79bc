//! The built-in lessons: ordinary lesson files, embedded in the binary, and grouped as lectures.

use std::sync::LazyLock;

use rust_embed::RustEmbed;

use super::{Lecture, Material, Part, Slide, Stride};
use crate::language::{Bilingual, t};

#[derive(RustEmbed)]
#[folder = "assets/lessons"]
struct Files;

/// The lessons that make one lecture.
pub struct Unit {
    pub opening: Slide,
    /// With their numbers in the course.
    pub lessons: Vec<(usize, Material)>,
}

impl Unit {
    /// A lesson that sets no stride goes from note to note.
    pub fn lecture(&self) -> Lecture {
        let mut parts = vec![Part::Slide(self.opening.clone())];
        for (_, material) in &self.lessons {
            parts.extend(material.clone().into_parts());
        }
        for part in &mut parts {
            if let Part::Lesson(lesson) = part
                && lesson.delivery.stride == Stride::default()
            {
                lesson.delivery.stride = Stride::Notes;
            }
        }
        Lecture {
            title: self.opening.title.clone(),
            parts,
        }
    }
}

/// A file's name begins with its number in the course.
pub fn units() -> &'static [Unit] {
    macro_rules! opening {
        ($title:tt, $text:tt) => {
            Slide {
                title: Bilingual::new(|l| t!(l, $title)),
                text: Bilingual::new(|l| t!(l, $text)),
            }
        };
    }
    static UNITS: LazyLock<Vec<Unit>> = LazyLock::new(|| {
        let mut names: Vec<_> = Files::iter().collect();
        names.sort();
        let plan = [
            (opening!("unit-heuristics", "unit-heuristics-text"), 1..=7),
            (opening!("unit-mazes", "unit-mazes-text"), 8..=10),
            (opening!("unit-games", "unit-games-text"), 11..=14),
            (opening!("unit-graphs", "unit-graphs-text"), 15..=19),
            (
                opening!("unit-beyond", "unit-beyond-text"),
                20..=names.len(),
            ),
        ];
        let units = plan.map(|(opening, numbers)| Unit {
            opening,
            lessons: numbers
                .map(|number| (number, read(&names[number - 1])))
                .collect(),
        });
        units.into()
    });
    &UNITS
}

/// Every problem of the course, in order.
#[cfg(test)]
pub fn lessons() -> &'static [super::Lesson] {
    static LESSONS: LazyLock<Vec<super::Lesson>> = LazyLock::new(|| {
        let files = units().iter().flat_map(|unit| &unit.lessons);
        let parts = files.flat_map(|(_, material)| material.clone().into_parts());
        parts.filter_map(|part| part.lesson().cloned()).collect()
    });
    &LESSONS
}

fn read(name: &str) -> Material {
    let file = Files::get(name).expect("the name is one of the folder's own");
    let text = String::from_utf8_lossy(&file.data);
    text.parse().expect("a test reads every built-in lesson")
}
