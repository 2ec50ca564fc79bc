//! The panels, used through their labels.

use bevy_egui::egui::{self, Color32, Key, Modifiers, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};

use super::{english_lab, finish};
use crate::{
    app::{
        lab::{Lab, Overlay, Tab},
        panels,
        theme::{self, Theme},
    },
    lesson::{PuzzleTask, Setup},
};

fn window() -> Harness<'static, Lab> {
    let mut has_fonts = false;
    let show = move |ui: &mut egui::Ui, lab: &mut Lab| {
        // Fonts take effect from the next frame.
        if std::mem::replace(&mut has_fonts, true) {
            finish(lab);
            panels::show(ui, lab);
        } else {
            theme::prepare(ui.ctx());
            Theme::LIGHT.apply(ui.ctx());
        }
    };
    let mut window = Harness::builder()
        .with_size([1300.0, 900.0])
        .build_ui_state(show, english_lab());
    window.run_steps(3);
    window
}

fn click(window: &mut Harness<Lab>, label: &str) {
    window.get_by_label(label).click();
    window.run_steps(4);
}

/// Replaces the text of the field with this number.
fn type_into(window: &mut Harness<Lab>, role: Role, field: usize, text: &str) {
    window.get_all_by_role(role).nth(field).unwrap().focus();
    window.run_steps(2);
    window.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.event(egui::Event::Paste(text.into()));
    window.run_steps(4);
}

fn puzzle(window: &Harness<Lab>) -> PuzzleTask {
    let Setup::Puzzle(setup) = window.state().desk().view.setup() else {
        unreachable!()
    };
    setup.task
}

#[test]
fn bad_text_gets_its_cause_and_the_last_good_board_stays() {
    let mut window = window();
    type_into(&mut window, Role::TextInput, 0, "283164775");
    window.get_by_label_contains("Tile 7 appears twice");
    assert_eq!(puzzle(&window), PuzzleTask::default());
    type_into(
        &mut window,
        Role::TextInput,
        0,
        "2\t8\t3\n\t1\t4\n7\t6\t5\n",
    );
    assert_eq!(puzzle(&window).start.to_string(), "283014765");
}

#[test]
fn passing_through_another_size_keeps_the_goal() {
    let mut window = window();
    for text in ["1230", "123084765"] {
        type_into(&mut window, Role::TextInput, 0, text);
    }
    assert_eq!(puzzle(&window).goal, PuzzleTask::default().goal);
}

#[test]
fn keys_do_not_fire_while_a_field_is_typed_in() {
    let mut window = window();
    window.key_press(Key::ArrowRight);
    type_into(&mut window, Role::TextInput, 0, "283164705");
    for key in [Key::ArrowRight, Key::End, Key::Space] {
        window.key_press(key);
    }
    window.run_steps(3);
    assert_eq!(
        (
            window.state().desk().step(),
            window.state().desk().playback.is_playing
        ),
        (1, false)
    );
}

#[test]
fn an_unreachable_goal_is_explained_and_can_be_searched_anyway() {
    let mut window = window();
    type_into(&mut window, Role::TextInput, 0, "123456780");
    assert!(
        window
            .get_all_by_label_contains("0 and 7 inversions")
            .count()
            > 1
    );
    click(&mut window, "Search anyway");
    click(&mut window, "Last step");
    window.get_by_label("Expanded: 181,440");
}

#[test]
fn the_language_switches_live() {
    let mut window = window();
    click(&mut window, "One step forward");
    click(&mut window, "中文");
    window.get_by_label_contains("移入 CLOSED 表，编号 1");
    assert_eq!(window.state().desk().step(), 1);
}

#[test]
fn a_formula_is_proved_and_its_counterexample_loads() {
    let mut window = window();
    window.get_by_value("Misplaced tiles").click();
    window.run_steps(3);
    click(&mut window, "My own formula…");
    type_into(&mut window, Role::MultilineTextInput, 0, "manhatan");
    window.get_by_label_contains("Did you mean manhattan?");
    type_into(&mut window, Role::MultilineTextInput, 0, "2 * manhattan");
    window.get_by_label("Algorithm A");
    assert!(window.state().desk().has_unsaved_work());
    click(&mut window, "Load this board");
    assert!(
        puzzle(&window)
            .start
            .slides()
            .contains(&puzzle(&window).goal)
    );
}

#[test]
fn the_gallery_groups_the_92_solutions_into_12_families() {
    let mut window = window();
    for label in [
        "Queens",
        "Gallery",
        "First step",
        "Find all",
        "Group into families",
    ] {
        click(&mut window, label);
    }
    window.get_by_label("Solutions: 92");
    window.get_by_label("12 families");
}

#[test]
fn unsaved_notes_are_not_dropped_without_asking() {
    let mut window = window();
    window.key_press(Key::N);
    window.run_steps(4);
    type_into(&mut window, Role::MultilineTextInput, 0, "Look here");
    click(&mut window, "Done");
    for (answer, notes) in [
        ("Cancel", 1),
        ("Drop them", crate::lesson::course::lessons()[0].notes.len()),
    ] {
        window.get_by_label_contains("Lessons").click();
        window.run_steps(3);
        window.get_by_label_contains("A* on the 8-puzzle").click();
        window.run_steps(4);
        assert!(matches!(window.state().overlay, Some(Overlay::Replace(..))));
        click(&mut window, answer);
        assert_eq!(
            (window.state().tab, window.state().desk().notes.len()),
            (Tab::Puzzle, notes)
        );
    }
}

#[test]
fn the_ai_goes_on_from_the_position_that_it_thought_about() {
    let mut window = window();
    window.state_mut().open(
        crate::lesson::course::lessons().last().unwrap().clone(),
        None,
    );
    window.run_steps(3);
    window
        .get_all_by_label("Play")
        .find(|button| button.rect().top() < 200.0)
        .unwrap()
        .click();
    window.run_steps(4);
    window.get_by_label("X to move: click a cell, or press 1 to 9.");
    assert!(
        window
            .state()
            .desk()
            .lesson()
            .to_string()
            .contains("x.o/.o./.x.")
    );
    assert!(!window.state().desk().shows_notes());
}

#[test]
fn text_has_a_contrast_of_at_least_four_and_a_half() {
    let luminance = |colour: Color32| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for theme in [Theme::LIGHT, Theme::DARK] {
        for tone in [
            theme.current,
            theme.open,
            theme.closed,
            theme.solution,
            theme.conflict,
        ] {
            for (text, ground) in [tone.strong, theme.ink, theme.muted]
                .into_iter()
                .flat_map(|text| [tone.soft, theme.paper, theme.card].map(|ground| (text, ground)))
            {
                let ratio = luminance(text) / luminance(ground);
                assert!(ratio.max(ratio.recip()) >= 4.5, "{text:?} on {ground:?}");
            }
        }
    }
}
