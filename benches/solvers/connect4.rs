//! The exact scores of a file of Connect Four positions, each followed by its published score.

use std::{fs, path::Path, time::Instant};

use searchlab::internals::{Connect4, Progress, Solver};

pub fn run(path: &Path) {
    let text = fs::read_to_string(path).expect("the file should be readable");
    let began = Instant::now();
    let mut solver = Solver::new(Solver::USUAL_LIMIT);
    for line in text.lines() {
        let (moves, published) = line.split_once(' ').expect("a line has moves and a score");
        let position: Connect4 = moves.parse().expect("the moves should be legal");
        let score = solver.score(position, &Progress::default());
        assert_eq!(score.ok(), published.parse().ok(), "{line}");
    }
    let seconds = began.elapsed().as_secs_f64();
    println!(
        "{} positions, all right: {seconds:.2} s",
        text.lines().count()
    );
}
