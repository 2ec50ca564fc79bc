//! A sliding puzzle to solve.

use serde::{Deserialize, Serialize};

use super::{
    conventions::refuse_ties_by_name,
    kind::{Field, TextKind},
    method::{Limits, Method, Requirement, unsuited},
    path::{PathSetup, PathTask},
    path_kind::PathKind,
    tables,
};
use crate::{
    language::{Error, Language, Localize},
    problems::puzzle::{Board, BoardFault, Estimator, Heuristic, Named, Puzzle, Tables},
    search::{
        Algorithm, Counts, Ending, Event, Halt, Observer, Outcome, Settings, guarantee::Quality,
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

    /// Searches with a given `estimator`, which many searches towards one goal can share.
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

    /// Returns each board's h. It follows a search, which has left the heuristic's tables at hand.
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

impl Method<Heuristic> {
    pub fn astar(name: Named) -> Self {
        Self::new(Settings::default(), Heuristic::Named(name))
    }
}

impl PathKind for PuzzleTask {
    const IS_MAP: bool = false;
    const TEXT_KIND: Option<TextKind> = Some(TextKind::Puzzle);
    const LONG_FIELD: Option<Field> = None;

    fn take_problem(&mut self, other: Self) {
        if (self.start, self.goal) != (other.start, other.goal) {
            *self = other;
        }
    }

    fn problem_bytes(&self) -> usize {
        0
    }

    fn spell(setup: &PathSetup<Self>, field: Field) -> Option<String> {
        match field {
            Field::Start => Some(setup.task.start.to_string()),
            Field::Goal => Some(setup.task.goal.to_string()),
            _ => Some(setup.formula(field)?.to_string()),
        }
    }

    /// A board of another size brings the ordered board of that size as its other end.
    fn read(setup: &mut PathSetup<Self>, field: Field, text: &str) -> Result<(), Error> {
        if field.is_formula() {
            let heuristic: Heuristic = text.parse()?;
            tables::check_suits(&heuristic, setup.task.goal)?;
            match &mut setup.rival {
                Some(rival) if field == Field::RivalFormula => rival.heuristic = heuristic,
                _ => setup.method.heuristic = heuristic,
            }
            return Ok(());
        }
        let board = Board::read_goal(text, setup.task.goal.side())?;
        if board.side() != setup.task.goal.side() {
            let ordered = Board::ordered(board.side());
            setup.task = Self::new(ordered, ordered);
        }
        setup.task = match field {
            Field::Start => Self::new(board, setup.task.goal),
            _ => Self::new(setup.task.start, board),
        };
        Ok(())
    }

    fn improve(&self, method: &mut Method<Heuristic>) {
        /// From this Manhattan distance on, A* would only run out of memory on a 15-puzzle.
        const WELL_SHUFFLED: u32 = 22;

        let estimator = Estimator::new(self.goal, Heuristic::default(), Tables::default());
        let is_hard = self.goal.side() == 4 && estimator.manhattan(self.start) >= WELL_SHUFFLED;
        if is_hard && method.settings == Settings::default() {
            method.settings.algorithm = Algorithm::IdaStar;
            if let Heuristic::Named(name) = &mut method.heuristic {
                *name = Named::PatternDb;
            }
        }
    }
}

impl PathSetup<PuzzleTask> {
    /// The heuristic that a formula's field stands for.
    pub fn formula(&self, field: Field) -> Option<&Heuristic> {
        match field {
            Field::Formula => Some(&self.method.heuristic),
            Field::RivalFormula => Some(&self.rival.as_ref()?.heuristic),
            _ => None,
        }
    }
}
