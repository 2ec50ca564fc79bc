//! The built-in course: ordinary lesson files in the program, with a folder for each lecture.

use std::{collections::BTreeMap, sync::LazyLock};

use rust_embed::RustEmbed;

use super::{Lecture, Material, Part};
use crate::language::Bilingual;

#[derive(RustEmbed)]
#[folder = "assets/lessons"]
struct Files;

/// The files that make one lecture. The first is its opening.
pub struct Unit {
    /// Links are made of the names of folders and files, so none may be dropped or used again.
    pub name: String,
    pub files: Vec<(String, Material)>,
}

impl Unit {
    pub fn title(&self) -> &Bilingual {
        self.files[0].1.title()
    }

    pub fn lecture(&self) -> Lecture {
        let parts = self
            .files
            .iter()
            .flat_map(|(_, file)| file.clone().into_parts());
        Lecture {
            title: self.title().clone(),
            parts: parts.collect(),
        }
    }

    /// The files that have a problem, and not only words.
    pub fn lessons(&self) -> impl Iterator<Item = &Material> {
        let files = self.files.iter().map(|(_, file)| file);
        files.filter(|file| match file {
            Material::Lesson(_) => true,
            Material::Lecture(lecture) => lecture
                .parts
                .iter()
                .any(|part| matches!(part, Part::Lesson(_))),
        })
    }
}

pub fn units() -> &'static [Unit] {
    static UNITS: LazyLock<Vec<Unit>> = LazyLock::new(|| {
        let mut paths: Vec<_> = Files::iter().collect();
        paths.sort();
        let mut folders = BTreeMap::<&str, Vec<_>>::new();
        for path in &paths {
            let (folder, file) = path.split_once('/').expect("each file is in a folder");
            folders
                .entry(folder)
                .or_default()
                .push((name_in(file), read(path)));
        }
        let unit = |(folder, files)| Unit {
            name: name_in(folder),
            files,
        };
        folders.into_iter().map(unit).collect()
    });
    &UNITS
}

/// Drops the number that orders a file or a folder, and its ending.
fn name_in(file: &str) -> String {
    let (_, name) = file.split_once('-').expect("it begins with its number");
    name.trim_end_matches(".toml").into()
}

fn read(path: &str) -> Material {
    let file = Files::get(path).expect("the path is one of the folder's own");
    let text = String::from_utf8_lossy(&file.data);
    text.parse().expect("a test reads every built-in lesson")
}

/// Every lecture and every file, with its name.
fn all_named() -> impl Iterator<Item = (&'static str, Material)> {
    units().iter().flat_map(|unit| {
        let files = unit
            .files
            .iter()
            .map(|(name, file)| (name.as_str(), file.clone()));
        files.chain([(unit.name.as_str(), Material::Lecture(unit.lecture()))])
    })
}

pub fn named(name: &str) -> Option<Material> {
    let (_, material) = all_named().find(|&(own, _)| own == name)?;
    Some(material)
}

/// The name of a lecture or a file of the course, if `material` is that one unchanged.
pub fn name_of(material: &Material) -> Option<&'static str> {
    let (name, _) = all_named().find(|(_, own)| own == material)?;
    Some(name)
}

/// Every problem of the course, in order.
#[cfg(test)]
pub fn lessons() -> &'static [super::Lesson] {
    static LESSONS: LazyLock<Vec<super::Lesson>> = LazyLock::new(|| {
        let parts = units().iter().flat_map(|unit| unit.lecture().parts);
        parts.filter_map(|part| part.lesson().cloned()).collect()
    });
    &LESSONS
}

/// The problem at this place among those of a file.
#[cfg(test)]
pub fn lesson(name: &str, place: usize) -> super::Lesson {
    let parts = named(name).expect("there is such a file").into_parts();
    let mut lessons = parts.iter().filter_map(Part::lesson);
    lessons.nth(place).expect("it has so many").clone()
}
