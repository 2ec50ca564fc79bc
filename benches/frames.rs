//! What a frame costs while a large search plays, and how soon the solver answers. Needs a graphics driver.

use std::time::{Duration, Instant};

use searchlab::internals::{Style, TestRig, generate};

/// As in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const FRAMES: usize = 600;
const FRAMES_A_TURN: usize = 50;
const WARM_UP: usize = 30;
const STEP_OF_A_LARGE_TREE: usize = 320_000;
/// Places in the window's list of speeds.
const FOUR_A_SECOND: usize = 3;
const FIVE_THOUSAND_A_SECOND: usize = 9;

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

struct Figures {
    own_median: f64,
    own_99th_percentile: f64,
    frames_a_second: f64,
    share_of_empty: f64,
}

/// The two take turns, since a shared machine's speed drifts.
fn measure(rig: &mut TestRig, empty: &mut TestRig) -> Figures {
    let mut own = Vec::new();
    let mut whole = Duration::ZERO;
    let mut whole_of_empty = Duration::ZERO;
    for _ in 0..FRAMES / FRAMES_A_TURN {
        for _ in 0..FRAMES_A_TURN {
            let [own_time, time] = rig.frame();
            own.push(own_time);
            whole += time;
        }
        for _ in 0..FRAMES_A_TURN {
            let [_, time] = empty.frame();
            whole_of_empty += time;
        }
    }
    own.sort();
    Figures {
        own_median: milliseconds(own[FRAMES / 2]),
        own_99th_percentile: milliseconds(own[FRAMES * 99 / 100]),
        frames_a_second: FRAMES as f64 / whole.as_secs_f64(),
        share_of_empty: whole_of_empty.div_duration_f64(whole),
    }
}

fn warmed_up(rig: Option<TestRig>) -> TestRig {
    let mut rig = rig.expect("a graphics driver");
    for _ in 0..WARM_UP {
        rig.frame();
    }
    rig
}

/// Measures the time up to the end of the first frame after which `is_done`.
fn wait(rig: &mut TestRig, is_done: impl Fn(&mut TestRig) -> bool) -> f64 {
    let began = Instant::now();
    rig.frame();
    while !is_done(rig) {
        rig.frame();
    }
    milliseconds(began.elapsed())
}

/// Single steps through a breadth-first tree that has passed 100,000 nodes.
fn step_through_a_large_tree(rig: &mut TestRig, lesson: &str) {
    assert!(rig.play(&format!("format = 1\n{lesson}"), 0));
    wait(rig, |rig| rig.has_steps() && !rig.is_solving());
    rig.go_to(STEP_OF_A_LARGE_TREE);
    for _ in 0..WARM_UP {
        rig.frame();
    }

    let mut own = Vec::new();
    for step in 1..=FRAMES {
        rig.go_to(STEP_OF_A_LARGE_TREE + step);
        let [own_time, _] = rig.frame();
        own.push(own_time);
    }
    own.sort();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!(
        "a step past 100,000 nodes: own work {:.1} ms median, {:.1} ms at 99%; peak memory {}",
        milliseconds(own[FRAMES / 2]),
        milliseconds(own[FRAMES * 99 / 100]),
        peak.unwrap_or("unknown").trim(),
    );
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let mut rng = <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(1);
    let maze = generate(Style::Obstacles, 512, 512, &mut rng).expect("512 is within the limit");
    let lessons = [
        (
            "whole BFS tree",
            "[puzzle]\nstart = '867254301'\n[search]\nalgorithm = 'bfs'".to_owned(),
        ),
        (
            "512×512 maze",
            format!("[maze]\nmap = '''\n{maze}'''\n[search]\nalgorithm = 'bfs'"),
        ),
        (
            "whole game tree",
            "[tictactoe]\nboard = '.........'\nprune = false\nsymmetry = false".to_owned(),
        ),
    ];
    let mut rig = warmed_up(TestRig::searchlab());
    step_through_a_large_tree(&mut rig, &lessons[0].1);

    let mut empty = warmed_up(TestRig::empty());
    for (speed, pace) in [(FOUR_A_SECOND, 4), (FIVE_THOUSAND_A_SECOND, 5000)] {
        for (name, lesson) in &lessons {
            assert!(rig.play(&format!("format = 1\n{lesson}"), speed));
            let figures = measure(&mut rig, &mut empty);
            println!(
                "{name}, {pace} steps a second: own work {:.1} ms median, {:.1} ms at 99%; \
                 {:.0} frames a second, {:.2} of empty",
                figures.own_median,
                figures.own_99th_percentile,
                figures.frames_a_second,
                figures.share_of_empty,
            );
        }
    }

    let endless = "format = 1\n[puzzle]\nstart = '15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0'\n[search]\nalgorithm = 'idastar'";
    let mut first_step = 0.0_f64;
    let mut idle = 0.0_f64;
    for _ in 0..10 {
        assert!(rig.play(endless, 0));
        first_step = first_step.max(wait(&mut rig, TestRig::has_steps));
        for _ in 0..10 {
            rig.frame();
        }
        rig.stop_solver();
        idle = idle.max(wait(&mut rig, |rig| !rig.is_solving()));
    }
    println!(
        "worst of ten: {first_step:.0} ms from a new setting to its first step, {idle:.0} ms from Stop to an idle solver"
    );
}
