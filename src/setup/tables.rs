//! The tables that heuristics read: built on first use, and kept.
//!
//! A 4×4 pattern database takes seconds to build, so it is kept in a [`Cache`] too. The entry ends
//! in a checksum of its name and its contents; one that fails it is rebuilt.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::{
    language::{Error, t},
    problems::puzzle::{Board, Distances, Estimator, Heuristic, Named, PatternDb, Tables},
    search::{Halt, progress::Progress},
};

/// Raise it whenever the groups or the layout of the tables change.
const PATTERN_FILE_VERSION: u32 = 1;

/// Up to this side, a puzzle has so few boards that all of them can be listed in a moment.
pub const LARGEST_SMALL_SIDE: usize = 3;

/// Keeps tables between runs of the program. It may lose or damage them.
pub trait Cache: Send + Sync {
    fn load(&self, name: &str) -> Option<Vec<u8>>;

    fn store(&self, name: &str, bytes: &[u8]);
}

static CACHE: OnceLock<Box<dyn Cache>> = OnceLock::new();

/// Sets the cache; only the first call counts. Without one, every run builds its tables anew.
pub fn install_cache(cache: impl Cache + 'static) {
    CACHE.get_or_init(|| Box::new(cache));
}

/// Refuses a heuristic that is not defined for this goal.
pub fn check_suits(heuristic: &Heuristic, goal: Board) -> Result<(), Error> {
    for &name in heuristic.names() {
        if !name.suits(goal) {
            return Err(unsuited(name, goal));
        }
    }
    Ok(())
}

fn unsuited(name: Named, goal: Board) -> Error {
    Error::new(|l| match name {
        Named::Nilsson => t!(l, "needs-centre-blank"),
        Named::Exact => t!(l, "needs-small-board", side = goal.side()),
        Named::PatternDb => t!(l, "needs-pattern-board", side = goal.side()),
        Named::Zero
        | Named::Misplaced
        | Named::Euclidean
        | Named::Manhattan
        | Named::LinearConflict
        | Named::Inversions => unreachable!("{name:?} suits every goal"),
    })
}

/// The heuristic, with the tables that it needs.
pub fn estimator(
    goal: Board,
    heuristic: &Heuristic,
    progress: &Progress,
) -> Result<Estimator, Error> {
    check_suits(heuristic, goal)?;
    let mut tables = Tables::default();
    if heuristic.names().contains(&Named::Exact) {
        tables.distances = Some(distances(goal));
    }
    if heuristic.names().contains(&Named::PatternDb) {
        tables.patterns = Some(patterns(goal, progress)?);
    }
    Ok(Estimator::new(goal, heuristic.clone(), tables))
}

/// The table of one kind that was built last.
///
/// It is not locked while a table is built: a thread that helps with the building might take up
/// another task that needs the same lock.
struct Latest<T>(Mutex<Option<Arc<T>>>);

impl<T> Latest<T> {
    const fn new() -> Self {
        Self(Mutex::new(None))
    }

    fn get(&self) -> Option<Arc<T>> {
        let latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        latest.clone()
    }

    fn keep(&self, table: T) -> Arc<T> {
        let table = Arc::new(table);
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *latest = Some(Arc::clone(&table));
        table
    }
}

/// The true distance of every board from `goal`, which must be 3×3 at most.
pub fn distances(goal: Board) -> Arc<Distances> {
    static LATEST: Latest<Distances> = Latest::new();
    if let Some(table) = LATEST.get()
        && table.goal() == goal
    {
        return table;
    }
    LATEST.keep(Distances::to(goal))
}

fn patterns(goal: Board, progress: &Progress) -> Result<Arc<PatternDb>, Halt> {
    // Kept apart, so that a small database does not push out one that took seconds to build.
    static SMALL: Latest<PatternDb> = Latest::new();
    static LARGE: Latest<PatternDb> = Latest::new();
    let is_large = goal.side() > LARGEST_SMALL_SIDE;
    let latest = if is_large { &LARGE } else { &SMALL };
    if let Some(database) = latest.get()
        && database.serves(goal)
    {
        return Ok(database);
    }
    let database = if is_large && let Some(cache) = CACHE.get() {
        cached_patterns(cache.as_ref(), goal, progress)?
    } else {
        PatternDb::build(goal, progress)?
    };
    Ok(latest.keep(database))
}

pub fn pattern_file_name(goal: Board) -> String {
    let (side, blank) = PatternDb::key(goal);
    format!("patterns-v{PATTERN_FILE_VERSION}-{side}x{side}-blank{blank}.bin")
}

/// The database from `cache` if that has a sound one. Otherwise a new one, which it is given.
pub fn cached_patterns(
    cache: &dyn Cache,
    goal: Board,
    progress: &Progress,
) -> Result<PatternDb, Halt> {
    let name = pattern_file_name(goal);
    if let Some(bytes) = cache.load(&name)
        && let Some((tables, stored_checksum)) = bytes.split_last_chunk()
        && checksum(&name, tables) == *stored_checksum
        && let Some(database) = PatternDb::from_bytes(goal, tables)
    {
        return Ok(database);
    }
    let database = PatternDb::build(goal, progress)?;
    let mut bytes = database.to_bytes();
    bytes.extend(checksum(&name, &bytes));
    cache.store(&name, &bytes);
    Ok(database)
}

fn checksum(name: &str, tables: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(tables);
    hasher.finalize().to_le_bytes()
}
