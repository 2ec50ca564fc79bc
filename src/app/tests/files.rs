//! Opening, saving, and coming back as the window was left.

use std::fs;

use super::{english_lab, finish};
use crate::{
    app::{
        files::Errand,
        lab::{Lab, Overlay, Request, Tab},
        session::Keeper,
    },
    language::Words,
    lesson::{PathSetup, course},
};

fn lab_with_a_note() -> Lab {
    let mut lab = english_lab();
    lab.requests
        .extend([Request::ShowTab(Tab::Graph), Request::Seek(7)]);
    finish(&mut lab);
    lab.desk_mut()
        .notes
        .insert(7, Words::new(|_| "看这里".into()));
    lab
}

#[test]
fn a_saved_lesson_is_no_longer_unsaved_and_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = lab_with_a_note();
    let path = folder.path().join("mine.toml");
    lab.run_errand(
        Errand::SaveLesson,
        folder.path().join("no such folder/mine.toml"),
    );
    assert!(lab.desk().has_unsaved_work() && matches!(lab.overlay, Some(Overlay::Refusal(_))));
    lab.run_errand(Errand::SaveLesson, path.clone());
    assert!(!lab.desk().has_unsaved_work());

    let mut other = english_lab();
    other.requests.push(Request::OpenFile(path));
    finish(&mut other);
    assert_eq!(other.desk().lesson(), lab.desk().lesson());
}

#[test]
fn a_failed_open_names_the_line_and_leaves_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = english_lab();
    let path = folder.path().join("maze.txt");
    fs::write(&path, "S..\n.?G\n").unwrap();
    lab.tab = Tab::Maze;
    let before = lab.desk().lesson();
    lab.requests.push(Request::OpenFile(path));
    finish(&mut lab);
    assert!(
        matches!(&lab.overlay, Some(Overlay::Refusal(words)) if words.english.contains("Line 2"))
    );
    assert_eq!(lab.desk().lesson(), before);
}

#[test]
fn the_session_brings_back_the_tab_the_step_and_unsaved_work() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = lab_with_a_note();
    let mut next = Lab::default();
    let path = folder.path().join("new/session.toml");
    lab.preferences.dark = true;
    assert!(Keeper::restore(Some(path.clone()), &mut Lab::default()).flush(&mut lab));
    Keeper::restore(Some(path), &mut next);
    finish(&mut next);
    assert_eq!(
        (next.tab, next.preferences, next.desk().step()),
        (Tab::Graph, lab.preferences, 7)
    );
    assert_eq!(next.desk().lesson(), lab.desk().lesson());
    assert!(next.desk().has_unsaved_work());
}

#[test]
fn a_session_of_format_1_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = Lab::default();
    let path = folder.path().join("session.toml");
    fs::write(
        &path,
        include_str!("../../../tests/saved/session/format-1.toml"),
    )
    .unwrap();
    Keeper::restore(Some(path), &mut lab);
    finish(&mut lab);
    assert_eq!(
        (
            lab.tab,
            lab.desk().step(),
            lab.desk().notes.len(),
            lab.preferences.dark
        ),
        (Tab::Queens, 12, 1, true)
    );
}

#[test]
fn a_damaged_session_is_moved_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = Lab::default();
    fs::write(folder.path().join("session.toml"), "format = 99").unwrap();
    Keeper::restore(Some(folder.path().join("session.toml")), &mut lab).flush(&mut lab);
    assert_eq!(
        fs::read_to_string(folder.path().join("session.unread.toml")).unwrap(),
        "format = 99"
    );
    assert!(lab.notice.is_some());
}

#[test]
fn notes_for_other_settings_stay_marked_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = english_lab();
    let mut next = Lab::default();
    let path = folder.path().join("session.toml");
    lab.open(course::lessons()[1].clone(), None);
    assert!(lab.desk().notes_fit());
    lab.requests.push(Request::ShowPuzzle(PathSetup::default()));
    finish(&mut lab);
    assert!(Keeper::restore(Some(path.clone()), &mut Lab::default()).flush(&mut lab));
    Keeper::restore(Some(path), &mut next);
    assert!(!lab.desk().notes_fit() && !next.desk().notes_fit());
}

#[test]
fn the_ai_does_not_join_a_restored_game_between_two_people() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = english_lab();
    let mut next = Lab::default();
    let path = folder.path().join("session.toml");
    let lesson =
        "format = 1\n[tictactoe]\nboard = 'x........'\nplay = true\nseating = 'two-humans'";
    lab.open(lesson.parse().unwrap(), None);
    assert!(Keeper::restore(Some(path.clone()), &mut Lab::default()).flush(&mut lab));
    Keeper::restore(Some(path), &mut next);
    finish(&mut next);
    assert_eq!(next.desk().lesson(), lesson.parse().unwrap());
}
