//! Everything that the Compare tab and the report measure about one puzzle and one heuristic.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::{
    audit::Audit,
    compare::{Means, Samples, measure},
};
use crate::{
    language::Error,
    lesson::{Method, PathTask, PuzzleTask, tables},
    problems::puzzle::{Board, Heuristic, Named},
    search::{Algorithm, Outcome, Settings, Weights, guarantee::Quality, progress::Progress},
};

/// Keeps one hopeless method from holding up the rest.
pub const TRIAL_NODE_LIMIT: u64 = 2_000_000;
const SWEEP_STEPS: u8 = 10;
const SWEEP_DEPTH: u8 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub task: PuzzleTask,
    pub method: Method<Heuristic>,
    pub per_depth: usize,
    pub seed: u64,
}

/// One search of the plan's own board.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub method: Method<Heuristic>,
    pub outcome: Outcome<Board>,
    pub time: Duration,
}

/// The results arrive piece by piece, so that a screen can fill in.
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
        self.audit
            .as_ref()
            .map_or(self.plan.method.heuristic.quality(), Audit::quality)
    }
}

impl Plan {
    /// The plan's heuristic first, then the others that suit the goal.
    fn heuristics(&self, others: &[Named]) -> Vec<Heuristic> {
        let others = others
            .iter()
            .filter(|name| name.suits(self.task.goal))
            .map(|&name| Heuristic::Named(name));
        [self.method.heuristic.clone()]
            .into_iter()
            .chain(others.filter(|other| *other != self.method.heuristic))
            .collect()
    }

    fn trial(&self, method: Method<Heuristic>, progress: &Progress) -> Result<Trial, Error> {
        let estimator = tables::estimator(self.task.goal, &method.heuristic, progress)?;
        let began = Instant::now();
        let outcome = self
            .task
            .solve_with(&estimator, method.settings, &mut &*progress)?;
        progress.check()?;
        Ok(Trial {
            method,
            outcome,
            time: began.elapsed(),
        })
    }

    pub fn carry_out(
        &self,
        progress: &Progress,
        deliver: &mut impl FnMut(Piece),
    ) -> Result<(), Error> {
        let goal = self.task.goal;
        let settings = self.method.settings;
        self.task.check(&self.method)?;
        if Audit::is_possible(goal) {
            deliver(Piece::Audit(Audit::of(
                goal,
                &self.method.heuristic,
                progress,
            )?));
        }
        deliver(Piece::Chosen(self.trial(self.method.clone(), progress)?));

        let method = |algorithm, heuristic: &Heuristic, weights, max_nodes| Method {
            settings: Settings {
                algorithm,
                weights,
                max_nodes,
                ..settings
            },
            heuristic: heuristic.clone(),
        };
        let informed = self.heuristics(&Named::VARIANTS[1..]);
        let blind = [Heuristic::Named(Named::Zero)];
        for &algorithm in Algorithm::GENERAL {
            for heuristic in if algorithm.uses_heuristic() {
                &informed[..]
            } else {
                &blind
            } {
                deliver(Piece::Trial(self.trial(
                    method(algorithm, heuristic, Weights::EVEN, Some(TRIAL_NODE_LIMIT)),
                    progress,
                )?));
            }
        }
        if !Audit::is_possible(goal) {
            return Ok(());
        }

        let samples = Samples::draw(goal, self.per_depth, self.seed)?;
        let compared =
            self.heuristics(&[Named::Misplaced, Named::Manhattan, Named::LinearConflict]);
        let Some(swept) = samples
            .layers
            .iter()
            .rfind(|(depth, _)| *depth <= SWEEP_DEPTH)
        else {
            return Ok(());
        };
        progress.begin(
            (compared.len() * samples.len() + usize::from(SWEEP_STEPS + 1) * swept.1.len()) as u64,
        );
        for layer in &samples.layers {
            for heuristic in &compared {
                deliver(Piece::Depth(measure(
                    goal,
                    &method(Algorithm::AStar, heuristic, Weights::EVEN, None),
                    layer,
                    progress,
                )?));
            }
        }
        for step in 0..=SWEEP_STEPS {
            let share = |steps: u8| f64::from(steps) / f64::from(SWEEP_STEPS);
            let weights = Weights::new(share(SWEEP_STEPS - step), share(step)).unwrap_or_default();
            deliver(Piece::Balance(measure(
                goal,
                &method(Algorithm::AStar, &self.method.heuristic, weights, None),
                swept,
                progress,
            )?));
        }
        Ok(())
    }
}
