//! The random input, and the readings taken during it.

use std::{
    fs,
    thread::sleep,
    time::{Duration, Instant},
};

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tempfile::NamedTempFile;

use crate::desktop::{Desktop, HEIGHT, WIDTH, Window};

const KEYS: &str = "Right Right Left shift+Right Next Up Up Home End space space Escape Escape Return BackSpace F5 \
                    c l t q e s bracketright 1 5 9 ctrl+z ctrl+y ctrl+plus ctrl+minus ctrl+0";
const TEXTS: &[&str] = &[
    "1230",
    "867254301",
    "1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12",
    "7",
    "-1",
    "64",
    "[1,[2,3]]",
];

pub fn run(minutes: u32) {
    let desktop = Desktop::new();
    let log = NamedTempFile::new().unwrap();
    let mut command = desktop.command(&["puzzle", "283164705", "--goal", "123804765"]);
    let window = desktop.launch(
        command
            .env("RUST_LOG", "searchlab=debug")
            .stderr(log.reopen().unwrap()),
    );
    println!(
        "a still window: {:.2}% of a core",
        100.0 * share_of_core_when_still(&window)
    );

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut actions = 0;
    let mut read = 0;
    for minute in 1..=minutes {
        let began = Instant::now();
        while began.elapsed() < Duration::from_mins(1) {
            act(&window, &mut rng);
            actions += 1;
            sleep(Duration::from_millis(100));
        }
        let logged = fs::read_to_string(log.path()).unwrap();
        assert!(!logged.contains("panicked"), "{logged}");
        let news = &logged[std::mem::replace(&mut read, logged.len())..];
        let counts = news
            .lines()
            .filter_map(|line| line.split_once("entities: ")?.1.parse::<u32>().ok());
        let (fewest, most) = counts
            .clone()
            .min()
            .zip(counts.max())
            .expect("the window still draws");
        let megabytes = status(&window, "VmRSS:") / 1024;
        let threads = status(&window, "Threads:");
        println!(
            "minute {minute}: {actions} actions, {megabytes} MB, {threads} threads, {fewest} to {most} entities"
        );
    }
}

fn act(window: &Window, rng: &mut impl Rng) {
    // A third of the clicks go to the left panel, where the controls are.
    let width = if rng.random_ratio(1, 3) { 236 } else { WIDTH };
    let [from, to] = [(); 2].map(|()| {
        format!(
            "mousemove {} {} sleep 0.05",
            rng.random_range(0..width),
            rng.random_range(0..HEIGHT)
        )
    });
    let script = match rng.random_range(0..100) {
        0..35 => format!(
            "key {}",
            KEYS.split(' ').collect::<Vec<_>>().choose(rng).unwrap()
        ),
        35..75 => format!("{from} click 1"),
        75..85 => format!("{from} mousedown 1 sleep 0.05 {to} mouseup 1"),
        85..90 => format!(
            "{from} click --repeat 3 --delay 10 {}",
            rng.random_range(4..=5)
        ),
        90..96 => format!("key Escape ctrl+{}", rng.random_range(1..=7)),
        _ => {
            window.xdotool(&["key", "ctrl+a", "type", "--", TEXTS.choose(rng).unwrap()]);
            return;
        }
    };
    window.xdotool(&script.split(' ').collect::<Vec<_>>());
}

fn share_of_core_when_still(window: &Window) -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    const WATCH: Duration = Duration::from_secs(30);
    // The fourteenth and fifteenth fields are the time in the program and in the kernel.
    let ticks = || -> f64 {
        let statistics = fs::read_to_string(format!("/proc/{}/stat", window.pid())).unwrap();
        statistics
            .split(' ')
            .skip(13)
            .take(2)
            .map(|field| field.parse::<f64>().unwrap())
            .sum()
    };
    sleep(Duration::from_secs(5));
    let before = ticks();
    sleep(WATCH);
    (ticks() - before) / TICKS_A_SECOND / WATCH.as_secs_f64()
}

fn status(window: &Window, name: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", window.pid())).unwrap();
    status
        .lines()
        .find_map(|line| {
            line.strip_prefix(name)?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        })
        .unwrap()
}
