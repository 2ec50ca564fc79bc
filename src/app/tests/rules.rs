//! A problem of one's own, from a few rules.

use bevy_egui::egui::{Key, accesskit::Role};

use super::harness::Window;
use crate::{
    app::{
        document::{ShowTab, Tab},
        playback::StepCommand,
    },
    picture::Target,
    setup::Field,
};

fn on_the_rules_tab() -> Window {
    let mut window = Window::new();
    window.send(ShowTab(Tab::Rules));
    window
}

#[test]
fn a_class_sees_four_missionaries_fail_with_a_boat_for_two() {
    let mut window = on_the_rules_tab();
    window.send(StepCommand::Seek(3));
    window.assert_caption_starts("go(0,1) takes (3,3,1) to (3,2,0)");
    window.press(Key::End);
    window.assert_caption_starts("Solved in 11 moves");

    window.click("N + 1");
    window.press(Key::End);
    window.assert_caption_starts("There is no solution: of the 11 states");
    assert!(
        window
            .document()
            .text(Field::Rules)
            .contains("let N = 4, K = 2")
    );
    window.command(Key::Z);
    assert!(
        window
            .document()
            .text(Field::Rules)
            .contains("let N = 3, K = 2")
    );
}

#[test]
fn typed_rules_are_searched_and_a_mistake_leaves_the_last_picture() {
    let mut window = on_the_rules_tab();
    window.click("New rules");
    let good = "state x in 0..9\nstart 0\ngoal 6\nrule up: x = x + 2";
    window.type_into(Role::MultilineTextInput, 0, good);
    assert!(window.draws("(6)"));

    window.type_into(Role::MultilineTextInput, 0, &format!("{good} cost y"));
    window.assert_shows("Line 4: “y” is unknown");
    assert!(window.draws("(6)"));

    // These are found to be too many only by the job.
    window.type_into(
        Role::MultilineTextInput,
        0,
        "state x in 0..999999\nstart 0\ngoal x < 0\nrule up: x = x + 1",
    );
    window.assert_caption_starts("Line 4: More than 250,000 states");
    assert!(window.draws("(6)"));
}

#[test]
fn rules_are_applied_by_hand_and_the_others_say_why_they_fail() {
    let mut window = on_the_rules_tab();
    window.click("Try it");
    assert!(window.draws("go(1,0) go(2,0): the result would break (m == 0 or m >= c)"));
    window.click_at(window.place_of(Target::Vertex(3)));
    window.assert_caption_starts("go(1,1) takes (3,3,1) to (2,2,0)");
    window.click_at(window.place_of(Target::Vertex(0)));
    window.assert_shows("You have been in this state before");
    window.click("Start again");
    window.assert_caption_starts("Click a rule");
}

#[test]
fn a_large_space_is_worked_out_by_a_job_and_its_h_is_refuted_with_a_state() {
    let rules = "state x in 0..5000\nstart 0\ngoal 5000\nrule up: x = x + 1\nh 2 * (5000 - x)";
    let mut window = Window::showing(&format!("[rules]\ntext = '''\n{rules}'''"));
    window.assert_shows("h is 2 in (4999), but the goal costs only 1");
    window.press(Key::End);
    window.assert_caption_starts("Solved in 5");
}

#[test]
fn pasted_rules_open_in_their_tab() {
    let mut window = Window::new();
    window.paste("state x in 0..9\nstart 0\ngoal 6\nrule up: x = x + 2");
    window.click("Open it");
    assert_eq!(window.tab(), Tab::Rules);
    assert!(window.draws("(6)"));
}

#[test]
fn a_depth_limit_is_set_beside_depth_first_search() {
    let mut window = Window::showing(
        "[puzzle]\nstart = '283164705'\ngoal = '123804765'\n[search]\nalgorithm = 'dfs'",
    );
    window.click("Limit the depth");
    window.press(Key::End);
    window.assert_caption_starts("Solved in 5 moves");
    assert!(window.lesson().to_string().contains("max_depth = 5"));
}
