//! What a search found, and the counting of its work, which is done from outside the algorithms.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Halt, Observer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Path<S> {
    /// The states run from the start to the goal, both included.
    pub states: Vec<S>,
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending<S> {
    Solved(Path<S>),
    Unreachable,
    Halted(Halt),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// This counts the nodes expanded. A reopened node counts again, and the goal never counts.
    pub expanded: u64,
    /// This counts all successors, duplicates included, except the step back to the parent.
    pub generated: u64,
    pub open: u64,
    pub peak_open: u64,
}

impl Counts {
    #[inline]
    pub(crate) fn add(&mut self, action: Action) {
        if action.generates() {
            self.generated += 1;
        }
        match action {
            Action::Expand | Action::DeadEnd => self.expanded += 1,
            Action::Select | Action::Skip | Action::Prune => self.open -= 1,
            Action::Start | Action::Round | Action::Generate | Action::Reopen => {
                self.open += 1;
                self.peak_open = self.peak_open.max(self.open);
            }
            _ => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome<S> {
    pub ending: Ending<S>,
    pub counts: Counts,
    /// The estimate is h of the start.
    pub estimate: f64,
}

impl<S> Outcome<S> {
    pub fn path(&self) -> Option<&Path<S>> {
        match &self.ending {
            Ending::Solved(path) => Some(path),
            Ending::Unreachable | Ending::Halted(_) => None,
        }
    }
}

/// What every algorithm returns: a path, the news that there is none, or the reason why it gave up.
pub(super) type Found<S> = Result<Option<Path<S>>, Halt>;

/// Counts the events on their way to another observer, and enforces the node limit.
pub(super) struct Counter<'a, O> {
    counts: Counts,
    max_nodes: u64,
    observer: &'a mut O,
}

impl<'a, O> Counter<'a, O> {
    pub fn new(max_nodes: Option<u64>, observer: &'a mut O) -> Self {
        Self {
            counts: Counts::default(),
            max_nodes: max_nodes.unwrap_or(u64::MAX),
            observer,
        }
    }

    pub fn finish<S>(self, found: Found<S>, estimate: f64) -> Outcome<S> {
        let ending = match found {
            Ok(Some(path)) => Ending::Solved(path),
            Ok(None) => Ending::Unreachable,
            Err(halt) => Ending::Halted(halt),
        };
        Outcome {
            ending,
            counts: self.counts,
            estimate,
        }
    }
}

impl<S, O: Observer<Event<S>>> Observer<Event<S>> for Counter<'_, O> {
    #[expect(
        clippy::inline_always,
        reason = "each caller passes a constant action, so the matches fold away"
    )]
    #[inline(always)]
    fn observe(&mut self, event: Event<S>) -> Result<(), Halt> {
        let action = event.action;
        if action.generates() && self.counts.generated >= self.max_nodes {
            return Err(Halt::NodeLimit(self.max_nodes));
        }
        self.observer.observe(event)?;
        self.counts.add(action);
        Ok(())
    }
}
