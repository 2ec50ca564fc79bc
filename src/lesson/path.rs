//! The problems that are solved by finding a path: puzzles, mazes and graphs.

use std::{fmt::Debug, hash::Hash, sync::Arc};

use super::tables;
use crate::{
    language::{Error, Localize, t},
    problems::{
        graph::{Graph, Route, Vertex, examples::Example},
        maze::{Cell, Distance, Exits, Jumps, Maze, MazeFault, Walk},
        puzzle::{Board, BoardFault, Estimator, Heuristic, Named, Puzzle},
        text::{excerpt, pair},
    },
    search::{
        Algorithm, Counts, Ending, Event, Halt, Observer, Outcome, Path, Settings, Weights,
        bidirectional::{Reversible, search_both_ways},
        guarantee::{Guarantee, Quality},
        progress::Progress,
        search,
    },
};

/// Deepening keeps no nodes, so memory never stops it. These limits do, unless another is set.
const PUZZLE_DEEPENING_LIMIT: u64 = 2_000_000_000;
const ROUTE_DEEPENING_LIMIT: u64 = 20_000_000;

/// How to search: the settings, and the problem's own kind of heuristic.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Method<H> {
    pub settings: Settings,
    pub heuristic: H,
}

impl<H> Method<H> {
    fn limited_to(&self, deepening_limit: u64) -> Settings {
        let default = self.settings.algorithm.deepens().then_some(deepening_limit);
        Settings {
            max_nodes: self.settings.max_nodes.or(default),
            ..self.settings
        }
    }

    fn check_algorithm(&self, allowed: &[Algorithm]) -> Result<(), Error> {
        let algorithm = self.settings.algorithm;
        let refusal = || Error::new(|l| t!(l, "algorithm-unsuited", algorithm = algorithm.text(l)));
        if allowed.contains(&algorithm) {
            Ok(())
        } else {
            Err(refusal())
        }
    }
}

pub fn read_weights(text: &str) -> Result<Weights, Error> {
    let weights = pair(text).and_then(|(g, h)| Weights::new(g, h));
    weights.ok_or_else(|| {
        Error::new(|l| t!(l, "bad-weights", text = excerpt(text), limit = Weights::MAX))
    })
}

pub trait PathTask: Clone + Debug + PartialEq + Send + Sync + 'static {
    type State: Copy + Debug + Eq + Hash + Send + Sync + 'static;
    type Heuristic: Clone + Debug + Default + PartialEq + Send + Sync + 'static;

    /// Refuses a method that does not suit this problem.
    fn check(&self, method: &Method<Self::Heuristic>) -> Result<(), Error>;

    /// Slow work that is no part of the search itself, and so not of its time.
    fn prepare(
        &self,
        _method: &Method<Self::Heuristic>,
        _progress: &Progress,
    ) -> Result<(), Error> {
        Ok(())
    }

    fn solve(
        &self,
        method: &Method<Self::Heuristic>,
        observer: &mut impl Observer<Event<Self::State>>,
    ) -> Result<Outcome<Self::State>, Error>;

    /// What is known of the heuristic without trying it on every state of a puzzle.
    fn quality(&self, heuristic: &Self::Heuristic) -> Quality;

    fn guarantee(&self, method: &Method<Self::Heuristic>, quality: Quality) -> Guarantee {
        Guarantee::of(&method.settings, quality, true)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PathSetup<T: PathTask> {
    pub task: T,
    pub method: Method<T::Heuristic>,
    /// A second method to race against the first.
    pub rival: Option<Method<T::Heuristic>>,
}

impl<T: PathTask> PathSetup<T> {
    pub fn new(task: T, method: Method<T::Heuristic>) -> Self {
        Self {
            task,
            method,
            rival: None,
        }
    }

    pub fn check(&self) -> Result<(), Error> {
        [&self.method]
            .into_iter()
            .chain(&self.rival)
            .try_for_each(|method| self.task.check(method))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
        let puzzle = Puzzle {
            start: self.start,
            estimator,
        };
        let settings = Method {
            settings,
            heuristic: (),
        }
        .limited_to(PUZZLE_DEEPENING_LIMIT);
        let outcome = if !self.exhaust && !self.start.can_reach(self.goal) {
            Outcome {
                ending: Ending::Unreachable,
                counts: Counts::default(),
                estimate: estimator.estimate(self.start),
            }
        } else if let Heuristic::Formula(_) = estimator.heuristic() {
            let check = |()| estimator.bad_value().map_or(Ok(()), |_| Err(Halt::Stopped));
            search(&puzzle, &settings, &mut |event| {
                observer.observe(event).and_then(check)
            })
        } else {
            search(&puzzle, &settings, observer)
        };
        estimator
            .bad_value()
            .map_or(Ok(outcome), |bad| Err(bad.into()))
    }
}

impl PathTask for PuzzleTask {
    type State = Board;
    type Heuristic = Heuristic;

    fn check(&self, method: &Method<Heuristic>) -> Result<(), Error> {
        if self.start.side() != self.goal.side() {
            return Err(BoardFault::SizesDiffer {
                start: self.start.side(),
                goal: self.goal.side(),
            }
            .into());
        }
        method.check_algorithm(Algorithm::GENERAL)?;
        tables::check_suits(&method.heuristic, self.goal)
    }

    fn prepare(&self, method: &Method<Heuristic>, progress: &Progress) -> Result<(), Error> {
        tables::estimator(self.goal, &method.heuristic, progress).map(drop)
    }

    fn solve(
        &self,
        method: &Method<Heuristic>,
        observer: &mut impl Observer<Event<Board>>,
    ) -> Result<Outcome<Board>, Error> {
        self.check(method)?;
        self.solve_with(
            &tables::estimator(self.goal, &method.heuristic, &Progress::default())?,
            method.settings,
            observer,
        )
    }

    fn quality(&self, heuristic: &Heuristic) -> Quality {
        heuristic.quality()
    }
}

impl Method<Heuristic> {
    pub fn astar(name: Named) -> Self {
        Self {
            settings: Settings::default(),
            heuristic: Heuristic::Named(name),
        }
    }
}

fn search_route<P: Reversible>(
    route: &P,
    settings: &Settings,
    observer: &mut impl Observer<Event<P::State>>,
) -> Outcome<P::State> {
    if settings.algorithm == Algorithm::Bidirectional {
        search_both_ways(route, settings, observer)
    } else {
        search(route, settings, observer)
    }
}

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

    /// For many searches of one maze, which can share its exits.
    pub fn solve_walk(
        walk: Walk,
        settings: Settings,
        observer: &mut impl Observer<Event<Cell>>,
    ) -> Outcome<Cell> {
        let settings = Method {
            settings,
            heuristic: (),
        }
        .limited_to(ROUTE_DEEPENING_LIMIT);
        if settings.algorithm != Algorithm::Jps {
            return search_route(&walk, &settings, observer);
        }
        let mut outcome = search(&Jumps(walk), &settings, observer);
        if let Ending::Solved(path) = &mut outcome.ending {
            *path = Path::priced(&walk, Jumps::fill_in(&path.states));
        }
        outcome
    }
}

