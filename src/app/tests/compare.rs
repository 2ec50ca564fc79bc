//! The Compare tab.

use std::fs;

use bevy_egui::egui::{Key, Modifiers, accesskit::Role};

use super::harness::{ENDLESS, Window, launch_of, lesson};
use crate::{
    app::{Launch, compare::Comparison, document::Tab},
    search::Algorithm,
};

const FORMULA: &str = "manhattan + misplaced";

/// The smallest puzzle, whose whole study takes no time.
fn comparing() -> Window {
    let body =
        format!("[puzzle]\nstart = '0321'\ngoal = '1230'\n[search]\nheuristic = '{FORMULA}'");
    let launch = Launch {
        compare: true,
        ..launch_of(&body)
    };
    Window::launch(launch, None)
}

#[test]
fn the_keys_turn_the_pages_and_stop_at_the_last() {
    let mut window = comparing();
    window.assert_shows(&format!("h = {FORMULA}"));
    window.press(Key::PageDown);
    window.assert_shows("Breadth-first");
    for _ in 0..6 {
        window.press(Key::PageDown);
    }
    assert!(!window.shows("Save as CSV"));
    window.press(Key::PageUp);
    window.assert_shows("Save as CSV");
}

#[test]
fn a_row_opens_its_search_and_coming_back_restores_the_formula() {
    let mut window = comparing();
    let studied = window.lesson();
    window.press(Key::PageDown);
    for (row, algorithm) in [
        ("Breadth-first", Algorithm::Bfs),
        ("Depth-first", Algorithm::Dfs),
    ] {
        window.click(row);
        let opened = window.puzzle();
        assert_eq!(
            (window.tab(), opened.method.settings.algorithm),
            (Tab::Puzzle, algorithm)
        );
        window.click_through(&["Lab", "Compare heuristics"]);
        assert_eq!(window.lesson(), studied);
    }
}

#[test]
fn the_formula_outlives_a_row_that_is_edited_and_then_another_row() {
    let mut window = comparing();
    window.press(Key::PageDown);
    window.click("A* Manhattan");
    window.type_into(Role::TextInput, 0, "1032");
    window.click_through(&["Lab", "Compare heuristics"]);
    window.click("A* Misplaced tiles");
    window.click("Misplaced tiles");
    window.click("My own formula…");
    assert_eq!(window.field_text(Role::MultilineTextInput, 0), FORMULA);
}

#[test]
fn a_changed_formula_is_measured_again() {
    let mut window = comparing();
    window.type_into(Role::MultilineTextInput, 0, "3 * manhattan");
    let study = window.resource::<Comparison>().study().unwrap();
    assert_eq!(study.plan.method.heuristic.to_string(), "3 * manhattan");
    assert!(study.audit.as_ref().unwrap().overestimates > 0);
}

#[test]
fn the_report_and_a_table_are_saved() {
    let mut window = comparing();
    window.press(Key::PageDown);
    for (buttons, name) in [
        (&["Save as CSV"][..], "1.2 report.csv"),
        (&["Write the report", "Save it"], "1.2 report.html"),
    ] {
        window.click_through(buttons);
        window.choose_file(&window.path("1.2 report"));
        let saved = fs::read_to_string(window.path(name)).unwrap();
        assert!(saved.contains(FORMULA));
    }
}

#[test]
fn compare_runs_no_search_of_the_puzzle_tab_and_stops_when_hidden() {
    let mut window = Window::new();
    window.start_opening(lesson(ENDLESS));
    window.tap(Modifiers::COMMAND, Key::Num7);
    window.run_until("the measuring", |window| window.shows("Stop"));
    assert_eq!(window.timeline().last, 0);
    window.command(Key::Num6);
    assert!(window.resource::<Comparison>().study().is_none());
}

#[test]
fn show_the_solution_goes_to_where_it_is_played() {
    let mut window = comparing();
    window.click("Show the solution");
    assert_eq!(window.tab(), Tab::Puzzle);
    window.assert_caption_starts("Solved");
}
