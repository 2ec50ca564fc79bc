//! Files in a browser. Those of the data folder are in local storage. Any other can be read just
//! after it is picked or dropped, and is written as a download.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

use bevy::ecs::entity::Entity;

use super::{host, slots::kept_name};
use crate::{
    language::Error,
    platform::{Answer, Wanted, storage},
};

pub fn read_at_most(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let bytes = match kept_name(path) {
        Some(name) => host::read_kept(name).map(String::into_bytes),
        None => host::read_picked(&path.to_string_lossy(), length),
    };
    bytes.ok_or(io::ErrorKind::NotFound.into())
}

pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let failure = match kept_name(path) {
        Some(name) => host::keep(name, &String::from_utf8_lossy(bytes)),
        None => host::download(&path.to_string_lossy(), bytes),
    };
    match failure {
        Some(cause) => Err(io::Error::other(cause)),
        None => Ok(()),
    }
}

#[expect(clippy::unnecessary_wraps, reason = "a desktop's folder can fail")]
pub fn names_in(_: &Path) -> io::Result<Vec<String>> {
    Ok(Vec::new())
}

/// A page has no folders, and saves no sets of files.
pub struct DraftFolder(PathBuf);

impl DraftFolder {
    pub fn create_in(_: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

pub fn is_read_only(_: &Path) -> bool {
    false
}

/// A download replaces nothing, so to the program no file of the user's exists.
pub fn exists(path: &Path) -> bool {
    kept_name(path).is_some_and(|name| host::read_kept(name).is_some())
}

pub fn can_be_read_again(path: &Path) -> bool {
    exists(path)
}

pub fn remove_stale_drafts(_: &Path) {}

/// A file dialog, which answers at once. A file that is then picked arrives as an event of the
/// page's.
pub struct Dialog(Option<&'static str>);

impl Dialog {
    pub fn show(_window: Entity, wanted: Wanted) -> Self {
        if let Wanted::NewFile(name) = wanted {
            return Self(Some(name));
        }
        host::pick_file();
        Self(None)
    }

    #[expect(
        clippy::unnecessary_wraps,
        reason = "a desktop's dialog takes its time"
    )]
    pub fn answer(&mut self) -> Option<Answer> {
        Some(match self.0 {
            Some(name) => Answer::Chosen(name.into()),
            None => Answer::Cancelled,
        })
    }
}

/// Local storage is written at once.
pub struct Writing(Result<(), Error>);

impl Writing {
    #[expect(
        clippy::needless_pass_by_value,
        reason = "a desktop hands both to a thread"
    )]
    pub(in crate::platform) fn start(path: PathBuf, session: impl Display) -> Self {
        Self(storage::write(&path, session.to_string().as_bytes()))
    }

    #[expect(clippy::unused_self, reason = "a desktop's write takes its time")]
    pub fn is_finished(&self) -> bool {
        true
    }

    pub fn wait(self) -> Result<(), Error> {
        self.0
    }
}
