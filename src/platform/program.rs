//! Runs a user's command, within limits of time and output.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    path::PathBuf,
    process::Child,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use web_time::Instant;

const POLL: Duration = Duration::from_millis(5);
/// The status of a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

static IS_RUNNING: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// `None` if a signal ended it.
    Status(Option<i32>),
    OutOfTime,
    TooMuchOutput,
}

pub struct Run {
    pub exit: Exit,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Has the system's shell run `command`, and afterwards ends all that it has started.
pub fn run(command: &str, input: &str, limits: Limits) -> io::Result<Run> {
    // Files, since a pipe would block while a grandchild holds it open.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let outputs = [tempfile::tempfile()?, tempfile::tempfile()?];

    catch_interrupts();
    IS_RUNNING.store(true, Relaxed);
    let mut child = system::shell(command)
        .stdin(stdin)
        .stdout(outputs[0].try_clone()?)
        .stderr(outputs[1].try_clone()?)
        .spawn()?;
    let exit = watch(&mut child, &outputs, limits);
    system::end_group(&child);
    child.wait()?;
    IS_RUNNING.store(false, Relaxed);
    if IS_INTERRUPTED.load(Relaxed) {
        std::process::exit(INTERRUPTED);
    }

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

fn watch(child: &mut Child, outputs: &[File; 2], limits: Limits) -> io::Result<Exit> {
    let began = Instant::now();
    loop {
        let status = child.try_wait()?;
        if outputs[0].metadata()?.len() + outputs[1].metadata()?.len() > limits.bytes {
            return Ok(Exit::TooMuchOutput);
        }
        if let Some(status) = status {
            return Ok(Exit::Status(status.code()));
        }
        if began.elapsed() > limits.time || IS_INTERRUPTED.load(Relaxed) {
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

/// In a group of its own, the command does not hear the terminal's Ctrl+C, and would outlive us.
fn catch_interrupts() {
    // It fails only when the handler is set already.
    #[cfg(not(target_family = "wasm"))]
    let _ = ctrlc::set_handler(|| {
        IS_INTERRUPTED.store(true, Relaxed);
        if !IS_RUNNING.load(Relaxed) {
            std::process::exit(INTERRUPTED);
        }
    });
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
        command.args(["-c", line]).process_group(0);
        command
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

    pub fn end_group(child: &Child) {
        // It fails if they have all ended by themselves.
        let id = child.id().to_string();
        let _ = Command::new("taskkill")
            .args(["/F", "/T", "/PID", &id])
            .output();
    }
}
