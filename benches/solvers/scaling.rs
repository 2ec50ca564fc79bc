//! Whole commands, reading and printing included, on an input and on ten times that input.

use std::{
    env,
    fmt::Write,
    fs,
    process::{Command, ExitCode},
    time::Instant,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use searchlab::internals::{Style, generate};
use serde_json::Value;

use crate::puzzle::random_boards;

/// Set for a copy of this benchmark that is to run one command, so that each has a peak of memory
/// of its own.
pub const AS_PROGRAM: &str = "SEARCHLAB_BENCH_AS_PROGRAM";

/// Runs the command, and ends stderr with its seconds and its peak in kB, which only Linux tells.
pub fn be_the_program() -> ExitCode {
    let began = Instant::now();
    let status = searchlab::run();
    let seconds = began.elapsed().as_secs_f64();
    let memory = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = memory
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    eprintln!("{seconds} {}", peak.unwrap_or("NaN"));
    status
}

pub struct Measurement {
    /// Those that the command's searches made.
    nodes: f64,
    pub seconds: f64,
    pub peak_kilobytes: f64,
}

/// The quickest of five runs.
pub fn measure(arguments: &[String]) -> Measurement {
    let runs = (0..5).map(|_| measure_once(arguments));
    let quickest = runs.min_by(|a, b| a.seconds.total_cmp(&b.seconds));
    quickest.expect("it ran")
}

fn measure_once(arguments: &[String]) -> Measurement {
    let mut command = Command::new(env::current_exe().expect("the benchmark has a path"));
    command.env(AS_PROGRAM, "1").args(arguments).arg("--json");
    let output = command.output().expect("it starts");
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
    let figures: Vec<f64> = report
        .split_whitespace()
        .filter_map(|word| word.parse().ok())
        .collect();

    let mut nodes = 0.0;
    let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    for answer in answers.flatten() {
        if let Some(generated) = answer["generated"].as_f64() {
            nodes += generated;
        } else if let Some(leaves) = answer["evaluated"].as_array() {
            nodes += leaves.len() as f64;
        }
    }
    Measurement {
        nodes,
        seconds: figures[0],
        peak_kilobytes: figures[1],
    }
}

pub fn run() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let file = |text: String| {
        let path = folder.path().join("input.txt");
        fs::write(&path, text).expect("the folder can be written to");
        path.display().to_string()
    };
    println!("ten times the input");
    compare("maze cells", 262_144, |cells| {
        vec!["maze".into(), file(maze(cells))]
    });
    compare("graph edges", 50_000, |edges| {
        vec!["graph".into(), file(graph(edges))]
    });
    compare("tree leaves", 3_000, |leaves| {
        vec!["tree".into(), tree(leaves)]
    });
    compare("batch lines", 1_000, |lines| {
        vec!["puzzle".into(), "--batch".into(), file(batch(lines))]
    });
}

fn compare(name: &str, usual: usize, command: impl Fn(usize) -> Vec<String>) {
    let small = measure(&command(usual));
    let large = measure(&command(10 * usual));
    let nodes = large.nodes / small.nodes;
    let time = large.seconds / small.seconds;
    let memory = large.peak_kilobytes / small.peak_kilobytes;
    println!(
        "  {:>7} {name}: {:.1} ms, {:.0} MB; grown by: nodes {nodes:.1}×, time {time:.1}×, memory {memory:.1}×",
        10 * usual,
        large.seconds * 1e3,
        large.peak_kilobytes / 1024.0
    );
}

fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

fn maze(cells: usize) -> String {
    generate(Style::Loops, cells.isqrt(), cells.isqrt(), &mut rng())
        .expect("it fits")
        .to_string()
}

/// A square lattice with random costs, from corner to corner.
fn graph(edges: usize) -> String {
    let side = (edges / 2).isqrt();
    let mut rng = rng();
    let mut text = format!("start n0\ngoal n{}\n", side * side - 1);
    let mut connect = |a: usize, b: usize| {
        let cost = rng.random_range(1..10);
        writeln!(text, "n{a} -- n{b} {cost}").expect("a string takes any text");
    };
    for node in 0..side * (side - 1) {
        let is_last_in_row = (node + 1) % side == 0;
        if !is_last_in_row {
            connect(node, node + 1);
        }
        connect(node, node + side);
    }
    text
}

/// One level of MIN nodes, each with its worst leaf last, so that nothing is cut.
fn tree(leaves: usize) -> String {
    format!("[{}]", vec!["[9,8,7,6,5,4,3,2,1,0]"; leaves / 10].join(","))
}

fn batch(lines: usize) -> String {
    random_boards(lines)
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join("\n")
}
