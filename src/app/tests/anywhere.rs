//! On a phone, with a clicker, and through a link.

use std::time::Duration;

use bevy_egui::egui::{Event, ImeEvent, Key, Modifiers, accesskit::Role, pos2, vec2};

use super::harness::{Hand, SMALL_GRAPH, TEXTBOOK, Window, lesson};
use crate::{
    app::{
        device::{Device, Places},
        overlay::Overlay,
        playback::StepCommand,
        quiz::{Quiz, Verdict},
        requests::{FigureRequest, FileRequest},
    },
    lesson::link::Link,
    picture::figure::FigureFormat,
};

fn in_browser(body: &str, width: f32, height: f32) -> Window {
    let mut window = Window::showing(body);
    window.world().insert_resource(Device {
        page_address: Some("https://example.org/searchlab.html".into()),
        is_mac: false,
    });
    window.screen().pixels = vec2(width, height);
    window.settle();
    window
}

fn link_to(body: &str, step: usize) -> FileRequest {
    let lesson = lesson(body);
    FileRequest::OpenLink(Link::to_lesson(lesson, step).fragment().unwrap())
}

#[test]
fn a_phone_steps_and_answers_either_way_up_with_the_set_up_in_a_drawer() {
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        let mut window = in_browser(TEXTBOOK, width, height);
        assert!(!window.shows("Shuffle"));
        window.click_through(&["Quiz", "Ask as I step"]);
        for _ in 0..3 {
            window.click("One step forward");
        }
        window.click("6");
        window.click("Answer");
        assert_eq!(window.get::<Quiz>().verdict, Some((3, Verdict::Right)));

        window.click("Set-up");
        window.click("Show the solution");
        assert!(!window.shows("Shuffle"));
        window.assert_shows("Solved in 5 moves");
    }
}

#[test]
fn a_link_opens_at_its_step_but_asks_before_it_replaces_unsaved_work() {
    let mut window = Window::new();
    window.send(link_to("[queens]\nsize = 4", 3));
    assert_eq!(
        (window.lesson(), window.step()),
        (lesson("[queens]\nsize = 4"), 3)
    );

    window.pin_note("Mine");
    let mine = window.lesson();
    window.send(link_to("[queens]\nsize = 5", 2));
    assert!(matches!(window.dialog(), Some(Overlay::Unsaved(..))));
    assert_eq!(window.lesson(), mine);

    window.click("Cancel");
    window.send(FileRequest::OpenLink("v1.0.AAAA".into()));
    window.assert_shows("This link is damaged");
}

#[test]
fn a_copied_link_holds_the_lesson_and_the_address_is_remembered() {
    let mut window = Window::with_session();
    window.send(StepCommand::Seek(7));
    window.click_through(&["File", "Copy link…"]);
    let Some(Overlay::Link(form)) = window.dialog() else {
        panic!("no link is shown");
    };
    let link = Link::from_fragment(&form.fragment).unwrap();
    assert_eq!(link, Link::to_lesson(window.lesson(), 7));
    window.assert_shows("shown as a QR code");

    window.type_into(Role::TextInput, 2, "https://example.org/s.html");
    window.click_through(&["File", "Copy link…", "Show the QR code to the room"]);
    assert!(
        matches!(window.dialog(), Some(Overlay::Code(link)) if link.starts_with("https://example.org/s.html#v1.7."))
    );
    window.click("Scan to open. Click or press Esc to go back.");
    assert!(window.dialog().is_none());
    let window = window.reopened();
    assert_eq!(
        window.resource::<Places>().page_address,
        "https://example.org/s.html"
    );
}

#[test]
fn a_clickers_up_and_down_step_only_while_presenting() {
    let mut window = Window::new();
    window.press(Key::ArrowDown);
    assert_eq!(window.step(), 0);
    for key in [Key::P, Key::ArrowDown, Key::ArrowDown, Key::ArrowUp] {
        window.press(key);
    }
    assert_eq!(window.step(), 1);
}

#[test]
fn ctrl_and_s_on_a_mac_is_not_s() {
    let mut window = Window::new();
    window.tap(Modifiers::CTRL, Key::S);
    window.settle();
    assert_eq!(window.step(), 0);
    assert!(!window.is_choosing_file());
}

#[test]
fn pasted_line_ends_are_plain() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.click("Text and files");
    window.type_into(Role::MultilineTextInput, 0, "start A\r\ngoal B\rA -> B");
    assert_eq!(window.graph().text().trim(), "start A\ngoal B\nA -> B");
}

#[test]
fn a_program_that_ends_unasked_still_keeps_its_last_change() {
    let mut window = Window::with_session();
    for _ in 0..2 {
        window.tap(Modifiers::NONE, Key::ArrowRight);
    }
    assert_eq!(window.reopened().step(), 2);
}

#[test]
fn a_figure_saved_on_a_phone_is_the_same_as_on_a_desktop() {
    let folder = tempfile::tempdir().unwrap();
    let figures = [(390.0, 844.0), (1280.0, 720.0)].map(|(width, height)| {
        let mut window = in_browser(TEXTBOOK, width, height);
        let path = folder.path().join(format!("{width}.svg"));
        window.send(StepCommand::Seek(9));
        window.send(FigureRequest::Save(FigureFormat::Svg, path.clone()));
        std::fs::read_to_string(path).unwrap()
    });
    assert_eq!(figures[0], figures[1]);
}

#[test]
fn a_pointer_that_rests_on_the_controls_holds_them_until_a_key_is_pressed() {
    let mut window = Window::giving(lesson(TEXTBOOK).into(), 0);
    for x in [600.0, 610.0] {
        window.input(Event::PointerMoved(pos2(x, 100.0)));
    }
    assert!(!window.shows("One step forward"));
    window.input(Event::PointerMoved(pos2(600.0, 980.0)));
    window.frame();
    window.point_at("One step forward");
    window.frame_after(Duration::from_mins(1));
    window.assert_shows("One step forward");
    window.tap(Modifiers::NONE, Key::PageDown);
    assert!(!window.shows("One step forward"));
}

#[test]
fn a_phone_shows_a_formulas_mistake_right_beneath_its_field() {
    let body = "[puzzle]\nstart = '283164705'\n[search]\nheuristic = '2 * manhattan'";
    let mut window = in_browser(body, 390.0, 844.0);
    window.click("Set-up");
    window.focus(Role::MultilineTextInput, 0);
    window.type_text("x?");
    let top = |text| window.widget(text).bounds().unwrap().y0;
    assert!(top("Still in use") < top("linear_conflict"));
}

#[test]
fn a_phones_drawer_opens_while_the_search_plays() {
    let mut window = in_browser(TEXTBOOK, 390.0, 844.0);
    window.write(StepCommand::TogglePlay);
    window.frame();
    window.click("Set-up");
    window.assert_shows("Shuffle");
}

#[test]
fn a_word_that_is_being_composed_at_a_tap_is_typed_once() {
    let mut window = in_browser(TEXTBOOK, 1280.0, 1000.0);
    window.hand = Hand::Finger;
    window.click_through(&["Lab", "Write the report"]);
    window.focus(Role::MultilineTextInput, 0);
    window.type_text("A* is ");
    window.input(Event::Ime(ImeEvent::Preedit {
        text: "optimal".into(),
        active_range_chars: None,
    }));
    window.focus(Role::MultilineTextInput, 0);
    window.input(Event::Ime(ImeEvent::Commit("optimal".into())));
    window.settle();
    assert_eq!(
        window.field_text(Role::MultilineTextInput, 0),
        "A* is optimal"
    );
}
