//! A path search as it stands at one step of its timeline.

use super::search::Search;
use crate::{
    app::{
        theme::{Theme, Tone},
        widgets::Count,
    },
    language::{Language, numbers::worked_f, t},
    lesson::PathTask,
    search::{
        Action, NodeId,
        trace::{Place, Recording, Snapshot, Step, Tally, Trace},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Searching,
    /// After this many moves of the solution.
    Solution(usize),
    /// It ended without one.
    Over,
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

impl<'a, T: PathTask> Moment<'a, T> {
    pub fn at(search: &'a Search<T>, step: usize) -> Self {
        let trace = search.trace();
        let steps = trace.steps();
        let phase = match search.path() {
            Some(path) if step >= steps => {
                Phase::Solution((step - steps).min(path.states.len() - 1))
            }
            None if step >= steps && !search.solver.is_running() => Phase::Over,
            _ => Phase::Searching,
        };

        let step = step.min(steps.saturating_sub(1));
        let mut tally = trace.tally(step);
        let mut now = None;
        if phase == Phase::Searching {
            now = trace.step(step);
        } else if let Some(outcome) = &search.solver.outcome {
            // The recording may have ended before the search did.
            tally.counts = outcome.counts;
        }
        Self {
            search,
            trace,
            step,
            now,
            tally,
            phase,
        }
    }

    pub fn node(&self, id: NodeId) -> Option<Snapshot<T::State>> {
        self.trace.node(id, self.step)
    }

    /// The node that the picture is about: N, or where the solution has got to.
    pub fn focus(&self) -> Option<Snapshot<T::State>> {
        if let Phase::Solution(moves) = self.phase
            && let Some(solution) = &self.search.solution_nodes
            && let Some(&id) = solution.in_order.get(moves)
        {
            return self.node(id);
        }
        self.node(self.tally.current.unwrap_or(self.trace.root(&self.tally)))
    }

    /// The solution so far, or else the path to N, as far back as a picture needs.
    pub fn lit_path(&self, longest: usize) -> Vec<T::State> {
        if let Phase::Solution(moves) = self.phase {
            let first = (moves + 1).saturating_sub(longest);
            return self.solution()[first..=moves].to_vec();
        }
        let mut states = Vec::new();
        if self.phase == Phase::Searching
            && let Some(current) = self.tally.current
        {
            let lineage = self.trace.lineage(current, self.step).take(longest);
            states.extend(lineage.map(|node| node.node.state));
        }
        states.reverse();
        states
    }

    pub fn is_solved(&self) -> bool {
        let is_succeeding = self.now.is_some_and(|now| now.action == Action::Succeed);
        is_succeeding || matches!(self.phase, Phase::Solution(_))
    }

    /// The solution, from the step that finds it.
    pub fn solution(&self) -> &[T::State] {
        match self.search.path() {
            Some(path) if self.is_solved() => &path.states,
            _ => &[],
        }
    }

    pub fn role(&self, node: &Snapshot<T::State>) -> Role {
        if let Some(solution) = &self.search.solution_nodes
            && self.is_solved()
            && solution.set.contains(&node.id)
        {
            return Role::Solution;
        }
        if self.phase == Phase::Searching && self.tally.current == Some(node.id) {
            return Role::Current;
        }
        match node.place {
            Place::Open => Role::Open,
            Place::Closed => Role::Closed,
            Place::CutOff => Role::CutOff,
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

    pub fn counts(&self, l: Language) -> Vec<Count> {
        let counts = self.tally.counts;
        vec![
            Count::new(counts.expanded, t!(l, "expanded")),
            Count::new(counts.generated, t!(l, "generated")),
            Count::new(counts.open, t!(l, "in-open")),
        ]
    }

    pub fn legend(&self, l: Language, theme: &Theme) -> Vec<(Tone, String)> {
        let first = if self.is_solved() {
            (theme.solution, t!(l, "legend-solution"))
        } else {
            (theme.current, t!(l, "legend-current"))
        };
        if self.trace.settings().algorithm.deepens() {
            vec![
                first,
                (theme.open, t!(l, "stack")),
                (theme.conflict, t!(l, "legend-cut-off")),
                (theme.closed, t!(l, "expanded")),
            ]
        } else {
            vec![
                first,
                (theme.open, "OPEN".into()),
                (theme.closed, "CLOSED".into()),
            ]
        }
    }
}
