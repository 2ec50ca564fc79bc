//! Checking a program, and writing the report.

use std::fs;

use bevy_egui::egui::{Event, Key, accesskit::Role};

use super::harness::{OPEN_FLOOR, TEXTBOOK, Window};
use crate::{
    app::{document::Tab, overlay::Overlay},
    lesson::Lesson,
};

const SKIPS_A_BOARD: &str = "283164705\n283104765\n203184765\n123084765\n123804765\n";

fn paste(window: &mut Window, text: &str) {
    window.input(Event::Paste(text.into()));
    window.settle();
}

#[test]
fn a_pasted_path_is_judged_from_any_tab_and_stops_at_its_wrong_step() {
    let mut window = Window::showing(OPEN_FLOOR);
    paste(&mut window, SKIPS_A_BOARD);
    assert_eq!(window.tab(), Tab::Puzzle);
    window.assert_shows("Step 3 is no move");
    window.press(Key::End);
    window.assert_shows("Step 3 of 3");

    // Only the open dialog tells that this is a program's output.
    paste(&mut window, "up up left down right");
    window.assert_shows("its 5 moves are the fewest");
}

#[test]
fn a_log_from_a_chinese_console_is_opened() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    let text = format!("路径如下：\n{SKIPS_A_BOARD}");
    fs::write(&path, encoding_rs::GBK.encode(&text).0).unwrap();
    let mut window = Window::showing(TEXTBOOK);
    window.open_file(&path);
    assert!(matches!(window.dialog(), Some(Overlay::Check(_))));
    window.assert_shows("Line 5: no move");
}

#[test]
fn what_is_written_for_the_report_is_kept_in_the_lesson_and_printed() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(TEXTBOOK);
    paste(&mut window, SKIPS_A_BOARD);
    window.click("Put in the report");
    window.click("Close");
    window.click("Lessons");
    window.click("Write the report");
    window.type_into(Role::MultilineTextInput, 0, "h drives it deep.");
    assert!(window.document().has_unsaved_problem());
    let lesson = window.lesson();
    assert_eq!(lesson.write_up.analysis, "h drives it deep.");
    assert_eq!(lesson.to_string().parse::<Lesson>().unwrap(), lesson);

    window.click("Lessons");
    window.click("Write the report");
    window.click("Save it");
    window.choose_file(&folder.path().join("mine"));
    let page = fs::read_to_string(folder.path().join("mine.html")).unwrap();
    assert!(page.contains("Step 3 is no move") && page.contains("h drives it deep."));
}
