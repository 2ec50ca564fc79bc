//! Typing that ends in a click or in Esc, or that goes on while something else does.

use std::time::Duration;

use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, accesskit::Role, pos2, vec2};

use super::harness::{Hand, OPEN_FLOOR, SMALL_GRAPH, TEXTBOOK, Window, button, lesson};
use crate::{
    app::{document::UndoCommand, playback::StepCommand, preferences::Presentation},
    picture::Target,
    setup::{GameSetup, QueensSetup},
};

fn begin_typing_number(window: &mut Window, place: usize, text: &str) {
    window.focus(Role::SpinButton, place);
    window.type_text(text);
}

#[test]
fn a_click_acts_on_the_number_that_was_being_typed() {
    for hand in [Hand::Mouse, Hand::Finger] {
        let mut window = Window::showing("[queens]\nsize = 4");
        window.hand = hand;
        begin_typing_number(&mut window, 0, "7");
        window.click("Count all solutions");
        window.assert_shows("40");
    }
}

#[test]
fn so_does_a_whole_click_within_one_slow_frame() {
    let mut window = Window::showing(SMALL_GRAPH);
    let node = window.place_of(Target::Vertex(0));
    let fields = window.fields_added_by(|window| window.click_at(node));
    let (_, h) = &fields[1];
    window.click_into(h);
    window.type_text("5");
    let goal = window.centre_of("Goal");
    window.screen().events.extend([
        Event::PointerMoved(goal),
        button(PointerButton::Primary, goal, true),
        button(PointerButton::Primary, goal, false),
    ]);
    window.settle();
    let graph = window.graph();
    assert!(graph.text().contains("h A 5"), "{}", graph.text());
    assert_eq!(graph.goals.len(), 2);
}

#[test]
fn a_wall_is_drawn_without_losing_the_weight_that_was_being_typed() {
    let mut window = Window::showing(OPEN_FLOOR);
    begin_typing_number(&mut window, 1, "3");
    window.click_at(window.on_stage([4.5, 0.5]));
    let maze = window.maze();
    assert_eq!(maze.method.settings.weights.h().to_string(), "3");
    assert_eq!(maze.task.maze.to_string().matches('#').count(), 1);
}

#[test]
fn esc_drops_a_number() {
    let mut window = Window::showing("[queens]\nsize = 4");
    begin_typing_number(&mut window, 0, "7");
    window.press(Key::Escape);
    assert_eq!(window.setup::<QueensSetup>().given.size(), 4);
}

#[test]
fn esc_in_a_field_does_not_end_presenting() {
    let mut window = Window::giving(lesson("[tree]\ntree = '[1, 2]'").into(), 0);
    window.click_at(window.place_of(Target::Leaf(1)));
    window.type_text("5");
    window.press(Key::Escape);
    assert!(window.resource::<Presentation>().is_on);
    assert_eq!(window.document().trial(), None);
    window.press(Key::Escape);
    assert!(!window.resource::<Presentation>().is_on);
}

#[test]
fn a_look_at_an_estimate_changes_nothing() {
    let mut window = Window::showing("[graph]\ntext = \"start S\\ngoal G\\nS -> G 2\\nh S 1\"");
    window.click_at(window.place_of(Target::Estimate(0)));
    window.press(Key::Enter);
    assert!(!window.document().can_undo());
}

#[test]
fn a_drag_of_the_mazes_width_makes_one_maze() {
    let mut window = Window::showing(OPEN_FLOOR);
    let drawn = window.lesson();
    let fields = window.fields_added_by(|window| window.click("Size and files"));
    let width = fields[0].1.bounds().unwrap();
    let mut at = pos2(width.x0 as f32 + 8.0, width.y0 as f32 + 8.0);
    window.put_down(at);
    for _ in 0..12 {
        at += vec2(10.0, 0.0);
        window.input(Event::PointerMoved(at));
        window.settle();
    }
    window.lift(at);
    window.settle();
    assert_ne!(window.lesson(), drawn);
    window.send(UndoCommand::Undo);
    assert_eq!(window.lesson(), drawn);
}

#[test]
fn a_note_that_is_begun_while_playing_stays_at_its_step() {
    let mut window = Window::showing(TEXTBOOK);
    window.tap(Modifiers::NONE, Key::Space);
    window.tap(Modifiers::NONE, Key::N);
    for word in ["Look ", "here"] {
        window.run_for(Duration::from_secs(1));
        window.input(Event::Text(word.into()));
    }
    window.settle();
    let notes = window.lesson().notes.into_values();
    let notes: Vec<_> = notes.map(|note| note.english).collect();
    assert_eq!(notes, ["Look here"]);
}

#[test]
fn undo_in_one_note_never_brings_in_another() {
    let mut window = Window::showing(TEXTBOOK);
    window.pin_note("First");
    window.send(StepCommand::Seek(3));
    window.pin_note("Second");
    window.send(StepCommand::Seek(0));
    window.press(Key::N);
    window.command(Key::Z);
    assert_eq!(window.lesson().notes[&0].english, "First");
}

#[test]
fn the_point_in_an_answer_does_not_blank_the_screen() {
    let mut window = Window::giving(lesson(TEXTBOOK).into(), 0);
    window.send(StepCommand::Seek(2));
    window.press(Key::Q);
    window.type_text("0");
    window.press(Key::Period);
    assert!(!window.resource::<Presentation>().is_blank);
}

#[test]
fn a_click_is_not_lost_to_the_results_that_its_press_takes_away() {
    let mut window = Window::showing("[connect4]\ndepth = 1");
    let weights = window.fields_added_by(|window| window.click("The evaluation’s weights"));
    for ((_, weight), text) in weights.iter().zip(["7", "8"]) {
        window.click_into(weight);
        window.type_text(text);
    }
    window.press(Key::Enter);
    assert_eq!(window.setup::<GameSetup>().game.weights.0[..2], [7, 8]);
}

#[test]
fn esc_in_a_number_leaves_its_dialog_open() {
    let mut window = Window::showing(TEXTBOOK);
    let sheet = ["Lessons", "Make an exercise sheet…"];
    let fields = window.fields_added_by(|window| window.click_through(&sheet));
    let before = window.dialog().cloned();
    window.click_into(&fields[0].1);
    window.type_text("9");
    window.press(Key::Escape);
    assert_eq!(window.dialog(), before.as_ref());
}

#[test]
fn a_leaf_is_changed_while_presenting_and_a_slip_in_it_outlasts_a_click_on_the_next() {
    let tree = lesson("[tree]\ntree = '[[3, 12, 8], [2, 4, 6], [14, 5, 9]]'");
    let mut window = Window::giving(tree.into(), 0);
    window.screen().pixels = vec2(1280.0, 720.0);
    window.settle();
    window.click_at(window.place_of(Target::Leaf(2)));
    window.type_text("q");
    window.click_at(window.place_of(Target::Leaf(3)));
    window.assert_shows("“q” is not a finite number");
    window.type_text("7\n");
    assert!(
        window.lesson().to_string().contains("[[7,"),
        "{}",
        window.lesson()
    );
}
