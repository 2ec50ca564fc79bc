//! Runs the program in a folder of its own.

use std::{
    fs::{self, File},
    io::{Read, Seek},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

/// Far longer than any of these commands takes, even on a busy machine.
const TIME_LIMIT: Duration = Duration::from_mins(2);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Runs `command`, which must exit with `status` in time, and gives its stderr.
pub fn run_to_end(mut command: Command, status: i32) -> String {
    let errors = tempfile::tempfile().unwrap();
    command.stdin(Stdio::null());
    command.stderr(errors.try_clone().unwrap());
    let mut child = command.spawn().unwrap();
    let deadline = Instant::now() + TIME_LIMIT;
    while child.try_wait().unwrap().is_none() {
        if Instant::now() > deadline {
            child.kill().unwrap();
            child.wait().unwrap();
            panic!("{command:?} did not end in time");
        }
        thread::sleep(POLL_INTERVAL);
    }
    let errors = contents(errors);
    let found = child.wait().unwrap().code();
    assert_eq!(found, Some(status), "{command:?}\n{errors}");
    errors
}

fn contents(mut file: File) -> String {
    let mut text = String::new();
    file.rewind().unwrap();
    file.read_to_string(&mut text).unwrap();
    text
}

pub struct Printed {
    pub out: String,
    pub errors: String,
}

/// A folder that is both the home and the working folder.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
        command
            .args(line.split(' '))
            .current_dir(&self.0)
            .env("HOME", self.0.path());
        for name in [
            "XDG_CACHE_HOME",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "DISPLAY",
            "WAYLAND_DISPLAY",
        ] {
            command.env_remove(name);
        }
        if !line.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    pub fn run(&self, line: &str, status: i32) -> Printed {
        let out = tempfile::tempfile().unwrap();
        let mut command = self.command(line);
        command.stdout(out.try_clone().unwrap());
        let errors = run_to_end(command, status);
        Printed {
            out: contents(out),
            errors,
        }
    }

    pub fn objects(&self, line: &str, status: i32) -> Vec<Value> {
        let Printed { out, errors } = self.run(&format!("{line} --json"), status);
        assert_eq!(errors, "");
        out.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn answers(&self, line: &str, fields: &Value) {
        let [object] = &self.objects(line, 0)[..] else {
            panic!("{line} should print one object")
        };
        for (name, value) in fields.as_object().unwrap() {
            assert_eq!(object.get(name), Some(value), "{name} of {line}");
        }
    }
}
