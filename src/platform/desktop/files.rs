//! Files on a disk.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use super::drafts::or_current;
pub use super::drafts::{DraftFolder, remove_stale_drafts, replace_file};

pub fn read_at_most(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    file.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(or_current(folder))? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    Ok(names)
}

pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|old| old.is_file() && old.permissions().readonly())
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// A pipe cannot.
pub fn can_be_read_again(path: &Path) -> bool {
    path.is_file()
}
