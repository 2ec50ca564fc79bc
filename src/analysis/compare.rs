//! A* on seeded boards of known depth.

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::{
    language::{Error, t},
    lesson::{Method, PuzzleTask, seeded, tables},
    problems::puzzle::{Board, Heuristic},
    search::{Halt, TOLERANCE, progress::Progress},
};

/// The same boards for every method.
pub struct Samples {
    /// Each true depth, with its boards.
    pub layers: Vec<(u8, Vec<Board>)>,
}

impl Samples {
    pub const USUAL_PER_DEPTH: usize = 100;

    /// `per_depth` boards, or all that exist, at each depth 2, 4, … 24.
    pub fn draw(goal: Board, per_depth: usize, seed: u64) -> Result<Self, Error> {
        if goal.side() > 3 {
            return Err(Error::new(|l| t!(l, "audit-too-large", side = goal.side())));
        }
        let distances = tables::distances(goal);
        let mut rng = seeded(seed);
        let depths = (2..=distances.greatest().min(24)).step_by(2);
        let layers = depths.map(|depth| {
            (
                depth,
                distances
                    .at_depth(depth)
                    .sample(&mut rng, per_depth)
                    .copied()
                    .collect(),
            )
        });
        Ok(Self {
            layers: layers.collect(),
        })
    }

    pub fn len(&self) -> usize {
        self.layers.iter().map(|(_, boards)| boards.len()).sum()
    }
}

/// Means over the boards of one depth.
#[derive(Clone, Debug, PartialEq)]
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

/// Advances `progress` by one for each board.
pub fn measure(
    goal: Board,
    method: &Method<Heuristic>,
    layer: &(u8, Vec<Board>),
    progress: &Progress,
) -> Result<Means, Error> {
    let depth = layer.0;
    let boards = &layer.1;
    let estimator = tables::estimator(goal, &method.heuristic, &Progress::default())?;
    let figures = |&start: &Board| -> Result<[f64; 6], Error> {
        let outcome = PuzzleTask::new(start, goal).solve_with(
            &estimator,
            method.settings,
            &mut &*progress,
        )?;
        progress.advance(1)?;
        let counts = outcome.counts;
        let cost = outcome.path().ok_or(Halt::Stopped)?.cost;
        let generated = counts.generated as f64;
        let is_optimal = cost < f64::from(depth) + TOLERANCE;
        Ok([
            counts.expanded as f64,
            generated,
            counts.peak_open as f64,
            cost,
            branching(generated, cost),
            is_optimal.into(),
        ])
    };
    let all: Vec<[f64; 6]> = boards.par_iter().map(figures).collect::<Result<_, _>>()?;
    let [expanded, generated, peak_open, cost, branching, optimal] = std::array::from_fn(|index| {
        all.iter().map(|figures| figures[index]).sum::<f64>() / all.len() as f64
    });
    let example = PuzzleTask::new(boards.first().copied().unwrap_or(goal), goal);
    Ok(Means {
        method: method.clone(),
        depth,
        boards: boards.len(),
        example,
        expanded,
        generated,
        peak_open,
        cost,
        branching,
        optimal,
    })
}

/// The effective branching factor: the b for which b + b² + … + b^depth is `generated`, by bisection.
pub fn branching(generated: f64, depth: f64) -> f64 {
    let nodes = |b: f64| (0..depth as usize).fold(0.0, |sum, _| (sum + 1.0) * b);
    let mut low = 0.0;
    let mut high = generated.max(1.0);
    for _ in 0..64 {
        let middle = f64::midpoint(low, high);
        *(if nodes(middle) < generated {
            &mut low
        } else {
            &mut high
        }) = middle;
    }
    high
}
