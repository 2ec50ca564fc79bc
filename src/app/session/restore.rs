//! Putting the window back as it was left, with any work that other windows have left behind.

use std::{fmt::Display, path::Path};

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{
    autosave::{Autosave, Kept, SetAside, WindowSize},
    file::{KeptDocument, Reading, Session},
};
use crate::{
    app::{
        document::{Document, Front, OpenDocuments, Tab},
        lecture::open_lecture,
        overlay::Overlays,
        write_up::OwnWriteUp,
    },
    language::{Error, Language, Localize, t},
    platform::{DataFolder, Slot, storage},
};

const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 320..=8192;

pub fn restore(world: &mut World, folder: &DataFolder) {
    world.insert_resource(SetAside(folder.set_aside_lessons()));
    let Some(slot) = folder.claim_slot() else {
        return notify(world, |l| t!(l, "too-many-windows"));
    };
    let session = if slot.has_session() {
        read_slot(world, folder, &slot)
    } else {
        // A second window looks like the first, but has none of its documents.
        let first = read(&folder.first_session()).session;
        Some(Session {
            size: first.size,
            preferences: first.preferences,
            places: first.places,
            ..default()
        })
    };
    let Some(session) = session else {
        return;
    };

    let size = session
        .size
        .filter(|size| size.iter().all(|side| WINDOW_SIDES.contains(side)));
    world.insert_resource(WindowSize(size));
    world.insert_resource(session.preferences);
    world.insert_resource(session.places);
    world.insert_resource(OwnWriteUp(session.report));
    world.insert_resource(State::new(session.tab));
    for document in session.documents {
        put_back(world, document);
    }
    if let Some(lecture) = session.lecture {
        let is_in_view = lecture.is_in_view;
        open_lecture(world, lecture.into_component());
        if !is_in_view {
            world.resource_mut::<OpenDocuments>().front = Front::Tab;
        }
        world.insert_resource(NextState::<Tab>::Unchanged);
    }

    let mut abandoned = folder.claim_abandoned_slots(&slot);
    abandoned.retain(|other| recover(world, folder, other));
    world.insert_resource(Autosave::to(slot));
    // Only once their work is safe in this window's session.
    if world.run_system_once(write_now).unwrap_or(false) {
        abandoned.into_iter().for_each(Slot::clear);
    }
}

fn write_now(kept: Kept, mut autosave: ResMut<Autosave>) -> bool {
    autosave.write_now(kept.session())
}

fn read(path: &Path) -> Reading {
    let reading = storage::read_with(path, |text| Ok::<_, Error>(Reading::of(text)));
    reading.unwrap_or_default()
}

/// A file that cannot be read whole is moved aside. `None` if it must stay, and not be written over.
fn read_slot(world: &mut World, folder: &DataFolder, slot: &Slot) -> Option<Session> {
    let Reading { session, is_whole } = read(slot.path());
    if is_whole {
        return Some(session);
    }
    match folder.keep_unread(slot) {
        Ok(path) => {
            let file = path.display().to_string();
            notify(world, |l| t!(l, "session-unread", file = file.as_str()));
            Some(session)
        }
        Err(error) => {
            notify(world, |l| t!(l, "session-unkept", cause = error.get(l)));
            None
        }
    }
}

fn put_back(world: &mut World, document: KeptDocument) {
    let entity = world.resource::<OpenDocuments>().own(document.tab());
    let (document, playback) = document.into_components();
    // The window may have been killed while it was saving there.
    if let Some(folder) = document.file().and_then(|file| file.path.parent()) {
        storage::remove_stale_drafts(folder);
    }
    world.entity_mut(entity).insert((document, playback));
}

/// Takes over the unsaved work of a window that is closed. Returns whether it has all of it.
fn recover(world: &mut World, folder: &DataFolder, slot: &Slot) -> bool {
    let Some(session) = read_slot(world, folder, slot) else {
        return false;
    };
    let mut own = world.resource_mut::<OwnWriteUp>();
    own.0 = own.0.joined_with(&session.report);

    let mut has_all = true;
    if let Some(kept) = session.lecture.filter(|lecture| lecture.is_unsaved) {
        has_all &= set_aside(world, folder, &kept.lecture);
    }
    for document in session
        .documents
        .into_iter()
        .filter(|document| document.is_unsaved)
    {
        let tab = document.tab();
        let own = world.resource::<OpenDocuments>().own(tab);
        if world
            .get::<Document>(own)
            .is_some_and(Document::has_unsaved_work)
        {
            let (document, _) = document.into_components();
            has_all &= set_aside(world, folder, document.lesson());
        } else {
            put_back(world, document);
            notify(world, |l| t!(l, "work-recovered", tab = tab.text(l)));
        }
    }
    has_all
}

/// Keeps a lesson or a lecture in a file of its own, and says so. Returns whether it could.
pub fn set_aside(world: &mut World, folder: &DataFolder, lesson: &impl Display) -> bool {
    match folder.set_aside(&lesson.to_string()) {
        Ok(path) => {
            let file = path.display().to_string();
            notify(world, |l| t!(l, "set-aside", file = file.as_str()));
            world.resource_mut::<SetAside>().0.insert(0, path);
            true
        }
        Err(error) => {
            world.resource_mut::<Overlays>().show_error(error);
            false
        }
    }
}

fn notify(world: &mut World, words: impl Fn(Language) -> String) {
    world.resource_mut::<Overlays>().notify(words);
}
