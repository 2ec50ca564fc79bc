//! The check of a student's program.

use std::{
    fs::{self, File},
    process::Command,
    thread,
};

use serde_json::json;

use crate::home::Home;

#[test]
fn a_programs_output_is_checked() {
    let home = Home::new().with("out.txt", "up left right up left down right");
    let verdict = json!({"verdict": "longer", "moves": 7, "optimum": 5, "wrong_step": 2});
    home.answers("check out.txt --start 283164705 --goal 123804765", &verdict);
    home.run("check out.txt --start 1230", 2);
}

#[cfg(unix)]
#[test]
fn a_program_is_run_within_limits_and_leaves_nothing_running() {
    use std::os::unix::fs::OpenOptionsExt;

    let home = Home::new();
    let verdict_on = |script: &str, seconds: &str| {
        let mut file = File::options();
        let file = file.write(true).create(true).truncate(true).mode(0o700);
        file.open(home.0.path().join("astar")).unwrap();
        fs::write(home.0.path().join("astar"), script).unwrap();
        let line = format!("check --run ./astar --boards 1 --timeout {seconds}");
        home.objects(&line, 0)[0]["verdict"].clone()
    };
    assert_eq!(verdict_on("head -n 1", "60"), "optimal");
    assert_eq!(verdict_on("echo no >&2; exit 3", "60"), "crashed");
    assert_eq!(verdict_on("yes", "60"), "timeout");
    assert_eq!(verdict_on("sleep 600", "0.1"), "timeout");

    // Reading a pipe ends only once every process that holds it open has ended.
    let pipe = home.0.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let reader = thread::spawn(|| fs::read_to_string(pipe).unwrap());
    verdict_on("exec 3>pipe; (sleep 60; echo alive >&3) &", "60");
    assert_eq!(reader.join().unwrap(), "");
}
