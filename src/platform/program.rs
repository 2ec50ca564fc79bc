//! Runs a user's command, within limits of time and output.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::PathBuf,
    process::{Child, Command},
    thread,
    time::Duration,
};

use web_time::Instant;

use super::signals::Shield;
use crate::{
    lab::check::{Exit, Limits, Program, Run},
    language::{Error, error_of},
    problems::puzzle::Board,
    search::progress::Progress,
};

const POLL: Duration = Duration::from_millis(5);

/// A line for the system's shell. `{start}` and `{goal}` in it become nine digits.
pub struct ShellLine<'a>(pub &'a str);

impl Program for ShellLine<'_> {
    fn run(&self, ends: [Board; 2], input: &str, limits: Limits) -> Result<Run, Error> {
        let [start, goal] = ends.map(|board| board.to_string());
        let line = self.0.replace("{start}", &start).replace("{goal}", &goal);
        run(system::shell(&line), input, limits, &Progress::default())
    }
}

/// Runs `command` until it ends, passes a limit or is stopped, and then ends all that it has started.
pub fn run(
    command: Command,
    input: &str,
    limits: Limits,
    progress: &Progress,
) -> Result<Run, Error> {
    let name = command.get_program().display().to_string();
    let run = run_alone(command, input, limits, progress);
    progress.check()?;
    run.map_err(|cause| {
        error_of!(
            "run-failed",
            name = name.as_str(),
            cause = cause.to_string()
        )
    })
}

fn run_alone(
    mut command: Command,
    input: &str,
    limits: Limits,
    progress: &Progress,
) -> io::Result<Run> {
    // Files, since a pipe would block while a grandchild holds it open.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let outputs = [tempfile::tempfile()?, tempfile::tempfile()?];
    command
        .stdin(stdin)
        .stdout(outputs[0].try_clone()?)
        .stderr(outputs[1].try_clone()?);
    // On Windows, Python would otherwise write to a file in the system's code page.
    command.env("PYTHONIOENCODING", "utf-8");
    system::set_apart(&mut command);

    let shield = Shield::raise()?;
    let mut child = command.spawn()?;
    let exit = watch(&mut child, &outputs, limits, || {
        shield.is_struck() || progress.check().is_err()
    });
    system::end_group(&child);
    child.wait()?;
    drop(shield);

    let [stdout, stderr] = outputs.map(|file| read_back(file, limits.bytes));
    Ok(Run {
        exit: exit?,
        stdout: stdout?,
        stderr: stderr?,
    })
}

/// Every part of `command` that could be the name of a file. Most of them are not.
pub fn named_files(command: &str) -> Vec<PathBuf> {
    /// These can touch a name, as in `<boards.csv` or `--boards=boards.csv`.
    const SIGNS: [char; 8] = ['<', '>', '|', '&', ';', '(', ')', '='];
    const GAPS: [char; 5] = [' ', '\t', '\n', '"', '\''];

    let mut names = Vec::new();
    for word in shlex::split(command).unwrap_or_default() {
        names.extend(word.split(SIGNS).map(PathBuf::from));
        names.push(PathBuf::from(word));
    }
    // This finds the names in a quoted command, and those with the backslashes of Windows.
    for word in command.split(GAPS) {
        names.extend(word.split(SIGNS).map(PathBuf::from));
    }
    names
}

fn watch(
    child: &mut Child,
    outputs: &[File; 2],
    limits: Limits,
    is_stopped: impl Fn() -> bool,
) -> io::Result<Exit> {
    let began = Instant::now();
    loop {
        let status = child.try_wait()?;
        if outputs[0].metadata()?.len() + outputs[1].metadata()?.len() > limits.bytes {
            return Ok(Exit::TooMuchOutput);
        }
        if let Some(status) = status {
            return Ok(Exit::Status(status.code()));
        }
        if began.elapsed() > limits.time || is_stopped() {
            return Ok(Exit::OutOfTime);
        }
        thread::sleep(POLL);
    }
}

fn read_back(mut file: File, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(unix)]
mod system {
    use std::{
        os::unix::process::CommandExt,
        process::{Child, Command},
    };

    use nix::{
        sys::signal::{Signal, killpg},
        unistd::Pid,
    };

    pub fn shell(line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", line]);
        command
    }

    pub fn set_apart(command: &mut Command) {
        command.process_group(0);
    }

    pub fn end_group(child: &Child) {
        // It fails if they have all ended by themselves.
        let _ = killpg(Pid::from_raw(child.id().cast_signed()), Signal::SIGKILL);
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command};

    pub fn shell(line: &str) -> Command {
        let mut command = Command::new("cmd");
        // `cmd` has its own rules for quotes, and would misread the usual ones.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/S /C \"{line}\""));
        #[cfg(not(windows))]
        command.arg(line);
        command
    }

    /// Sets a program apart from this one, so that it gets no console window of its own.
    pub fn set_apart(command: &mut Command) {
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
        }
        #[cfg(not(windows))]
        let _ = command;
    }

    pub fn end_group(child: &Child) {
        // It fails if they have all ended by themselves.
        let id = child.id().to_string();
        let _ = Command::new("taskkill")
            .args(["/F", "/T", "/PID", &id])
            .output();
    }
}
