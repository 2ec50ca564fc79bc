//! A heavy session, random input, and a line of readings each minute.

use std::{
    env, fs,
    io::Read,
    thread::sleep,
    time::{Duration, Instant},
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use searchlab::internals::{Style, generate};

use crate::{
    desktop::{DATA_FOLDER, Desktop},
    input::RandomInput,
    readings::{resident_megabytes, share_of_core, threads},
};

/// As the session names them, in the order of their keys.
const TABS: [&str; 9] = [
    "puzzle",
    "maze",
    "graph",
    "queens",
    "tictactoe",
    "tree",
    "compare",
    "connect4",
    "rules",
];
/// Random input cannot make its search large.
const LIGHT_TAB: &str = "tree";
const TIME_TO_SETTLE: Duration = Duration::from_secs(3);
const TIME_STILL: Duration = Duration::from_secs(30);
const PAUSE_BETWEEN_ACTIONS: Duration = Duration::from_millis(100);

pub fn run(minutes: u32) {
    let desktop = Desktop::new();
    desktop.write(&format!("{DATA_FOLDER}/session.toml"), &heavy_session());
    let mut command = desktop.command(&[]);
    command.env("RUST_LOG", "searchlab=debug");
    command.stderr(fs::File::create(desktop.path("log")).unwrap());
    // For experiments with the allocator.
    command.envs(env::vars().filter(|(name, _)| name.contains("MALLOC_")));
    let window = desktop.launch(&mut command);
    let mut log = fs::File::open(desktop.path("log")).unwrap();
    let pid = window.pid();

    sleep(TIME_TO_SETTLE);
    let unread = desktop.data("session.unread.toml");
    assert!(unread.is_empty(), "the heavy session did not open");
    let percent = 100.0 * share_of_core(pid, TIME_STILL);
    println!("a still window: {percent:.2}% of a core");
    println!("at start: {} MB", resident_megabytes(pid));

    let mut input = RandomInput::new();
    let mut actions = 0;
    for minute in 1..=minutes {
        let began = Instant::now();
        while began.elapsed() < Duration::from_mins(1) {
            input.act(&desktop, &window);
            actions += 1;
            sleep(PAUSE_BETWEEN_ACTIONS);
        }
        let entities = most_entities(&mut log);
        let as_it_is = resident_megabytes(pid);
        let tab = desktop.tab().unwrap();
        show_tab(&desktop, LIGHT_TAB);
        sleep(TIME_TO_SETTLE);
        println!(
            "minute {minute}: {as_it_is} MB on {tab}, {} MB on the light tab; \
             {}×{}, {actions} actions, {} threads, at most {entities} entities",
            resident_megabytes(pid),
            input.width,
            input.height,
            threads(pid),
        );
        show_tab(&desktop, &tab);
    }
}

/// A tree of two leaves in view, and large searches, each at its last step, in the hidden tabs.
fn heavy_session() -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let maze = generate(Style::Obstacles, 1024, 1024, &mut rng).unwrap();
    let problems = [
        "[puzzle]\nstart = '15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0'\n[search]\nalgorithm = 'idastar'",
        &format!("[maze]\nmap = '''\n{maze}'''\n[search]\nalgorithm = 'bfs'"),
        "[queens]\nsize = 30",
        "[tictactoe]\nboard = '.........'\nprune = false\nsymmetry = false",
        "[tree]\ntree = '[1,2]'",
    ];
    let mut documents = toml::value::Array::new();
    for problem in problems {
        let lesson = format!("format = 1\n{problem}");
        let last_step = u32::MAX;
        let document = toml::toml! {
            step = last_step
            speed = 2
            is_unsaved = false
            lesson = lesson
        };
        documents.push(document.into());
    }
    let session = toml::toml! {
        format = 1
        tab = LIGHT_TAB
        desks = documents
    };
    session.to_string()
}

fn show_tab(desktop: &Desktop, tab: &str) {
    let key = 1 + TABS.iter().position(|&name| name == tab).unwrap();
    let is_shown = || desktop.tab().as_deref() == Some(tab);
    desktop.wait_for(tab, || {
        if !is_shown() {
            // A dialog, a menu or a field may have the keys.
            desktop.press(&format!("Escape ctrl+{key}"));
        }
        is_shown()
    });
}

/// Returns the most entities that the window has logged since the last call.
fn most_entities(log: &mut fs::File) -> u32 {
    let mut news = String::new();
    log.read_to_string(&mut news).unwrap();
    assert!(!news.contains("panicked"), "{news}");
    news.lines()
        .filter_map(|line| line.split_once("entities: "))
        .filter_map(|(_, count)| count.parse().ok())
        .max()
        .expect("the window still draws")
}
