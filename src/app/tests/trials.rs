//! A trial says what it is, and changes nothing that is kept until the user keeps it.

use bevy_egui::egui::{Key, accesskit::Role};

use super::harness::{OPEN_FLOOR, TEXTBOOK, Window, launch_of, lesson};
use crate::{
    app::{
        Launch,
        document::{Gesture, Tab, TrialKind},
        lecture::{EditLecture, LectureEdit},
        playback::StepCommand,
        quiz::Quiz,
        requests::FileRequest,
    },
    language::Bilingual,
};

const HOMEWORK: &str = "format = 2
    [[parts]]
    title = 'Floor'
    notes = [{ step = 0, text = 'Prepared' }]
    [parts.maze]
    map = \".....\\nS...G\\n.....\"
    [[parts]]
    title = 'Variant 1'
    practice = true
    [parts.tree]
    tree = '[[3], [8, 9]]'";

/// A part of the lecture, at the desk.
fn editing(part: usize) -> Window {
    let mut window = Window::giving(HOMEWORK.parse().unwrap(), part);
    window.press(Key::Escape);
    window
}

#[track_caller]
fn assert_is_trial(window: &mut Window, kind: TrialKind) {
    assert_eq!(window.document().trial(), Some(kind));
    window.assert_shows("Keep it");
    assert!(!window.lecture().has_unsaved_work() && !window.lecture().can_undo());
}

fn draw_wall(window: &mut Window, at: [f64; 2]) {
    window.click_at(window.on_stage(at));
}

#[test]
fn a_fresh_variant_of_a_part_is_practised_and_leaves_the_part_alone() {
    let mut window = editing(0);
    window.send(StepCommand::Seek(3));
    let part = window.lesson();
    window.click_through(&["Quiz", "Work a fresh one"]);
    assert_is_trial(&mut window, TrialKind::Variant);
    assert!(window.get::<Quiz>().is_asking(window.step()));

    window.click("Put it back");
    assert_eq!((window.lesson(), window.step()), (part, 3));
    assert!(!window.get::<Quiz>().is_on());
}

#[test]
fn another_like_this_has_no_name_and_is_kept_as_a_part_of_its_own() {
    let mut window = editing(1);
    let first = window.lesson();
    while !window.get::<Quiz>().is_over() {
        window.press(Key::ArrowRight);
    }
    window.click("Another like this");
    assert_is_trial(&mut window, TrialKind::Variant);
    let another = window.lesson();
    assert_eq!(another.title.english, "");

    window.click("Keep it");
    let parts = window.lecture().lecture().parts.clone();
    assert_eq!(parts[1..], [first.into(), another.into()]);
}

#[test]
fn a_variant_in_a_tab_asks_nothing_and_is_never_saved_over_the_lesson() {
    let mut window = Window::showing(TEXTBOOK);
    let path = window.path("mine.toml");
    window.pin_note("Mine");
    let mine = window.lesson();
    window.click_through(&["Quiz", "Work a fresh one"]);
    assert_eq!(window.dialog(), None);

    window.command(Key::S);
    window.choose_file(&path);
    window.assert_shows("The trial in view is not part of it.");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), mine.to_string());

    window.click("Keep it");
    assert_eq!(
        (window.document().trial(), window.document().file()),
        (None, None)
    );
    assert!(window.get::<Quiz>().is_practice());
}

#[test]
fn a_maze_pasted_on_a_part_says_that_it_is_a_trial() {
    let mut window = editing(0);
    window.paste("S.#\n..G");
    window.click("Open it");
    assert_is_trial(&mut window, TrialKind::Opened);

    let pasted = window.lesson();
    window.click("Keep it");
    assert_eq!(window.lecture().part().lesson(), Some(&pasted));
}

#[test]
fn a_note_pinned_in_a_trial_keeps_nothing_and_hides_no_prepared_note() {
    let mut window = Window::giving(HOMEWORK.parse().unwrap(), 0);
    let prepared = window.lesson();
    draw_wall(&mut window, [2.5, 1.5]);
    window.pin_note("On the spot");
    window.assert_shows("A trial, not kept");
    assert_eq!(*window.document().kept_lesson(), prepared);

    window.press(Key::R);
    assert_eq!(window.lesson(), prepared);
    window.assert_shows("Prepared");

    window.command(Key::Y);
    let notes = window.lesson().notes;
    assert!(notes.values().any(|note| note.english == "On the spot"));
}

