//! Slow presses, and taps.

use std::time::Duration;

use bevy_egui::egui::vec2;

use super::harness::{Hand, OPEN_FLOOR, SMALL_GRAPH, Window};
use crate::{
    picture::Target,
    setup::{GameSetup, GraphTask, PathSetup},
};

const TWO_PEOPLE: &str = "[tictactoe]\nboard = '.........'\nplay = true\nseating = 'two-humans'";

fn board(window: &Window) -> String {
    window.setup::<GameSetup>().position.to_string()
}

#[test]
fn a_whole_game_is_played_by_mouse_and_by_finger() {
    for hand in [Hand::Mouse, Hand::Finger] {
        let mut window = Window::showing(TWO_PEOPLE);
        window.hand = hand;
        for cell in [0, 3, 1, 4, 2] {
            window.click_at(window.place_of(Target::Cell(cell)));
        }
        assert_eq!(board(&window), "xxx/oo./...", "{hand:?}");
        window.click("New game");
        assert_eq!(board(&window), ".../.../...", "{hand:?}");
    }
}

#[test]
fn a_press_of_two_seconds_is_still_a_click() {
    for hand in [Hand::Mouse, Hand::Finger] {
        let mut window = Window::showing(TWO_PEOPLE);
        window.hand = hand;
        let centre = window.place_of(Target::Cell(4));
        window.put_down(centre);
        window.run_for(Duration::from_secs(2));
        window.lift(centre);
        window.settle();
        assert_eq!(board(&window), ".../.x./...", "{hand:?}");
    }
}

#[test]
fn a_finger_may_roll_as_it_taps() {
    let mut window = Window::showing(TWO_PEOPLE);
    window.hand = Hand::Finger;
    window.click("New game");
    let centre = window.place_of(Target::Cell(4));
    window.drag(centre, centre + vec2(6.0, 6.0));
    window.settle();
    assert_eq!(board(&window), ".../.x./...");
}

#[test]
fn a_finger_draws_a_wall() {
    let mut window = Window::showing(OPEN_FLOOR);
    window.hand = Hand::Finger;
    window.drag(window.on_stage([4.5, 0.5]), window.on_stage([4.5, 3.5]));
    window.settle();
    assert_eq!(window.lesson().to_string().matches('#').count(), 4);
}

#[test]
fn two_clicks_with_a_pause_between_them_are_no_double_click() {
    let mut window = Window::showing(SMALL_GRAPH);
    let empty = window.on_stage([3.0, 0.2]);
    let nodes = |window: &Window| {
        window
            .setup::<PathSetup<GraphTask>>()
            .task
            .graph
            .nodes
            .len()
    };
    window.click_at(empty);
    window.click_at(empty);
    assert_eq!(nodes(&window), 2);
    window.double_click(empty);
    window.settle();
    assert_eq!(nodes(&window), 3);
}
