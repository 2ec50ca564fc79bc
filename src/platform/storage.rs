//! Reading and writing users' files. Every error names the file.

mod cache;
mod identity;
mod set;
#[cfg(test)]
mod tests;

use std::{io, path::Path, str::FromStr};

pub use cache::DiskCache;
use directories::ProjectDirs;
pub use identity::{is_same_file, is_stream, real_path};
pub use set::{Earlier, FileSet, NotSaved, SetDraft};

use super::host::files;
pub use super::host::files::{exists, remove_stale_drafts};
use crate::{
    language::{Error, error_of, numbers::count},
    problems::puzzle::Board,
};

const KILOBYTE: usize = 1024;
const MEGABYTE: usize = 1024 * KILOBYTE;

/// Enough for the largest maze with thin walls.
const MOST_FILE_MEGABYTES: usize = 80;
const MOST_BOARD_KILOBYTES: usize = 64;
/// The parsers keep something for each line and each word, which these two limits bound. The
/// largest graph and tree fit.
const MOST_LINES: usize = 2_000_000;
const MOST_LINE_MEGABYTES: usize = 4;

/// PNG, JPEG and GIF files begin so.
const PICTURE_SIGNATURES: [&[u8]; 3] = [b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8"];

/// Returns where this user's programs keep their own files.
pub fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "searchlab")
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let limit = MOST_FILE_MEGABYTES * MEGABYTE;
    // One byte more shows whether the file goes on past the limit.
    let bytes = files::read_at_most(path, limit + 1).map_err(|cause| unreadable(path, &cause))?;
    if bytes.len() > limit {
        return Err(too_large().about(path.display()));
    }
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, and hands the text to `parse`.
pub fn read_with<T, E: Into<Error>>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Error> {
    let bytes = read_bytes(path)?;
    decode_and_parse(&bytes, parse).map_err(|error| error.about(path.display()))
}

pub fn decode_and_parse<T, E: Into<Error>>(
    bytes: &[u8],
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Error> {
    if PICTURE_SIGNATURES
        .iter()
        .any(|start| bytes.starts_with(start))
    {
        return Err(error_of!("file-is-picture"));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(error_of!("file-not-utf8"));
    }
    check_lines(&text)?;
    parse(&text).map_err(Into::into)
}

/// Holds a text that comes from no file to the limits of one.
pub fn check_text(text: &str) -> Result<(), Error> {
    if text.len() > MOST_FILE_MEGABYTES * MEGABYTE {
        return Err(too_large());
    }
    check_lines(text)
}

fn too_large() -> Error {
    error_of!("file-too-large", limit = MOST_FILE_MEGABYTES)
}

fn check_lines(text: &str) -> Result<(), Error> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (index, line) in text.split_terminator(line_end).enumerate() {
        let number = index + 1;
        if number > MOST_LINES {
            let error = error_of!("file-too-many-lines", limit = count(MOST_LINES));
            return Err(error);
        }
        if line.len() > MOST_LINE_MEGABYTES * MEGABYTE {
            let error = error_of!("file-line-too-long", limit = MOST_LINE_MEGABYTES);
            return Err(error.on_line(number));
        }
    }
    Ok(())
}

pub fn read<T: FromStr<Err: Into<Error>>>(path: &Path) -> Result<T, Error> {
    read_with(path, str::parse)
}

pub fn read_board(path: &Path) -> Result<Board, Error> {
    read_with(path, |text| {
        if text.len() > MOST_BOARD_KILOBYTES * KILOBYTE {
            let error = error_of!("board-file-too-large", limit = MOST_BOARD_KILOBYTES);
            return Err(error);
        }
        Ok(Board::from_file(text)?)
    })
}

/// Replaces the file in one step, so that a failure leaves the old one whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    check_not_read_only(path)?;
    files::replace_file(path, bytes).map_err(|cause| unwritable(path, &cause))
}

/// Replacing needs only the folder's permission, so it would overrule the file's.
fn check_not_read_only(path: &Path) -> Result<(), Error> {
    if files::is_read_only(path) {
        return Err(error_of!("file-read-only").about(path.display()));
    }
    Ok(())
}

/// `ending` has no dot. Case does not matter.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Refuses to write one format under the name of another.
pub fn check_ending(path: &Path, endings: &[&str]) -> Result<(), Error> {
    if endings.iter().any(|ending| has_ending(path, ending)) {
        return Ok(());
    }
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let endings: Vec<_> = endings.iter().map(|ending| format!(".{ending}")).collect();
    let error = error_of!(
        "wrong-ending",
        ending = ending.to_string(),
        endings = endings.join(" / ")
    );
    Err(error.about(path.display()))
}

/// Returns a checksum, to tell later whether a file has changed. What cannot be read twice, as a
/// pipe, has none.
pub fn checksum(path: &Path) -> Option<u32> {
    if !files::can_be_read_again(path) {
        return None;
    }
    Some(checksum_of(&read_bytes(path).ok()?))
}

pub fn checksum_of(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    let error = if cause.kind() == io::ErrorKind::NotFound {
        error_of!("file-missing")
    } else {
        error_of!("file-unreadable", cause = cause.to_string())
    };
    error.about(path.display())
}

pub fn unwritable(path: &Path, cause: &impl ToString) -> Error {
    error_of!("file-unwritable", cause = cause.to_string()).about(path.display())
}
