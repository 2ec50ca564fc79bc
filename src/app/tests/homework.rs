//! Checking a program, and writing the report.

use std::fs;

use bevy_egui::egui::{Key, accesskit::Role};

use super::harness::{OPEN_FLOOR, TEXTBOOK, Window};
use crate::{
    app::{
        document::{ShowTab, Tab},
        homework::Homework,
        marks::Marks,
        overlay::Overlay,
        requests::FileRequest,
        write_up::OwnWriteUp,
    },
    language::Bilingual,
    lesson::{Lesson, WriteUp},
};

const RELEASED: &str = include_str!("../../../tests/saved/format-2-report.toml");
const SKIPS_A_BOARD: &str = "283164705\n283104765\n203184765\n123084765\n123804765\n";

#[test]
fn a_pasted_path_is_judged_from_any_tab_and_stops_at_its_wrong_step() {
    let mut window = Window::showing(OPEN_FLOOR);
    window.paste(SKIPS_A_BOARD);
    assert_eq!(window.tab(), Tab::Puzzle);
    window.assert_shows("Step 3 is no move");
    window.press(Key::End);
    window.assert_shows("Step 3 of 3");

    // Only the open dialog tells that this is a program's output.
    window.paste("up up left down right");
    window.assert_shows("its 5 moves are the fewest");
}

#[test]
fn a_check_that_is_left_for_another_subject_ends() {
    let mut window = Window::showing(TEXTBOOK);
    window.write(FileRequest::Paste(SKIPS_A_BOARD.into()));
    window.frame();
    window.send(ShowTab(Tab::Queens));
    assert!(window.resource::<Homework>().review.work().is_none());

    window.send(ShowTab(Tab::Rules));
    window.assert_shows("Choose what the program solves");
}

#[test]
fn a_log_from_a_chinese_console_is_opened() {
    let mut window = Window::showing(TEXTBOOK);
    let path = window.path("out.txt");
    let text = format!("路径如下：\n{SKIPS_A_BOARD}");
    fs::write(&path, encoding_rs::GBK.encode(&text).0).unwrap();
    window.open_file(&path);
    assert!(matches!(window.dialog(), Some(Overlay::Check(_))));
    window.assert_shows("Line 5: no move");
}

fn open_report(window: &mut Window) {
    window.click_through(&["Lab", "Write the report"]);
}

fn own(window: &Window) -> WriteUp {
    window.resource::<OwnWriteUp>().0.clone()
}

#[test]
fn what_is_written_for_the_report_outlasts_lessons_and_the_window_and_is_printed() {
    let mut window = Window::with_session();
    window.paste(SKIPS_A_BOARD);
    window.click("Put in the report");
    window.click("Close");
    open_report(&mut window);
    window.type_into(Role::MultilineTextInput, 0, "h drives it deep.");

    window.paste(&format!("format = 1\ntitle = 'Another'\n{TEXTBOOK}"));
    assert_eq!(window.lesson().title.english, "Another");
    let mut window = window.reopened();

    open_report(&mut window);
    window.click("Save it");
    window.choose_file(&window.path("mine"));
    let page = fs::read_to_string(window.path("mine.html")).unwrap();
    assert!(page.contains("Step 3 is no move") && page.contains("h drives it deep."));
}

#[test]
fn a_released_files_text_comes_back_and_is_carried_on_in_another() {
    let mut window = Window::new();
    let path = window.path("text.toml");
    let released = RELEASED.parse::<Lesson>().unwrap().write_up;
    window.paste(RELEASED);
    assert_eq!(own(&window), released);

    open_report(&mut window);
    window.click("Save my text…");
    window.choose_file(&path);
    let mut elsewhere = Window::new();
    elsewhere.open_file(&path);
    assert_eq!(own(&elsewhere), released);
}

#[test]
fn a_released_sessions_text_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let desk = format!("step = 0\nspeed = 2\nis_unsaved = true\nlesson = '''\n{RELEASED}'''");
    fs::write(
        folder.path().join("session.toml"),
        format!("format = 1\n[[desks]]\n{desk}"),
    )
    .unwrap();
    assert_eq!(own(&Window::keeping(folder.path())).number, "0012");
}

#[test]
fn a_files_text_never_replaces_the_students_own() {
    let mut window = Window::new();
    open_report(&mut window);
    window.type_into(Role::MultilineTextInput, 2, "Mine.");
    window.paste(RELEASED);
    assert_eq!(own(&window).analysis, "Mine.");

    open_report(&mut window);
    window.click("Add it to mine");
    assert_eq!(
        own(&window).analysis,
        "Mine.\n\ng widens the search.\nh drives it deep."
    );
    assert!(!window.shows("Add it to mine"));
}

#[test]
fn text_from_a_closed_second_window_is_taken_over() {
    let folder = tempfile::tempdir().unwrap();
    let first = Window::keeping(folder.path());
    let mut second = Window::keeping(folder.path());
    open_report(&mut second);
    second.type_into(Role::MultilineTextInput, 2, "From the second.");
    drop((first, second));
    assert_eq!(
        own(&Window::keeping(folder.path())).analysis,
        "From the second."
    );
}

#[test]
fn a_window_that_keeps_no_session_warns_before_it_loses_the_text() {
    let mut window = Window::new();
    open_report(&mut window);
    window.type_into(Role::MultilineTextInput, 2, "Mine.");
    assert!(!window.quit());
    window.settle();
    window.assert_shows("Save my text…");
    assert!(window.quit());
}

