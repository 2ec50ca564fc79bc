//! The user's data folder, where each window keeps its session.
//!
//! A window holds a lock on its session's slot, so no two write the same file. The first slot is
//! `session.toml`, the second `session-2.toml`, and so on.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use super::{
    host::{
        Writing,
        slots::{self, Lock},
    },
    storage::{self, exists},
};
use crate::language::Error;

#[derive(Clone)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn of_user() -> Option<Self> {
        Some(Self::at(&slots::folder_of_user()?))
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
        slots::numbers(&self.0)
            .into_iter()
            .find_map(|slot| Slot::try_claim(self.session_path(slot)))
    }

    /// The slots, besides `own`, in which a window that is now closed has left a session.
    pub fn claim_abandoned_slots(&self, own: &Slot) -> Vec<Slot> {
        slots::numbers(&self.0)
            .into_iter()
            .map(|slot| self.session_path(slot))
            .filter(|path| *path != own.path && exists(path))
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
        let mut files = slots::newest_first(&self.0);
        files.retain(|path| {
            let name = path.file_name().unwrap_or_default();
            name.to_string_lossy().starts_with("unsaved-")
        });
        files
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
        slots::rename(&slot.path, &path).map_err(|error| storage::unwritable(&path, &error))?;
        Ok(path)
    }

    fn first_free(&self, name: impl Fn(u32) -> String) -> PathBuf {
        let mut number = 1;
        while exists(&self.0.join(name(number))) {
            number += 1;
        }
        self.0.join(name(number))
    }
}

/// The right to one session file.
pub struct Slot {
    path: PathBuf,
    _lock: Lock,
}

impl Slot {
    fn try_claim(path: PathBuf) -> Option<Self> {
        let lock = Lock::try_take(&path)?;
        Some(Self { path, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn has_session(&self) -> bool {
        exists(&self.path)
    }

    /// Makes the text and writes it in the background, since a large maze takes many frames' time.
    pub fn write(&self, session: impl Display + Send + 'static) -> Writing {
        Writing::start(self.path.clone(), session)
    }

    /// Forgets the session, once all that it held is safe elsewhere.
    pub fn clear(self) {
        // At worst its work is recovered a second time.
        slots::remove(&self.path);
    }
}
