//! A search with its picture, and what is said about it.

use super::{Moment, Phase, Picture, Search};
use crate::{
    language::{
        Language, Localize,
        captions::{self, Naming},
        names,
        numbers::{count, number, terms},
        t,
    },
    lesson::{Method, PathTask},
    search::{
        Algorithm, Ending, Revisit, Weights,
        guarantee::{Guarantee, Quality},
    },
};

/// One of the two sides of a race, or the only search.
pub struct Lane<P: Picture> {
    pub search: Search<P::Task>,
    pub picture: P,
    /// Kept with the quality that it rests on, since it can take a look at every cell of a maze.
    guarantee: (Quality, Guarantee),
}

impl<P: Picture> Lane<P> {
    pub fn start(
        task: P::Task,
        method: Method<<P::Task as PathTask>::Heuristic>,
        mut picture: P,
    ) -> Self {
        picture.restart();
        let guarantee = (Quality::Unknown, task.guarantee(&method, Quality::Unknown));
        Self {
            search: Search::start(task, method),
            picture,
            guarantee,
        }
    }

    /// Returns whether background work goes on.
    pub fn poll(&mut self) -> bool {
        self.search.poll();
        let is_busy = self.picture.poll(&self.search);
        let quality = self
            .picture
            .quality(&self.search)
            .unwrap_or(Quality::Unknown);
        if quality != self.guarantee.0 {
            self.guarantee = (
                quality,
                self.search.task.guarantee(&self.search.method, quality),
            );
        }
        is_busy || self.search.solver.status().is_running
    }

    pub fn guarantee(&self) -> Guarantee {
        self.guarantee.1
    }

    pub fn algorithm_name(&self, l: Language) -> String {
        let is_pending = self.picture.quality(&self.search).is_none();
        names::algorithm(
            l,
            self.search.method.settings.algorithm,
            is_pending || self.guarantee().is_optimal(),
        )
    }

    pub fn title(&self, l: Language) -> String {
        let settings = self.search.method.settings;
        let heuristic =
            P::heuristic_name(l, &self.search).filter(|_| settings.algorithm.uses_heuristic());
        let is_weighted = settings.algorithm.takes_weights() && settings.weights != Weights::EVEN;
        let weights = is_weighted.then(|| format!("f = {}", terms(settings.weights, "g", "h")));
        let revisit = (settings.revisit != Revisit::Reopen && settings.algorithm.is_best_first())
            .then(|| settings.revisit.text(l));
        [Some(self.algorithm_name(l)), heuristic, weights, revisit]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// How it ended, in a sentence.
    pub fn ending(&self, l: Language, moment: &Moment<P::Task>) -> String {
        match (
            &self
                .search
                .solver
                .outcome
                .as_ref()
                .map(|outcome| &outcome.ending),
            self.search.solver.failure(),
        ) {
            (Some(Ending::Solved(path)), _)
                if number(path.cost) == (path.states.len() - 1).to_string() =>
            {
                t!(l, "solved-moves", moves = (path.states.len() - 1))
            }
            (Some(Ending::Solved(path)), _) => {
                t!(
                    l,
                    "solved-cost",
                    moves = (path.states.len() - 1),
                    cost = number(path.cost)
                )
            }
            (Some(Ending::Unreachable), _)
                if self.search.method.settings.algorithm == Algorithm::Bidirectional =>
            {
                t!(
                    l,
                    "sides-never-met",
                    expanded = count(moment.tally.counts.expanded)
                )
            }
            (Some(Ending::Unreachable), _) => P::why_unreachable(l, moment),
            (Some(Ending::Halted(halt)), _) => halt.text(l),
            (None, failure) => failure
                .map(|failure| failure.get(l).into())
                .unwrap_or_default(),
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        let search = &self.search;
        let moment = self.search.at(step);
        let states = moment.solution();
        match moment.phase {
            Phase::Searching => captions::path_step(l, moment.trace, moment.step, &search.task)
                .unwrap_or_else(|| t!(l, "starting")),
            Phase::Solution(moves) if moves + 1 == states.len() => {
                l.paragraph(&[self.ending(l, &moment), self.guarantee().text(l)])
            }
            Phase::Solution(0) => t!(l, "solution-begins", moves = (states.len() - 1)),
            Phase::Solution(moves) => {
                let arrival = search.task.arrival(l, states[moves - 1], states[moves]);
                t!(
                    l,
                    "solution-move",
                    arrival = arrival,
                    moves = count(moves),
                    all = count(states.len() - 1)
                )
            }
            Phase::Over => self.ending(l, &moment),
        }
    }
}
