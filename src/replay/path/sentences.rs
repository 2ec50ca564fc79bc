//! What is said about a path search: its name, each step, and how it ended.

use super::{problem::PathProblem, search::PathSearch};
use crate::{
    language::{
        Language, Localize, captions, names,
        numbers::{count, number, number_beside},
        results, t,
    },
    picture::path::{Moment, Phase},
    search::{Algorithm, Ending, is_less},
};

impl<T: PathProblem> PathSearch<T> {
    pub fn algorithm_name(&self, l: Language) -> String {
        names::algorithm(
            l,
            self.method.settings.algorithm,
            self.assurance.presumed().is_optimal(),
        )
    }

    pub fn method_name(&self, l: Language) -> String {
        self.task
            .method_name(l, &self.method, self.assurance.presumed(), self.course)
    }

    /// The cost of a cheapest path, if that is known to be less than this one's.
    pub fn better_cost(&self) -> Option<String> {
        let best = self.assurance.best_cost?;
        let cost = self.assurance.cost?;
        if is_less(best, cost) {
            Some(number_beside(best, cost))
        } else {
            None
        }
    }

    /// Whether its path is a cheapest one, in a sentence or two.
    pub fn optimality(&self, l: Language) -> String {
        let guarantee = self.assurance.guarantee().text(l);
        if let Some(best) = self.better_cost() {
            t!(l, "not-optimal", best = best)
        } else if self.assurance.best_cost.is_some() {
            l.paragraph(&[guarantee, t!(l, "optimal-by-luck")])
        } else {
            guarantee
        }
    }

    /// How it ended, in a sentence.
    pub fn ending(&self, l: Language, moment: &Moment<T>) -> String {
        let record = &self.record;
        let Some(outcome) = &record.outcome else {
            return record
                .failure
                .as_ref()
                .map(|error| error.get(l).into())
                .unwrap_or_default();
        };
        match &outcome.ending {
            Ending::Solved(path) => {
                let moves = path.states.len() - 1;
                let cost = number(path.cost);
                if cost == moves.to_string() {
                    t!(l, "solved-moves", moves = moves)
                } else {
                    t!(l, "solved-cost", moves = moves, cost = cost)
                }
            }
            Ending::Unreachable if self.method.settings.algorithm == Algorithm::Bidirectional => {
                t!(
                    l,
                    "sides-never-met",
                    expanded = count(moment.tally.counts.expanded)
                )
            }
            Ending::Unreachable => self.task.why_unreachable(l, moment.tally.counts.expanded),
            Ending::Halted(halt) => results::halt(l, *halt, &self.method.settings),
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        let task = &self.task;
        let moment = self.at(step);
        let states = moment.solution();
        match moment.phase {
            Phase::Searching if task.is_pending() => t!(l, "rules-working"),
            Phase::Searching => captions::path_step(self.words(l), moment.trace, moment.step, task)
                .unwrap_or_else(|| t!(l, "starting")),
            Phase::Solution(moves) if moves + 1 == states.len() => {
                l.paragraph(&[self.ending(l, &moment), self.optimality(l)])
            }
            Phase::Solution(0) => t!(l, "solution-begins", moves = (states.len() - 1)),
            Phase::Solution(moves) => {
                let arrival = task.arrival(l, states[moves - 1], states[moves]);
                let all = count(states.len() - 1);
                t!(
                    l,
                    "solution-move",
                    arrival = arrival,
                    moves = count(moves),
                    all = all
                )
            }
            Phase::Over => self.ending(l, &moment),
        }
    }
}
