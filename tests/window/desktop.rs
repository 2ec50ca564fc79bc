//! A virtual display with a home folder of its own.

use std::{
    fs::{self, File},
    os::unix::fs::FileExt,
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::{NamedTempFile, TempDir};
use toml::{Table, Value};

pub const WIDTH: u32 = 1280;
pub const HEIGHT: u32 = 720;
pub const DATA_FOLDER: &str = ".local/share/searchlab";

/// It only keeps a failure from hanging.
const LONGEST_WAIT: Duration = Duration::from_mins(1);
/// Long enough for the window to draw a frame, and so to see where the pointer is.
const PAUSE_SECONDS: f32 = 0.3;
/// A person thinks for so long that the window stops drawing, and then holds the button down.
const THINKING_SECONDS: f32 = 1.5;
const HOLDING_SECONDS: f32 = 0.15;

/// The screen's file ends with its pixels, each blue, green, red and a spare byte.
const SCREEN_FILE: &str = "Xvfb_screen0";
const BYTES_PER_PIXEL: usize = 4;
const WHITE: [u8; 3] = [0xFF; 3];

/// Asks again and again until there is an answer.
fn wait<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + LONGEST_WAIT;
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(Instant::now() < deadline, "{what} never came");
        sleep(Duration::from_millis(5));
    }
}

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Ending {
    pub status: ExitStatus,
    pub output: String,
    pub errors: String,
}

pub fn run_to_end(command: &mut Command) -> Ending {
    let output = NamedTempFile::new().unwrap();
    let errors = NamedTempFile::new().unwrap();
    command.stdout(output.reopen().unwrap());
    command.stderr(errors.reopen().unwrap());
    let what = format!("the end of {command:?}");
    let mut process = Process(command.spawn().expect(&what));
    Ending {
        status: wait(&what, || process.0.try_wait().unwrap()),
        output: fs::read_to_string(output).unwrap(),
        errors: fs::read_to_string(errors).unwrap(),
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        let announcement = NamedTempFile::new().unwrap();
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", &format!("{WIDTH}x{HEIGHT}x24")])
            .arg("-fbdir")
            .arg(home.path())
            .stdout(announcement.reopen().unwrap())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed");
        let display = wait("the display's number", || {
            let line = fs::read_to_string(&announcement).unwrap();
            let number = line.strip_suffix('\n')?;
            Some(format!(":{number}"))
        });
        Self {
            _server: server,
            display,
            home,
        }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
        command
            .args(arguments)
            .args(["--lang", "en"])
            .current_dir(self.home.path())
            .env_clear()
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    pub fn run(&self, arguments: &[&str]) {
        let ending = run_to_end(&mut self.command(arguments));
        assert!(ending.status.success(), "{arguments:?}: {}", ending.errors);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// A file in the program's data folder. It is empty until it has been written.
    pub fn data(&self, name: &str) -> String {
        fs::read_to_string(self.path(DATA_FOLDER).join(name)).unwrap_or_default()
    }

    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let screen = File::open(self.path(SCREEN_FILE)).unwrap();
        let end = screen.metadata().unwrap().len();
        let pixels_before_end = u64::from(WIDTH * (HEIGHT - y) - x);
        let offset = end - pixels_before_end * BYTES_PER_PIXEL as u64;
        let mut bytes = [0; BYTES_PER_PIXEL];
        screen.read_exact_at(&mut bytes, offset).unwrap();
        let [blue, green, red, _] = bytes;
        [red, green, blue]
    }

    pub fn count_pixels(&self, [red, green, blue]: [u8; 3]) -> usize {
        self.read(SCREEN_FILE)
            .rchunks_exact(BYTES_PER_PIXEL)
            .filter(|pixel| pixel.starts_with(&[blue, green, red]))
            .count()
    }

    /// Runs xdotool, with the words of `script` as its arguments.
    pub fn xdotool(&self, script: &str) -> String {
        let words: Vec<&str> = script.split_whitespace().collect();
        self.xdotool_with(&words)
    }

    fn xdotool_with(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("xdotool");
        command.args(arguments).env("DISPLAY", &self.display);
        let ending = run_to_end(&mut command);
        assert!(ending.status.success(), "{command:?}: {}", ending.errors);
        ending.output
    }

    /// `keys` are xdotool's names, with spaces between them.
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key --delay 200 {keys}"));
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool_with(&["type", "--", text]);
    }

    pub fn click(&self, x: u32, y: u32) {
        self.drag([x, y], [x, y]);
    }

    pub fn drag(&self, [from_x, from_y]: [u32; 2], [to_x, to_y]: [u32; 2]) {
        self.point_at(from_x, from_y);
        self.xdotool(&format!(
            "sleep {THINKING_SECONDS} mousedown 1 sleep {HOLDING_SECONDS}"
        ));
        self.xdotool(&format!(
            "mousemove {to_x} {to_y} mouseup 1 sleep {PAUSE_SECONDS}"
        ));
    }

    fn point_at(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove {x} {y} sleep {PAUSE_SECONDS}"));
    }

    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        self.launch(&mut self.command(arguments))
    }

    pub fn launch(&self, command: &mut Command) -> Window<'_> {
        command.args(["--window", "--size", &format!("{WIDTH}x{HEIGHT}")]);
        let process = Process(command.spawn().unwrap());
        let pid = process.0.id();
        let id = self.xdotool(&format!("search --sync --onlyvisible --pid {pid}"));
        let window = Window {
            desktop: self,
            process,
            id: id.trim().to_owned(),
        };
        window.focus();
        self.wait_for("the first picture", || self.pixel(5, 5) == WHITE);
        window
    }

    /// Waits until it holds twice in a row, so that the screen has caught up with the session.
    pub fn wait_for(&self, what: &str, holds: impl Fn() -> bool) {
        let deadline = Instant::now() + LONGEST_WAIT;
        let mut times_held = 0;
        while times_held < 2 {
            assert!(
                Instant::now() < deadline,
                "{what} never came; the window has:\n{}",
                self.lesson()
            );
            times_held = if holds() { times_held + 1 } else { 0 };
            sleep(Duration::from_millis(250));
        }
    }

    fn session(&self) -> Table {
        self.data("session.toml").parse().unwrap()
    }

    /// The first window's tab, as its session has it.
    pub fn tab(&self) -> Option<String> {
        Some(self.session().get("tab")?.as_str()?.to_owned())
    }

    /// The document in that tab.
    fn document(&self) -> Option<Value> {
        let heading = format!("[{}]", self.tab()?);
        let session = self.session();
        for document in session.get("desks")?.as_array()? {
            if document["lesson"].as_str()?.contains(&heading) {
                return Some(document.clone());
            }
        }
        None
    }

    pub fn lesson(&self) -> String {
        match self.document() {
            Some(document) => document["lesson"].as_str().unwrap().to_owned(),
            None => String::new(),
        }
    }

    pub fn step(&self) -> Option<i64> {
        self.document()?["step"].as_integer()
    }
}

