//! The data folder on a disk. A window holds its session's slot by a lock on a file.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::drafts::remove_stale_drafts;
use crate::platform::storage;

/// More windows than this keep no session.
const MOST_SLOTS: u32 = 32;

pub fn folder_of_user() -> Option<PathBuf> {
    Some(storage::folders()?.data_dir().to_owned())
}

/// The slots that may be free, in the order in which to try them.
pub fn numbers(folder: &Path) -> Vec<u32> {
    // If this fails, so does the first write, which tells the user why.
    _ = fs::create_dir_all(folder);
    remove_stale_drafts(folder);
    (1..=MOST_SLOTS).collect()
}

/// The system lets go of it when the process ends, however it ends.
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    pub fn try_take(session: &Path) -> Option<Self> {
        // The session itself is replaced at each write, so the lock needs a file of its own.
        let file = File::create(session.with_extension("lock")).ok();
        if let Some(file) = &file
            && let Err(TryLockError::WouldBlock) = file.try_lock()
        {
            return None;
        }
        // A disk that cannot lock can still keep one window's session.
        Some(Self { _file: file })
    }
}

pub fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|file| file.modified());
        files.push((modified.ok(), entry.path()));
    }
    files.sort();
    files.into_iter().rev().map(|(_, path)| path).collect()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn remove(path: &Path) {
    _ = fs::remove_file(path);
}
