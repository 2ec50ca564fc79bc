//! What the command line asks of the window. What it leaves open is as the window was left.

use std::{collections::BTreeSet, path::PathBuf};

use bevy::prelude::*;

use super::{
    compare::Comparison,
    device::Places,
    document::{
        Document, FileLink, Front, NewDocument, OpenDocuments, PreferCourse, Tab, open_document,
    },
    lecture::{AskedPanels, LectureDocument, open_lecture},
    overlay::Overlays,
    playback::Playback,
    preferences::{Preferences, Presentation},
    requests::Export,
    session,
};
use crate::{
    language::{Bilingual, Language},
    lesson::{Material, Panel},
    platform::{DataFolder, storage},
    search::course::Course,
};

#[derive(Default)]
pub struct Launch {
    pub material: Option<Material>,
    /// Of a lecture, from 0.
    pub part: usize,
    /// Where the material came from.
    pub file: Option<PathBuf>,
    /// How the lesson's problem was read.
    pub notice: Option<Bilingual>,
    /// Show the Compare tab.
    pub compare: bool,
    pub step: Option<usize>,
    pub size: Option<[u32; 2]>,
    pub language: Option<Language>,
    pub course: Option<Course>,
    pub panels: Option<BTreeSet<Panel>>,
    pub dark: Option<bool>,
    pub present: bool,
    pub seed: u64,
    /// Save this and exit, with no window.
    pub export: Option<Export>,
}

impl Launch {
    /// Restores the session in `folder`, if there is one, and then does as the command line says.
    pub(super) fn apply(self, world: &mut World, folder: Option<&DataFolder>) {
        if let Some(folder) = folder {
            session::restore(world, folder);
        }
        let mut tab = *world.resource::<State<Tab>>().get();
        if let Some(file) = &self.file {
            world.resource_mut::<Places>().add_recent(file);
        }
        world.resource_mut::<Overlays>().notices.extend(self.notice);
        match self.material {
            Some(Material::Lesson(lesson)) => {
                let new = NewDocument::lesson(*lesson, self.file.map(link));
                tab = new.tab();
                if let Some(folder) = folder {
                    set_aside_replaced(world, folder, &new);
                }
                open_document(world, new);
            }
            Some(Material::Lecture(lecture)) => {
                let mut new = LectureDocument::new(lecture, self.file.map(link));
                new.go_to(self.part, 0);
                if let Some(folder) = folder {
                    set_aside_replaced_lecture(world, folder, &new);
                }
                open_lecture(world, new);
            }
            None => {}
        }
        if let Front::Part(of_part, _) = world.resource::<OpenDocuments>().front {
            tab = of_part;
        }
        if self.compare {
            tab = Tab::Compare;
        }
        world.insert_resource(State::new(tab));

        let document = world.resource::<OpenDocuments>().in_tab(tab);
        if let Some(step) = self.step
            && let Some(mut playback) = world.get_mut::<Playback>(document)
        {
            playback.seek(step);
        }
        let mut preferences = world.resource_mut::<Preferences>();
        preferences.language = self.language.or(preferences.language);
        preferences.dark = self.dark.unwrap_or(preferences.dark);
        if self.course.is_some() {
            world.write_message(PreferCourse {
                course: self.course,
                chosen_in: None,
            });
        }
        world.insert_resource(AskedPanels(self.panels));
        world.resource_mut::<Presentation>().is_on = self.present;
        world.resource_mut::<Comparison>().seed = self.seed;
        if let Some(export) = self.export {
            world.write_message(export);
        }
    }
}

/// The session outlasts the current folder, so the path is made absolute.
fn link(path: PathBuf) -> FileLink {
    FileLink {
        checksum: storage::checksum(&path),
        path: std::path::absolute(&path).unwrap_or(path),
    }
}

/// The command line cannot be asked about unsaved work, so that becomes a lesson file of its own.
fn set_aside_replaced(world: &mut World, folder: &DataFolder, new: &NewDocument) {
    let replaced = world.resource::<OpenDocuments>().own(new.tab());
    if let Some(old) = world.get::<Document>(replaced)
        && old.has_unsaved_work()
        && *old.lesson() != *new.lesson
    {
        let lesson = old.lesson().clone();
        session::set_aside(world, folder, &lesson);
    }
}

fn set_aside_replaced_lecture(world: &mut World, folder: &DataFolder, new: &LectureDocument) {
    if let Ok(old) = world.query::<&LectureDocument>().single(world)
        && old.has_unsaved_work()
        && old.lecture() != new.lecture()
    {
        let lecture = old.lecture().clone();
        session::set_aside(world, folder, &lecture);
    }
}