#[test]
fn a_note_pinned_while_presenting_with_no_trial_is_kept() {
    let mut window = Window::giving(lesson(OPEN_FLOOR).into(), 0);
    window.pin_note("Mine");
    assert_eq!(window.document().trial(), None);
    assert!(window.document().has_unsaved_work());
}

#[test]
fn an_edit_after_presenting_does_not_keep_the_trial_unasked() {
    let mut window = Window::giving(HOMEWORK.parse().unwrap(), 0);
    draw_wall(&mut window, [2.5, 1.5]);
    window.press(Key::Escape);
    window.click("Diagonal moves");
    assert_is_trial(&mut window, TrialKind::Change);
}

#[test]
fn each_keep_it_is_undone_alone_in_a_lecture_and_in_a_tab() {
    for material in [HOMEWORK.parse().unwrap(), lesson(OPEN_FLOOR).into()] {
        let mut window = Window::giving(material, 0);
        let mut versions = vec![window.lesson()];
        for wall in [[2.5, 1.5], [2.5, 0.5]] {
            draw_wall(&mut window, wall);
            // When presenting, the buttons show while the pointer is on the tag.
            window.point_at("A trial, not kept");
            window.click("Keep it");
            assert_eq!(window.document().trial(), None);
            versions.push(window.lesson());
        }
        for earlier in versions.iter().rev().skip(1) {
            window.command(Key::Z);
            assert_eq!(window.document().kept_lesson(), earlier);
        }
    }
}

#[test]
fn undo_goes_through_a_trial_and_out_of_it_and_redo_comes_back() {
    let mut window = Window::giving(lesson(OPEN_FLOOR).into(), 0);
    draw_wall(&mut window, [2.5, 1.5]);
    let one_wall = window.lesson();
    draw_wall(&mut window, [2.5, 0.5]);
    window.command(Key::Z);
    assert_eq!(window.lesson(), one_wall);
    window.command(Key::Z);
    assert_eq!(window.document().trial(), None);

    window.command(Key::Y);
    assert_eq!(window.lesson(), one_wall);
    assert_eq!(*window.document().kept_lesson(), lesson(OPEN_FLOOR));
}

#[test]
fn a_search_from_compare_is_neither_reported_on_nor_what_comes_back() {
    let launch = Launch {
        compare: true,
        ..launch_of("[puzzle]\nstart = '0321'\ngoal = '1230'")
    };
    let mut window = Window::launch_with_session(launch);
    window.type_into(Role::TextInput, 0, "3102");
    let mine = window.lesson();
    window.press(Key::PageDown);
    window.click("A* Misplaced tiles");
    window.assert_shows("This search from Compare is a trial.");
    window.type_into(Role::TextInput, 0, "1032");

    window.click_through(&["Lab", "Write the report"]);
    window.assert_shows("from 3102 to 1230, with Manhattan");
    window.click("Save it");
    let report = window.save_to(&window.path("mine.html"));
    let (_, start) = report.split_once("class=\"board\"").unwrap();
    let first_tile = start.split_once("</span>").unwrap().0;
    assert!(first_tile.ends_with('3'), "{first_tile}");

    let window = window.reopened();
    assert_eq!((window.tab(), window.lesson()), (Tab::Puzzle, mine));
}

#[test]
fn a_clicker_goes_from_the_end_of_a_trial_back_to_where_the_part_was_left() {
    let mut window = Window::giving(HOMEWORK.parse().unwrap(), 0);
    window.send(StepCommand::Seek(3));
    let part = window.lesson();
    window.send(FileRequest::OpenProblem(Box::new(lesson(OPEN_FLOOR).setup)));
    assert!(window.document().trial().is_some());

    window.press(Key::End);
    window.press(Key::PageDown);
    assert_eq!((window.lesson(), window.step()), (part, 3));
}

#[test]
fn a_trial_outlasts_a_new_name_for_its_part() {
    let mut window = Window::giving(HOMEWORK.parse().unwrap(), 0);
    draw_wall(&mut window, [2.5, 0.5]);
    let tried = window.maze();
    let title = Bilingual::new(|_| "Renamed".into());
    window.send(EditLecture(
        LectureEdit::Rename(0, title.clone()),
        Gesture::default(),
    ));
    assert_eq!(window.document().trial(), Some(TrialKind::Change));
    assert_eq!((window.maze(), window.lesson().title), (tried, title));
}
