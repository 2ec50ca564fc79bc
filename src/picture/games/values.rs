//! A game's search at one step, and what may be said of each node there.

use super::game::GameProblem;
use crate::{
    language::numbers::number,
    picture::style::Quizzing,
    search::{
        NodeId,
        game::trace::{Action, GameTrace, Kind, Known, Step},
    },
};

pub struct GameMoment<'a, G: GameProblem> {
    pub problem: &'a G,
    pub trace: &'a GameTrace<G::Position>,
    pub step: usize,
    pub now: Step,
    pub quizzing: Quizzing,
    /// From the root to the node that the search is at.
    pub line: Vec<NodeId>,
}

impl<'a, G: GameProblem> GameMoment<'a, G> {
    /// `None` until the step is recorded.
    pub fn at(
        problem: &'a G,
        trace: &'a GameTrace<G::Position>,
        step: usize,
        quizzing: Quizzing,
    ) -> Option<Self> {
        let now = trace.step(step)?;
        let mut line: Vec<NodeId> = trace.lineage(trace.current(now)).collect();
        line.reverse();
        Some(Self {
            problem,
            trace,
            step,
            now,
            quizzing,
            line,
        })
    }

    pub fn current(&self) -> NodeId {
        self.trace.current(self.now)
    }

    pub fn is_decided(&self) -> bool {
        self.now.action == Action::Decide
    }

    pub fn is_reached(&self, id: NodeId) -> bool {
        self.trace.node(id).reached as usize <= self.step
    }

    pub fn best_child(&self, id: NodeId) -> Option<NodeId> {
        self.trace.best_child(id, self.step).map(|(child, _)| child)
    }

    /// Returns the move chosen at the root, and the best answers to it. It is empty until the root
    /// has its value.
    pub fn best_line(&self) -> Vec<NodeId> {
        if !self.is_decided() {
            return Vec::new();
        }
        std::iter::successors(Some(0), |&id| self.best_child(id)).collect()
    }

    /// A cut is worked out from the bounds, so only the question of a value hides them.
    fn hides_values(&self) -> bool {
        let next = self.trace.step(self.step + 1);
        self.quizzing == Quizzing::Asking
            && next.is_some_and(|next| matches!(next.action, Action::BackUp | Action::Decide))
    }

    /// Whether the class is being asked for the value of the leaf that the search is at.
    pub fn hides_estimate(&self) -> bool {
        self.quizzing == Quizzing::Asking && self.now.action == Action::Evaluate
    }

    /// A node's value or bound as it stands, unless the class is being asked for it.
    pub fn known(&self, id: NodeId) -> Option<String> {
        if id == self.current() && self.hides_values() {
            return Some("?".into());
        }
        // Wins differ only in their distance, which is not shown. So nothing is above +∞, and
        // anything is above −∞.
        let is_win = |value| self.problem.plain_value(value).is_none();
        let (sign, value) = match self.trace.known(id, self.step) {
            Known::Nothing => return None,
            Known::Exactly(value) if self.trace.node(id).kind != Kind::Inner => ("", value),
            Known::AtLeast(low) if is_win(low) && low < 0.0 => return None,
            Known::AtMost(high) if is_win(high) && high > 0.0 => return None,
            Known::AtLeast(low) if !is_win(low) => ("≥ ", low),
            Known::AtMost(high) if !is_win(high) => ("≤ ", high),
            Known::Exactly(value) | Known::AtLeast(value) | Known::AtMost(value) => ("= ", value),
        };
        Some(format!("{sign}{}", self.problem.value(value)))
    }

    /// Whether the search left it knowing only that it holds no faster win than one already found.
    pub fn is_no_faster(&self, id: NodeId) -> bool {
        self.trace.returned(id, self.step).is_some() && self.known(id).is_none()
    }

    /// α and β at a node, unless one of them is the answer that the class is asked for.
    pub fn window(&self, id: NodeId) -> Option<[String; 2]> {
        if !self.problem.rules().prune || self.hides_values() {
            return None;
        }
        let window = self.trace.window(id, self.step);
        Some([self.bound(window.alpha), self.bound(window.beta)])
    }

    /// α or β as it is written.
    pub fn bound(&self, bound: f64) -> String {
        if bound.is_finite() {
            self.problem.value(bound)
        } else {
            number(bound)
        }
    }
}
