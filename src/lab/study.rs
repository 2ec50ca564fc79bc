//! Everything that the Compare tab and the report measure about one puzzle and one heuristic.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use web_time::Instant;

use super::{
    audit::Audit,
    compare::{Layer, Means, Samples, measure},
};
use crate::{
    language::Error,
    problems::puzzle::{Board, Heuristic, Named},
    search::{Algorithm, Outcome, Settings, Weights, guarantee::Quality, progress::Progress},
    setup::{Method, PathSetup, PathTask, PuzzleTask, tables},
};

/// Keeps one hopeless method from holding up the rest.
pub const TRIAL_NODE_LIMIT: u64 = 2_000_000;
/// A search is timed by the best of this many runs, or of fewer once they have taken long enough.
pub const MOST_RUNS: usize = 5;
const LONG_ENOUGH: Duration = Duration::from_millis(200);
/// The sweep moves the weight from g to h in this many steps, on boards of this depth.
const SWEEP_STEPS: u8 = 10;
const SWEEP_DEPTH: u8 = 20;
/// What the plan's heuristic is compared with at each depth.
const RIVALS: [Named; 3] = [Named::Misplaced, Named::Manhattan, Named::LinearConflict];

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub task: PuzzleTask,
    pub method: Method<Heuristic>,
    pub per_depth: usize,
    pub seed: u64,
}

/// One search of the plan's own board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub method: Method<Heuristic>,
    pub outcome: Outcome<Board>,
    pub time: Duration,
}

impl Trial {
    fn is_same_search(&self, other: &Self) -> bool {
        let algorithm = self.method.settings.algorithm;
        let has_same_h = self.method.heuristic == other.method.heuristic;
        algorithm == other.method.settings.algorithm
            && (has_same_h || !algorithm.uses_heuristic())
            && self.outcome.counts == other.outcome.counts
    }
}

/// The results arrive piece by piece, so that a screen can fill in.
#[derive(Serialize, Deserialize)]
pub enum Piece {
    Audit(Audit),
    Chosen(Trial),
    Trial(Trial),
    Depth(Means),
    Balance(Means),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub plan: Plan,
    pub audit: Option<Audit>,
    /// The plan's own method.
    pub chosen: Option<Trial>,
    pub trials: Vec<Trial>,
    pub depths: Vec<Means>,
    /// From all g to all h.
    pub balances: Vec<Means>,
}

impl Study {
    pub const USUAL_PER_DEPTH: usize = 30;

    pub fn new(plan: Plan) -> Self {
        Self {
            plan,
            audit: None,
            chosen: None,
            trials: Vec::new(),
            depths: Vec::new(),
            balances: Vec::new(),
        }
    }

    pub fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Audit(audit) => self.audit = Some(audit),
            Piece::Chosen(trial) => self.chosen = Some(trial),
            Piece::Trial(trial) => self.trials.push(trial),
            Piece::Depth(means) => self.depths.push(means),
            Piece::Balance(means) => self.balances.push(means),
        }
    }

    pub fn quality(&self) -> Quality {
        match &self.audit {
            Some(audit) => audit.quality(),
            None => self.plan.method.heuristic.quality(),
        }
    }
}

impl Plan {
    /// Makes a plan with the usual number of boards at each depth.
    pub fn usual(setup: &PathSetup<PuzzleTask>, seed: u64) -> Self {
        Self {
            task: setup.task,
            method: setup.method.clone(),
            per_depth: Study::USUAL_PER_DEPTH,
            seed,
        }
    }

    pub fn study(&self, progress: &Progress) -> Result<Study, Error> {
        let mut study = Study::new(self.clone());
        self.carry_out(progress, &mut |piece| study.add(piece))?;
        Ok(study)
    }

    /// Measures everything, handing each piece to `deliver` as soon as it is ready.
    pub fn carry_out(
        &self,
        progress: &Progress,
        deliver: &mut impl FnMut(Piece),
    ) -> Result<(), Error> {
        let goal = self.task.goal;
        self.task.check(&self.method)?;
        if Audit::is_possible(goal) {
            let audit = Audit::of(goal, &self.method.heuristic, progress)?;
            deliver(Piece::Audit(audit));
        }
        let chosen = self.trial(self.method.clone(), progress)?;
        deliver(Piece::Chosen(chosen.clone()));
        for method in self.trial_methods() {
            let mut trial = self.trial(method, progress)?;
            // One search has one time, wherever it is shown.
            if trial.is_same_search(&chosen) {
                trial.time = chosen.time;
            }
            deliver(Piece::Trial(trial));
        }
        if Audit::is_possible(goal) {
            self.measure_samples(progress, deliver)?;
        }
        Ok(())
    }

