//! The search algorithms. They know no particular problem, and no screen.
//!
//! Each is written once, generic over a [`Problem`] and an [`Observer`]. Start reading at
//! `best_first.rs`, which is A*.
//!
//! ```
//! use searchlab::search::{Problem, Settings, search};
//!
//! /// From 1, reach 20 by adding one or doubling.
//! struct Doubling;
//!
//! impl Problem for Doubling {
//!     type State = u32;
//!     fn start(&self) -> u32 { 1 }
//!     fn is_goal(&self, n: u32) -> bool { n == 20 }
//!     fn successors(&self, n: u32, _parent: Option<u32>, mut visit: impl FnMut(u32, f64)) {
//!         visit(n + 1, 1.0);
//!         visit(n * 2, 1.0);
//!     }
//! }
//!
//! let outcome = search(&Doubling, &Settings::default(), &mut ());
//! assert_eq!(outcome.path().unwrap().states, [1, 2, 4, 5, 10, 20]);
//! ```

mod algorithm;
mod best_first;
pub(crate) mod bidirectional;
mod blind;
pub(crate) mod course;
mod deepening;
mod directory;
mod event;
pub(crate) mod game;
pub(crate) mod guarantee;
mod nodes;
mod open;
mod outcome;
mod problem;
#[expect(
    clippy::missing_errors_doc,
    reason = "only the benchmarks see it from outside"
)]
pub(crate) mod progress;
mod queue;
mod rank;
mod repeats;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod tolerance;
pub(crate) mod trace;

pub use algorithm::Algorithm;
pub use event::{Action, Event, Halt, Node, NodeId, Observer, Side};
pub use outcome::{Counts, Ending, Outcome, Path};
pub use problem::Problem;
pub use settings::{DropRepeats, GoalTest, Revisit, Settings, Ties, Weights};

pub(crate) use algorithm::Family;
pub(crate) use algorithm::Order;
pub(crate) use nodes::STORED_NODE_LIMIT;
pub(crate) use tolerance::{TOLERANCE, is_less};

use best_first::best_first;
use blind::{Discipline, blind};
use deepening::{Measure, deepen};
use outcome::Counter;

/// Searches `problem` as `settings` say, telling `observer` of every step.
///
/// Jump point search is A* on a problem that jumps, and bidirectional search needs a problem that
/// can be walked backwards. Given a plain problem they are A* and uniform-cost search.
pub fn search<P: Problem>(
    problem: &P,
    settings: &Settings,
    observer: &mut impl Observer<Event<P::State>>,
) -> Outcome<P::State> {
    let settings = &settings.in_force();
    let mut counter = Counter::new(settings.max_nodes, observer);
    let found = match settings.algorithm {
        Algorithm::AStar
        | Algorithm::Greedy
        | Algorithm::UniformCost
        | Algorithm::Bidirectional
        | Algorithm::Jps => best_first(problem, settings, &mut counter),
        Algorithm::Bfs => blind(problem, Discipline::Queue, settings, &mut counter),
        Algorithm::Beam => blind(problem, Discipline::Beam, settings, &mut counter),
        Algorithm::Dfs | Algorithm::HillClimbing => {
            blind(problem, Discipline::Stack, settings, &mut counter)
        }
        Algorithm::Iddfs => deepen(problem, Measure::Depth, &mut counter),
        Algorithm::IdaStar => deepen(problem, Measure::F(settings.weights), &mut counter),
    };
    counter.finish(found, problem.estimate(problem.start()))
}
