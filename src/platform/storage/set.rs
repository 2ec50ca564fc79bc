//! Files that belong together, and are saved together: a sheet's, or the pictures of many steps.
//!
//! A new set is first written whole, in a hidden folder. Then the earlier set is moved out, from
//! its last file to its first, and the new one is moved in, from its first file to its last. A
//! failure undoes these moves. After a kill, the folder holds the first files of one set, and none
//! of the other.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{check_not_read_only, real_path, unwritable};
use crate::{
    language::{Error, error_of},
    platform::host::files::{self, DraftFolder},
};

/// The names that one kind of set has in a folder.
#[derive(Clone)]
pub struct FileSet {
    folder: PathBuf,
    naming: Naming,
}

#[derive(Clone)]
enum Naming {
    Sheet,
    /// The stem `step` gives `step-0007.png`.
    Frames {
        stem: String,
    },
}

/// What to do if saving a set would change or orphan a file of an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earlier {
    Keep,
    Replace,
}

/// Why a set was not saved. The earlier one is as it was.
#[derive(Debug)]
pub enum NotSaved {
    /// This file of the earlier set would be changed or orphaned.
    InTheWay(PathBuf),
    Failed(Error),
}

impl FileSet {
    pub const KEY: &str = "key.html";
    pub const QUESTIONS: &str = "questions.html";

    pub fn sheet(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            naming: Naming::Sheet,
        }
    }

    /// The numbered pictures that are named after `path`.
    pub fn frames(path: &Path) -> Self {
        let stem = path.file_stem().unwrap_or_default().display().to_string();
        Self {
            folder: path.parent().unwrap_or(path).to_owned(),
            naming: Naming::Frames { stem },
        }
    }

    /// The name of a variant's lesson, or of a step's picture.
    pub fn numbered(&self, number: usize) -> String {
        match &self.naming {
            Naming::Sheet => format!("variant-{number:02}.toml"),
            Naming::Frames { stem } => format!("{stem}-{number:04}.png"),
        }
    }

    /// The set's files that are there now.
    pub fn existing(&self) -> Vec<PathBuf> {
        let folder = real_path(&self.folder);
        // A folder that cannot be listed is reported when the set is saved.
        let names = self.names_in(&folder).unwrap_or_default();
        names.iter().map(|name| folder.join(name)).collect()
    }

    /// Begins a new set. Nothing of an earlier one changes until the draft is saved.
    pub fn draft(&self) -> Result<SetDraft, Error> {
        match DraftFolder::create_in(&self.folder) {
            Ok(hidden) => Ok(SetDraft {
                set: self.clone(),
                hidden,
            }),
            Err(cause) => Err(unwritable(&self.folder, &cause)),
        }
    }

    /// The names in `folder` that belong to such a set, in its order.
    fn names_in(&self, folder: &Path) -> Result<Vec<String>, Error> {
        let mut names = files::names_in(folder).map_err(|cause| unwritable(folder, &cause))?;
        names.retain(|name| self.place_of(name).is_some());
        names.sort_by_key(|name| self.place_of(name));
        Ok(names)
    }

    /// `None` if the name does not belong to such a set.
    fn place_of(&self, name: &str) -> Option<Place> {
        match (&self.naming, name) {
            (Naming::Sheet, Self::KEY) => Some(Place::Key),
            (Naming::Sheet, Self::QUESTIONS) => Some(Place::Questions),
            _ => self.number_in(name).map(Place::Numbered),
        }
    }

    fn number_in(&self, name: &str) -> Option<usize> {
        let (stem, _ending) = name.rsplit_once('.')?;
        let (_, digits) = stem.rsplit_once('-')?;
        let number = digits.parse().ok()?;
        (name == self.numbered(number)).then_some(number)
    }
}

/// The order of a set's files. The key is first, so that questions never stand without it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Key,
    Questions,
    Numbered(usize),
}

/// A set that is being written. Dropping it unsaved leaves no trace.
pub struct SetDraft {
    set: FileSet,
    hidden: DraftFolder,
}

