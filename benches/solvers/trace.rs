//! What a recording costs to make, and to look into.

use std::hint::black_box;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use searchlab::{
    internals::{
        Distance, Exits, Maze, Puzzle, RECORDING_LIMIT, Recording, Style, Trace, Walk, generate,
    },
    search::{Algorithm, Event, Halt, Problem, Settings, Weights, search},
};

use crate::{
    clock::{race, seconds},
    puzzle::manhattan,
};

/// As many as a tall window shows.
const ROWS: usize = 40;

fn recorded<P: Problem>(problem: &P, settings: Settings) -> Trace<P::State> {
    let mut trace = Trace::new(settings);
    search(problem, &settings, &mut |event: Event<P::State>| {
        trace.record(event);
        if trace.steps() < RECORDING_LIMIT {
            Ok(())
        } else {
            Err(Halt::Stopped)
        }
    });
    trace
}

fn obstacles(side: usize) -> (Maze, Exits) {
    let maze = generate(
        Style::Obstacles,
        side,
        side,
        &mut Xoshiro256PlusPlus::seed_from_u64(1),
    )
    .expect("it fits");
    let exits = Exits::of(&maze, true);
    (maze, exits)
}

fn walk((maze, exits): &(Maze, Exits)) -> Walk<'_> {
    Walk {
        maze,
        exits,
        start: maze.start.expect("it has one"),
        goals: &maze.goals,
        heuristic: Distance::Octile,
    }
}

pub fn record() {
    let three = manhattan(3);
    let four = manhattan(4);
    let hardest = Puzzle {
        start: "867254301".parse().expect("it is a board"),
        estimator: &three,
    };
    let fifteen = Puzzle {
        start: FIFTEEN.parse().expect("it is a board"),
        estimator: &four,
    };
    println!("recording");
    time_recording("8-puzzle, A*", &hardest, Algorithm::AStar);
    time_recording("8-puzzle, BFS", &hardest, Algorithm::Bfs);
    time_recording("15-puzzle, A*", &fifteen, Algorithm::AStar);
    time_recording("15-puzzle, IDA*", &fifteen, Algorithm::IdaStar);
    time_recording("512×512 maze, A*", &walk(&obstacles(512)), Algorithm::AStar);
}

/// Far enough from the goal to fill a recording.
const FIFTEEN: &str = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";

fn time_recording<P: Problem>(name: &str, problem: &P, algorithm: Algorithm) {
    let trace = recorded(problem, Settings::of(algorithm));
    let steps = trace.steps();
    let bytes = trace.bytes();
    // The unobserved search stops where the recording is full.
    let mut settings = Settings::of(algorithm);
    settings.max_nodes = Some(trace.tally(steps).counts.generated);
    drop(trace);
    let mut unobserved = || drop(black_box(search(problem, &settings, &mut ())));
    let mut observed = || drop(black_box(recorded(problem, settings)));
    let [unobserved, observed] = race(5, [&mut unobserved, &mut observed]);
    println!(
        "  {name:18} {steps:>7} steps: {:.1} ms, unobserved {:.1} ms: {:.2}×, {:.1} bytes a step",
        observed * 1e3,
        unobserved * 1e3,
        observed / unobserved,
        bytes as f64 / steps as f64
    );
}

pub fn seek() {
    let estimator = manhattan(4);
    let fifteen = Puzzle {
        start: FIFTEEN.parse().expect("it is a board"),
        estimator: &estimator,
    };
    println!("seeking: the slowest of 10 steps, with {ROWS} rows of each list");
    for algorithm in [
        Algorithm::AStar,
        Algorithm::Bfs,
        Algorithm::Dfs,
        Algorithm::IdaStar,
    ] {
        time_seeking(
            &format!("15-puzzle, {algorithm:?}"),
            &recorded(&fifteen, Settings::of(algorithm)),
        );
    }
    let maze = obstacles(2048);
    time_seeking("maze, AStar", &recorded(&walk(&maze), Settings::default()));
    // An inflated h reopens closed nodes all the time.
    let mut weighted = Settings::default();
    weighted.weights = Weights::new(1.0, 1.1).expect("they are in range");
    time_seeking("maze, weights 1,1.1", &recorded(&walk(&maze), weighted));
}

fn time_seeking<S: Copy>(name: &str, trace: &Trace<S>) {
    let show = |step: usize, scrolled: f64| {
        let rows = |length: usize| {
            let first = (length as f64 * scrolled) as usize;
            first..first + ROWS
        };
        let tally = trace.tally(step);
        let open = rows(tally.counts.open as usize);
        let closed = rows(trace.closed_len(step));
        let current = tally.current.and_then(|id| trace.node(id, step));
        black_box((current, trace.open(step, open), trace.closed(step, closed)));
    };
    let slowest = |scrolled| {
        let mut slowest = 0.0_f64;
        for tenth in 1..=10 {
            let step = (trace.steps() - 1) * tenth / 10;
            slowest = slowest.max(seconds(|| show(step, scrolled)));
        }
        slowest * 1e3
    };
    let top = slowest(0.0);
    let middle = slowest(0.5);
    println!(
        "  {name:20} {:>7} steps: {top:.2} ms, scrolled halfway {middle:.2} ms",
        trace.steps()
    );
}
