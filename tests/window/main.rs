//! The real window on a virtual display, driven with real key presses and clicks.
//!
//! They need Xvfb, xdotool and a Vulkan driver, so they run only when asked: `cargo test-window`.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod desktop;

use desktop::Desktop;

const LESSONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons");
const TEXTBOOK: [&str; 6] = [
    "puzzle",
    "283164705",
    "--goal",
    "123804765",
    "--heuristic",
    "misplaced",
];
const SOLUTION_FILL: [u8; 3] = [0xD6, 0xF1, 0xE7];
const INK: [u8; 3] = [0x1B, 0x23, 0x30];

#[test]
#[ignore = "needs Xvfb"]
fn a_typed_board_is_solved() {
    let desktop = Desktop::new();
    let window = desktop.open(&TEXTBOOK);
    window.click(65, 198);
    window.press(&["ctrl+a"]);
    window.xdotool(&["type", "123084765"]);
    window.press(&["Return"]);
    window.wait_for("the typed board", || {
        window.lesson().contains("123/_84/765")
    });
    window.press(&["End"]);
    window.wait_for("the solution", || desktop.count(SOLUTION_FILL) > 1000);
}

#[test]
#[ignore = "needs Xvfb"]
fn page_down_alone_goes_through_a_lesson_and_a_kill_loses_nothing() {
    let desktop = Desktop::new();
    let window = desktop.open(&[&format!("{LESSONS}/01-eight-puzzle.toml")]);
    let mut steps_with_notes = Vec::new();
    for step in 0..=29 {
        window.wait_for("the next step", || window.step() == step);
        // A note is a dark band above the caption.
        steps_with_notes.extend((desktop.pixel(30, 598) == INK).then_some(step));
        window.press(&["Next"]);
    }
    assert_eq!(steps_with_notes, [0, 5, 6, 20, 23]);
    window.press(&["Prior"; 6]);
    window.wait_for("the last note", || window.step() == 23);
    drop(window);
    desktop
        .open(&[])
        .wait_for("the last note again", || desktop.pixel(30, 598) == INK);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_quiz_is_answered_by_typing() {
    const RIGHT: [u8; 3] = [0x06, 0x74, 0x56];
    let desktop = Desktop::new();
    let window = desktop.open(&[&TEXTBOOK[..], &["--step", "2"]].concat());
    window.press(&["q"]);
    window.press(&["6", "Return"]);
    window.wait_for("the answer's step", || window.step() == 3);
    window.wait_for("a verdict in green", || {
        (16..120).any(|x| (640..670).any(|y| desktop.pixel(x, y) == RIGHT))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_chord_within_one_frame_keeps_its_modifier() {
    let desktop = Desktop::new();
    let window = desktop.open(&[]);
    for (chord, section) in [
        ("ctrl+2", "[maze]"),
        ("ctrl+4", "[queens]"),
        ("ctrl+3", "[graph]"),
    ] {
        window.xdotool(&["key", "--delay", "0", chord]);
        window.wait_for(section, || window.lesson().contains(section));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_whole_game_is_played_with_the_mouse() {
    let desktop = Desktop::new();
    let window = desktop.open(&[]);
    window.press(&["ctrl+5"]);
    window.wait_for("the board", || window.lesson().contains("[tictactoe]"));
    for (cell, after) in [
        (0, "x../.o./..."),
        (1, "xxo/.o./..."),
        (6, "xxo/oo./x.."),
        (5, "xxo/oox/xo."),
        (8, "xxo/oox/xox"),
    ] {
        window.click(450 + 152 * (cell % 3), 215 + 152 * (cell / 3));
        window.wait_for(after, || window.lesson().contains(after));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drawn_wall_changes_the_path() {
    let desktop = Desktop::new();
    let window = desktop.open(&[
        "maze",
        &desktop.file("floor.txt", ".......\n.......\nS.....G\n.......\n.......\n"),
        "--step",
        "end",
    ]);
    let is_on_path = |y| desktop.pixel(580, y) == SOLUTION_FILL;
    window.wait_for("the straight path", || is_on_path(380) && !is_on_path(558));
    window.xdotool(&[
        "mousemove",
        "602",
        "160",
        "sleep",
        "0.3",
        "mousedown",
        "1",
        "sleep",
        "0.3",
        "mousemove",
        "602",
        "450",
        "sleep",
        "0.3",
        "mouseup",
        "1",
    ]);
    window.wait_for("the path around the wall", || {
        !is_on_path(380) && is_on_path(558)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_saved_lesson_of_each_problem_reopens_to_the_same_picture() {
    let desktop = Desktop::new();
    let maze = desktop.file("maze.txt", "S.3#\n.#.G\n");
    let graph = desktop.file("graph.txt", "start 甲\ngoal B\n甲 -> B 2\nh 甲 1\n");
    let problems: [&[&str]; 6] = [
        &[&TEXTBOOK[..], &["--weights", "1,2"]].concat(),
        &["maze", &maze, "--diagonal"],
        &["graph", &graph],
        &["queens", "9", "--algorithm", "min-conflicts", "--seed", "5"],
        &["tictactoe", "x........", "--depth", "2"],
        &["tree", "[[1,1],[5,3]]", "--root", "min"],
    ];
    for problem in problems {
        let window = desktop.open(&[problem, &["--step", "4"]].concat());
        window.wait_for("this problem", || {
            window.lesson().contains(&format!("[{}]", problem[0]))
        });
        let saved = desktop.file("saved.toml", &window.lesson());
        drop(window);
        assert!(
            desktop.screenshot(problem) == desktop.screenshot(&[&saved]),
            "{problem:?}"
        );
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_range_of_steps_is_saved_for_slides() {
    let desktop = Desktop::new();
    for name in ["steps.gif", "step.png"] {
        desktop.run(
            &[
                &TEXTBOOK[..],
                &["--frames", name, "--steps", "2..4", "--size", "320x180"],
            ]
            .concat(),
        );
    }
    assert!(desktop.read("steps.gif").starts_with(b"GIF89a"));
    let pictures =
        ["step-0002.png", "step-0003.png", "step-0004.png"].map(|name| desktop.read(name));
    assert!(pictures[0] != pictures[1] && pictures[1] != pictures[2]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_display_or_driver_is_explained() {
    let desktop = Desktop::new();
    for (variable, value, advice) in [
        ("DISPLAY", "", "no display"),
        (
            "VK_ICD_FILENAMES",
            "/no/such/driver.json",
            "mesa-vulkan-drivers",
        ),
    ] {
        let output = desktop.command(&[]).env(variable, value).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1)
                && message.contains(advice)
                && !message.contains("panicked"),
            "{message}"
        );
    }
}
