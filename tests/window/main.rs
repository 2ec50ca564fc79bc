//! The real window on a virtual display, driven with real key presses and clicks.
//!
//! They need Xvfb, xdotool and a Vulkan driver, so they run only when asked: `cargo test-window`.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod desktop;

use std::process::Command;

use desktop::{Desktop, run_to_end};

const LESSONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons");
const SOLUTION_FILL: [u8; 3] = [0xD6, 0xF1, 0xE7];
const INK: [u8; 3] = [0x1B, 0x23, 0x30];
const STRONG_GREEN: [u8; 3] = [0x06, 0x74, 0x56];

/// The arguments for the textbook's eight puzzle, and then `more`.
fn textbook<'a>(more: &[&'a str]) -> Vec<&'a str> {
    let mut arguments = vec!["puzzle", "283164705", "--goal", "123804765"];
    arguments.extend(["--heuristic", "misplaced"]);
    arguments.extend(more);
    arguments
}

#[test]
#[ignore = "needs Xvfb"]
fn a_typed_board_is_solved() {
    let desktop = Desktop::new();
    let _window = desktop.open(&textbook(&[]));
    desktop.click(65, 198);
    desktop.press("ctrl+a");
    desktop.type_text("123084765");
    desktop.press("Return");
    desktop.wait_for("the typed board", || {
        desktop.lesson().contains("123/_84/765")
    });
    desktop.press("End");
    desktop.wait_for("the solution", || {
        desktop.count_pixels(SOLUTION_FILL) > 1000
    });
}

/// A note is a dark band above the caption.
fn shows_a_note(desktop: &Desktop) -> bool {
    desktop.pixel(30, 598) == INK
}

#[test]
#[ignore = "needs Xvfb"]
fn page_down_alone_goes_through_a_lesson_and_a_kill_loses_nothing() {
    let desktop = Desktop::new();
    let window = desktop.open(&[&format!("{LESSONS}/3-heuristic/06-eight-puzzle.toml")]);
    let mut steps_with_notes = Vec::new();
    for stop in [0, 5, 6, 20, 23, 29] {
        desktop.wait_for("the next stop", || desktop.step() == Some(stop));
        if shows_a_note(&desktop) {
            steps_with_notes.push(stop);
        }
        desktop.press("Next");
    }
    assert_eq!(steps_with_notes, [0, 5, 6, 20, 23]);
    desktop.press("Prior");
    desktop.wait_for("the last note", || desktop.step() == Some(23));
    drop(window);

    let _window = desktop.open(&[]);
    desktop.wait_for("the last note again", || shows_a_note(&desktop));
}

