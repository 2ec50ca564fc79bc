//! Bad input, and output that cannot be written.

use std::{
    io::{self, BufRead, BufReader},
    thread,
};

use crate::{
    TEXTBOOK,
    home::{Home, Printed, run_to_end},
};

#[test]
fn bad_input_is_refused_with_its_cause_and_nothing_else() {
    let home = Home::new()
        .with("boards", "123456780\n12345678\n")
        .with("maze", "S#G\n")
        .with("graph", "start A\ngoal B\nA -> B -1\n")
        .with("empty", "")
        .with("long", "1\n".repeat(40_000))
        .with("newer.toml", "format = 99\n");
    for (line, cause) in [
        (
            "puzzle 113456780",
            "Tile 1 appears twice, and 2 is missing.",
        ),
        ("puzzle 113456780 --lang zh", "数码 1 重复出现，且缺少 2。"),
        ("puzzle 1230 --weights -1,1", "“-1,1”"),
        (
            "puzzle 1230 --heuristic manhatan",
            "Did you mean manhattan?",
        ),
        ("puzzle 1230 --heuristic pattern_db", "not on 2×2"),
        ("puzzle 1230 --algorithm jps", "does not apply"),
        (
            "puzzle --batch boards --json",
            "boards: Line 2: Found 8 tiles.",
        ),
        (
            "puzzle --batch boards --goal 12",
            "searchlab: --goal: Found 2 tiles.",
        ),
        ("puzzle --file missing", "missing: There is no such file."),
        ("puzzle --file long", "the limit is 64 KB"),
        ("maze maze --start 1,0", "--start: (1, 0) is in a wall."),
        ("maze maze --scenarios empty", "no scenario"),
        ("graph graph", "graph: Line 3: The cost “-1”"),
        ("queens 21 --count", "up to N = 20, not for 21"),
        ("queens 65", "“65”"),
        ("tictactoe xx.......", "take turns"),
        ("tree [[1],[]]", "is empty"),
        ("heuristic manhattan-1", "123/456/78_"),
        ("compare --per-depth 0", "1 or more"),
        ("puzle 1230", "did you mean 'puzzle'?"),
        ("newer.toml", "Line 1: This lesson has format 99"),
        ("newer.toml queens 4", "either the file or a command"),
        ("queens 4 --json --present", "cannot be used with"),
    ] {
        let Printed { out, errors } = home.run(line, 2);
        assert!(out.is_empty(), "{line}\n{errors}");
        assert!(errors.contains(cause), "{line}\n{errors}");
    }
    assert_eq!(home.read("newer.toml"), "format = 99\n");
}

#[test]
fn a_game_that_hits_its_limit_is_no_bad_input() {
    let home = Home::new().with("kept.md", "mine").with("kept.svg", "mine");
    for (option, file) in [("--table", "kept.md"), ("--figure", "kept.svg")] {
        let line = format!("connect4 --depth 12 --algorithm minimax {option} {file}");
        assert!(home.run(&line, 3).errors.contains("600,000"), "{line}");
        assert_eq!(home.read(file), "mine");
    }
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let home = Home::new().with("boards", "1203\n".repeat(20_000));
    for line in ["queens 16 --all --json", "puzzle --batch boards --json"] {
        let (reader, writer) = io::pipe().unwrap();
        // It closes the pipe after the first line.
        let reading = thread::spawn(|| BufReader::new(reader).lines().next());
        let mut command = home.command(line);
        command.stdout(writer);
        assert_eq!(run_to_end(command, 0), "", "{line}");
        // The command has ended and closed its end of the pipe, so this cannot hang.
        let first_line = reading.join().unwrap().unwrap().unwrap();
        assert!(first_line.contains("solved"), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let home = Home::new();
    let full = std::fs::OpenOptions::new()
        .write(true)
        .open("/dev/full")
        .unwrap();
    let mut command = home.command(TEXTBOOK);
    command.stdout(full);
    assert!(run_to_end(command, 1).contains("could not be written"));
    let printed = home.run("report 1203 --out /dev/full", 1);
    assert!(printed.errors.contains("could not be saved"));
}
