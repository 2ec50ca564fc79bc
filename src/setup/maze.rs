//! A maze to find the way through.

use std::sync::Arc;

use super::{
    conventions::refuse_ties_by_name,
    kind::{Field, TextKind},
    method::{Limits, Method, Requirement},
    path::PathTask,
    path_kind::PathKind,
};
use crate::{
    language::{Error, Language, Localize},
    problems::maze::{Cell, Distance, Exits, Jumps, Maze, MazeFault, Walk},
    search::{
        Ending, Event, Observer, Outcome, Path, Settings, bidirectional::search_both_ways,
        guarantee::Quality, search,
    },
};

const LIMITS: Limits = Limits {
    deepening: 20_000_000,
    tree_search: 1_000_000,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeTask {
    pub maze: Arc<Maze>,
    pub diagonal: bool,
}

impl Default for MazeTask {
    fn default() -> Self {
        Self {
            maze: Arc::new(Maze::course()),
            diagonal: false,
        }
    }
}

impl MazeTask {
    /// No choice means the best that is admissible for the moves allowed.
    pub fn distance(&self, chosen: Option<Distance>) -> Distance {
        chosen.unwrap_or(Distance::best(self.diagonal))
    }

    pub fn allows_jumps(&self) -> bool {
        self.diagonal && self.maze.allows_jumps()
    }

    /// Searches a walk. Many searches of one maze can share its exits.
    pub fn solve_walk(
        walk: Walk,
        settings: Settings,
        observer: &mut impl Observer<Event<Cell>>,
    ) -> Outcome<Cell> {
        let settings = LIMITS.apply_to(settings);
        match Requirement::of(settings.algorithm) {
            Requirement::Nothing => search(&walk, &settings, observer),
            Requirement::Predecessors => search_both_ways(&walk, &settings, observer),
            Requirement::Grid => {
                let mut outcome = search(&Jumps(walk), &settings, observer);
                if let Ending::Solved(path) = &mut outcome.ending {
                    let every_cell = Jumps::fill_in(&path.states);
                    *path = Path::through(&walk, every_cell);
                }
                outcome
            }
        }
    }
}

impl PathTask for MazeTask {
    type State = Cell;
    type Heuristic = Option<Distance>;

    fn check(&self, method: &Method<Self::Heuristic>) -> Result<(), Error> {
        refuse_ties_by_name(&method.settings)?;
        match Requirement::of(method.settings.algorithm) {
            Requirement::Grid if !self.allows_jumps() => Err(MazeFault::CannotJump.into()),
            Requirement::Nothing | Requirement::Predecessors | Requirement::Grid => Ok(()),
        }
    }

    fn solve(
        &self,
        method: &Method<Self::Heuristic>,
        observer: &mut impl Observer<Event<Cell>>,
    ) -> Result<Outcome<Cell>, Error> {
        self.check(method)?;
        let start = self.maze.checked_start()?;
        let exits = Exits::of(&self.maze, self.diagonal);
        let walk = Walk {
            maze: &self.maze,
            exits: &exits,
            start,
            goals: &self.maze.goals,
            heuristic: self.distance(method.heuristic),
        };
        Ok(Self::solve_walk(walk, method.settings, observer))
    }

    fn quality(&self, heuristic: &Self::Heuristic) -> Quality {
        self.distance(*heuristic).quality(self.diagonal)
    }

    fn heuristic_name(&self, l: Language, heuristic: &Option<Distance>) -> Option<String> {
        Some(self.distance(*heuristic).text(l))
    }

    fn has_even_costs(&self) -> bool {
        !self.diagonal && self.maze.is_level()
    }
}

impl PathKind for MazeTask {
    const IS_MAP: bool = true;
    const TEXT_KIND: Option<TextKind> = Some(TextKind::Maze);
    const LONG_FIELD: Option<Field> = None;

    fn take_problem(&mut self, other: Self) {
        self.maze = other.maze;
    }

    fn problem_bytes(&self) -> usize {
        const PER_CELL: usize = 4;
        self.maze.width() * self.maze.height() * PER_CELL
    }
}
