//! The news of a search, and the record that is made of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::timeline::{Status, Timeline};
use crate::{
    language::Error,
    problems::{
        board_game::Position,
        graph::{Flaws, Vertex},
        maze::Cell,
        puzzle::Board,
        queens::{self, Placement},
        rules::Space,
    },
    search::{
        Event, Outcome,
        game::{self, Decision, mcts},
        trace::Recording,
    },
    setup::{QueensEnding, one_of},
};

/// News of a search whose events are `E` and whose outcome is `O`.
#[derive(Serialize, Deserialize)]
pub enum Report<E, O> {
    Steps(Vec<E>),
    /// It has taken this many steps, recorded or not.
    Passed(u64),
    Finished(O, Duration),
}

pub type PathReport<S> = Report<Event<S>, Outcome<S>>;
pub type GameReport<P> = Report<game::Event<P>, Decision<P>>;

one_of! {
    /// Anything that a replay is told about one of its searches.
    #[derive(Serialize, Deserialize)]
    pub enum News {
        Puzzle(PathReport<Board>),
        Maze(PathReport<Cell>),
        Graph(PathReport<Vertex>),
        Placements(PathReport<Placement>),
        Queens(Report<queens::Event, QueensEnding>),
        Game(GameReport<Position>),
        Mcts(Report<mcts::Event<Position>, Decision<Position>>),
        Tree(GameReport<usize>),
        Estimates(Vec<f64>),
        Flaws(Flaws),
        Space(Box<Space>),
        Preparing(Option<f32>),
        Ended(Result<(), Error>),
    }
}

/// A search's trace `R` and its outcome `O`, as far as they have arrived.
pub struct Record<R, O> {
    pub trace: R,
    pub outcome: Option<O>,
    pub time: Duration,
    /// Why it ended without an outcome.
    pub failure: Option<Error>,
    pub status: Status,
}

impl<R: Recording, O> Record<R, O> {
    /// A search that has yet to start counts as running, since its steps are still to come.
    pub fn new(trace: R) -> Self {
        Self {
            trace,
            outcome: None,
            time: Duration::ZERO,
            failure: None,
            status: Status {
                is_running: true,
                ..Status::default()
            },
        }
    }

    pub fn take_in(&mut self, news: News)
    where
        Report<R::Event, O>: TryFrom<News>,
    {
        match news {
            News::Preparing(share) => self.status.preparing = share,
            News::Ended(ending) => {
                self.status.is_running = false;
                if self.outcome.is_none() {
                    self.failure = ending.err();
                }
            }
            other => {
                if let Ok(report) = other.try_into() {
                    self.add(report);
                }
            }
        }
    }

    fn add(&mut self, report: Report<R::Event, O>) {
        match report {
            Report::Steps(events) => {
                for event in events {
                    self.trace.record(event);
                }
                self.status.steps = self.trace.steps() as u64;
            }
            Report::Passed(steps) => self.status.steps = steps,
            Report::Finished(outcome, time) => {
                self.outcome = Some(outcome);
                self.time = time;
            }
        }
    }

    /// The timeline of a search whose last event is its answer.
    pub fn timeline(&self) -> Timeline {
        Timeline {
            last: self.trace.steps().saturating_sub(1),
            solution: None,
            has_solution: self.outcome.is_some(),
            status: self.status,
        }
    }
}