    fn trial(&self, method: Method<Heuristic>, mut progress: &Progress) -> Result<Trial, Error> {
        let estimator = tables::estimator(self.task.goal, &method.heuristic, progress)?;
        let mut times = Vec::new();
        loop {
            let began = Instant::now();
            let outcome = self
                .task
                .solve_with(&estimator, method.settings, &mut progress)?;
            times.push(began.elapsed());
            progress.check()?;
            if times.len() == MOST_RUNS || times.iter().sum::<Duration>() > LONG_ENOUGH {
                return Ok(Trial {
                    method,
                    outcome,
                    time: times.into_iter().min().unwrap_or_default(),
                });
            }
        }
    }

    /// Each algorithm, with each heuristic if it uses one.
    fn trial_methods(&self) -> Vec<Method<Heuristic>> {
        let mut informed = Named::VARIANTS.to_vec();
        informed.retain(|&name| !matches!(name, Named::Zero | Named::Inversions));
        let mut methods = Vec::new();
        for &algorithm in Algorithm::GENERAL {
            let settings = Settings {
                weights: Weights::EVEN,
                max_nodes: Some(TRIAL_NODE_LIMIT),
                ..self.method.settings.with_algorithm(algorithm)
            };
            let heuristics = if algorithm.uses_heuristic() {
                self.own_heuristic_and(&informed)
            } else {
                vec![Heuristic::Named(Named::Zero)]
            };
            for heuristic in heuristics {
                methods.push(Method::new(settings, heuristic));
            }
        }
        methods
    }

    fn measure_samples(
        &self,
        progress: &Progress,
        deliver: &mut impl FnMut(Piece),
    ) -> Result<(), Error> {
        let goal = self.task.goal;
        let samples = Samples::draw(goal, self.per_depth, self.seed)?;
        let is_shallow_enough = |layer: &&Layer| layer.depth <= SWEEP_DEPTH;
        let Some(swept) = samples.layers.iter().rfind(is_shallow_enough) else {
            return Ok(());
        };
        let heuristics = self.own_heuristic_and(&RIVALS);
        let sweep = sweep_weights();
        let searches = heuristics.len() * samples.len() + sweep.len() * swept.boards.len();
        progress.begin(searches as u64);

        for layer in &samples.layers {
            for heuristic in &heuristics {
                let method = self.astar(heuristic, Weights::EVEN);
                deliver(Piece::Depth(measure(goal, &method, layer, progress)?));
            }
        }
        for weights in sweep {
            let method = self.astar(&self.method.heuristic, weights);
            deliver(Piece::Balance(measure(goal, &method, swept, progress)?));
        }
        Ok(())
    }

    /// A* without a limit, under the plan's rules for ties and revisits.
    fn astar(&self, heuristic: &Heuristic, weights: Weights) -> Method<Heuristic> {
        let settings = Settings {
            weights,
            max_nodes: None,
            ..self.method.settings.with_algorithm(Algorithm::AStar)
        };
        Method::new(settings, heuristic.clone())
    }

    /// The plan's heuristic first, then the others that suit the goal.
    fn own_heuristic_and(&self, others: &[Named]) -> Vec<Heuristic> {
        let mut heuristics = vec![self.method.heuristic.clone()];
        for &name in others {
            let other = Heuristic::Named(name);
            if name.suits(self.task.goal) && other != self.method.heuristic {
                heuristics.push(other);
            }
        }
        heuristics
    }
}

/// Lists the weights from g alone to h alone.
fn sweep_weights() -> Vec<Weights> {
    let mut sweep = Vec::new();
    for step in 0..=SWEEP_STEPS {
        let g = f64::from(SWEEP_STEPS - step) / f64::from(SWEEP_STEPS);
        let h = f64::from(step) / f64::from(SWEEP_STEPS);
        sweep.push(Weights::new(g, h).expect("both lie between 0 and 1"));
    }
    sweep
}
