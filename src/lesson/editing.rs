//! What the window needs to know of a set-up in order to edit it.

use strum::VariantArray;

use super::{Conventions, PathSetup, PathTask, setup::Setup, unfinished::Field};
use crate::search::{Settings, course::Course};

impl Field {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn is_formula(self) -> bool {
        matches!(self, Self::Formula | Self::RivalFormula)
    }

    /// Whether it holds a whole problem, of many lines.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Graph | Self::Tree)
    }

    pub fn belongs_to(self, setup: &Setup) -> bool {
        match setup {
            Setup::Puzzle(puzzle) if self == Self::RivalFormula => puzzle.rival.is_some(),
            Setup::Puzzle(_) => matches!(self, Self::Start | Self::Goal | Self::Formula),
            Setup::Graph(_) => self == Self::Graph,
            Setup::Game(_) => self == Self::Position,
            Setup::Tree(_) => self == Self::Tree,
            Setup::Maze(_) | Setup::Queens(_) => false,
        }
    }
}

impl Setup {
    /// Whether the two differ in their settings at most.
    pub fn has_same_problem(&self, other: &Self) -> bool {
        match self {
            Self::Puzzle(a) => {
                matches!(other, Self::Puzzle(b) if a.task.start == b.task.start && a.task.goal == b.task.goal)
            }
            Self::Maze(a) => matches!(other, Self::Maze(b) if a.task.maze == b.task.maze),
            Self::Graph(a) => matches!(other, Self::Graph(b) if a.task.graph == b.task.graph),
            Self::Queens(a) => matches!(other, Self::Queens(b) if a.given == b.given),
            Self::Game(a) => matches!(other, Self::Game(b) if a.position == b.position),
            Self::Tree(a) => matches!(other, Self::Tree(b) if a.tree == b.tree),
        }
    }

    /// Whether the two take the same steps, so that a note on one is true of the other.
    pub fn has_same_search(&self, other: &Self) -> bool {
        // The first is given whatever the other has that no step depends on.
        let mut own = self.clone();
        match (&mut own, other) {
            (Self::Graph(own), Self::Graph(other))
                if own.task.graph.differs_only_in_drawing(&other.task.graph) =>
            {
                own.task.graph = other.task.graph.clone();
            }
            (Self::Queens(own), Self::Queens(other)) => own.local.trials = other.local.trials,
            (Self::Game(own), Self::Game(other)) => own.solves = other.solves,
            _ => {}
        }
        own == *other
    }

    /// Whether it shows one search, whose steps can be asked about.
    pub fn can_be_practised(&self) -> bool {
        let is_game = matches!(self, Self::Game(setup) if setup.play);
        !is_game && !self.is_race()
    }

    /// Whether exercises of its kind can be made.
    pub fn has_variants(&self) -> bool {
        match self {
            Self::Puzzle(_) | Self::Maze(_) | Self::Graph(_) => true,
            Self::Tree(setup) => setup.levels.alternating_root().is_some(),
            Self::Queens(_) | Self::Game(_) => false,
        }
    }

    /// Those of its first search, if it is a path search.
    pub fn settings_mut(&mut self) -> Option<&mut Settings> {
        match self {
            Self::Puzzle(setup) => Some(&mut setup.method.settings),
            Self::Maze(setup) => Some(&mut setup.method.settings),
            Self::Graph(setup) => Some(&mut setup.method.settings),
            Self::Queens(_) | Self::Game(_) | Self::Tree(_) => None,
        }
    }

    /// Replaces all of its conventions with the course's.
    pub fn follow(&mut self, course: Option<Course>) {
        match self {
            Self::Puzzle(setup) => follow(setup, course),
            Self::Maze(setup) => follow(setup, course),
            Self::Graph(setup) => follow(setup, course),
            Self::Queens(_) => {}
            Self::Game(setup) => setup.cut = Course::cut(course),
            Self::Tree(setup) => setup.cut = Course::cut(course),
        }
    }

    /// Roughly the memory that the problem fills, where that can be much.
    pub fn problem_bytes(&self) -> usize {
        const PER_CELL: usize = 4;
        const PER_TEXT_BYTE: usize = 6;
        const PER_TREE_NODE: usize = 40;
        match self {
            Self::Maze(setup) => setup.task.maze.width() * setup.task.maze.height() * PER_CELL,
            Self::Graph(setup) => setup.task.graph.text().len() * PER_TEXT_BYTE,
            Self::Tree(setup) => setup.tree.node_count() * PER_TREE_NODE,
            Self::Puzzle(_) | Self::Queens(_) | Self::Game(_) => 0,
        }
    }
}

fn follow<T: PathTask>(setup: &mut PathSetup<T>, course: Option<Course>) {
    for method in [&mut setup.method].into_iter().chain(&mut setup.rival) {
        let settings = &mut method.settings;
        *settings = Conventions::default().carried_over(settings, course, settings.algorithm);
    }
}
