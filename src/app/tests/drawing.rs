//! Drawing a graph with the mouse and the keyboard.

use bevy_egui::egui::{Event, Key, PointerButton, Pos2};

use super::harness::{SMALL_GRAPH, Window, button};
use crate::{picture::Target, setup::TreeSetup};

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

#[test]
fn a_mistyped_cost_says_why_and_can_be_typed_again() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.click("New graph");
    let start = window.on_stage([0.0, 0.0]);
    let goal = window.on_stage([8.0, 0.0]);
    join(&mut window, start, goal);
    enter(&mut window, "1o");
    window.assert_shows("The cost “1o” is not a positive number");
    enter(&mut window, "10");
    assert!(window.graph().text().ends_with("S -> G 10\n"));
    assert!(!window.shows("is not a positive number"));
}

#[test]
fn a_mistyped_leaf_says_why_and_can_be_typed_again() {
    let mut window = Window::showing("[tree]\ntree = '[1, 2]'");
    window.click_at(window.place_of(Target::Leaf(1)));
    enter(&mut window, "x");
    window.assert_shows("“x” is not a finite number");
    enter(&mut window, "－７");
    assert_eq!(
        window
            .setup::<TreeSetup>()
            .tree
            .leaf(1)
            .unwrap()
            .0
            .to_string(),
        "-7"
    );
}

#[test]
fn a_visit_to_a_number_does_not_round_it() {
    let mut window =
        Window::showing("[graph]\ntext = \"start S\\ngoal G\\nS -> G 2\\nh S 1.23456789\"");
    let before = window.graph();
    let node = window.place_of(Target::Vertex(0));
    let fields = window.fields_added_by(|window| window.click_at(node));
    let (_, h) = &fields[1];
    window.click_into(h);
    window.press(Key::Enter);
    assert_eq!(window.graph().nodes, before.nodes);
}

#[test]
fn a_refused_name_does_not_pass_to_the_next_node_when_its_own_is_deleted() {
    let text = "start S\ngoal G\nat S 0 0\nat G 8 0\nat A 2 3\nat B 6 3";
    let mut window = Window::showing(&format!("[graph]\ntext = '''\n{text}'''"));
    window.double_click(window.on_stage([2.0, 3.0]));
    window.settle();
    window.type_text("S");
    window.click("Delete");
    enter(&mut window, "Z");
    assert!(window.graph().text().contains("at B 6 3"));
}
