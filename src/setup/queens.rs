//! A queens board, and the method that fills it.

use std::ops::ControlFlow;

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    local::LocalSearch,
    method::Method,
    path::{PathSetup, PathTask},
    random::{USUAL_SEED, seeded},
};
use crate::{
    language::{Error, names::messages},
    problems::queens::{
        Event, Lookahead, Placement, Placements, QueensFault, Totals, anneal, backtrack, climb,
        min_conflicts,
    },
    search::{self, Algorithm, Ending, Halt, Observer, Outcome, Settings, guarantee::Quality},
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum QueensMethod {
    #[default]
    Backtracking,
    ForwardChecking,
    Bfs,
    MinConflicts,
    HillClimbing,
    Annealing,
}

messages!(QueensMethod {
    Backtracking => "method-backtracking",
    ForwardChecking => "method-forward-checking",
    Bfs => "algorithm-bfs",
    MinConflicts => "method-min-conflicts",
    HillClimbing => "method-hill-climbing",
    Annealing => "method-annealing",
});

impl QueensMethod {
    /// The squares that it may try, unless another limit is set: a few seconds' work on the largest
    /// board.
    pub fn limit(self) -> u64 {
        match self {
            Self::Backtracking => 20_000_000,
            Self::ForwardChecking | Self::Bfs => 1_000_000,
            Self::MinConflicts | Self::Annealing => 100_000,
            Self::HillClimbing => 10_000,
        }
    }

    pub fn lookahead(self) -> Lookahead {
        match self {
            Self::ForwardChecking => Lookahead::ForwardChecking,
            Self::Backtracking
            | Self::Bfs
            | Self::MinConflicts
            | Self::HillClimbing
            | Self::Annealing => Lookahead::None,
        }
    }

    /// Whether it begins with a queen in every row, and moves them about.
    pub fn is_local(self) -> bool {
        match self {
            Self::MinConflicts | Self::HillClimbing | Self::Annealing => true,
            Self::Backtracking | Self::ForwardChecking | Self::Bfs => false,
        }
    }

    /// Whether it can end without a solution, though there is one.
    pub fn can_get_stuck(self) -> bool {
        self.is_local() && self != Self::MinConflicts
    }

    /// Whether it can go on past a solution, to all the others.
    pub fn lists_all(self) -> bool {
        match self {
            Self::Backtracking | Self::ForwardChecking => true,
            Self::Bfs | Self::MinConflicts | Self::HillClimbing | Self::Annealing => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    First,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueensEnding {
    pub first: Option<Placement>,
    pub solutions: u64,
    pub totals: Totals,
    pub halt: Option<Halt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QueensSetup {
    /// The board, with any queens placed by hand.
    pub given: Placement,
    pub method: QueensMethod,
    pub seed: u64,
    pub max_nodes: Option<u64>,
    pub local: LocalSearch,
}

impl Default for QueensSetup {
    fn default() -> Self {
        let given = Placement::empty(8).expect("eight is within the limit");
        Self {
            given,
            method: QueensMethod::default(),
            seed: USUAL_SEED,
            max_nodes: None,
            local: LocalSearch::default(),
        }
    }
}

impl QueensSetup {
    /// An empty board of this size.
    #[cfg(test)]
    pub fn of(size: usize, method: QueensMethod) -> Self {
        Self {
            given: Placement::empty(size).unwrap(),
            method,
            ..Self::default()
        }
    }

    /// Breadth-first search over partial placements is a path search like any other.
    pub fn as_path_search(&self) -> PathSetup<Self> {
        PathSetup::new(*self, Method::of(Algorithm::Bfs))
    }

    /// With so few rows left, backtracking settles at once what min-conflicts never could: that
    /// there is no solution.
    const PROVABLE_ROWS: usize = 8;
    /// Enough of a hopeless search to see it get stuck.
    const HOPELESS_ATTEMPTS: usize = 2;
    /// The totals are counted in 32 bits.
    const MOST_TRIES: u64 = 4_000_000_000;
    /// A placement takes several times the memory of other states.
    const MOST_STORED: u64 = 2_000_000;

    pub fn check_given(&self) -> Result<(), QueensFault> {
        match self.given.clashes().next() {
            Some((a, b)) => Err(QueensFault::Clash(a, b)),
            None => Ok(()),
        }
    }

    /// Breadth-first search reports in the events of a path search, so here `observer` hears
    /// nothing of it.
    pub fn solve(
        &self,
        wanted: Wanted,
        observer: &mut impl Observer<Event>,
    ) -> Result<QueensEnding, Error> {
        self.check_given()?;
        match self.method {
            QueensMethod::Backtracking | QueensMethod::ForwardChecking => {
                Ok(self.by_backtracking(wanted, observer))
            }
            QueensMethod::MinConflicts | QueensMethod::HillClimbing | QueensMethod::Annealing => {
                Ok(self.by_local_search(&mut seeded(self.seed), observer))
            }
            QueensMethod::Bfs => Ok(self.by_breadth_first_search()),
        }
    }

    fn by_backtracking(&self, wanted: Wanted, observer: &mut impl Observer<Event>) -> QueensEnding {
        let mut counter = Counter::new(self.most_tries(), observer);
        let mut first = None;
        let mut solutions = 0;
        let mut on_solution = |solution: &Placement| {
            if first.is_none() {
                first = Some(*solution);
            }
            solutions += 1;
            match wanted {
                Wanted::First => ControlFlow::Break(()),
                Wanted::All => ControlFlow::Continue(()),
            }
        };
        let lookahead = self.method.lookahead();
        let result = backtrack(self.given, lookahead, &mut counter, &mut on_solution);
        QueensEnding {
            first,
            solutions,
            totals: counter.totals,
            halt: result.err(),
        }
    }

    pub(super) fn by_local_search(
        &self,
        rng: &mut impl Rng,
        observer: &mut impl Observer<Event>,
    ) -> QueensEnding {
        let mut counter = Counter::new(self.most_tries(), observer);
        let mut result = self.attempt(rng, &mut counter);
        if self.method.can_get_stuck() {
            for _ in 0..self.local.restarts {
                if result != Ok(None) {
                    break;
                }
                result = self.attempt(rng, &mut counter);
            }
        }
        let first = result.unwrap_or(None);
        QueensEnding {
            first,
            solutions: u64::from(first.is_some()),
            totals: counter.totals,
            halt: result.err(),
        }
    }

    /// Min-conflicts starts afresh by itself.
    fn attempt(
        &self,
        rng: &mut impl Rng,
        observer: &mut impl Observer<Event>,
    ) -> Result<Option<Placement>, Halt> {
        if self.method == QueensMethod::HillClimbing {
            climb(self.given, self.local.sideways, rng, observer)
        } else if self.method == QueensMethod::Annealing {
            anneal(self.given, self.local.schedule, rng, observer)
        } else if self.is_hopeless() {
            min_conflicts(self.given, Self::HOPELESS_ATTEMPTS, rng, observer)
        } else {
            min_conflicts(self.given, usize::MAX, rng, observer)
        }
    }

    fn by_breadth_first_search(&self) -> QueensEnding {
        let outcome = self.search_placements(&mut ());
        let placed = outcome.counts.generated as u32;
        let mut ending = QueensEnding {
            first: None,
            solutions: 0,
            totals: Totals {
                tries: placed,
                placed,
                ..Totals::default()
            },
            halt: None,
        };
        match outcome.ending {
            Ending::Solved(path) => {
                ending.first = path.states.last().copied();
                ending.solutions = 1;
            }
            Ending::Halted(halt) => ending.halt = Some(halt),
            Ending::Unreachable => {}
        }
        ending
    }

    fn search_placements(
        &self,
        observer: &mut impl Observer<search::Event<Placement>>,
    ) -> Outcome<Placement> {
        let limit = self.max_nodes.unwrap_or(QueensMethod::Bfs.limit());
        let settings = Settings::of(Algorithm::Bfs).limited_to(limit.min(Self::MOST_STORED));
        search::search(&Placements(self.given), &settings, observer)
    }

    fn most_tries(&self) -> u64 {
        let limit = self.max_nodes.unwrap_or(self.method.limit());
        limit.min(Self::MOST_TRIES)
    }

    /// Whether a quick proof shows that there is no solution.
    fn is_hopeless(&self) -> bool {
        if self.given.empty_rows().count() > Self::PROVABLE_ROWS {
            return false;
        }
        let complete_search = Self {
            method: QueensMethod::ForwardChecking,
            max_nodes: None,
            ..*self
        };
        let ending = complete_search.by_backtracking(Wanted::First, &mut ());
        ending.first.is_none()
    }
}

/// Counts the events on their way to another observer, and enforces the limit on tries.
struct Counter<'a, O> {
    totals: Totals,
    most_tries: u64,
    observer: &'a mut O,
}

impl<'a, O> Counter<'a, O> {
    fn new(most_tries: u64, observer: &'a mut O) -> Self {
        Self {
            totals: Totals::default(),
            most_tries,
            observer,
        }
    }
}

impl<O: Observer<Event>> Observer<Event> for Counter<'_, O> {
    #[inline]
    fn observe(&mut self, event: Event) -> Result<(), Halt> {
        let mut after = self.totals;
        after.add(&event);
        if u64::from(after.tries) > self.most_tries {
            return Err(Halt::NodeLimit(self.most_tries));
        }
        self.totals = after;
        self.observer.observe(event)
    }
}

/// Breadth-first graph search over partial placements.
impl PathTask for QueensSetup {
    type State = Placement;
    type Heuristic = ();

    fn check(&self, _: &Method<()>) -> Result<(), Error> {
        Ok(self.check_given()?)
    }

    fn solve(
        &self,
        method: &Method<()>,
        observer: &mut impl Observer<search::Event<Placement>>,
    ) -> Result<Outcome<Placement>, Error> {
        self.check(method)?;
        Ok(self.search_placements(observer))
    }

    fn has_even_costs(&self) -> bool {
        true
    }

    fn quality(&self, (): &()) -> Quality {
        Quality::Consistent
    }
}
