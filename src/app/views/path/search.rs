//! One path search, and how it stands at a step of the timeline.
//!
//! The timeline is the recorded steps, then the solution from move 0 to its last move, or else one step for the verdict.

use rustc_hash::FxHashSet;

use crate::{
    app::{
        playback::Timeline,
        solver::Solver,
        theme::{Theme, Tone},
    },
    language::numbers::worked_f,
    lesson::{Method, PathTask},
    search::{
        Action, NodeId, Outcome, Path,
        trace::{Place, Recording, Snapshot, Step, Tally, Trace},
    },
};

pub struct Search<T: PathTask> {
    pub task: T,
    pub method: Method<T::Heuristic>,
    pub solver: Solver<Trace<T::State>, Outcome<T::State>>,
    /// The solution's nodes from the start, and the same as a set, if the recording reaches that far.
    solution: Option<(Vec<NodeId>, FxHashSet<NodeId>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Searching,
    /// After this many moves of the solution.
    Solution(usize),
    /// It ended without one.
    Over,
}

impl<T: PathTask> Search<T> {
    pub fn start(task: T, method: Method<T::Heuristic>) -> Self {
        let its_task = task.clone();
        let its_method = method.clone();
        let solver = Solver::start(Trace::new(method.settings), move |recorder| {
            its_task.prepare(&its_method, recorder.progress)?;
            recorder.restart_clock();
            its_task.solve(&its_method, recorder)
        });
        Self {
            task,
            method,
            solver,
            solution: None,
        }
    }

    pub fn poll(&mut self) {
        self.solver.poll();
        let trace = self.trace();
        let last = self.trace().steps().saturating_sub(1);
        if self.solution.is_none()
            && let Some(Step {
                action: Action::Succeed,
                node,
            }) = trace.step(last)
        {
            let mut nodes: Vec<NodeId> = trace.lineage(node, last).map(|node| node.id).collect();
            nodes.reverse();
            self.solution = Some((nodes.clone(), nodes.into_iter().collect()));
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
        match self.path() {
            Some(path) => Timeline {
                last: steps + path.states.len() - 1,
                solution: Some(steps),
                has_solution: true,
                status,
            },
            None if status.is_running => Timeline {
                last: steps.saturating_sub(1),
                status,
                ..Timeline::default()
            },
            None => Timeline {
                last: steps,
                status,
                ..Timeline::default()
            },
        }
    }

    pub fn at(&self, step: usize) -> Moment<'_, T> {
        let trace = self.trace();
        let steps = self.trace().steps();
        let phase = match self.path() {
            Some(path) if step >= steps => {
                Phase::Solution((step - steps).min(path.states.len() - 1))
            }
            None if step >= steps && !self.solver.status().is_running => Phase::Over,
            _ => Phase::Searching,
        };
        let step = step.min(steps.saturating_sub(1));
        let mut tally = trace.tally(step);
        // The recording may have ended before the search did.
        if let Some(outcome) = self
            .solver
            .outcome
            .as_ref()
            .filter(|_| phase != Phase::Searching)
        {
            tally.counts = outcome.counts;
        }
        Moment {
            search: self,
            trace,
            step,
            now: trace.step(step).filter(|_| phase == Phase::Searching),
            tally,
            phase,
        }
    }

    /// The step at which this many expansions are complete, or the end if there are fewer.
    pub fn step_after(&self, expansions: usize) -> usize {
        let trace = self.trace();
        let steps = self.trace().steps();
        let mut low = 0;
        let mut high = steps;
        while low < high {
            let middle = low.midpoint(high);
            if trace.tally(middle).counts.expanded as usize > expansions {
                high = middle
            } else {
                low = middle + 1
            }
        }
        let is_last = trace.tally(steps).counts.expanded as usize == expansions;
        match low {
            // Two steps before the next expansion: its selection is not shown either.
            next if next < steps => next.saturating_sub(2),
            _ if is_last && self.solution.is_some() => steps.saturating_sub(3),
            _ if is_last => steps.saturating_sub(1),
            _ => self.timeline().last,
        }
    }
}

/// What a node is, for the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Current,
    Open,
    Closed,
    CutOff,
    Solution,
}

impl Role {
    pub fn of(place: Place) -> Self {
        match place {
            Place::Open => Self::Open,
            Place::Closed => Self::Closed,
            Place::CutOff => Self::CutOff,
        }
    }

    pub fn tone(self, theme: &Theme) -> Tone {
        match self {
            Self::Current => theme.current,
            Self::Open => theme.open,
            Self::Closed => theme.closed,
            Self::CutOff => theme.conflict,
            Self::Solution => theme.solution,
        }
    }
}

pub struct Moment<'a, T: PathTask> {
    pub search: &'a Search<T>,
    pub trace: &'a Trace<T::State>,
    /// The recorded step that the lists and the tree show.
    pub step: usize,
    /// That step, unless the search is over.
    pub now: Option<Step>,
    pub tally: Tally,
    pub phase: Phase,
}

impl<T: PathTask> Moment<'_, T> {
    pub fn node(&self, id: NodeId) -> Option<Snapshot<T::State>> {
        self.trace.node(id, self.step)
    }

    /// The node that the picture is about: N, or where the solution has got to.
    pub fn focus(&self) -> Option<Snapshot<T::State>> {
        let along = |moves: usize| {
            self.search
                .solution
                .as_ref()
                .and_then(|(nodes, _)| nodes.get(moves).copied())
        };
        let id = if let Phase::Solution(moves) = self.phase {
            along(moves)
        } else {
            None
        };
        self.node(
            id.or(self.tally.current)
                .unwrap_or(self.trace.root(&self.tally)),
        )
    }

    /// The solution so far, or else the path to N, as far back as a picture needs.
    pub fn lit_path(&self, longest: usize) -> Vec<T::State> {
        let mut states: Vec<T::State> = match (self.phase, self.search.path(), self.tally.current) {
            (Phase::Solution(moves), Some(path), _) => path.states[..=moves]
                .iter()
                .rev()
                .take(longest)
                .copied()
                .collect(),
            (Phase::Searching, _, Some(current)) => self
                .trace
                .lineage(current, self.step)
                .take(longest)
                .map(|node| node.node.state)
                .collect(),
            _ => Vec::new(),
        };
        states.reverse();
        states
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solution(_))
            || self.now.is_some_and(|now| now.action == Action::Succeed)
    }

    /// The solution, from the step that finds it.
    pub fn solution(&self) -> &[T::State] {
        self.search
            .path()
            .filter(|_| self.is_solved())
            .map_or(&[], |path| &path.states)
    }

    pub fn role(&self, node: &Snapshot<T::State>) -> Role {
        match &self.search.solution {
            Some((_, nodes)) if self.is_solved() && nodes.contains(&node.id) => Role::Solution,
            _ if self.phase == Phase::Searching && self.tally.current == Some(node.id) => {
                Role::Current
            }
            _ => Role::of(node.place),
        }
    }

    /// The successor that this step is about, if it is about one.
    pub fn touched(&self) -> Option<Step> {
        self.now.filter(|now| {
            now.action.generates() || matches!(now.action, Action::Propagate | Action::Meet)
        })
    }

    /// `3+4=7`, or as much of it as the algorithm uses.
    pub fn sum(&self, node: &Snapshot<T::State>) -> String {
        let weights = self.trace.settings().weights_in_force();
        worked_f(weights, node.node.g, node.node.h).replace(' ', "")
    }
}
