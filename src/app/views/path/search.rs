//! One path search in the background, and its timeline.

use crate::{
    app::{jobs::Solver, playback::Timeline},
    lesson::{Method, PathTask, Setup},
    picture::path::Run,
    search::{
        Outcome,
        trace::{Recording, Trace},
    },
};

pub struct Search<T: PathTask> {
    pub task: T,
    pub method: Method<T::Heuristic>,
    pub solver: Solver<Trace<T::State>, Outcome<T::State>>,
}

impl<T: PathTask> Search<T> {
    /// `setup` is the same task and method, in the form in which work is asked for.
    pub fn new(task: T, method: Method<T::Heuristic>, setup: Setup) -> Self {
        let solver = Solver::new(setup, task.new_trace(method.settings));
        Self {
            task,
            method,
            solver,
        }
    }

    pub fn trace(&self) -> &Trace<T::State> {
        &self.solver.trace
    }

    pub fn run(&self) -> Run<'_, T> {
        Run {
            task: &self.task,
            method: &self.method,
            trace: &self.solver.trace,
            outcome: self.solver.outcome.as_ref(),
            is_running: self.solver.is_running(),
        }
    }

    pub fn timeline(&self) -> Timeline {
        let run = self.run();
        Timeline {
            last: run.last_step(),
            solution: run.path().map(|_| run.trace.steps()),
            has_solution: run.path().is_some(),
            status: self.solver.status(),
        }
    }
}
