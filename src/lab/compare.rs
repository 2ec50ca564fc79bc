//! A* on seeded boards of known depth.

use rand::seq::IndexedRandom;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::audit::Audit;
use crate::{
    language::Error,
    problems::puzzle::{Board, Heuristic},
    search::{Counts, Halt, is_less, progress::Progress},
    setup::{Method, PuzzleTask, seeded, tables},
};

const GREATEST_DEPTH: u8 = 24;

/// Boards at one true distance from the goal.
#[derive(Debug, PartialEq)]
pub struct Layer {
    pub depth: u8,
    pub boards: Vec<Board>,
}

/// The same boards for every method.
pub struct Samples {
    pub layers: Vec<Layer>,
}

impl Samples {
    pub const USUAL_PER_DEPTH: usize = 100;

    /// `per_depth` boards, or all that exist, at each depth 2, 4, … 24.
    pub fn draw(goal: Board, per_depth: usize, seed: u64) -> Result<Self, Error> {
        Audit::check_possible(goal)?;
        let distances = tables::distances(goal);
        let deepest = distances.greatest().min(GREATEST_DEPTH);
        let mut rng = seeded(seed);
        let mut layers = Vec::new();
        for depth in (2..=deepest).step_by(2) {
            let chosen = distances.at_depth(depth).sample(&mut rng, per_depth);
            let boards = chosen.copied().collect();
            layers.push(Layer { depth, boards });
        }
        Ok(Self { layers })
    }

    /// The number of boards.
    pub fn len(&self) -> usize {
        self.layers.iter().map(|layer| layer.boards.len()).sum()
    }
}

/// Means over the boards of one depth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Means {
    pub method: Method<Heuristic>,
    pub depth: u8,
    pub boards: usize,
    /// One of them, to open.
    pub example: PuzzleTask,
    pub expanded: f64,
    pub generated: f64,
    pub peak_open: f64,
    pub cost: f64,
    pub branching: f64,
    /// The share solved in the fewest moves.
    pub optimal: f64,
}

/// The search of one board.
struct Run {
    counts: Counts,
    cost: f64,
}

/// Solves the layer's boards on all cores, advancing `progress` by one for each.
pub fn measure(
    goal: Board,
    method: &Method<Heuristic>,
    layer: &Layer,
    progress: &Progress,
) -> Result<Means, Error> {
    let estimator = tables::estimator(goal, &method.heuristic, &Progress::default())?;
    let solve = |&start: &Board| {
        let task = PuzzleTask::new(start, goal);
        let mut observer = progress;
        let outcome = task.solve_with(&estimator, method.settings, &mut observer)?;
        progress.advance(1)?;
        Ok(Run {
            counts: outcome.counts,
            cost: outcome.path().ok_or(Halt::Stopped)?.cost,
        })
    };
    let runs: Result<Vec<Run>, Error> = layer.boards.par_iter().map(solve).collect();
    let runs = runs?;

    let fewest_moves = f64::from(layer.depth);
    let is_optimal = |run: &Run| !is_less(fewest_moves, run.cost);
    let first_board = layer.boards.first().unwrap_or(&goal);
    Ok(Means {
        method: method.clone(),
        depth: layer.depth,
        boards: runs.len(),
        example: PuzzleTask::new(*first_board, goal),
        expanded: mean(&runs, |run| run.counts.expanded as f64),
        generated: mean(&runs, |run| run.counts.generated as f64),
        peak_open: mean(&runs, |run| run.counts.peak_open as f64),
        cost: mean(&runs, |run| run.cost),
        branching: mean(&runs, |run| {
            branching(run.counts.generated as f64, run.cost)
        }),
        optimal: mean(&runs, |run| if is_optimal(run) { 1.0 } else { 0.0 }),
    })
}

fn mean(runs: &[Run], figure: impl Fn(&Run) -> f64) -> f64 {
    runs.iter().map(figure).sum::<f64>() / runs.len() as f64
}

/// The effective branching factor: the b for which b + b² + … + b^depth is `generated`.
pub fn branching(generated: f64, depth: f64) -> f64 {
    /// Enough for every bit of an `f64`.
    const BISECTIONS: usize = 64;
    let mut low = 0.0;
    let mut high = generated.max(1.0);
    for _ in 0..BISECTIONS {
        let middle = f64::midpoint(low, high);
        if nodes_below_root(middle, depth as usize) < generated {
            low = middle;
        } else {
            high = middle;
        }
    }
    high
}

/// b + b² + … + b^depth
fn nodes_below_root(b: f64, depth: usize) -> f64 {
    let mut nodes = 0.0;
    for _ in 0..depth {
        nodes = (nodes + 1.0) * b;
    }
    nodes
}
