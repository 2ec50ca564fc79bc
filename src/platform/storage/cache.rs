//! Keeps the heuristics' tables on disk between runs.

use std::{fs, path::PathBuf};

use crate::setup::tables::Cache;

pub struct DiskCache {
    pub folder: PathBuf,
}

impl DiskCache {
    /// Opens the cache in the user's folder for caches, if the system has one.
    pub fn of_user() -> Option<Self> {
        let folder = super::folders()?.cache_dir().to_owned();
        Some(Self { folder })
    }
}

impl Cache for DiskCache {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        super::read_bytes(&self.folder.join(name)).ok()
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        // After a failure the next run is slower, and no less right.
        if fs::create_dir_all(&self.folder).is_ok() {
            let _ = super::write(&self.folder.join(name), bytes);
        }
    }
}
