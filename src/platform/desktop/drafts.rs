//! A file is saved by writing a draft beside it, and then renaming the draft.
//!
//! A program that is killed in between leaves its draft behind. The writer holds a lock on the
//! draft, which the system releases when the process ends, so a draft without one can be removed.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use tempfile::NamedTempFile;

/// A draft's name is a prefix, and then random letters and digits.
const PREFIX: &str = ".searchlab-draft-";
/// The prefix in version 0.1.0.
const OLD_PREFIX: &str = ".searchlab";
const RANDOM_LENGTH: usize = 6;
/// A draft folder has the name of its draft, with this ending.
const FOLDER_ENDING: &str = "files";

pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, to the file that it stands for.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path);
    if let Ok(old) = &old
        && !old.is_file()
    {
        // A device or a pipe must not be replaced.
        return fs::write(&path, bytes);
    }

    let folder = folder_of(&path);
    remove_stale_drafts_once(folder);
    let mut draft = create_draft(folder)?;
    draft.write_all(bytes)?;
    if let Ok(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    if let Err(error) = draft.as_file().sync_all()
        && !is_sync_unsupported(&error)
    {
        return Err(error);
    }
    draft.persist(&path)?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    or_current(path.parent().unwrap_or(Path::new("")))
}

/// The folder of a bare file name is the empty path, which the system does not take.
pub fn or_current(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    }
}

/// A hidden folder for files that are saved together. Dropping it removes it, with all in it.
pub struct DraftFolder {
    path: PathBuf,
    /// An empty draft beside the folder, whose lock shows that the folder is in use.
    _draft: NamedTempFile,
}

impl DraftFolder {
    pub fn create_in(folder: &Path) -> io::Result<Self> {
        let folder = or_current(folder);
        remove_stale_drafts_once(folder);
        let draft = create_draft(folder)?;
        let path = draft.path().with_added_extension(FOLDER_ENDING);
        fs::create_dir(&path)?;
        Ok(Self {
            path,
            _draft: draft,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for DraftFolder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.path);
    }
}

/// Some file systems, such as a Mac's network shares, take a write but cannot be told to flush it.
pub fn is_sync_unsupported(error: &io::Error) -> bool {
    /// `ENOTTY` and `ENOTSUP` on a Mac, which have no `ErrorKind`.
    const MAC_CODES: [i32; 2] = [25, 45];
    if cfg!(target_os = "macos")
        && let Some(code) = error.raw_os_error()
        && MAC_CODES.contains(&code)
    {
        return true;
    }
    // Linux says "invalid argument".
    error.kind() == ErrorKind::Unsupported || error.kind() == ErrorKind::InvalidInput
}

/// An empty draft, which is locked until it is dropped.
pub fn create_draft(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(PREFIX)
        .rand_bytes(RANDOM_LENGTH)
        .make_in(folder, |path| {
            // This gives the usual permissions, where a temporary file's would be private.
            let file = File::create_new(path)?;
            if lock_new_draft(&file, path) {
                Ok(file)
            } else {
                // On this error `make_in` tries again with another name.
                Err(ErrorKind::AlreadyExists.into())
            }
        })
}

/// Fails if another process took the draft for a stale one, in the moment before it had its lock.
pub fn lock_new_draft(file: &File, path: &Path) -> bool {
    match file.try_lock() {
        Ok(()) => path.exists(),
        Err(TryLockError::WouldBlock) => false,
        // This file system has no locks, so no draft on it is ever taken for stale.
        Err(TryLockError::Error(_)) => true,
    }
}

/// An export writes hundreds of files to one folder, which need not be listed for each of them.
fn remove_stale_drafts_once(folder: &Path) {
    static CLEANED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let mut cleaned = CLEANED.lock().unwrap_or_else(PoisonError::into_inner);
    let is_first_time = cleaned.insert(folder.to_owned());
    drop(cleaned);
    if is_first_time {
        remove_stale_drafts(folder);
    }
}

/// Removes the drafts in `folder` that no living process holds. Any that cannot be removed stay.
pub fn remove_stale_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        if is_draft_name(&entry.file_name().to_string_lossy())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
        {
            let _ = remove_unless_locked(&entry.path());
        }
    }
}

fn remove_unless_locked(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    // Held until the file is gone, which `lock_new_draft` relies on.
    file.try_lock_shared()?;
    // Most drafts have no folder.
    _ = fs::remove_dir_all(path.with_added_extension(FOLDER_ENDING));
    fs::remove_file(path)
}

fn is_draft_name(name: &str) -> bool {
    if let Some(ending) = name.strip_prefix(PREFIX) {
        return is_random_ending(ending);
    }
    let Some(ending) = name.strip_prefix(OLD_PREFIX) else {
        return false;
    };
    // A name such as `.searchlabconfig` is more likely a person's choice than a random one.
    let is_word = ending.bytes().all(|byte| byte.is_ascii_lowercase());
    is_random_ending(ending) && !is_word
}

fn is_random_ending(ending: &str) -> bool {
    ending.len() == RANDOM_LENGTH && ending.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
