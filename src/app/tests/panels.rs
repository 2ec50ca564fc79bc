//! The panels, used through their labels.

use bevy_egui::egui::{self, Color32, Key, accesskit::Role};

use super::harness::Window;
use crate::{
    app::{playback::Playback, theme::Theme},
    setup::PuzzleTask,
};

#[test]
fn keys_do_not_fire_while_a_field_is_typed_in() {
    let mut window = Window::new();
    window.press(Key::ArrowRight);
    window.focus(Role::TextInput, 0);
    for key in [Key::ArrowRight, Key::End, Key::Space] {
        window.press(key);
    }
    assert_eq!(window.step(), 1);
    assert!(!window.get::<Playback>().is_playing());
}

#[test]
fn an_unreachable_goal_is_explained_and_can_be_searched_anyway() {
    let mut window = Window::new();
    window.type_into(Role::TextInput, 0, "123456780");
    assert!(window.caption().contains("0 and 7 inversions"));
    window.click("Search anyway");
    window.click("Last step");
    window.assert_shows("Expanded: 181,440");
}

#[test]
fn the_language_switches_live() {
    let mut window = Window::new();
    window.click("One step forward");
    window.click("中文");
    window.assert_shows("移入 CLOSED 表，编号 1");
    assert_eq!(window.step(), 1);
}

#[test]
fn a_formula_is_proved_and_its_counterexample_loads() {
    let mut window = Window::new();
    window.click("Misplaced tiles");
    window.click("My own formula…");
    window.type_into(Role::MultilineTextInput, 0, "manhatan");
    window.assert_shows("Did you mean manhattan?");
    window.type_into(Role::MultilineTextInput, 0, "2 * manhattan");
    window.assert_shows("Algorithm A");
    assert!(window.document().has_unsaved_work());
    window.click("Load this board");
    let PuzzleTask { start, goal, .. } = window.puzzle().task;
    assert!(start.slides().contains(&goal));
}

#[test]
fn the_gallery_groups_the_92_solutions_into_12_families() {
    let mut window = Window::new();
    window.click_through(&["Queens", "Gallery", "First step"]);
    window.click_through(&["Find all", "Group into families"]);
    window.assert_shows("Solutions: 92");
    assert!(window.draws("12 families"));
}

fn contrast(a: Color32, b: Color32) -> f32 {
    let luminance = |colour: Color32| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    let ratio = luminance(a) / luminance(b);
    ratio.max(ratio.recip())
}

#[test]
fn text_has_a_contrast_of_at_least_four_and_a_half() {
    for theme in [Theme::LIGHT, Theme::DARK] {
        for tone in [
            theme.current,
            theme.open,
            theme.closed,
            theme.solution,
            theme.conflict,
        ] {
            for text in [tone.strong, theme.ink, theme.muted] {
                for ground in [tone.soft, theme.paper, theme.card] {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
        }
    }
}

#[test]
fn the_first_screen_says_what_to_do_until_that_is_done() {
    let mut window = Window::new();
    window.assert_shows("Start here");
    window.press(Key::ArrowRight);
    assert!(!window.shows("Start here"));

    let window = Window::showing("[puzzle]\nstart = '123456708'");
    assert!(!window.shows("Start here"));
}
