//! Only what is in view works.

use std::time::Duration;

use bevy_egui::egui::{Key, Modifiers};
use strum::VariantArray;

use super::harness::{ENDLESS, TEXTBOOK, Window, lesson};
use crate::app::{
    document::{ShowTab, Tab},
    in_view::InView,
    playback::StepCommand,
};

fn searching_for_ever() -> Window {
    let mut window = Window::new();
    window.start_opening(lesson(ENDLESS));
    window.run_until("the first steps", |window| window.timeline().last > 0);
    window
}

#[test]
fn another_lesson_shows_nothing_of_the_cancelled_search() {
    let mut window = searching_for_ever();
    window.open(lesson(TEXTBOOK));
    assert_eq!(window.timeline().last, 33);
}

#[test]
fn stop_keeps_what_was_recorded() {
    let mut window = searching_for_ever();
    window.send(StepCommand::StopSearch);
    window.press(Key::End);
    assert!(window.step() > 1);
    assert_eq!(window.caption(), "The search was stopped.");
}

#[test]
fn only_the_tab_in_view_has_a_search() {
    let mut window = searching_for_ever();
    window.send(ShowTab(Tab::Tree));
    for &tab in Tab::VARIANTS {
        assert_eq!(
            window.in_tab::<InView>(tab).is_some(),
            tab == Tab::Tree,
            "{tab:?}"
        );
    }
}

#[test]
fn coming_back_to_a_tab_finds_its_step_and_its_mode() {
    let mut window = Window::showing("[queens]\nsize = 6");
    window.click("Gallery");
    window.send(StepCommand::Seek(400));
    let picture = window.marks();
    window.command(Key::Num1);
    window.command(Key::Num4);
    assert_eq!(window.step(), 400);
    assert_eq!(window.marks(), picture);
}

#[test]
fn a_restored_session_searches_in_no_hidden_tab() {
    let mut window = Window::with_session();
    window.start_opening(lesson(ENDLESS));
    window.send(ShowTab(Tab::Tree));

    // It would never settle with that search running.
    let window = window.reopened();
    assert_eq!(window.tab(), Tab::Tree);
    assert!(window.in_tab::<InView>(Tab::Puzzle).is_none());
}

#[test]
fn counting_queens_does_not_hold_up_compare() {
    let mut window = Window::showing("[queens]\nsize = 20\nmethod = 'min-conflicts'");
    window.start_clicking("Count all");
    window.run_until("the count", |window| window.shows("Stop"));
    window.tap(Modifiers::COMMAND, Key::Num7);
    window.run_until("the proof", |window| window.shows("181,440"));
}

#[test]
fn a_series_and_repeated_trials_can_be_stopped_and_begun_again() {
    let series = "[connect4]\nplay = true\nmcts = { playouts = 50000 }";
    let trials = "[queens]\nsize = 40\nmethod = 'annealing'\ntrials = 100000";
    for (body, clicks) in [
        (series, &["A series of games", "Play 20 games"][..]),
        (trials, &[]),
    ] {
        let mut window = Window::new();
        window.start_opening(format!("format = 2\n{body}").parse().unwrap());
        for text in clicks {
            window.run_for(Duration::from_secs(1));
            window.start_clicking(text);
        }
        window.run_until("the work alone", |window| {
            window.shows("Stop") && !window.timeline().status.is_running
        });
        window.click("Stop");
        window.assert_shows("The search was stopped.");

        window.start_clicking(clicks.last().unwrap_or(&"Measure again"));
        window.run_until("the work again", |window| window.shows("Stop"));
    }
}

#[test]
fn a_game_search_that_gives_up_before_its_first_step_shows_the_board_and_says_why() {
    let mut window = Window::new();
    let deep = "format = 2\n[connect4]\ndepth = 20\nprune = false\ndeepening = true";
    window.start_opening(deep.parse().unwrap());
    window.run_until("the limit", |window| window.shows("600,000"));
    assert_eq!(window.timeline().last, 0);
    assert!(!window.marks().is_empty());
}
