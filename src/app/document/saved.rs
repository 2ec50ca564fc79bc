//! A lesson or a lecture as it was opened or last saved, and the file that holds it.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileLink {
    pub path: PathBuf,
    /// The checksum of the file as it was last read or written here. It shows an editor's changes.
    pub checksum: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saved<T> {
    /// `None` for work that exists nowhere else.
    pub copy: Option<T>,
    pub file: Option<FileLink>,
}

impl<T: Clone + PartialEq> Saved<T> {
    pub fn new(copy: &T, file: Option<FileLink>) -> Self {
        Self {
            copy: Some(copy.clone()),
            file,
        }
    }

    pub fn differs_from(&self, now: &T) -> bool {
        self.copy.as_ref() != Some(now)
    }
}
