//! The picture is a function of the trace and the step.

use bevy_egui::egui::{Key, Modifiers};

use super::harness::{OPEN_FLOOR, TEXTBOOK, Window};
use crate::{
    app::{
        playback::{Playback, StepCommand},
        preferences::ChangeLook,
    },
    language::Language::English,
    lesson::built_in,
    picture::Target,
    replay::END,
};

#[test]
fn a_step_looks_the_same_however_it_is_reached() {
    let maze = |algorithm| format!("{OPEN_FLOOR}\n[search]\nalgorithm = '{algorithm}'");
    for body in [
        &maze("dfs"),
        &maze("iddfs"),
        &maze("bidirectional"),
        TEXTBOOK,
        "[queens]\nsize = 6",
        "[queens]\nsize = 5\nmethod = 'bfs'",
        "[tictactoe]\nboard = '.........'",
        "[tree]\ntree = '[[3,5],[2,9],[4,1]]'",
        "[graph]\ntext = '''\nstart A\ngoal D\nA -> B\nA -> C 3\nB -> C\nC -> D\n'''",
    ] {
        let mut window = Window::showing(body);
        let first = window.marks();
        window.send(StepCommand::Seek(9));
        let ninth = window.marks();
        assert_ne!(first, ninth, "{body}");

        let mut keys = vec![Key::End, Key::Home];
        keys.extend([Key::PageDown; 11]);
        keys.extend([Key::PageUp, Key::ArrowLeft]);
        for key in keys {
            window.tap(Modifiers::NONE, key);
        }
        window.settle();
        assert_eq!(window.marks(), ninth, "{body}");
    }
}

#[test]
fn a_step_eases_in_unless_motion_is_reduced() {
    let glides = |window: &mut Window| {
        window.tap(Modifiers::NONE, Key::ArrowLeft);
        let early = window.marks();
        window.settle();
        early != window.marks()
    };
    let mut window = Window::showing(TEXTBOOK);
    window.send(StepCommand::Seek(END));
    assert!(glides(&mut window));
    window.send(ChangeLook::ToggleReducedMotion);
    assert!(!glides(&mut window));
}

#[test]
fn the_textbook_search_has_the_textbook_steps() {
    let mut window = Window::showing(TEXTBOOK);
    for _ in 0..4 {
        window.tap(Modifiers::SHIFT, Key::ArrowRight);
    }
    assert_eq!(window.step(), 18);
    for count in ["Expanded: 4", "Generated: 10", "In OPEN: 7"] {
        window.assert_shows(count);
    }
    assert!(window.caption().ends_with("f = 3 + 4 = 7."));
    assert!(
        window
            .replay()
            .caption(English, window.timeline().last - 2)
            .ends_with("move 3 of 5.")
    );
}

#[test]
fn playing_pauses_at_every_note_of_the_course() {
    let mut window = Window::new();
    for lesson in built_in::lessons() {
        window.open(lesson.clone());
        window.write(StepCommand::SetSpeed(usize::MAX));
        for &note in lesson.notes.keys().filter(|&&step| step > 0) {
            window.write(StepCommand::TogglePlay);
            window.frame();
            window.run_until("a pause", |window| !window.get::<Playback>().is_playing());
            assert_eq!(window.step(), note, "{}", lesson.title.english);
        }
    }
}

#[test]
fn a_race_advances_both_sides_by_one_expansion_a_step() {
    let mut window = Window::showing(&format!("{TEXTBOOK}\n[rival]\nheuristic = 'manhattan'"));
    window.press(Key::End);
    assert_eq!(window.step(), 7);
    assert_eq!(
        window.caption(),
        "A* · Misplaced tiles: 6 expanded, cost 5. A* · Manhattan: 5 expanded, cost 5."
    );
}

#[test]
fn the_solver_finishes_queens_placed_by_hand_at_its_first_solution() {
    let mut window = Window::showing("[queens]\nsize = 11");
    window.click("Try it");
    window.click_at(window.place_of(Target::Cell(5)));
    window.click("Let the solver finish");
    window.assert_shows("Solutions: 1");
    assert!(window.step() < window.timeline().last);
}
