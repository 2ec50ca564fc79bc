//! Files on disk: encodings, limits, saving, drafts, and the cache of pattern databases.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
    thread,
};

use tempfile::{NamedTempFile, tempdir};

use super::{DiskCache, read_with, write};
use crate::{
    language::{Error, Language::English},
    platform::desktop::drafts::{self, remove_stale_drafts},
    problems::puzzle::{Board, PatternDb},
    search::{progress::Progress, tests::stopped},
    setup::tables::{cached_patterns, pattern_file_name},
};

fn read_back(bytes: &[u8]) -> Result<String, Error> {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    read_with(file.path(), |text| Ok::<_, Error>(text.to_owned()))
}

fn error_of_reading(bytes: &[u8]) -> String {
    read_back(bytes).unwrap_err().get(English).to_owned()
}

pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let mut names = super::files::names_in(folder).unwrap();
    names.sort();
    names
}

#[test]
fn a_byte_order_mark_names_the_encoding_and_other_bytes_are_refused() {
    let text = "start 北京";
    let marked = format!("\u{feff}{text}");
    let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [
        text.as_bytes(),
        marked.as_bytes(),
        &little_endian,
        &big_endian,
    ] {
        assert_eq!(read_back(bytes).unwrap(), text);
    }

    let (gbk, _, _) = encoding_rs::GBK.encode(text);
    assert!(error_of_reading(&gbk).contains("Save it as UTF-8"));
    assert!(error_of_reading(b"s\0t\0").contains("Save it as UTF-8"));
}

#[test]
fn too_many_lines_or_too_long_a_line_is_refused_before_it_is_parsed() {
    for line_end in ["\n", "\r"] {
        let many = line_end.repeat(2_000_001);
        let error = error_of_reading(many.as_bytes());
        assert!(error.ends_with("limit of 2,000,000."));

        let long = format!("{line_end}{}", "1".repeat(4 * super::MEGABYTE + 1));
        let error = error_of_reading(long.as_bytes());
        assert!(error.ends_with("Line 2: This line is longer than the limit of 4 MB."));
    }
}

#[test]
fn saving_swaps_in_a_new_file_and_leaves_no_draft() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    write(&path, b"old").unwrap();
    // A second name for the old file shows whether it was written over.
    let second_name = folder.path().join("second");
    fs::hard_link(&path, &second_name).unwrap();
    write(&path, b"new").unwrap();
    assert_eq!(fs::read(path).unwrap(), b"new");
    assert_eq!(fs::read(second_name).unwrap(), b"old");
    assert_eq!(names_in(folder.path()), ["lesson.toml", "second"]);
}

#[test]
fn a_read_only_file_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let error = write(&path, b"new").unwrap_err();
    assert!(error.get(English).contains("lesson.toml: It is read-only"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    let link = folder.path().join("link.toml");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&path).unwrap(), b"new");
    let mode = fs::metadata(&path).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);
}

#[test]
fn saving_removes_the_drafts_that_killed_programs_left() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(".searchlab-draft-abcdef"), "").unwrap();
    fs::write(folder.path().join(".searchlabX7kq2B"), "half a les").unwrap();
    write(&folder.path().join("lesson.toml"), b"new").unwrap();
    assert_eq!(names_in(folder.path()), ["lesson.toml"]);
}

#[test]
fn nothing_but_a_draft_is_removed() {
    let folder = tempdir().unwrap();
    for name in [
        ".searchlab",
        ".searchlab.toml",
        ".searchlab-notes",
        ".searchlabconfig",
        ".searchlabX7kq2B9",
        ".searchlab-draft-1.toml",
        "searchlabX7kq2B",
    ] {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    fs::create_dir(folder.path().join(".searchlabFolder")).unwrap();
    let before = names_in(folder.path());
    remove_stale_drafts(folder.path());
    assert_eq!(names_in(folder.path()), before);
}

#[test]
fn a_draft_stays_for_as_long_as_its_writer_holds_it() {
    let folder = tempdir().unwrap();
    let draft = drafts::create_draft(folder.path()).unwrap();
    let (file, path) = draft.keep().unwrap();
    remove_stale_drafts(folder.path());
    assert!(path.exists());

    file.unlock().unwrap();
    remove_stale_drafts(folder.path());
    assert!(!path.exists());
}

#[test]
fn a_writer_gives_up_a_draft_that_was_taken_before_its_lock() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(".searchlab-draft-X7kq2B");
    let file = File::create_new(&path).unwrap();

    let remover = File::open(&path).unwrap();
    remover.try_lock_shared().unwrap();
    assert!(!drafts::lock_new_draft(&file, &path));

    fs::remove_file(&path).unwrap();
    remover.unlock().unwrap();
    assert!(!drafts::lock_new_draft(&file, &path));
}

#[test]
fn saving_succeeds_while_drafts_are_being_removed() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..20_000 {
                remove_stale_drafts(folder.path());
            }
        });
        for _ in 0..100 {
            write(&path, b"new").unwrap();
        }
    });
    assert_eq!(names_in(folder.path()), ["lesson.toml"]);
}

#[test]
fn a_flush_that_is_unsupported_is_told_from_one_that_failed() {
    let is_unsupported = |kind| drafts::is_sync_unsupported(&io::Error::from(kind));
    assert!(is_unsupported(ErrorKind::Unsupported));
    assert!(!is_unsupported(ErrorKind::StorageFull));
}

#[test]
fn a_sound_pattern_cache_is_used_and_any_other_is_rebuilt() {
    let folder = tempdir().unwrap();
    let cache = DiskCache {
        folder: folder.path().into(),
    };
    let load = |goal, progress: &Progress| cached_patterns(&cache, goal, progress).unwrap();
    let goal = Board::ordered(3);
    let built = load(goal, &Progress::default()).to_bytes();
    let path = folder.path().join(pattern_file_name(goal));
    let sound = fs::read(&path).unwrap();

    // Only a build notices that it was told to stop.
    assert!(load(goal, &stopped()).to_bytes() == built);

    let other_goal: Board = "123804765".parse().unwrap();
    load(other_goal, &Progress::default());
    let of_other_goal = fs::read(folder.path().join(pattern_file_name(other_goal))).unwrap();
    let middle = sound.len() / 2;
    let mut flipped = sound.clone();
    flipped[middle] ^= 1;
    for damaged in [&flipped[..], &sound[..middle], &[], &of_other_goal] {
        fs::write(&path, damaged).unwrap();
        assert!(load(goal, &Progress::default()).to_bytes() == built);
        assert!(fs::read(&path).unwrap() == sound);
    }
}

#[test]
fn patterns_are_built_even_where_they_cannot_be_cached() {
    let not_a_folder = NamedTempFile::new().unwrap();
    let cache = DiskCache {
        folder: not_a_folder.path().into(),
    };
    let goal = Board::ordered(3);
    let loaded = cached_patterns(&cache, goal, &Progress::default()).unwrap();
    let built = PatternDb::build(goal, &Progress::default()).unwrap();
    assert!(loaded.to_bytes() == built.to_bytes());
}
