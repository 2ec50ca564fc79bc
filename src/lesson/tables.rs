//! The tables that heuristics read: built on first use, and kept.
//!
//! A 4×4 pattern database takes seconds to build, so it is kept on disk too. The file ends in a checksum of its name
//! and its contents; one that fails it is rebuilt.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use super::storage;
use crate::{
    language::{Words, t},
    problems::puzzle::{Board, Distances, Estimator, Heuristic, Named, PatternDb, Tables},
    search::{Halt, progress::Progress},
};

/// Raise it whenever the groups or the layout of the tables change.
const PATTERN_FILE_VERSION: u32 = 1;

pub fn check_suits(heuristic: &Heuristic, goal: Board) -> Result<(), Words> {
    let Some(name) = heuristic.names().iter().find(|name| !name.suits(goal)) else {
        return Ok(());
    };
    Err(Words::new(|l| match name {
        Named::Nilsson => t!(l, "needs-centre-blank"),
        Named::Exact => t!(l, "needs-small-board", side = goal.side()),
        _ => t!(l, "needs-pattern-board", side = goal.side()),
    }))
}

pub fn estimator(
    goal: Board,
    heuristic: &Heuristic,
    progress: &Progress,
) -> Result<Estimator, Words> {
    check_suits(heuristic, goal)?;
    let uses = |name| heuristic.names().contains(&name);
    let tables = Tables {
        distances: uses(Named::Exact).then(|| distances(goal)),
        patterns: uses(Named::PatternDb)
            .then(|| patterns(goal, progress))
            .transpose()?,
    };
    Ok(Estimator::new(goal, heuristic.clone(), tables))
}

/// The table used last if it `fits`, and otherwise a new one.
fn latest<T, E>(
    slot: &Mutex<Option<Arc<T>>>,
    fits: impl FnOnce(&T) -> bool,
    make: impl FnOnce() -> Result<T, E>,
) -> Result<Arc<T>, E> {
    // Not locked while making: a worker that helps with the making might take up another task that needs this lock.
    let lock = || slot.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(table) = lock().clone().filter(|table| fits(table)) {
        return Ok(table);
    }
    let table = Arc::new(make()?);
    *lock() = Some(table.clone());
    Ok(table)
}

/// `goal` must be 3×3 at most.
pub fn distances(goal: Board) -> Arc<Distances> {
    static LATEST: Mutex<Option<Arc<Distances>>> = Mutex::new(None);
    let Ok(table) = latest(
        &LATEST,
        |table| table.goal() == goal,
        || Ok::<_, std::convert::Infallible>(Distances::to(goal)),
    );
    table
}

fn patterns(goal: Board, progress: &Progress) -> Result<Arc<PatternDb>, Halt> {
    static LATEST: [Mutex<Option<Arc<PatternDb>>>; 2] = [const { Mutex::new(None) }; 2];
    let is_large = goal.side() > 3;
    latest(
        &LATEST[usize::from(is_large)],
        |database| database.serves(goal),
        || match storage::folders().filter(|_| is_large) {
            Some(folders) => cached_patterns(folders.cache_dir(), goal, progress),
            None => PatternDb::build(goal, progress),
        },
    )
}

pub(super) fn pattern_file(folder: &Path, goal: Board) -> PathBuf {
    let (side, blank) = PatternDb::key(goal);
    folder.join(format!(
        "patterns-v{PATTERN_FILE_VERSION}-{side}x{side}-blank{blank}.bin"
    ))
}

pub(super) fn cached_patterns(
    folder: &Path,
    goal: Board,
    progress: &Progress,
) -> Result<PatternDb, Halt> {
    let path = pattern_file(folder, goal);
    let checksum = |tables: &[u8]| {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(path.file_name().unwrap_or_default().as_encoded_bytes());
        hasher.update(tables);
        hasher.finalize().to_le_bytes()
    };
    if let Ok(bytes) = storage::read_bytes(&path)
        && let Some((tables, stored)) = bytes.split_last_chunk()
        && checksum(tables) == *stored
        && let Some(database) = PatternDb::from_bytes(goal, tables)
    {
        return Ok(database);
    }
    let database = PatternDb::build(goal, progress)?;
    let mut bytes = database.to_bytes();
    bytes.extend(checksum(&bytes));
    // Without a cache the next run is slower, and no less right.
    let _ = std::fs::create_dir_all(folder).map(|()| storage::write(&path, &bytes));
    Ok(database)
}
