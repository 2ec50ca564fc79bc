//! Coming back as the window was left.

use std::{fs, path::Path};

use bevy_egui::egui::{Key, accesskit::Role};

use super::harness::{SMALL_GRAPH, Window, launch_of, lesson};
use crate::{
    app::{
        document::{Document, Tab},
        overlay::Overlay,
        playback::StepCommand,
        preferences::{ChangeLook, Preferences},
    },
    setup::Field,
};

const FORMAT_1: &str = include_str!("../../../tests/saved/session/format-1.toml");
const UNFINISHED: &str = include_str!("../../../tests/saved/session/format-1-unfinished.toml");

fn with_session(folder: &Path, text: &str) -> Window {
    fs::write(folder.join("session.toml"), text).unwrap();
    Window::keeping(folder)
}

#[test]
fn the_session_brings_back_the_tab_the_step_and_unsaved_work() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("new");
    let mut window = Window::keeping(&folder);
    window.command(Key::Num3);
    window.send(StepCommand::Seek(7));
    window.pin_note("看这里");
    // Too late for the autosave.
    window.write(ChangeLook::ToggleDark);
    assert!(window.quit());
    let lesson = window.lesson();
    drop(window);

    let window = Window::keeping(&folder);
    assert_eq!(
        (window.tab(), window.step(), window.lesson()),
        (Tab::Graph, 7, lesson)
    );
    assert!(window.resource::<Preferences>().dark && window.document().has_unsaved_work());
}

#[test]
fn a_session_of_format_1_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let window = with_session(folder.path(), FORMAT_1);
    assert_eq!((window.tab(), window.step()), (Tab::Queens, 12));
    assert_eq!(window.document().noted_steps().count(), 1);
    assert!(window.resource::<Preferences>().dark);
    assert!(!folder.path().join("session.unread.toml").exists());
}

#[test]
fn a_session_with_a_file_and_unfinished_work_opens() {
    let folder = tempfile::tempdir().unwrap();
    let window = with_session(folder.path(), UNFINISHED);
    assert!(!folder.path().join("session.unread.toml").exists());
    assert_eq!(window.tab(), Tab::TicTacToe);

    let document = window.document();
    let file = document.file().unwrap();
    assert!(file.path.ends_with("game.toml"));
    assert_eq!(file.checksum, Some(2_912_367_330));
    assert!(!document.has_unsaved_work());
    assert_eq!(document.text(Field::Position), "xxx/o");

    let lesson = document.lesson();
    assert_eq!(lesson.game.positions.len(), 3);
    assert_eq!(lesson.game.earlier.draws, 2);
    assert!(lesson.notes.contains_key(&4));
    assert_eq!(document.note(4), None);
}

#[test]
fn notes_that_a_session_of_format_1_marks_as_outdated_stay_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let marked = FORMAT_1.replace("is_unsaved", "has_outdated_notes = true\nis_unsaved");
    drop(with_session(folder.path(), &marked));
    let window = Window::keeping(folder.path());
    assert_eq!(window.lesson().notes.len(), 1);
    assert_eq!(window.document().noted_steps().count(), 0);
}

#[test]
fn one_bad_tab_costs_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = FORMAT_1.replace("283/164/7_5", "283/164/775");
    let window = with_session(folder.path(), &damaged);
    assert_eq!(
        (window.tab(), window.step(), window.lesson().notes.len()),
        (Tab::Queens, 12, 1)
    );
    window.assert_shows("session.unread.toml");
    assert_eq!(
        fs::read_to_string(folder.path().join("session.unread.toml")).unwrap(),
        damaged
    );
}

#[test]
fn each_bad_session_gets_a_backup_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let backups = [
        ("format = 99", "session.unread.toml"),
        ("[[desks", "session.unread-2.toml"),
    ];
    for (text, _) in backups {
        with_session(folder.path(), text);
    }
    for (text, name) in backups {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn two_windows_keep_each_others_notes_and_the_next_one_has_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Window::keeping(folder.path());
    let mut second = Window::keeping(folder.path());
    first.pin_note("alpha");
    second.pin_note("beta");
    second.command(Key::Num2);
    second.pin_note("omega");
    first.press(Key::Home);
    drop((first, second));

    let mut window = Window::keeping(folder.path());
    window.assert_shows("alpha");
    window.assert_shows("back on the Maze tab");
    let maze = window.in_tab::<Document>(Tab::Maze).unwrap();
    assert_eq!(maze.lesson().notes[&0].english, "omega");
    // Both had a note on the Puzzle tab.
    window.click_through(&["File", "Work that was set aside"]);
    window.click("unsaved-1.toml");
    window.click("Drop them");
    window.assert_shows("beta");
    assert!(!folder.path().join("session-2.toml").exists());
}

#[test]
fn a_window_takes_nothing_from_one_that_is_open() {
    let folder = tempfile::tempdir().unwrap();
    let first = Window::keeping(folder.path());
    let mut second = Window::keeping(folder.path());
    second.pin_note("omega");
    drop(first);
    assert!(!Window::keeping(folder.path()).shows("omega"));
    assert!(
        fs::read_to_string(folder.path().join("session-2.toml"))
            .unwrap()
            .contains("omega")
    );
}

#[test]
fn the_command_line_sets_unsaved_work_aside_with_its_typed_text() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || Window::launch(launch_of(SMALL_GRAPH), Some(folder.path()));
    let mut window = launch();
    window.click("Text and files");
    window.type_into(Role::MultilineTextInput, 0, "start A\ngoal B\nA => B");
    drop(window);

    let mut window = launch();
    assert_eq!(window.lesson(), lesson(SMALL_GRAPH));
    window.open_file(&folder.path().join("unsaved-1.toml"));
    assert_eq!(
        window.field_text(Role::MultilineTextInput, 0),
        "start A\ngoal B\nA => B"
    );
    window.assert_shows("Line 3");
}

#[test]
fn an_edit_made_while_the_window_was_closed_is_spared() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, "format = 1\n[queens]\nsize = 4").unwrap();
    Window::keeping(folder.path()).open_file(&path);
    fs::write(&path, "format = 1\n[queens]\nsize = 5").unwrap();

    let mut window = Window::keeping(folder.path());
    window.command(Key::S);
    assert!(matches!(window.dialog(), Some(Overlay::FileChanged(..))));
    window.click("Open it again");
    assert_eq!(window.lesson(), lesson("[queens]\nsize = 5"));
}

#[test]
fn drafts_left_by_a_kill_are_removed_beside_the_session_and_its_lessons() {
    let data = tempfile::tempdir().unwrap();
    let documents = tempfile::tempdir().unwrap();
    let path = documents.path().join("mine.toml");
    fs::write(&path, "format = 1\n[queens]\nsize = 4").unwrap();
    Window::keeping(data.path()).open_file(&path);

    let drafts = [&data, &documents].map(|folder| folder.path().join(".searchlabX7kq2B"));
    for draft in &drafts {
        fs::write(draft, "form").unwrap();
    }
    Window::keeping(data.path());
    assert!(drafts.iter().all(|draft| !draft.exists()));
}
