//! The data folder in local storage. The page takes its slots' locks before the program starts,
//! since a browser grants them only after a wait.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::host;

const FOLDER: &str = "browser-storage";

/// Returns a file's name in local storage, if it is in the data folder.
pub(super) fn kept_name(path: &Path) -> Option<&str> {
    path.strip_prefix(FOLDER).ok()?.to_str()
}

#[expect(clippy::unnecessary_wraps, reason = "a desktop's user may have none")]
pub fn folder_of_user() -> Option<PathBuf> {
    Some(FOLDER.into())
}

/// The tab's own slot, and then those that closed tabs have left.
pub fn numbers(_: &Path) -> Vec<u32> {
    host::held_slots()
}

pub struct Lock(String);

impl Lock {
    pub fn try_take(session: &Path) -> Option<Self> {
        Some(Self(kept_name(session)?.into()))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        host::release_slot(&self.0);
    }
}

/// Local storage has no dates, but a later file has a higher number.
pub fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let mut names = host::kept_names();
    names.sort_by_key(|name| (name.len(), name.clone()));
    names.iter().rev().map(|name| folder.join(name)).collect()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let bytes = super::files::read_at_most(from, usize::MAX)?;
    super::files::replace_file(to, &bytes)?;
    remove(from);
    Ok(())
}

pub fn remove(path: &Path) {
    if let Some(name) = kept_name(path) {
        host::forget(name);
    }
}