impl PathTask for MazeTask {
    type State = Cell;
    type Heuristic = Option<Distance>;

    fn check(&self, method: &Method<Self::Heuristic>) -> Result<(), Error> {
        if method.settings.algorithm == Algorithm::Jps && !self.allows_jumps() {
            return Err(MazeFault::CannotJump.into());
        }
        Ok(())
    }

    fn solve(
        &self,
        method: &Method<Self::Heuristic>,
        observer: &mut impl Observer<Event<Cell>>,
    ) -> Result<Outcome<Cell>, Error> {
        self.check(method)?;
        let maze = &*self.maze;
        let start = self.maze.checked_start()?;
        let exits = Exits::of(maze, self.diagonal);
        let walk = Walk {
            maze,
            exits: &exits,
            start,
            goals: &maze.goals,
            heuristic: self.distance(method.heuristic),
        };
        Ok(Self::solve_walk(walk, method.settings, observer))
    }

    fn quality(&self, heuristic: &Self::Heuristic) -> Quality {
        self.distance(*heuristic).quality(self.diagonal)
    }

    fn guarantee(&self, method: &Method<Self::Heuristic>, quality: Quality) -> Guarantee {
        Guarantee::of(
            &method.settings,
            quality,
            !self.diagonal && self.maze.is_level(),
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GraphTask {
    pub graph: Arc<Graph>,
    /// The depth d stands in for g. The cost reported is still the path's real one.
    pub by_depth: bool,
}

impl Default for GraphTask {
    fn default() -> Self {
        Self {
            graph: Arc::new(Example::Romania.graph()),
            by_depth: false,
        }
    }
}

impl PathTask for GraphTask {
    type State = Vertex;
    /// The estimates are part of the graph.
    type Heuristic = ();

    fn check(&self, method: &Method<()>) -> Result<(), Error> {
        method.check_algorithm(&[Algorithm::GENERAL, &[Algorithm::Bidirectional]].concat())
    }

    fn solve(
        &self,
        method: &Method<()>,
        observer: &mut impl Observer<Event<Vertex>>,
    ) -> Result<Outcome<Vertex>, Error> {
        self.check(method)?;
        let route = Route::new(&self.graph, self.by_depth);
        let mut outcome = search_route(&route, &method.limited_to(ROUTE_DEEPENING_LIMIT), observer);
        if self.by_depth
            && let Ending::Solved(path) = &mut outcome.ending
        {
            *path = Path::priced(
                &Route::new(&self.graph, false),
                std::mem::take(&mut path.states),
            );
        }
        Ok(outcome)
    }

    fn quality(&self, (): &()) -> Quality {
        Route::new(&self.graph, self.by_depth).flaws().quality()
    }

    fn guarantee(&self, method: &Method<()>, quality: Quality) -> Guarantee {
        let is_even = self.graph.has_even_costs();
        if self.by_depth && !is_even {
            Guarantee::UnevenCosts
        } else {
            Guarantee::of(&method.settings, quality, is_even)
        }
    }
}
