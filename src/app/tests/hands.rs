//! Slow presses, and taps.

use std::time::Duration;

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, vec2};

use super::harness::{Hand, OPEN_FLOOR, SMALL_GRAPH, Window, button, key};
use crate::{app::write_up::OwnWriteUp, picture::Target};

const TWO_PEOPLE: &str = "[tictactoe]\nboard = '.........'\nplay = true\nseating = 'two-humans'";

#[test]
fn a_whole_game_is_played_by_mouse_and_by_finger() {
    for hand in [Hand::Mouse, Hand::Finger] {
        let mut window = Window::showing(TWO_PEOPLE);
        window.hand = hand;
        for cell in [0, 3, 1, 4, 2] {
            window.click_at(window.place_of(Target::Cell(cell)));
        }
        assert_eq!(window.position(), "xxx/oo./...", "{hand:?}");
        window.click("New game");
        assert_eq!(window.position(), ".../.../...", "{hand:?}");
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
        assert_eq!(window.position(), ".../.x./...", "{hand:?}");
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
    assert_eq!(window.position(), ".../.x./...");
}

#[test]
fn a_finger_draws_a_wall() {
    let mut window = Window::showing(OPEN_FLOOR);
    window.hand = Hand::Finger;
    window.drag_on_stage([4.5, 0.5], [4.5, 3.5]);
    assert_eq!(window.lesson().to_string().matches('#').count(), 4);
}

#[test]
fn two_clicks_with_a_pause_between_them_are_no_double_click() {
    let mut window = Window::showing(SMALL_GRAPH);
    let empty = window.on_stage([3.0, 0.2]);
    window.click_at(empty);
    window.click_at(empty);
    assert_eq!(window.graph().nodes.len(), 2);
    window.double_click(empty);
    window.settle();
    assert_eq!(window.graph().nodes.len(), 3);
}

#[test]
fn a_whole_drag_within_one_slow_frame_draws_its_wall() {
    let mut window = Window::showing(OPEN_FLOOR);
    let from = window.on_stage([4.5, 0.5]);
    let to = window.on_stage([4.5, 3.5]);
    window.screen().events.extend([
        Event::PointerMoved(from),
        button(PointerButton::Primary, from, true),
        Event::PointerMoved(to),
        button(PointerButton::Primary, to, false),
    ]);
    window.settle();
    assert_eq!(window.lesson().to_string().matches('#').count(), 4);
}

#[test]
fn text_after_a_tab_within_one_slow_frame_goes_into_the_next_field() {
    let mut window = Window::new();
    let fields =
        window.fields_added_by(|window| window.click_through(&["Lab", "Write the report"]));
    window.click_into(&fields[0].1);
    window.screen().events.extend([
        Event::Text("Li".into()),
        key(Modifiers::NONE, Key::Tab, true),
        key(Modifiers::NONE, Key::Tab, false),
        Event::Text("12".into()),
    ]);
    window.settle();
    let write_up = &window.resource::<OwnWriteUp>().0;
    assert_eq!([&write_up.name, &write_up.number], ["Li", "12"]);
}
