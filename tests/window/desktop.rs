//! A virtual display with a home folder of its own.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    os::unix::fs::FileExt,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

pub const WIDTH: u64 = 1280;
pub const HEIGHT: u64 = 720;

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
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
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{WIDTH}x{HEIGHT}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
            "-fbdir",
        ]);
        let mut server = Process(
            server
                .arg(home.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            _server: server,
            display: format!(":{number}"),
            home,
        }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
        command
            .args(arguments)
            .args(["--lang", "en"])
            .current_dir(self.home.path())
            .env_clear();
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    pub fn run(&self, arguments: &[&str]) {
        assert!(
            self.command(arguments).status().unwrap().success(),
            "{arguments:?}"
        );
    }

    pub fn file(&self, name: &str, text: &str) -> String {
        fs::write(self.home.path().join(name), text).unwrap();
        name.into()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.home.path().join(name)).unwrap_or_default()
    }

    pub fn screenshot(&self, arguments: &[&str]) -> Vec<u8> {
        self.run(&[arguments, &["--step", "4", "--screenshot", "picture.png"]].concat());
        self.read("picture.png")
    }

    /// The screen's file ends with its pixels, each blue, green, red and a spare byte.
    pub fn pixel(&self, x: u64, y: u64) -> [u8; 3] {
        let screen = File::open(self.home.path().join("Xvfb_screen0")).unwrap();
        let mut bytes = [0; 3];
        screen
            .read_exact_at(
                &mut bytes,
                screen.metadata().unwrap().len() - 4 * (WIDTH * (HEIGHT - y) - x),
            )
            .unwrap();
        [bytes[2], bytes[1], bytes[0]]
    }

    pub fn count(&self, [red, green, blue]: [u8; 3]) -> usize {
        self.read("Xvfb_screen0")
            .rchunks_exact(4)
            .filter(|pixel| pixel[..3] == [blue, green, red])
            .count()
    }

    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        self.launch(&mut self.command(arguments))
    }

    pub fn launch(&self, command: &mut Command) -> Window<'_> {
        let process = Process(
            command
                .args(["--window", "--size", &format!("{WIDTH}x{HEIGHT}")])
                .spawn()
                .unwrap(),
        );
        let window = Window {
            desktop: self,
            process,
        };
        // With no window manager, keys arrive only once the window is given the focus.
        let id = window.xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--pid",
            &window.pid().to_string(),
        ]);
        window.xdotool(&["windowfocus", "--sync", id.trim()]);
        window.wait_for("the first picture", || self.pixel(5, 5) == [0xFF; 3]);
        window
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
}

impl Window<'_> {
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.desktop.display)
            .output()
            .unwrap();
        assert!(output.status.success(), "xdotool {arguments:?}");
        String::from_utf8_lossy(&output.stdout).into()
    }

    pub fn press(&self, keys: &[&str]) {
        self.xdotool(&[&["key", "--delay", "200"], keys].concat());
    }

    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&[
            "mousemove",
            &x.to_string(),
            &y.to_string(),
            "sleep",
            "0.3",
            "click",
            "1",
            "sleep",
            "0.3",
        ]);
    }

    /// Twice in a row, so that the screen has caught up with the session. The deadline only keeps a failure from hanging.
    pub fn wait_for(&self, what: &str, holds: impl Fn() -> bool) {
        let deadline = Instant::now() + Duration::from_mins(1);
        let mut held = 0;
        while held < 2 {
            assert!(
                Instant::now() < deadline,
                "{what} never came; the window has:\n{}",
                self.lesson()
            );
            held = if holds() { held + 1 } else { 0 };
            sleep(Duration::from_millis(250));
        }
    }

    /// One field of the open tab, from the session that the window keeps.
    fn field(&self, name: &str) -> Option<toml::Value> {
        let session: toml::Table =
            String::from_utf8(self.desktop.read(".local/share/searchlab/session.toml"))
                .ok()?
                .parse()
                .ok()?;
        let section = format!("[{}]", session.get("tab")?.as_str()?);
        let is_open = |desk: &&toml::Value| {
            desk["lesson"]
                .as_str()
                .is_some_and(|lesson| lesson.contains(&section))
        };
        session
            .get("desks")?
            .as_array()?
            .iter()
            .find(is_open)?
            .get(name)
            .cloned()
    }

    pub fn lesson(&self) -> String {
        self.field("lesson")
            .and_then(|lesson| lesson.as_str().map(String::from))
            .unwrap_or_default()
    }

    pub fn step(&self) -> i64 {
        self.field("step")
            .and_then(|step| step.as_integer())
            .unwrap_or(-1)
    }
}
