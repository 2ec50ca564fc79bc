//! Files on disk: encodings, limits, saving, and the cache of pattern databases.

use std::fs;

use tempfile::tempdir;

use crate::{
    language::Words,
    lesson::{storage, tables},
    problems::puzzle::{Board, PatternDb},
    search::progress::Progress,
};

fn read_back(bytes: &[u8]) -> Result<String, Words> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    storage::read_with(file.path(), |text| Ok::<_, Words>(text.to_owned()))
}

#[test]
fn a_byte_order_mark_names_the_encoding_and_other_bytes_are_refused() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        "\u{feff}start 北京"
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<_>>()
    };
    for bytes in [
        "start 北京".into(),
        "\u{feff}start 北京".into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(read_back(&bytes).unwrap(), "start 北京");
    }
    for bytes in [&encoding_rs::GBK.encode("start 北京").0[..], b"s\0t\0"] {
        assert!(
            read_back(bytes)
                .unwrap_err()
                .english
                .contains("Save it as UTF-8")
        );
    }
}

#[test]
fn too_many_lines_or_too_long_a_line_is_refused_before_it_is_parsed() {
    for line_end in ["\n", "\r"] {
        let many = read_back(line_end.repeat(2_000_001).as_bytes());
        assert!(many.unwrap_err().english.ends_with("limit of 2,000,000."));
        let long = read_back(format!("{line_end}{}", "1".repeat((4 << 20) + 1)).as_bytes());
        assert!(
            long.unwrap_err()
                .english
                .ends_with("Line 2: This line is longer than the limit of 4 MB.")
        );
    }
}

#[test]
fn saving_swaps_in_a_new_file_and_leaves_no_draft() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    storage::write(&path, b"old").unwrap();
    // A second name for the old file shows whether it was written over.
    let witness = folder.path().join("witness");
    fs::hard_link(&path, &witness).unwrap();
    storage::write(&path, b"new").unwrap();
    assert_eq!(
        [path, witness].map(|path| fs::read(path).unwrap()),
        [b"new", b"old"]
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_read_only_file_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(
        storage::write(&path, b"new")
            .unwrap_err()
            .english
            .contains("lesson.toml: It is read-only")
    );
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [path, link] = ["lesson.toml", "link.toml"].map(|name| folder.path().join(name));
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    storage::write(&link, b"new").unwrap();
    assert!(link.is_symlink() && fs::read(&path).unwrap() == b"new");
    assert_eq!(
        fs::metadata(&path).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn a_sound_pattern_cache_is_used_and_any_other_is_rebuilt() {
    let folder = tempdir().unwrap();
    let goal = Board::ordered(3);
    let load = |goal, progress: &Progress| {
        tables::cached_patterns(folder.path(), goal, progress).map(|db| db.to_bytes())
    };
    let built = load(goal, &Progress::default()).unwrap();
    let path = tables::pattern_file(folder.path(), goal);
    let sound = fs::read(&path).unwrap();

    // Only a build notices that it was told to stop.
    let stopped = Progress::default();
    stopped.stop();
    assert!(load(goal, &stopped).unwrap() == built);

    let other_goal: Board = "123804765".parse().unwrap();
    load(other_goal, &Progress::default()).unwrap();
    let of_other_goal = fs::read(tables::pattern_file(folder.path(), other_goal)).unwrap();
    let mut flipped = sound.clone();
    flipped[sound.len() / 2] ^= 1;
    for damaged in [&flipped[..], &sound[..sound.len() / 2], &[], &of_other_goal] {
        fs::write(&path, damaged).unwrap();
        assert!(
            load(goal, &Progress::default()).unwrap() == built && fs::read(&path).unwrap() == sound
        );
    }
}

#[test]
fn patterns_are_built_even_where_they_cannot_be_cached() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let goal = Board::ordered(3);
    let database =
        tables::cached_patterns(not_a_folder.path(), goal, &Progress::default()).unwrap();
    assert!(
        database.to_bytes()
            == PatternDb::build(goal, &Progress::default())
                .unwrap()
                .to_bytes()
    );
}