#[test]
fn output_is_pasted_into_the_checks_box_or_typed_there() {
    for is_pasted in [true, false] {
        let mut window = Window::showing(TEXTBOOK);
        window.click_through(&["Lab", "Check my program…"]);
        window.focus(Role::MultilineTextInput, 0);
        if is_pasted {
            window.paste("uuldr");
        } else {
            window.type_text("uuldr");
            window.click("Check it");
        }
        window.assert_shows("its 5 moves are the fewest");
    }
}

#[test]
fn only_the_problem_that_was_set_earns_a_tick() {
    let mut window = Window::showing(TEXTBOOK);
    window.paste("283164705\n283104765\n203184765\n");
    window.assert_shows("Legal so far");

    let mut window = Window::showing("[puzzle]\nstart = '023184765'\ngoal = '123804765'");
    window.paste("283164705\n283104765\n203184765\n023184765\n123084765\n123804765\n");
    window.assert_shows("This output is about other boards");
    window.click("Judge it from 283164705 to 123804765");
    window.assert_shows("its 5 moves are the fewest");
}

#[test]
fn a_student_is_examined_on_a_fresh_problem_which_leaves_the_tab_alone() {
    let mut window = Window::showing(TEXTBOOK);
    let kept = window.lesson();
    window.click_through(&[
        "Lessons",
        "Examine a student…",
        "Unreachable",
        "Show the answer",
    ]);
    window.assert_shows("inversions");
    window.paste("无解");
    window.assert_shows("Right: the goal cannot be reached");
    assert_eq!(window.lesson(), kept);

    window.click_through(&["Close", "Lessons", "Examine a student…"]);
    let Some(Overlay::Oral(form)) = window.dialog() else {
        panic!("the dialog did not open")
    };
    assert!(form.problem.is_some() && !form.shows_answer);
}

#[test]
fn the_queens_and_the_maze_are_checked_on_their_own_tabs() {
    let mut window = Window::showing("[queens]\nsize = 4");
    window.click_through(&["Lab", "Check my program…"]);
    window.paste("2 4 1 3\n3 1 4 2\n");
    window.assert_shows("all 2 solutions are there");
    window.click_lowest("Maze");
    window.paste("S0 S4 S5 S8 S9 Sg");
    window.assert_shows("its cost of 5 is the lowest");
}

#[test]
fn a_class_is_marked_and_a_failure_is_a_click_away() {
    let mut window = Window::showing(TEXTBOOK);
    let folder = window.path("class");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("skips.txt"), SKIPS_A_BOARD).unwrap();
    fs::write(folder.join("packed.zip"), "").unwrap();
    window.click_through(&["Lessons", "Mark a class…", "Choose…"]);
    window.choose_file(&folder);
    window.assert_shows("with your rights");
    window.click("Run them");
    window.assert_shows("Marked 2 of 2");
    let long = Bilingual::new(|_| "It goes on and on. ".repeat(40));
    window.world().resource_mut::<Marks>().given[0].summary = long;
    window.settle();
    let row = window.widget("It goes on").bounds().unwrap();
    assert!(row.x0 > 0.0 && row.x1 < 1280.0, "{row:?}");
    window.click("Run them");
    window.click("skips.txt");
    window.assert_shows("One board is missing");
    window.click("Save as CSV…");
    assert!(
        window
            .save_to(&window.path("marks.csv"))
            .contains("must be unpacked")
    );
}

#[test]
fn typed_output_outlasts_the_dialog_and_comes_back_selected_after_its_check() {
    let mut window = Window::showing(TEXTBOOK);
    window.click_through(&["Lab", "Check my program…"]);
    window.focus(Role::MultilineTextInput, 0);
    window.type_text("uuld");
    window.click_through(&["Close", "Lab", "Check my program…"]);
    assert_eq!(window.field_text(Role::MultilineTextInput, 0), "uuld");

    window.click_through(&["Check it", "Check another"]);
    assert_eq!(window.field_text(Role::MultilineTextInput, 0), "uuld");
    window.type_text("r");
    assert_eq!(window.field_text(Role::MultilineTextInput, 0), "r");
}

#[test]
fn a_second_output_is_judged_on_the_examinations_boards_too() {
    let mut window = Window::showing(TEXTBOOK);
    window.click_through(&["Lessons", "Examine a student…", "Unreachable"]);
    window.paste("uuldr");
    window.click("Check another");
    window.paste("无解");
    window.assert_shows("Right: the goal cannot be reached");
}

#[test]
fn saving_a_lesson_says_when_the_report_text_in_it_is_out_of_date() {
    let mut window = Window::new();
    let path = window.path("text.toml");
    fs::write(&path, RELEASED).unwrap();
    window.open_file(&path);
    window.command(Key::S);
    assert!(!window.shows("not your latest"));

    open_report(&mut window);
    window.type_into(Role::MultilineTextInput, 2, "More.");
    window.command(Key::S);
    window.assert_shows("not your latest");
}

#[cfg(unix)]
#[test]
fn a_report_that_is_not_being_kept_says_so_for_as_long_as_that_lasts() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("data");
    let mut window = Window::keeping(&folder);
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    open_report(&mut window);
    window.focus(Role::MultilineTextInput, 0);
    for word in ["One ", "two"] {
        window.type_text(word);
        window.assert_shows("will not come back");
    }

    fs::remove_file(&folder).unwrap();
    fs::create_dir(&folder).unwrap();
    window.type_text(".");
    assert!(!window.shows("will not come back"));
}