/// Pins a note in the window that has the focus, and waits until it is in the file `session`.
fn pin_note(desktop: &Desktop, note: &str, session: &str) {
    desktop.press("n");
    desktop.xdotool("sleep 1");
    desktop.type_text(note);
    desktop.wait_for(note, || desktop.data(session).contains(note));
    desktop.press("Escape");
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_keep_each_others_notes() {
    let desktop = Desktop::new();
    let first = desktop.open(&[]);
    let second = desktop.open(&["queens", "6"]);
    pin_note(&desktop, "from the second", "session-2.toml");
    first.focus();
    pin_note(&desktop, "from the first", "session.toml");
    drop(first);
    drop(second);

    let _third = desktop.open(&[]);
    desktop.wait_for("both notes", || {
        let session = desktop.data("session.toml");
        session.contains("from the first") && session.contains("from the second")
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_quiz_is_answered_by_typing() {
    let desktop = Desktop::new();
    let _window = desktop.open(&textbook(&["--step", "2"]));
    desktop.press("q");
    desktop.press("6 Return");
    desktop.wait_for("the answer's step", || desktop.step() == Some(3));
    desktop.wait_for("a verdict in green", || {
        (16..120).any(|x| (640..670).any(|y| desktop.pixel(x, y) == STRONG_GREEN))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_chord_within_one_frame_keeps_its_modifier() {
    let desktop = Desktop::new();
    let _window = desktop.open(&[]);
    for (chord, tab) in [
        ("ctrl+2", "maze"),
        ("ctrl+4", "queens"),
        ("ctrl+3", "graph"),
    ] {
        desktop.xdotool(&format!("key --delay 0 {chord}"));
        desktop.wait_for(tab, || desktop.tab().as_deref() == Some(tab));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_whole_game_is_played_with_the_mouse() {
    const FIRST_CELL_X: u32 = 450;
    const FIRST_CELL_Y: u32 = 215;
    const CELL_SIDE: u32 = 152;
    let desktop = Desktop::new();
    let _window = desktop.open(&[]);
    desktop.press("ctrl+5");
    desktop.wait_for("the board", || desktop.lesson().contains("[tictactoe]"));
    for (cell, after) in [
        (0, "x../.o./..."),
        (1, "xxo/.o./..."),
        (6, "xxo/oo./x.."),
        (5, "xxo/oox/xo."),
        (8, "xxo/oox/xox"),
    ] {
        let x = FIRST_CELL_X + CELL_SIDE * (cell % 3);
        let y = FIRST_CELL_Y + CELL_SIDE * (cell / 3);
        desktop.click(x, y);
        desktop.wait_for(after, || desktop.lesson().contains(after));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drawn_wall_changes_the_path() {
    const MIDDLE_ROW: u32 = 327;
    const LAST_ROW: u32 = 507;
    let desktop = Desktop::new();
    desktop.write("floor.txt", ".......\n.......\nS.....G\n.......\n.......\n");
    let _window = desktop.open(&["maze", "floor.txt", "--step", "end"]);
    let is_on_path = |y| desktop.pixel(580, y) == STRONG_GREEN;
    desktop.wait_for("the straight path", || {
        is_on_path(MIDDLE_ROW) && !is_on_path(LAST_ROW)
    });
    desktop.drag([602, 150], [602, 430]);
    desktop.wait_for("the path around the wall", || {
        !is_on_path(MIDDLE_ROW) && is_on_path(LAST_ROW)
    });
}

fn screenshot(desktop: &Desktop, arguments: &[&str]) -> Vec<u8> {
    desktop.run(&[arguments, &["--step", "4", "--screenshot", "picture.png"]].concat());
    let picture = image::load_from_memory(&desktop.read("picture.png")).unwrap();
    picture.into_bytes()
}

/// Where a glyph lands in its atlas depends on timing, and can change a pixel by one level.
fn look_alike(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.abs_diff(*b) <= 1)
}

#[test]
#[ignore = "needs Xvfb"]
fn a_saved_lesson_of_each_problem_reopens_to_the_same_picture() {
    let desktop = Desktop::new();
    desktop.write("maze.txt", "S.3#\n.#.G\n");
    desktop.write("graph.txt", "start 甲\ngoal B\n甲 -> B 2\nh 甲 1\n");
    let problems: [&[&str]; 6] = [
        &textbook(&["--weights", "1,2"]),
        &["maze", "maze.txt", "--diagonal"],
        &["graph", "graph.txt"],
        &["queens", "9", "--algorithm", "min-conflicts", "--seed", "5"],
        &["tictactoe", "x........", "--depth", "2"],
        &["tree", "[[1,1],[5,3]]", "--root", "min"],
    ];
    for problem in problems {
        let window = desktop.open(&[problem, &["--step", "4"]].concat());
        let tab = problem[0];
        desktop.wait_for(tab, || desktop.tab().as_deref() == Some(tab));
        desktop.write("saved.toml", &desktop.lesson());
        drop(window);
        let original = screenshot(&desktop, problem);
        let reopened = screenshot(&desktop, &["saved.toml"]);
        assert!(look_alike(&original, &reopened), "{problem:?}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_paper_lies_between_the_panels_at_any_size() {
    const PAPER: [u8; 3] = [0xF6, 0xF5, 0xF1];
    const PANEL: [u8; 3] = [0xFF, 0xFF, 0xFF];
    let desktop = Desktop::new();
    let _window = desktop.open(&textbook(&[]));
    let row = |y, xs: [u32; 4]| xs.map(|x| desktop.pixel(x, y));
    let across = [PANEL, PAPER, PAPER, PANEL];
    desktop.wait_for("the paper", || row(580, [228, 238, 965, 971]) == across);
    desktop.xdotool("getwindowfocus windowsize 640 360");
    desktop.wait_for("half of it", || row(290, [113, 121, 481, 487]) == across);
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_range_of_steps_is_saved_for_slides() {
    let desktop = Desktop::new();
    for name in ["steps.gif", "step.png"] {
        let options = ["--frames", name, "--steps", "2..4", "--size", "320x180"];
        desktop.run(&textbook(&options));
    }
    assert!(desktop.read("steps.gif").starts_with(b"GIF89a"));
    assert!(desktop.read("step-0002.png") != desktop.read("step-0003.png"));
    assert!(desktop.read("step-0003.png") != desktop.read("step-0004.png"));
}

fn assert_fails_saying(command: &mut Command, advice: &str) {
    let ending = run_to_end(command);
    let message = ending.errors;
    assert_eq!(ending.status.code(), Some(1), "{message}");
    assert!(message.contains(advice), "{message}");
    assert!(!message.contains("panicked"), "{message}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_display_is_explained() {
    let desktop = Desktop::new();
    assert_fails_saying(desktop.command(&[]).env("DISPLAY", ""), "no display");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_driver_is_explained() {
    let desktop = Desktop::new();
    let mut command = desktop.command(&[]);
    command.env("VK_ICD_FILENAMES", "/no/such/driver.json");
    assert_fails_saying(&mut command, "mesa-vulkan-drivers");
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_screenshot_that_the_renderer_cannot_draw_fails_and_leaves_no_file() {
    let desktop = Desktop::new();
    let options = ["--screenshot", "picture.png", "--size", "4000x3000"];
    let mut command = desktop.command(&textbook(&options));
    // WebGL 2 promises no texture wider than 2,048 pixels.
    command.env("WGPU_SETTINGS_PRIO", "webgl2");
    assert_fails_saying(&mut command, "graphics driver failed");
    assert!(!desktop.path("picture.png").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn after_a_lost_graphics_device_it_comes_back_once_at_the_same_step() {
    let desktop = Desktop::new();
    let mut window = desktop.open(&textbook(&["--step", "6"]));
    desktop.press("p");
    desktop.press("Right");
    desktop.wait_for("a step", || desktop.step() == Some(7));
    desktop.press("Pause");
    window.find_again();
    assert!(window.arguments().contains("--present"));
    assert_eq!(desktop.step(), Some(7));
    desktop.press("Right");
    desktop.wait_for("the next step", || desktop.step() == Some(8));
    desktop.press("Pause");
    assert!(!window.ending().success());
}
