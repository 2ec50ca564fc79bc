//! A queens board, and the method that fills it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Method, PathTask, seeded};
use crate::{
    language::{Error, names::messages},
    problems::queens::{
        Event, Lookahead, Placement, Placements, QueensFault, backtrack, min_conflicts,
        trace::Totals,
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
}

messages!(QueensMethod {
    Backtracking => "method-backtracking",
    ForwardChecking => "method-forward-checking",
    Bfs => "algorithm-bfs",
    MinConflicts => "method-min-conflicts",
});

impl QueensMethod {
    /// The squares that it may try, unless another limit is set: a few seconds' work on the largest board.
    pub fn limit(self) -> u64 {
        match self {
            Self::Backtracking => 20_000_000,
            Self::ForwardChecking | Self::Bfs => 1_000_000,
            Self::MinConflicts => 100_000,
        }
    }

    pub fn lookahead(self) -> Lookahead {
        if self == Self::ForwardChecking {
            Lookahead::ForwardChecking
        } else {
            Lookahead::None
        }
    }

    /// Whether it can go on past a solution, to all the others.
    pub fn lists_all(self) -> bool {
        matches!(self, Self::Backtracking | Self::ForwardChecking)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    First,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueensEnding {
    pub first: Option<Placement>,
    pub solutions: u64,
    pub totals: Totals,
    pub halt: Option<Halt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueensSetup {
    /// The board, with any queens placed by hand.
    pub given: Placement,
    pub method: QueensMethod,
    pub seed: u64,
    pub max_nodes: Option<u64>,
}

impl Default for QueensSetup {
    fn default() -> Self {
        let given = Placement::empty(8).expect("eight is within the limit");
        Self {
            given,
            method: QueensMethod::default(),
            seed: 1,
            max_nodes: None,
        }
    }
}

impl QueensSetup {
    /// With so few rows left, backtracking settles at once what min-conflicts never could: that there is no solution.
    const PROVABLE_ROWS: usize = 8;
    /// Enough of a hopeless search to see it get stuck.
    const HOPELESS_ATTEMPTS: usize = 2;
    /// The totals are counted in 32 bits.
    const MOST_TRIES: u64 = 4_000_000_000;
    /// A placement takes several times the memory of other states.
    const MOST_STORED: u64 = 2_000_000;

    pub fn check_given(&self) -> Result<(), QueensFault> {
        self.given
            .clashes()
            .next()
            .map_or(Ok(()), |(a, b)| Err(QueensFault::Clash(a, b)))
    }

    /// Breadth-first search reports in the events of a path search, so here `observer` hears nothing of it.
    pub fn solve(
        &self,
        wanted: Wanted,
        observer: &mut impl Observer<Event>,
    ) -> Result<QueensEnding, Error> {
        self.check_given()?;
        let limit = self
            .max_nodes
            .unwrap_or(self.method.limit())
            .min(Self::MOST_TRIES);
        let mut first = None;
        let mut solutions = 0;
        let mut totals = Totals::default();
        let mut counter = |event: Event| {
            let mut after = totals;
            after.add(&event);
            if u64::from(after.tries) > limit {
                return Err(Halt::NodeLimit(limit));
            }
            totals = after;
            observer.observe(event)
        };
        let mut found = |solution: &Placement| {
            first.get_or_insert(*solution);
            solutions += 1;
            if wanted == Wanted::First {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let ended = match self.method {
            QueensMethod::Bfs => {
                return PathTask::solve(self, &Method::default(), &mut ())
                    .map(|outcome| ending_of(&outcome));
            }
            QueensMethod::MinConflicts => {
                let attempts = if self.is_hopeless() {
                    Self::HOPELESS_ATTEMPTS
                } else {
                    usize::MAX
                };
                let solution =
                    min_conflicts(self.given, attempts, &mut seeded(self.seed), &mut counter);
                solution.map(|solution| (first, solutions) = (solution, solution.is_some().into()))
            }
            method => backtrack(self.given, method.lookahead(), &mut counter, &mut found),
        };
        Ok(QueensEnding {
            first,
            solutions,
            totals,
            halt: ended.err(),
        })
    }

    fn is_hopeless(&self) -> bool {
        let exact = Self {
            method: QueensMethod::ForwardChecking,
            max_nodes: None,
            ..*self
        };
        self.given.empty_rows().count() <= Self::PROVABLE_ROWS
            && exact
                .solve(Wanted::First, &mut ())
                .is_ok_and(|ending| ending.first.is_none())
    }
}

fn ending_of(outcome: &Outcome<Placement>) -> QueensEnding {
    let first = outcome.path().and_then(|path| path.states.last().copied());
    let placed = outcome.counts.generated as u32;
    let halt = if let Ending::Halted(halt) = outcome.ending {
        Some(halt)
    } else {
        None
    };
    QueensEnding {
        first,
        solutions: first.is_some().into(),
        totals: Totals {
            tries: placed,
            placed,
            ..Totals::default()
        },
        halt,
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
        let max_nodes = Some(
            self.max_nodes
                .unwrap_or(QueensMethod::Bfs.limit())
                .min(Self::MOST_STORED),
        );
        Ok(search::search(
            &Placements(self.given),
            &Settings {
                max_nodes,
                ..Settings::of(Algorithm::Bfs)
            },
            observer,
        ))
    }

    fn quality(&self, (): &()) -> Quality {
        Quality::Consistent
    }
}
