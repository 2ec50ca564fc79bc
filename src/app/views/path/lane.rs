//! A search with its picture, and what is said about it.

use super::{
    problem::{MethodOf, PathProblem, StateOf},
    search::Search,
};
use crate::{
    app::{
        jobs::Computed,
        views::view::{Extent, UpdateContext},
    },
    language::{
        Language, Localize,
        captions::{self, Naming},
        names,
        numbers::{count, number, number_beside},
        results, t,
        words::Words,
    },
    lesson::{PathSetup, PathTask},
    picture::path::{Moment, Phase},
    search::{
        Algorithm, Ending,
        course::Course,
        guarantee::{Guarantee, Quality},
        is_less,
    },
    work::{Output, PathReport, Work},
};

/// One of the two sides of a race, or the only search.
pub struct Lane<P: PathProblem> {
    pub search: Search<P::Task>,
    pub problem: P,
    course: Option<Course>,
    /// It is kept, since working it out can take a look at every cell of a maze.
    pub guarantee: Guarantee,
    /// What `guarantee` rests on.
    quality: Quality,
    /// The cost of a cheapest path, where the guarantee leaves it open.
    best_cost: Computed<Option<f64>>,
}

impl<P: PathProblem> Lane<P> {
    pub fn new(task: &P::Task, method: &MethodOf<P>, mut problem: P) -> Self {
        problem.restart();
        let setup = P::to_setup(PathSetup::new(task.clone(), method.clone()));
        Self {
            search: Search::new(task.clone(), method.clone(), setup),
            problem,
            course: None,
            guarantee: task.guarantee(method, Quality::Unknown),
            quality: Quality::Unknown,
            best_cost: Computed::default(),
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
        self.course = cx.course;
        let is_shown = cx.extent == Extent::Everything;
        if is_shown {
            self.search.solver.poll();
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
        if self.search.run().path().is_some() && !self.presumed_guarantee().is_optimal() {
            let setup = PathSetup::new(self.search.task.clone(), self.search.method.clone());
            self.best_cost.request(Work::BestCost(P::to_setup(setup)));
        }
        is_busy || self.best_cost.is_running() || (is_shown && self.search.solver.is_running())
    }

    pub fn at(&self, step: usize) -> Moment<'_, P::Task> {
        Moment::at(&self.search.run(), step)
    }

    pub fn words(&self, l: Language) -> Words {
        Words::new(l, self.course, self.search.trace().settings())
    }

    /// While the heuristic is being checked, A* keeps its name.
    fn presumed_guarantee(&self) -> Guarantee {
        if self.problem.quality(&self.search).is_none() {
            Guarantee::ByAdmissibility
        } else {
            self.guarantee
        }
    }

    pub fn algorithm_name(&self, l: Language) -> String {
        let algorithm = self.search.method.settings.algorithm;
        names::algorithm(l, algorithm, self.presumed_guarantee().is_optimal())
    }

    pub fn title(&self, l: Language) -> String {
        let Search { task, method, .. } = &self.search;
        task.method_name(l, method, self.presumed_guarantee(), self.course)
    }

    /// The cost of a cheapest path, if that is known to be less than this one's.
    pub fn better_cost(&self) -> Option<String> {
        let best = (*self.best_cost.value()?)?;
        let cost = self.search.run().path()?.cost;
        if is_less(best, cost) {
            Some(number_beside(best, cost))
        } else {
            None
        }
    }

    /// Whether its path is a cheapest one, in a sentence or two.
    pub fn optimality(&self, l: Language) -> String {
        if let Some(best) = self.better_cost() {
            t!(l, "not-optimal", best = best)
        } else if matches!(self.best_cost.value(), Some(Some(_))) {
            l.paragraph(&[self.guarantee.text(l), t!(l, "optimal-by-luck")])
        } else {
            self.guarantee.text(l)
        }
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
            Ending::Halted(halt) => results::halt(l, *halt, &self.search.method.settings),
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        let task = &self.search.task;
        let moment = self.at(step);
        let states = moment.solution();
        match moment.phase {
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
