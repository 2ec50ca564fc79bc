//! A sliding puzzle to solve.

use serde::{Deserialize, Serialize};

use super::{
    conventions::refuse_ties_by_name,
    method::{Limits, Method, Requirement, unsuited},
    path::PathTask,
    tables,
};
use crate::{
    language::{Error, Language, Localize},
    problems::puzzle::{Board, BoardFault, Estimator, Heuristic, Puzzle},
    search::{
        Counts, Ending, Event, Halt, Observer, Outcome, Settings, guarantee::Quality,
        progress::Progress, search,
    },
};

const LIMITS: Limits = Limits {
    deepening: 2_000_000_000,
    tree_search: 1_000_000,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleTask {
    pub start: Board,
    pub goal: Board,
    /// Search even though parity says that the goal is out of reach.
    pub exhaust: bool,
}

impl Default for PuzzleTask {
    fn default() -> Self {
        let board = |text: &str| text.parse().expect("the textbook's boards are well formed");
        Self::new(board("283164705"), board("123804765"))
    }
}

impl PuzzleTask {
    pub fn new(start: Board, goal: Board) -> Self {
        Self {
            start,
            goal,
            exhaust: false,
        }
    }

    /// For many searches towards one goal, which can share `estimator`.
    pub fn solve_with(
        &self,
        estimator: &Estimator,
        settings: Settings,
        observer: &mut impl Observer<Event<Board>>,
    ) -> Result<Outcome<Board>, Error> {
        let outcome = if self.exhaust || self.start.can_reach(self.goal) {
            self.search(estimator, settings, observer)
        } else {
            Outcome {
                ending: Ending::Unreachable,
                counts: Counts::default(),
                estimate: estimator.estimate(self.start),
            }
        };
        match estimator.bad_value() {
            Some(bad_value) => Err(bad_value.into()),
            None => Ok(outcome),
        }
    }

    fn search(
        &self,
        estimator: &Estimator,
        settings: Settings,
        observer: &mut impl Observer<Event<Board>>,
    ) -> Outcome<Board> {
        let puzzle = Puzzle {
            start: self.start,
            estimator,
        };
        let settings = LIMITS.apply_to(settings);
        match estimator.heuristic() {
            Heuristic::Named(_) => search(&puzzle, &settings, observer),
            // Only a formula can give a value that is no estimate, so only it pays for the check.
            Heuristic::Formula(_) => search(&puzzle, &settings, &mut |event| {
                observer.observe(event)?;
                if estimator.bad_value().is_some() {
                    return Err(Halt::Stopped);
                }
                Ok(())
            }),
        }
    }
}

impl PathTask for PuzzleTask {
    type State = Board;
    type Heuristic = Heuristic;

    fn check(&self, method: &Method<Heuristic>) -> Result<(), Error> {
        let start = self.start.side();
        let goal = self.goal.side();
        if start != goal {
            return Err(BoardFault::SizesDiffer { start, goal }.into());
        }
        refuse_ties_by_name(&method.settings)?;
        let algorithm = method.settings.algorithm;
        match Requirement::of(algorithm) {
            Requirement::Nothing => tables::check_suits(&method.heuristic, self.goal),
            Requirement::Predecessors | Requirement::Grid => Err(unsuited(algorithm)),
        }
    }

    #[cfg(feature = "gui")]
    fn prepare(&self, method: &Method<Heuristic>, progress: &Progress) -> Result<(), Error> {
        // This builds the tables, which are then kept.
        tables::estimator(self.goal, &method.heuristic, progress)?;
        Ok(())
    }

    fn solve(
        &self,
        method: &Method<Heuristic>,
        observer: &mut impl Observer<Event<Board>>,
    ) -> Result<Outcome<Board>, Error> {
        self.check(method)?;
        let estimator = tables::estimator(self.goal, &method.heuristic, &Progress::default())?;
        self.solve_with(&estimator, method.settings, observer)
    }

    /// After a search, which has left the heuristic's tables at hand.
    fn estimates(&self, method: &Method<Heuristic>, boards: &[Board]) -> Vec<f64> {
        if method.settings.algorithm.uses_heuristic()
            && let Ok(h) = tables::estimator(self.goal, &method.heuristic, &Progress::default())
        {
            boards.iter().map(|&board| h.estimate(board)).collect()
        } else {
            Vec::new()
        }
    }

    fn quality(&self, heuristic: &Heuristic) -> Quality {
        heuristic.quality()
    }

    fn heuristic_name(&self, l: Language, heuristic: &Heuristic) -> Option<String> {
        Some(heuristic.text(l))
    }

    fn has_even_costs(&self) -> bool {
        true
    }
}

#[cfg(any(feature = "gui", test))]
impl Method<Heuristic> {
    pub fn astar(name: crate::problems::puzzle::Named) -> Self {
        Self {
            settings: Settings::default(),
            heuristic: Heuristic::Named(name),
        }
    }
}