impl SetDraft {
    /// Returns where the file of this name is until the set is saved.
    pub fn path_of(&self, name: impl AsRef<Path>) -> PathBuf {
        self.hidden.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let written = files::replace_file(&self.path_of(name), bytes);
        written.map_err(|cause| unwritable(&self.final_path_of(name), &cause))
    }

    /// Puts the files in their place. After a refusal it can be called again.
    pub fn save(&self, earlier: Earlier) -> Result<(), NotSaved> {
        let new_names = self.set.names_in(self.hidden.path());
        let new_names = new_names.map_err(NotSaved::Failed)?;
        let old_names = self.old_names(&new_names).map_err(NotSaved::Failed)?;

        let mut moves = Vec::new();
        let in_the_way = old_names.iter().find(|name| !self.is_unchanged(name));
        if let Some(name) = in_the_way {
            if earlier == Earlier::Keep {
                return Err(NotSaved::InTheWay(self.final_path_of(name)));
            }
            for name in old_names.iter().rev() {
                moves.push(self.move_out(name).map_err(NotSaved::Failed)?);
            }
        }
        for name in &new_names {
            let is_there_already = in_the_way.is_none() && old_names.contains(name);
            if !is_there_already {
                moves.push(self.move_in(name));
            }
        }
        move_all_or_none(&moves).map_err(NotSaved::Failed)
    }

    /// Puts the files in their place, whatever earlier set is there.
    pub fn replace(&self) -> Result<(), Error> {
        match self.save(Earlier::Replace) {
            Err(NotSaved::Failed(error)) => Err(error),
            Err(NotSaved::InTheWay(_)) => unreachable!("nothing is in the way of replacing"),
            Ok(()) => Ok(()),
        }
    }

    fn final_path_of(&self, name: &str) -> PathBuf {
        self.set.folder.join(name)
    }

    fn old_names(&self, new_names: &[String]) -> Result<Vec<String>, Error> {
        let mut names = self.set.names_in(&self.set.folder)?;
        for name in new_names {
            // Where case does not matter, `key.html` may be listed as `Key.html`.
            if !names.contains(name) && self.final_path_of(name).exists() {
                names.push(name.clone());
            }
        }
        Ok(names)
    }

    /// Whether the new set has this file of the earlier one, byte for byte.
    fn is_unchanged(&self, name: &str) -> bool {
        let old_path = self.final_path_of(name);
        if !old_path.is_file() {
            return false;
        }
        match (fs::read(old_path), fs::read(self.path_of(name))) {
            (Ok(old), Ok(new)) => old == new,
            _ => false,
        }
    }

    /// The move that takes an earlier file away, if it may go. Of a link, only the link goes.
    fn move_out(&self, name: &str) -> Result<Move, Error> {
        let path = self.final_path_of(name);
        if !path.is_file() && !path.is_symlink() {
            return Err(error_of!("file-not-plain").about(path.display()));
        }
        check_not_read_only(&path)?;
        Ok(Move {
            from: path.clone(),
            to: self.path_of(format!("{name}.old")),
            shown_as: path,
        })
    }

    /// The move that brings a new file in. A key that was private stays so.
    fn move_in(&self, name: &str) -> Move {
        let from = self.path_of(name);
        let to = self.final_path_of(name);
        if let Ok(old) = fs::metadata(&to)
            && old.is_file()
        {
            // It fails only where files have no permissions.
            _ = fs::set_permissions(&from, old.permissions());
        }
        Move {
            from,
            to: to.clone(),
            shown_as: to,
        }
    }
}

struct Move {
    from: PathBuf,
    to: PathBuf,
    /// The one of the two paths that the user knows.
    shown_as: PathBuf,
}

fn move_all_or_none(moves: &[Move]) -> Result<(), Error> {
    for (done, next) in moves.iter().enumerate() {
        if let Err(cause) = fs::rename(&next.from, &next.to) {
            undo(&moves[..done]);
            return Err(unwritable(&next.shown_as, &cause));
        }
    }
    Ok(())
}

fn undo(moves: &[Move]) {
    for done in moves.iter().rev() {
        // Going on after a failure could mix the two sets.
        if fs::rename(&done.to, &done.from).is_err() {
            return;
        }
    }
}

#[cfg(test)]
mod tests;
