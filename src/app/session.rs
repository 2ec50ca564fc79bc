//! The window as it was left. It is written soon after every change, so that it outlives a crash or a kill.

use std::{
    path::{Path, PathBuf},
    thread::JoinHandle,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::WindowCloseRequested};
use serde::{Deserialize, Serialize};

use super::{
    Frame,
    desk::Desk,
    lab::{Lab, Overlay, Preferences, Tab},
};
use crate::{
    language::{Words, t},
    lesson::{Lesson, storage},
};

const FORMAT: u32 = 1;
const PAUSE_BETWEEN_WRITES: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep, close).chain().in_set(Frame::Settle));
}

/// `L` is a lesson, or its text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Session<L> {
    format: u32,
    tab: Tab,
    size: Option<[u32; 2]>,
    preferences: Preferences,
    desks: Vec<LeftOpen<L>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct LeftOpen<L> {
    step: u32,
    speed: usize,
    file: Option<PathBuf>,
    is_unsaved: bool,
    #[serde(default)]
    has_outdated_notes: bool,
    lesson: L,
}

impl Session<Lesson> {
    fn of(lab: &Lab, size: Option<[u32; 2]>) -> Self {
        let left_open = |desk: &Desk| LeftOpen {
            step: desk.playback.wanted().try_into().unwrap_or(u32::MAX),
            speed: desk.playback.speed,
            // TOML holds only Unicode.
            file: desk.file.clone().filter(|file| file.to_str().is_some()),
            is_unsaved: desk.has_unsaved_work(),
            has_outdated_notes: !desk.notes_fit(),
            lesson: desk.lesson(),
        };
        Self {
            format: FORMAT,
            tab: lab.tab,
            size,
            preferences: lab.preferences,
            desks: lab.desks.iter().map(left_open).collect(),
        }
    }

    fn write(self, path: &Path) -> Result<(), Words> {
        let as_text = |LeftOpen {
                           step,
                           speed,
                           file,
                           is_unsaved,
                           has_outdated_notes,
                           lesson,
                       }: LeftOpen<Lesson>| {
            LeftOpen {
                step,
                speed,
                file,
                is_unsaved,
                has_outdated_notes,
                lesson: lesson.to_string(),
            }
        };
        let Self {
            format,
            tab,
            size,
            preferences,
            desks,
        } = self;
        let session = Session {
            format,
            tab,
            size,
            preferences,
            desks: desks.into_iter().map(as_text).collect(),
        };
        let text = toml::to_string(&session).map_err(|error| storage::unwritable(path, &error))?;
        std::fs::create_dir_all(path.parent().unwrap_or(path))
            .map_err(|error| storage::unwritable(path, &error))?;
        storage::write(path, text.as_bytes())
    }
}

#[derive(Resource)]
pub struct Keeper {
    path: Option<PathBuf>,
    /// The window's size when it is not presenting.
    pub size: Option<[u32; 2]>,
    written: Option<(Session<Lesson>, Instant)>,
    writing: Option<JoinHandle<Result<(), Words>>>,
    has_failed: bool,
    /// Whether there is a change that it has yet to write.
    pub is_behind: bool,
}

impl Keeper {
    pub fn usual_path() -> Option<PathBuf> {
        storage::folders().map(|folders| folders.data_dir().join("session.toml"))
    }

    /// Puts `lab` back as it was left. A file that cannot be read is moved aside rather than overwritten.
    pub fn restore(path: Option<PathBuf>, lab: &mut Lab) -> Self {
        let mut keeper = Self {
            has_failed: path.is_none(),
            path,
            size: None,
            written: None,
            writing: None,
            is_behind: false,
        };
        let Some(path) = keeper.path.as_ref().filter(|path| path.exists()) else {
            return keeper;
        };
        let read = |text: &str| {
            let session: Session<String> = toml::from_str(text)
                .ok()
                .filter(|session: &Session<_>| session.format == FORMAT)?;
            let lessons: Vec<Lesson> = session
                .desks
                .iter()
                .map(|desk| desk.lesson.parse().ok())
                .collect::<Option<_>>()?;
            Some((session, lessons))
        };
        let Ok((session, lessons)) =
            storage::read_with(path, |text| read(text).ok_or_else(Words::default))
        else {
            let aside = path.with_extension("unread.toml");
            let _ = std::fs::rename(path, &aside);
            lab.notice = Some(Words::new(|l| {
                t!(l, "session-unread", file = aside.display().to_string())
            }));
            return keeper;
        };
        for (left, lesson) in session.desks.into_iter().zip(lessons) {
            lab.open(lesson, left.file);
            let desk = lab.desk_mut();
            desk.seek(left.step as usize);
            desk.playback.speed = left.speed;
            desk.playback.change_speed(0);
            desk.saved.take_if(|_| left.is_unsaved);
            desk.annotated.take_if(|_| left.has_outdated_notes);
        }
        let zoom = Some(session.preferences.zoom)
            .filter(|zoom| Preferences::ZOOMS.contains(zoom))
            .unwrap_or(1.0);
        lab.tab = session.tab;
        lab.preferences = Preferences {
            zoom,
            ..session.preferences
        };
        keeper.size = session
            .size
            .filter(|size| size.iter().all(|length| (320..=8192).contains(length)));
        keeper
    }

    fn collect_writer(&mut self, lab: &mut Lab) {
        let Some(Ok(result)) = self.writing.take().map(JoinHandle::join) else {
            return;
        };
        if let (Err(refusal), false) = (&result, self.has_failed) {
            lab.notice = Some(Words::new(|l| {
                t!(l, "session-unkept", cause = refusal.get(l))
            }));
        }
        self.has_failed = result.is_err();
    }

    /// Writes at once, and says whether the session is safe.
    pub fn flush(&mut self, lab: &mut Lab) -> bool {
        self.collect_writer(lab);
        self.path
            .as_ref()
            .is_some_and(|path| Session::of(lab, self.size).write(path).is_ok())
    }
}

fn keep(mut keeper: ResMut<Keeper>, mut lab: ResMut<Lab>, window: Single<&Window>) {
    if keeper.writing.as_ref().is_some_and(JoinHandle::is_finished) {
        keeper.collect_writer(&mut lab);
    }
    if !lab.is_presenting {
        keeper.size = Some([window.width(), window.height()].map(|length| length as u32));
    }
    let (Some(path), session) = (keeper.path.clone(), Session::of(&lab, keeper.size)) else {
        return;
    };
    keeper.is_behind = keeper
        .written
        .as_ref()
        .is_none_or(|(written, _)| *written != session);
    let has_paused = keeper
        .written
        .as_ref()
        .is_none_or(|(_, when)| when.elapsed() >= PAUSE_BETWEEN_WRITES);
    if keeper.is_behind && has_paused && keeper.writing.is_none() {
        keeper.written = Some((session.clone(), Instant::now()));
        keeper.writing = std::thread::Builder::new()
            .spawn(move || session.write(&path))
            .ok();
    }
}

fn close(
    mut requests: MessageReader<WindowCloseRequested>,
    mut keeper: ResMut<Keeper>,
    mut lab: ResMut<Lab>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() > 0 {
        if keeper.flush(&mut lab) || !lab.desks.iter().any(Desk::has_unsaved_work) {
            lab.wants_to_quit = true;
        } else {
            lab.overlay = Some(Overlay::Quit);
        }
    }
    if lab.wants_to_quit {
        exit.write(AppExit::Success);
    }
}
