//! Choosing a course is one step of undo, in every tab at once.

use bevy_egui::egui::Key;

use super::harness::{SMALL_GRAPH, Window};
use crate::{
    app::{
        document::{Document, Tab},
        preferences::Preferences,
    },
    lesson::Lesson,
    search::course::Course,
};

fn choose_berkeley(window: &mut Window) {
    window.click("Conventions");
    window.click("No course");
    window.click("CS188 projects");
}

/// The preferred course, the lesson in view, and another tab's.
fn state(window: &Window) -> (Option<Course>, Lesson, Lesson) {
    let maze = window.in_tab::<Document>(Tab::Maze).unwrap();
    let course = window.resource::<Preferences>().course;
    (course, window.lesson(), maze.lesson().clone())
}

#[test]
fn undo_takes_back_the_course_with_its_rules_and_not_the_edit_before_it() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.click("Set every h…");
    window.click("To the exact cost");
    let edited = state(&window);
    choose_berkeley(&mut window);
    let chosen = state(&window);
    assert_eq!(chosen.0, Some(Course::Cs188));
    assert!(chosen.1 != edited.1 && chosen.2 != edited.2);

    window.command(Key::Z);
    assert_eq!(state(&window), edited);
    window.assert_shows("No course");
    window.command(Key::Y);
    assert_eq!(state(&window), chosen);

    window.command(Key::Num2);
    window.command(Key::Z);
    window.command(Key::Num3);
    assert_eq!(state(&window), edited);
}

#[test]
fn a_course_chosen_while_presenting_is_part_of_the_trial() {
    let mut window = Window::showing(SMALL_GRAPH);
    let before = state(&window);
    window.press(Key::P);
    window.press(Key::U);
    window.screen().pixels.y = 2000.0;
    window.settle();
    choose_berkeley(&mut window);
    assert!(window.caption().contains("the fringe"));
    window.press(Key::R);
    assert_eq!(state(&window), before);
}

#[test]
fn a_course_chosen_on_a_part_is_undone_with_the_lecture() {
    let lecture = "format = 2\n[[parts]]\n[parts.graph]\ntext = \"start A\\ngoal B\\nA -> B\"";
    let mut window = Window::giving(lecture.parse().unwrap(), 0);
    window.press(Key::Escape);
    let before = state(&window);
    choose_berkeley(&mut window);
    assert!(window.caption().contains("the fringe"));
    window.command(Key::Z);
    assert_eq!(state(&window), before);
    assert!(window.caption().contains("OPEN"));
}
