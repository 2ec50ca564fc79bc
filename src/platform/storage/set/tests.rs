//! Sets of files: numbered pictures, and what a failure or a kill leaves.

use std::{fs, path::Path};

use tempfile::tempdir;

use super::{Earlier, FileSet, Move, NotSaved, SetDraft, move_all_or_none};
use crate::platform::{desktop::drafts::remove_stale_drafts, storage::tests::names_in};

fn draft_of_frames(folder: &Path, steps: &[usize], picture: &str) -> SetDraft {
    let set = FileSet::frames(&folder.join("3.1 a-b.png"));
    let draft = set.draft().unwrap();
    for &step in steps {
        draft
            .write(&set.numbered(step), picture.as_bytes())
            .unwrap();
    }
    draft
}

fn save_frames(folder: &Path, steps: &[usize], picture: &str) -> Result<(), NotSaved> {
    draft_of_frames(folder, steps, picture).save(Earlier::Keep)
}

#[test]
fn frames_are_neither_changed_nor_orphaned_unasked() {
    let home = tempdir().unwrap();
    let folder = home.path();
    save_frames(folder, &[1, 2], "old").unwrap();
    save_frames(folder, &[1, 2, 3], "old").unwrap();
    let before = names_in(folder);
    assert_eq!(before.len(), 3);

    let changing = save_frames(folder, &[1, 2, 3], "new");
    assert!(matches!(changing, Err(NotSaved::InTheWay(_))));
    let Err(NotSaved::InTheWay(orphan)) = save_frames(folder, &[1, 2], "old") else {
        panic!("the third picture was orphaned");
    };
    assert_eq!(orphan, folder.join("3.1 a-b-0003.png"));
    assert_eq!(names_in(folder), before);
}

#[test]
fn replacing_frames_spares_every_other_file() {
    let home = tempdir().unwrap();
    let folder = home.path();
    save_frames(folder, &[1, 2, 12345], "old").unwrap();
    let others = ["3.1 a-b-1.png", "3.1 a-b.png", "c-0001.png"];
    for name in others {
        fs::write(folder.join(name), "mine").unwrap();
    }
    let draft = draft_of_frames(folder, &[2], "new");
    assert!(draft.save(Earlier::Keep).is_err());
    draft.save(Earlier::Replace).unwrap();
    drop(draft);

    assert_eq!(names_in(folder)[1..], others);
    assert_eq!(fs::read(folder.join("3.1 a-b-0002.png")).unwrap(), b"new");
}

#[test]
fn a_sheets_key_comes_before_its_questions() {
    let home = tempdir().unwrap();
    let order = [
        "key.html",
        "questions.html",
        "variant-99.toml",
        "variant-100.toml",
    ];
    for name in order {
        fs::write(home.path().join(name), "").unwrap();
    }
    let existing = FileSet::sheet(home.path()).existing();
    assert_eq!(existing, order.map(|name| home.path().join(name)));
}

#[test]
fn a_move_that_fails_undoes_those_before_it() {
    let home = tempdir().unwrap();
    let folder = home.path();
    fs::write(folder.join("key"), "old").unwrap();
    fs::write(folder.join("draft"), "new").unwrap();
    let names = [("key", "gone"), ("draft", "key"), ("missing", "questions")];
    let moves = names.map(|(from, to)| Move {
        from: folder.join(from),
        to: folder.join(to),
        shown_as: folder.join(to),
    });
    assert!(move_all_or_none(&moves).is_err());
    assert_eq!(names_in(folder), ["draft", "key"]);
    assert_eq!(fs::read(folder.join("key")).unwrap(), b"old");
}

#[test]
fn a_killed_programs_draft_is_removed_and_a_living_ones_stays() {
    let home = tempdir().unwrap();
    let folder = home.path();
    let living = draft_of_frames(folder, &[1], "new");
    let before = names_in(folder);
    fs::write(folder.join(".searchlab-draft-Ab3dEf"), "").unwrap();
    fs::create_dir_all(folder.join(".searchlab-draft-Ab3dEf.files/inner")).unwrap();
    remove_stale_drafts(folder);
    assert_eq!(names_in(folder), before);
    living.save(Earlier::Keep).unwrap();
}
