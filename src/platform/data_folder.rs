//! The user's data folder, where each window keeps its session.
//!
//! A window holds a lock on its session's slot, so no two write the same file. The first slot is
//! `session.toml`, the second `session-2.toml`, and so on.

use std::{
    fmt::Display,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use super::{job::panic_text, storage};
use crate::language::Error;

/// More windows than this keep no session.
const MOST_SLOTS: u32 = 32;

#[derive(Clone)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn of_user() -> Option<Self> {
        Some(Self::at(storage::folders()?.data_dir()))
    }

    fn session_path(&self, slot: u32) -> PathBuf {
        if slot == 1 {
            self.0.join("session.toml")
        } else {
            self.0.join(format!("session-{slot}.toml"))
        }
    }

    pub fn first_session(&self) -> PathBuf {
        self.session_path(1)
    }

    /// The first slot that no window holds.
    pub fn claim_slot(&self) -> Option<Slot> {
        // If this fails, so does the first write, which tells the user why.
        _ = fs::create_dir_all(&self.0);
        storage::remove_stale_drafts(&self.0);
        (1..=MOST_SLOTS).find_map(|slot| Slot::try_claim(self.session_path(slot)))
    }

    /// The slots, besides `own`, in which a window that is now closed has left a session.
    pub fn claim_abandoned_slots(&self, own: &Slot) -> Vec<Slot> {
        (1..=MOST_SLOTS)
            .map(|slot| self.session_path(slot))
            .filter(|path| *path != own.path && path.exists())
            .filter_map(Slot::try_claim)
            .collect()
    }

    /// Keeps a lesson as `unsaved-1.toml`, or under the next number that is free.
    pub fn set_aside(&self, lesson: &str) -> Result<PathBuf, Error> {
        let path = self.first_free(|number| format!("unsaved-{number}.toml"));
        storage::write(&path, lesson.as_bytes())?;
        Ok(path)
    }

    /// The lessons that have been set aside, the newest first.
    pub fn set_aside_lessons(&self) -> Vec<PathBuf> {
        let mut lessons = Vec::new();
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with("unsaved-") {
                let modified = entry.metadata().and_then(|file| file.modified());
                lessons.push((modified.ok(), entry.path()));
            }
        }
        lessons.sort();
        lessons.into_iter().rev().map(|(_, path)| path).collect()
    }

    /// Moves a session that cannot be read whole to a name that no earlier one has.
    pub fn keep_unread(&self, slot: &Slot) -> Result<PathBuf, Error> {
        let path = self.first_free(|number| {
            if number == 1 {
                "session.unread.toml".into()
            } else {
                format!("session.unread-{number}.toml")
            }
        });
        fs::rename(&slot.path, &path).map_err(|error| storage::unwritable(&path, &error))?;
        Ok(path)
    }

    fn first_free(&self, name: impl Fn(u32) -> String) -> PathBuf {
        let mut number = 1;
        while self.0.join(name(number)).exists() {
            number += 1;
        }
        self.0.join(name(number))
    }
}

/// The right to one session file. The system lets go of it when the process ends, however it ends.
pub struct Slot {
    path: PathBuf,
    _lock: Option<File>,
}

impl Slot {
    fn try_claim(path: PathBuf) -> Option<Self> {
        // The session itself is replaced at each write, so the lock needs a file of its own.
        let lock = File::create(path.with_extension("lock")).ok();
        if let Some(lock) = &lock
            && let Err(TryLockError::WouldBlock) = lock.try_lock()
        {
            return None;
        }
        // A disk that cannot lock can still keep one window's session.
        Some(Self { path, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn has_session(&self) -> bool {
        self.path.exists()
    }

    /// Makes the text and writes it in the background, since a large maze takes many frames' time.
    pub fn write(&self, session: impl Display + Send + 'static) -> Writing {
        let path = self.path.clone();
        let write = move || storage::write(&path, session.to_string().as_bytes());
        let thread = thread::Builder::new().spawn(write);
        Writing {
            path: self.path.clone(),
            thread: thread.map_err(|error| storage::unwritable(&self.path, &error)),
        }
    }

    /// Forgets the session, once all that it held is safe elsewhere.
    pub fn clear(self) {
        // At worst its work is recovered a second time.
        _ = fs::remove_file(&self.path);
    }
}

/// A session on its way to the disk.
pub struct Writing {
    path: PathBuf,
    thread: Result<JoinHandle<Result<(), Error>>, Error>,
}

impl Writing {
    pub fn is_finished(&self) -> bool {
        match &self.thread {
            Ok(thread) => thread.is_finished(),
            Err(_) => true,
        }
    }

    pub fn wait(self) -> Result<(), Error> {
        match self.thread?.join() {
            Ok(result) => result,
            Err(panic) => Err(storage::unwritable(&self.path, &panic_text(&*panic))),
        }
    }
}
