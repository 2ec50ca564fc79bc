//! Opening and saving lessons.

use std::{fs, path::PathBuf};

use bevy_egui::egui::Key;

use super::harness::{SMALL_GRAPH, Window};
use crate::{
    app::overlay::Overlay,
    lesson::{Lesson, built_in},
};

/// A window that has opened `mine.toml`, a graph with a title and a note.
fn with_own_file() -> (Window, PathBuf) {
    let mut window = Window::new();
    let path = window.path("mine.toml");
    let note = "[[notes]]\nstep = 0\ntext = 'My note'";
    fs::write(
        &path,
        format!("# Week 3\nformat = 1\ntitle = 'Mine'\n{SMALL_GRAPH}\n{note}\n"),
    )
    .unwrap();
    window.open_file(&path);
    (window, path)
}

fn read(path: &PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

fn open_first_lesson(window: &mut Window) {
    window.click_through(&["Lessons", "Heuristic search"]);
    window.click("A* on the 8-puzzle");
}

#[test]
fn a_saved_lesson_is_no_longer_unsaved_and_opens_whole() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.pin_note("看这里");
    window.command(Key::S);
    window.choose_file(&window.path("no such folder/mine.toml"));
    assert!(window.document().has_unsaved_work());
    window.click("Close");
    window.command(Key::S);
    window.choose_file(&window.path("mine.toml"));
    assert!(!window.document().has_unsaved_work());

    let mut other = Window::new();
    other.open_file(&window.path("mine.toml"));
    assert_eq!(other.lesson(), window.lesson());
}

#[test]
fn a_failed_open_names_the_line_and_leaves_the_maze() {
    let mut window = Window::new();
    let path = window.path("maze.txt");
    fs::write(&path, "S..\n.?G\n").unwrap();
    window.command(Key::Num2);
    let before = window.lesson();
    window.open_file(&path);
    window.assert_shows("Line 2");
    assert_eq!(window.lesson(), before);
}

#[test]
fn saving_spares_what_an_editor_has_written_meanwhile() {
    let (mut window, path) = with_own_file();
    let edited = read(&path).replace("Week 3", "Week 4");
    fs::write(&path, &edited).unwrap();
    window.pin_note(" and more");
    window.command(Key::S);
    assert!(matches!(window.dialog(), Some(Overlay::FileChanged(..))));
    assert_eq!(read(&path), edited);

    window.click("Overwrite it");
    assert_eq!(read(&path).parse::<Lesson>().unwrap(), window.lesson());
    window.pin_note(" still");
    window.command(Key::S);
    assert_eq!(window.dialog(), None);
    assert_eq!(read(&path).parse::<Lesson>().unwrap(), window.lesson());
}

#[test]
fn saving_an_unchanged_lesson_keeps_its_comments() {
    let (mut window, path) = with_own_file();
    window.command(Key::S);
    assert!(read(&path).starts_with("# Week 3"));
}

#[test]
fn an_example_or_a_problems_file_starts_a_new_document() {
    let (mut window, path) = with_own_file();
    let before = read(&path);
    let text_file = window.path("graph.txt");
    fs::write(&text_file, "start X\ngoal Y\nX -> Y").unwrap();
    let assert_is_new = |window: &mut Window| {
        assert_eq!(window.lesson(), window.lesson().setup.into());
        window.command(Key::S);
        assert!(window.is_choosing_file());
        assert_eq!(read(&path), before);
    };

    window.click("Examples");
    window.click("Romania");
    assert_is_new(&mut window);
    window.open_file(&path);
    window.assert_shows("My note");
    window.open_file(&text_file);
    assert_is_new(&mut window);
}

#[test]
fn unsaved_notes_are_not_dropped_without_asking() {
    let mut window = Window::new();
    window.pin_note("Look here");
    open_first_lesson(&mut window);
    window.click("Cancel");
    window.assert_shows("Look here");
    open_first_lesson(&mut window);
    window.click("Drop them");
    assert_eq!(window.lesson(), built_in::lesson("eight-puzzle", 0));
}

#[test]
fn saving_first_then_opens_the_lesson_asked_for() {
    let mut window = Window::new();
    let path = window.path("mine.toml");
    window.pin_note("alpha");
    open_first_lesson(&mut window);
    window.click("Save them first");
    assert!(window.save_to(&path).contains("alpha"));
    assert_eq!(window.lesson(), built_in::lesson("eight-puzzle", 0));

    window.open_file(&path);
    window.pin_note("omega");
    open_first_lesson(&mut window);
    window.click("Save them first");
    assert!(read(&path).contains("omega"));
    assert_eq!(window.lesson(), built_in::lesson("eight-puzzle", 0));
}

#[test]
fn a_name_with_a_dot_gets_its_ending_and_replaces_no_file_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let typed = folder.path().join("3.1 search");
    let saved = folder.path().join("3.1 search.toml");
    for note in ["alpha", "omega"] {
        let mut window = Window::new();
        window.pin_note(note);
        window.command(Key::S);
        window.choose_file(&typed);
        assert_eq!(window.shows("There is already a file"), note == "omega");
        assert!(read(&saved).contains("alpha") && !typed.exists());
    }
}

#[test]
fn a_lesson_without_its_ending_opens() {
    let (mut window, path) = with_own_file();
    let lesson = window.lesson();
    let bare = window.path("3.1 search");
    fs::rename(path, &bare).unwrap();
    window.command(Key::Num1);
    window.open_file(&bare);
    assert_eq!(window.lesson(), lesson);
}

#[test]
fn closing_without_a_session_asks_about_each_unsaved_tab() {
    let mut window = Window::new();
    window.pin_note("alpha");
    window.command(Key::Num2);
    window.pin_note("omega");
    assert!(!window.quit());
    for name in ["alpha", "omega"] {
        window.settle();
        window.click("Save them first");
        let path = window.path(name).with_extension("toml");
        assert!(window.save_to(&path).contains(name));
    }
    assert!(window.has_closed());
}