/// A window, whose program is killed when this is dropped.
pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    id: String,
}

impl Window<'_> {
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// The program's command line, as it stands now.
    pub fn arguments(&self) -> String {
        fs::read_to_string(format!("/proc/{}/cmdline", self.pid())).unwrap()
    }

    /// Waits for the program to start again, with none of its first arguments and a new window.
    pub fn find_again(&mut self) {
        self.desktop
            .wait_for("a new start", || !self.arguments().contains("--window"));
        let id = self
            .desktop
            .xdotool(&format!("search --sync --onlyvisible --pid {}", self.pid()));
        id.trim().clone_into(&mut self.id);
        self.focus();
        self.desktop
            .wait_for("a new picture", || self.desktop.count_pixels(WHITE) > 0);
    }

    pub fn ending(&mut self) -> ExitStatus {
        wait("the program's end", || self.process.0.try_wait().unwrap())
    }

    /// With no window manager, keys arrive only once a window is given the focus.
    pub fn focus(&self) {
        let id = &self.id;
        self.desktop.xdotool(&format!("windowraise {id}"));
        self.desktop.xdotool(&format!("windowfocus --sync {id}"));
    }

    #[allow(dead_code, reason = "only the soak benchmark uses it")]
    pub fn resize(&self, width: u32, height: u32) {
        let id = &self.id;
        self.desktop
            .xdotool(&format!("windowsize {id} {width} {height}"));
    }
}
