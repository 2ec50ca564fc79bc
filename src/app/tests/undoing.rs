//! Every edit of every problem counts as unsaved, is autosaved, and can be undone.

use bevy_egui::egui::{Event, Key, Modifiers, accesskit::Role};

use super::harness::{OPEN_FLOOR, SMALL_GRAPH, TEXTBOOK, Window, launch_of, lesson};
use crate::{app::overlay::Overlay, picture::Target};

const QUEENS: &str = "[queens]\nsize = 6";
const GAME: &str = "[tictactoe]\nboard = '.........'\nplay = true";
const CONNECT4: &str = "[connect4]\ndepth = 2\nplay = true";
const TREE: &str = "[tree]\ntree = '[[3,5],[2,9]]'";

#[track_caller]
fn assert_is_kept(body: &str, edit: impl Fn(&mut Window)) {
    let mut window = Window::launch_with_session(launch_of(body));
    assert!(!window.document().has_unsaved_work());
    edit(&mut window);
    window.settle();
    let edited = window.lesson();
    assert!(window.document().has_unsaved_work());

    window.command(Key::Z);
    assert_eq!(window.lesson(), lesson(body));
    assert!(!window.document().has_unsaved_work());
    window.click("Redo");
    assert_eq!(window.lesson(), edited);

    let window = window.reopened();
    assert_eq!(window.lesson(), edited);
    assert!(window.document().has_unsaved_work());
}

#[test]
fn edits_of_a_puzzle() {
    assert_is_kept(TEXTBOOK, |window| {
        window.type_into(Role::TextInput, 1, "123456780");
    });
    assert_is_kept(TEXTBOOK, |window| {
        window.type_into(Role::TextInput, 0, "28316");
    });

    assert_is_kept(TEXTBOOK, |window| window.click("Race a second method"));
    assert_is_kept(TEXTBOOK, |window| window.pin_note("Look here"));
}

#[test]
fn edits_of_a_maze() {
    assert_is_kept(OPEN_FLOOR, |window| window.click("Diagonal moves"));
    assert_is_kept(OPEN_FLOOR, |window| {
        window.drag_on_stage([4.5, 0.5], [4.5, 3.5]);
    });
}

#[test]
fn edits_of_a_graph() {
    assert_is_kept(SMALL_GRAPH, |window| {
        window.drag_on_stage([0.0, 0.0], [1.0, 2.0]);
    });
    assert_is_kept(SMALL_GRAPH, |window| {
        window.click("Text and files");
        window.type_into(Role::MultilineTextInput, 0, "start A\ngoal B\nA => B");
    });
}

#[test]
fn edits_of_queens() {
    assert_is_kept(QUEENS, |window| {
        window.click("Try it");
        window.click_at(window.place_of(Target::Cell(1)));
    });
    assert_is_kept(QUEENS, |window| {
        // The right panel has the same word as its heading.
        window.focus(Role::ComboBox, 0);
        window.click("Forward checking");
    });
}

#[test]
fn edits_of_a_game() {
    assert_is_kept(GAME, |window| window.press(Key::Num1));
    assert_is_kept(CONNECT4, |window| {
        window.click_at(window.place_of(Target::Cell(3)));
    });
    assert_is_kept(CONNECT4, |window| {
        window.click_through(&["More settings", "Monte Carlo"]);
    });
    assert_is_kept(GAME, |window| {
        window.click("More settings");
        window.type_into(Role::TextInput, 0, "xo.......");
    });
}

#[test]
fn edits_of_a_tree() {
    assert_is_kept(TREE, |window| {
        window.type_into(Role::MultilineTextInput, 0, "[1,[2,3]]");
    });
    assert_is_kept(TREE, |window| {
        window.type_into(Role::MultilineTextInput, 0, "[1,[2,3]");
    });
    assert_is_kept(TREE, |window| {
        window.focus(Role::ComboBox, 0);
        window.click("MAX, EXP");
    });
}

#[test]
fn a_spell_of_typing_is_one_edit() {
    assert_is_kept(TEXTBOOK, |window| {
        window.focus(Role::TextInput, 0);
        window.tap(Modifiers::COMMAND, Key::A);
        for digit in "123084765".chars() {
            window.input(Event::Text(digit.into()));
        }
        window.press(Key::Enter);
        assert_eq!(window.field_text(Role::TextInput, 0), "123084765");
    });
}

#[test]
fn undo_and_redo_pass_through_replaced_documents_until_one_is_edited() {
    let mut window = Window::showing(OPEN_FLOOR);
    window.click("New");
    let generated = window.lesson();
    window.command(Key::Z);
    assert_eq!(window.lesson(), lesson(OPEN_FLOOR));
    window.command(Key::Y);
    assert_eq!(window.lesson(), generated);

    window.command(Key::Z);
    window.click("Diagonal moves");
    let edited = window.lesson();
    window.command(Key::Y);
    assert_eq!(window.lesson(), edited);
}

#[test]
fn a_shuffle_is_undone_and_comes_back_but_is_nothing_to_ask_about() {
    let mut window = Window::with_session();
    let first = window.lesson();
    window.click("Shuffle");
    let shuffled = window.lesson();
    assert_ne!(shuffled, first);
    window.command(Key::Z);
    assert_eq!(window.lesson(), first);
    window.click("Redo");
    assert!(!window.document().has_unsaved_work());

    let mut window = window.reopened();
    assert_eq!(window.lesson(), shuffled);
    window.paste(&format!("format = 1\n{TEXTBOOK}"));
    assert_eq!((window.dialog(), window.lesson()), (None, lesson(TEXTBOOK)));
}

#[test]
fn a_shuffle_does_not_excuse_the_work_before_it() {
    let mut window = Window::showing(TEXTBOOK);
    window.pin_note("Mine");
    window.click("Shuffle");
    assert!(window.document().has_unsaved_work());
}

#[test]
fn a_pasted_maze_is_unsaved_work() {
    let mut window = Window::new();
    window.paste("S.#\n..G");
    window.click("Open it");
    let pasted = window.lesson();
    window.paste(&format!("format = 1\n{OPEN_FLOOR}"));
    assert!(matches!(window.dialog(), Some(Overlay::Unsaved(..))));
    assert_eq!(window.lesson(), pasted);
}

#[test]
fn dragging_a_node_keeps_its_notes_and_the_step() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.press(Key::ArrowRight);
    window.pin_note("Still true");
    let before = window.lesson().setup;
    window.drag_on_stage([0.0, 0.0], [1.0, 2.0]);
    assert_ne!(window.lesson().setup, before);
    assert_eq!(window.step(), 1);
    window.assert_shows("Still true");

    window.click("Set every h…");
    window.click("To the exact cost");
    assert_eq!(window.document().note(1), None);
}
