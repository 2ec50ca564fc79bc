//! One path search, and its timeline.
//!
//! The timeline is the recorded steps, and then the solution from move 0 to its last move, or else
//! one step for the verdict.

use rustc_hash::FxHashSet;

use crate::{
    app::{jobs::Solver, playback::Timeline},
    lesson::{Method, PathTask, Setup},
    search::{
        Action, NodeId, Outcome, Path,
        trace::{Recording, Step, Trace},
    },
    work::{Output, PathReport},
};

/// The nodes of the solution.
pub struct SolutionNodes {
    /// From the start.
    pub in_order: Vec<NodeId>,
    pub set: FxHashSet<NodeId>,
}

pub struct Search<T: PathTask> {
    pub task: T,
    pub method: Method<T::Heuristic>,
    pub solver: Solver<Trace<T::State>, Outcome<T::State>>,
    /// `None` until the recording reaches the solution, if it ever does.
    pub(super) solution_nodes: Option<SolutionNodes>,
}

impl<T: PathTask> Search<T> {
    /// `setup` is the same task and method, in the form in which work is asked for.
    pub fn new(task: T, method: Method<T::Heuristic>, setup: Setup) -> Self {
        let solver = Solver::new(setup, Trace::new(method.settings));
        Self {
            task,
            method,
            solver,
            solution_nodes: None,
        }
    }

    pub fn poll(&mut self)
    where
        PathReport<T::State>: TryFrom<Output>,
    {
        self.solver.poll();
        let last = self.trace().steps().saturating_sub(1);
        if self.solution_nodes.is_none()
            && let Some(Step {
                action: Action::Succeed,
                node,
            }) = self.trace().step(last)
        {
            let mut in_order: Vec<_> = self
                .trace()
                .lineage(node, last)
                .map(|node| node.id)
                .collect();
            in_order.reverse();
            let set = in_order.iter().copied().collect();
            self.solution_nodes = Some(SolutionNodes { in_order, set });
        }
    }

    pub fn trace(&self) -> &Trace<T::State> {
        &self.solver.trace
    }

    pub fn path(&self) -> Option<&Path<T::State>> {
        self.solver.outcome.as_ref()?.path()
    }

    pub fn timeline(&self) -> Timeline {
        let steps = self.trace().steps();
        let status = self.solver.status();
        if let Some(path) = self.path() {
            let last = steps + path.states.len() - 1;
            return Timeline {
                last,
                solution: Some(steps),
                has_solution: true,
                status,
            };
        }
        let last = if status.is_running {
            steps.saturating_sub(1)
        } else {
            steps
        };
        Timeline {
            last,
            solution: None,
            has_solution: false,
            status,
        }
    }

    /// Those recorded so far.
    pub fn expansions(&self) -> usize {
        self.expansions_by(usize::MAX)
    }

    fn expansions_by(&self, step: usize) -> usize {
        self.trace().tally(step).counts.expanded as usize
    }

    /// The step at which this many expansions are complete, or the end if there are fewer.
    pub fn step_after(&self, expansions: usize) -> usize {
        let steps = self.trace().steps();
        if self.expansions() < expansions {
            return self.timeline().last;
        }
        if self.expansions() == expansions {
            // The goal's selection and success are not shown yet.
            let hidden = if self.solution_nodes.is_some() { 2 } else { 0 };
            return steps.saturating_sub(1 + hidden);
        }

        // A binary search for the step that begins the next expansion.
        let mut low = 0;
        let mut high = steps;
        while low < high {
            let middle = low.midpoint(high);
            if self.expansions_by(middle) > expansions {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        // Its selection is not shown either.
        low.saturating_sub(2)
    }
}
