//! A search with its picture, and what is said about it.

use super::{
    moment::{Moment, Phase},
    problem::{MethodOf, PathProblem, StateOf},
    search::Search,
};
use crate::{
    app::views::view::{Extent, UpdateContext},
    language::{
        Language, Localize,
        captions::{self, Naming},
        names,
        numbers::{count, number, terms},
        t,
    },
    lesson::{PathSetup, PathTask},
    search::{
        Algorithm, Ending, Revisit, Weights,
        guarantee::{Guarantee, Quality},
    },
    work::{Output, PathReport},
};

/// One of the two sides of a race, or the only search.
pub struct Lane<P: PathProblem> {
    pub search: Search<P::Task>,
    pub problem: P,
    /// It is kept, since working it out can take a look at every cell of a maze.
    pub guarantee: Guarantee,
    /// What `guarantee` rests on.
    quality: Quality,
}

impl<P: PathProblem> Lane<P> {
    pub fn new(task: &P::Task, method: &MethodOf<P>, mut problem: P) -> Self {
        problem.restart();
        let setup = P::to_setup(PathSetup::new(task.clone(), method.clone()));
        Self {
            search: Search::new(task.clone(), method.clone(), setup),
            problem,
            guarantee: task.guarantee(method, Quality::Unknown),
            quality: Quality::Unknown,
        }
    }

    /// Searches anew, unless this is the search that it has already.
    pub fn change_to(&mut self, task: &P::Task, method: &MethodOf<P>) {
        if self.search.task != *task || self.search.method != *method {
            *self = Self::new(task, method, std::mem::take(&mut self.problem));
        }
    }

    /// Returns whether background work goes on.
    pub fn update(&mut self, cx: &mut UpdateContext) -> bool
    where
        PathReport<StateOf<P>>: TryFrom<Output>,
    {
        let is_shown = cx.extent == Extent::Everything;
        if is_shown {
            self.search.poll();
        }
        let is_busy = self.problem.update(&self.search, cx);
        let quality = self
            .problem
            .quality(&self.search)
            .unwrap_or(Quality::Unknown);
        if quality != self.quality {
            self.quality = quality;
            self.guarantee = self.search.task.guarantee(&self.search.method, quality);
        }
        is_busy || (is_shown && self.search.solver.is_running())
    }

    pub fn at(&self, step: usize) -> Moment<'_, P::Task> {
        Moment::at(&self.search, step)
    }

    pub fn algorithm_name(&self, l: Language) -> String {
        let is_pending = self.problem.quality(&self.search).is_none();
        let algorithm = self.search.method.settings.algorithm;
        names::algorithm(l, algorithm, is_pending || self.guarantee.is_optimal())
    }

    pub fn title(&self, l: Language) -> String {
        let settings = self.search.method.settings;
        let mut parts = vec![self.algorithm_name(l)];
        if settings.algorithm.uses_heuristic() {
            parts.extend(P::heuristic_name(l, &self.search));
        }
        if settings.algorithm.takes_weights() && settings.weights != Weights::EVEN {
            parts.push(format!("f = {}", terms(settings.weights, "g", "h")));
        }
        if settings.algorithm.is_best_first() && settings.revisit != Revisit::Reopen {
            parts.push(settings.revisit.text(l));
        }
        parts.join(" · ")
    }

    /// How it ended, in a sentence.
    pub fn ending(&self, l: Language, moment: &Moment<P::Task>) -> String {
        let solver = &self.search.solver;
        let Some(outcome) = &solver.outcome else {
            return solver
                .failure()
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
            Ending::Unreachable
                if self.search.method.settings.algorithm == Algorithm::Bidirectional =>
            {
                t!(
                    l,
                    "sides-never-met",
                    expanded = count(moment.tally.counts.expanded)
                )
            }
            Ending::Unreachable => P::why_unreachable(l, moment),
            Ending::Halted(halt) => halt.text(l),
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        let task = &self.search.task;
        let moment = self.at(step);
        let states = moment.solution();
        match moment.phase {
            Phase::Searching => captions::path_step(l, moment.trace, moment.step, task)
                .unwrap_or_else(|| t!(l, "starting")),
            Phase::Solution(moves) if moves + 1 == states.len() => {
                l.paragraph(&[self.ending(l, &moment), self.guarantee.text(l)])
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
