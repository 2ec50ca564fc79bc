//! Writing the session after a change, and before the window closes.

use std::{path::PathBuf, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::file::{FORMAT, KeptDocument, KeptLecture, Session};
use crate::{
    app::{
        device::Places,
        document::{Document, Front, OpenDocuments, ShowTab, Tab},
        lecture::LectureDocument,
        overlay::{Overlay, Overlays},
        playback::Playback,
        preferences::Preferences,
        requests::{Leaving, RequestQuit},
        schedule::{Activity, Frame},
        write_up::OwnWriteUp,
    },
    language::{Bilingual, Error, t},
    lesson::Lab,
    platform::{Slot, Writing},
};

const PAUSE_BETWEEN_WRITES: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.init_resource::<WindowSize>();
    app.init_resource::<SetAside>();
    app.init_resource::<Autosave>();
    let quit = quit.run_if(on_message::<RequestQuit>);
    let keep = keep_now.run_if(on_message::<KeepSession>);
    app.add_message::<KeepSession>();
    app.add_systems(Update, (autosave, keep, quit).chain().in_set(Frame::Save));
}

/// Asks for the session to be written in this very frame.
#[derive(Message)]
pub struct KeepSession;

/// The window's size when it is not presenting.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub struct WindowSize(pub Option<[u32; 2]>);

/// Lessons that hold unsaved work for which no tab had room, the newest first.
#[derive(Resource, Default)]
pub struct SetAside(pub Vec<PathBuf>);

#[derive(Resource, Default)]
pub struct Autosave {
    /// `None` keeps no session.
    slot: Option<Slot>,
    writing: Option<Writing>,
    last_write: Option<Duration>,
    /// The latest state, if it has yet to be written.
    unwritten: Option<Session>,
}

impl Autosave {
    pub(super) fn to(slot: Slot) -> Self {
        let mut autosave = Self::default();
        autosave.slot = Some(slot);
        autosave
    }

    /// Writes at once, and says whether the session is safe.
    pub(super) fn write_now(&mut self, session: Session) -> bool {
        self.unwritten = None;
        // An older write must not land on top of this one.
        if let Some(older) = self.writing.take() {
            _ = older.wait();
        }
        self.slot
            .as_ref()
            .is_some_and(|slot| slot.write(session).wait().is_ok())
    }

    /// Returns the result of a write that has ended.
    fn take_result(&mut self) -> Option<Result<(), Error>> {
        let writing = self.writing.take_if(|writing| writing.is_finished())?;
        Some(writing.wait())
    }
}

/// On a Mac, ⌘Q ends the program without asking the window to close.
impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some(session) = self.unwritten.take() {
            self.write_now(session);
        } else if let Some(writing) = self.writing.take() {
            _ = writing.wait();
        }
    }
}

/// All that a session holds.
#[derive(SystemParam)]
pub struct Kept<'w, 's> {
    documents: Query<'w, 's, (Ref<'static, Document>, Ref<'static, Playback>)>,
    lecture: Query<'w, 's, (Entity, Ref<'static, LectureDocument>)>,
    open: Res<'w, OpenDocuments>,
    tab: Res<'w, State<Tab>>,
    preferences: Res<'w, Preferences>,
    places: Res<'w, Places>,
    size: Res<'w, WindowSize>,
    write_up: Res<'w, OwnWriteUp>,
}

impl Kept<'_, '_> {
    fn has_changed(&self) -> bool {
        let mut documents = self.documents.iter();
        documents.any(|(document, playback)| document.is_changed() || playback.is_changed())
            || self.lecture.iter().any(|(_, lecture)| lecture.is_changed())
            || self.open.is_changed()
            || self.tab.is_changed()
            || self.preferences.is_changed()
            || self.places.is_changed()
            || self.size.is_changed()
            || self.write_up.is_changed()
    }

    pub(super) fn session(&self) -> Session {
        let documents = self.documents.iter_many(self.open.all());
        let documents =
            documents.map(|(document, playback)| KeptDocument::of(&document, &playback));
        let lecture = self.lecture.single().ok().map(|(_, lecture)| {
            let part = self.documents.iter_many(lecture.document).next();
            let step = part.map_or(0, |(document, playback)| {
                document.kept_step(playback.wanted())
            });
            KeptLecture::of(&lecture, step, self.open.front != Front::Tab)
        });
        Session {
            format: FORMAT,
            tab: *self.tab.get(),
            size: self.size.0,
            preferences: *self.preferences,
            places: self.places.clone(),
            documents: documents.collect(),
            lecture,
            report: self.write_up.0.clone(),
        }
    }

    fn first_unsaved(&self) -> Option<(Entity, Tab)> {
        if let Ok((entity, lecture)) = self.lecture.single()
            && lecture.has_unsaved_work()
        {
            return Some((entity, *self.tab.get()));
        }
        for entity in self.open.all() {
            if let Ok((document, _)) = self.documents.get(entity)
                && document.has_unsaved_work()
            {
                return Some((entity, document.tab()));
            }
        }
        None
    }
}

fn autosave(
    kept: Kept,
    time: Res<Time<Real>>,
    mut autosave: ResMut<Autosave>,
    mut overlays: ResMut<Overlays>,
    mut activity: MessageWriter<Activity>,
) {
    match autosave.take_result() {
        Some(Err(error)) if overlays.unkept.is_none() => {
            let warning = Bilingual::new(|l| t!(l, "session-unkept", cause = error.get(l)));
            overlays.notices.push(warning.clone());
            overlays.unkept = Some(warning);
            activity.write(Activity::Busy);
        }
        Some(Ok(())) if overlays.unkept.is_some() => {
            overlays.unkept = None;
            activity.write(Activity::Busy);
        }
        _ => {}
    }
    let autosave = autosave.as_mut();
    let Some(slot) = &autosave.slot else {
        return;
    };
    if kept.has_changed() {
        autosave.unwritten = Some(kept.session());
    }

    let now = time.elapsed();
    let has_paused = autosave
        .last_write
        .is_none_or(|last| now >= last + PAUSE_BETWEEN_WRITES);
    if has_paused
        && autosave.writing.is_none()
        && let Some(session) = autosave.unwritten.take()
    {
        autosave.writing = Some(slot.write(session));
        autosave.last_write = Some(now);
    }
    if autosave.unwritten.is_some() || autosave.writing.is_some() {
        activity.write(Activity::Waiting);
    }
}

fn keep_now(kept: Kept, mut autosave: ResMut<Autosave>) {
    autosave.write_now(kept.session());
}

fn quit(
    mut commands: Commands,
    kept: Kept,
    mut autosave: ResMut<Autosave>,
    mut overlays: ResMut<Overlays>,
    mut has_warned: Local<bool>,
) {
    let is_safe = autosave.write_now(kept.session());
    if !is_safe && !kept.write_up.0.is_empty() && !*has_warned {
        *has_warned = true;
        overlays.notices = vec![Bilingual::new(|l| t!(l, "report-text-unkept"))];
        overlays.dialog = Some(Overlay::Report(Lab::First));
        commands.write_message(Activity::Busy);
    } else if !is_safe && let Some((document, tab)) = kept.first_unsaved() {
        commands.write_message(ShowTab(tab));
        commands.write_message(Overlay::Unsaved(document, Leaving::Quit));
        commands.write_message(Activity::Busy);
    } else {
        commands.write_message(AppExit::Success);
    }
}
