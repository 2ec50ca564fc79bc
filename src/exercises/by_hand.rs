//! How much work a path search is by hand, and whether it has one right answer.

use super::ask::Ask;
use crate::{
    language::{Error, error_of},
    replay::begins_row,
    search::{
        Action, Ending, Event, Halt, Outcome, is_less,
        trace::{RECORDING_LIMIT, Recording, Trace},
    },
    setup::{Method, PathTask},
};

pub fn too_long(ask: Ask) -> Error {
    let limit = ask.most_taken();
    match ask {
        Ask::Table => error_of!("sheet-too-long", limit),
        Ask::Tree | Ask::Graph => error_of!("sheet-tree-too-long", limit),
    }
}

/// Searches, and returns `None` if that does not end within a page.
pub fn by_hand<T: PathTask>(
    task: &T,
    method: &Method<T::Heuristic>,
    ask: Ask,
) -> Result<Option<Searched<T::State>>, Error> {
    let searched = Searched::run(task, method, ask)?;
    match searched.outcome.ending {
        Ending::Solved(_) | Ending::Unreachable | Ending::Halted(Halt::CutOff) => {
            Ok(Some(searched))
        }
        Ending::Halted(_) => Ok(None),
    }
}

/// A search that is stopped once a page is full.
pub struct Searched<S> {
    pub trace: Trace<S>,
    pub outcome: Outcome<S>,
}

impl<S: Copy> Searched<S> {
    fn run<T>(task: &T, method: &Method<T::Heuristic>, ask: Ask) -> Result<Self, Error>
    where
        T: PathTask<State = S>,
    {
        let mut trace = task.new_trace(method.settings);
        let mut rows = 0;
        let outcome = task.solve(method, &mut |event: Event<S>| {
            rows += usize::from(begins_row(event.action));
            if rows > ask.most_taken() || trace.steps() == RECORDING_LIMIT {
                return Err(Halt::Stopped);
            }
            trace.record(event);
            Ok(())
        })?;
        Ok(Self { trace, outcome })
    }

    /// The steps of these kinds.
    pub fn steps(&self, is_wanted: impl Fn(Action) -> bool) -> impl Iterator<Item = usize> {
        (0..self.trace.steps()).filter(move |&step| {
            self.trace
                .step(step)
                .is_some_and(|step| is_wanted(step.action))
        })
    }

    pub(super) fn expansions(&self) -> usize {
        self.outcome.counts.expanded as usize
    }

    /// How many nodes leave OPEN.
    pub(super) fn taken(&self) -> usize {
        self.steps(begins_row).count()
    }

    pub(super) fn cost(&self) -> Option<f64> {
        Some(self.outcome.path()?.cost)
    }

    /// Whether the tie rule ever decides which node is taken.
    pub(super) fn has_ties(&self) -> bool {
        let mut takings = self.steps(|action| matches!(action, Action::Select | Action::Skip));
        takings.any(|step| self.has_tie_among(step - 1, 2))
    }

    /// Whether the tie rule ever decides the order of any two nodes in OPEN.
    pub(super) fn has_ties_in_open(&self) -> bool {
        (0..self.trace.steps()).any(|step| self.has_tie_among(step, self.trace.node_count()))
    }

    /// Whether two of the first `count` nodes in OPEN have the same f at this step.
    fn has_tie_among(&self, step: usize, count: usize) -> bool {
        let weights = self.trace.settings().weights_in_force();
        let open = self.trace.open(step, 0..count);
        let fs: Vec<f64> = open
            .iter()
            .map(|open| weights.f(open.node.g, open.node.h))
            .collect();
        self.trace.is_ordered_by_f() && fs.windows(2).any(|pair| !is_less(pair[0], pair[1]))
    }

    /// Whether two paths to one state cost the same, so that either could be called its best.
    pub(super) fn has_equal_paths(&self) -> bool {
        let trace = &self.trace;
        let is_equal = |step| {
            let kept = trace.node(trace.step(step)?.node, step)?;
            Some(!is_less(kept.node.g, trace.value(step)?))
        };
        self.steps(|action| action == Action::Discard)
            .any(|step| is_equal(step) == Some(true))
    }
}
