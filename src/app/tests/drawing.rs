//! Drawing a graph with the mouse and the keyboard.

use bevy_egui::egui::{Event, Key, PointerButton, Pos2};

use super::harness::{SMALL_GRAPH, Window, button};
use crate::picture::Target;

fn enter(window: &mut Window, text: &str) {
    window.settle();
    window.input(Event::Text(text.into()));
    window.press(Key::Enter);
}

fn join(window: &mut Window, from: Pos2, to: Pos2) {
    for (pos, pressed) in [(from, true), (to, false)] {
        window.input(Event::PointerMoved(pos));
        window.input(button(PointerButton::Secondary, pos, pressed));
    }
}

#[test]
fn a_graph_is_drawn_by_typing_after_each_stroke_and_the_view_stands_still() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.click("New graph");
    let start = window.on_stage([0.0, 0.0]);
    let above = window.on_stage([4.0, -2.0]);
    window.double_click(above);
    enter(&mut window, "Town");
    join(&mut window, start, above);
    enter(&mut window, "7");
    let text = window.graph().text().to_owned();
    assert!(text.ends_with("at Town 4 -2\nS -> Town 7\n"), "{text}");
    assert_eq!(window.on_stage([4.0, -2.0]), above);

    window.click_at(above);
    window.click_at(window.place_of(Target::Estimate(2)));
    enter(&mut window, "３");
    assert!(window.graph().text().ends_with("h Town 3\n"));
    window.click("Show all");
    assert_ne!(window.on_stage([4.0, -2.0]), above);
}

#[test]
fn every_h_is_set_at_once() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.click("Set every h…");
    window.click("To the exact cost");
    assert!(window.graph().text().ends_with("h A 1\nh B 0\n"));
}

#[test]
fn what_is_typed_is_kept_when_the_next_stroke_begins_and_a_refusal_says_why() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.click("New graph");
    let start = window.on_stage([0.0, 0.0]);
    let above = window.on_stage([4.0, -2.0]);
    window.double_click(above);
    window.settle();
    window.type_text("New York");
    join(&mut window, start, above);
    window.settle();
    window.type_text("6");
    join(&mut window, above, start);
    enter(&mut window, "2");
    let text = window.graph().text().to_owned();
    assert!(
        text.ends_with("S -> New_York 6\nNew_York -> S 2\n"),
        "{text}"
    );

    window.double_click(above);
    enter(&mut window, "S");
    window.assert_shows("Another node is called");
}
