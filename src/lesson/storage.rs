//! Reading and writing users' files. Every refusal names the file.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    str::FromStr,
};

use directories::ProjectDirs;

use crate::{
    language::{Words, numbers::count, t},
    problems::puzzle::Board,
};

/// Enough for the largest maze with thin walls.
const MOST_MEGABYTES: u64 = 80;
/// The readers keep something for each line and each word, which these two bound. The largest graph and tree fit.
const MOST_LINES: usize = 2_000_000;
const LINE_MEGABYTES: usize = 4;

pub fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "searchlab")
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Words> {
    let mut bytes = Vec::new();
    let limit = MOST_MEGABYTES << 20;
    let refusal =
        match File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 <= limit => return Ok(bytes),
            Ok(_) => Words::new(|l| t!(l, "file-too-large", limit = MOST_MEGABYTES)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Words::new(|l| t!(l, "file-missing"))
            }
            Err(error) => Words::new(|l| t!(l, "file-unreadable", cause = error.to_string())),
        };
    Err(refusal.about(path.display()))
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, and hands the text to `parse`.
pub fn read_with<T, E: Into<Words>>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Words> {
    let bytes = read_bytes(path)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let parsed = if is_malformed || text.contains('\0') {
        Err(Words::new(|l| t!(l, "file-not-utf8")))
    } else {
        check_lines(&text).and_then(|()| parse(&text).map_err(Into::into))
    };
    parsed.map_err(|refusal| refusal.about(path.display()))
}

fn check_lines(text: &str) -> Result<(), Words> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (number, line) in (1..).zip(text.split_terminator(line_end)) {
        if number > MOST_LINES {
            return Err(Words::new(|l| {
                t!(l, "file-too-many-lines", limit = count(MOST_LINES))
            }));
        }
        if line.len() > LINE_MEGABYTES << 20 {
            return Err(
                Words::new(|l| t!(l, "file-line-too-long", limit = LINE_MEGABYTES)).on_line(number),
            );
        }
    }
    Ok(())
}

pub fn read<T: FromStr<Err: Into<Words>>>(path: &Path) -> Result<T, Words> {
    read_with(path, str::parse)
}

pub fn read_board(path: &Path) -> Result<Board, Words> {
    const MOST_KILOBYTES: usize = 64;
    read_with(path, |text| {
        if text.len() > MOST_KILOBYTES << 10 {
            return Err(Words::new(|l| {
                t!(l, "board-file-too-large", limit = MOST_KILOBYTES)
            }));
        }
        Ok(Board::from_file(text)?)
    })
}

/// Writes a new file beside the old one and then swaps them, so that a failure leaves the old one whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Words> {
    // The swap needs only the folder's permission, so it would overrule the file's.
    if fs::metadata(path).is_ok_and(|old| old.is_file() && old.permissions().readonly()) {
        return Err(Words::new(|l| t!(l, "file-read-only")).about(path.display()));
    }
    let write = || {
        // Through a link, to the file that it stands for.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(&path, bytes);
        }
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        // `File::create_new` gives the usual permissions, where a temporary file's would be private.
        let mut draft = tempfile::Builder::new()
            .prefix(".searchlab")
            .make_in(folder, |path| File::create_new(path))?;
        draft.write_all(bytes)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, cause: &impl ToString) -> Words {
    Words::new(|l| t!(l, "file-unwritable", cause = cause.to_string())).about(path.display())
}
