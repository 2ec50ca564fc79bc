//! What the problems that are solved by finding a path have in common.

use std::{fmt::Debug, hash::Hash};

use super::{assurance::Assurance, conventions::Conventions, method::Method};
use crate::{
    language::{Error, Language, Localize, names, numbers::terms, t},
    search::{
        DropRepeats, Event, GoalTest, Observer, Outcome, Settings, Weights,
        course::Course,
        guarantee::{Guarantee, Quality},
        progress::Progress,
        trace::Trace,
    },
};

/// A problem, without the choice of how to search it.
pub trait PathTask: Clone + Debug + PartialEq + Send + Sync + 'static {
    type State: Copy + Debug + Eq + Hash + Send + Sync + 'static;
    type Heuristic: Clone + Debug + Default + PartialEq + Send + Sync + 'static;

    /// Refuses a method that does not suit this problem.
    fn check(&self, method: &Method<Self::Heuristic>) -> Result<(), Error>;

    /// Slow work that is no part of the search itself, and so not of its time.
    fn prepare(
        &self,
        _method: &Method<Self::Heuristic>,
        _progress: &Progress,
    ) -> Result<(), Error> {
        Ok(())
    }

    /// The task with all that it must work out before it can be searched.
    fn worked_out(&self, _progress: &Progress) -> Result<Self, Error> {
        Ok(self.clone())
    }

    fn solve(
        &self,
        method: &Method<Self::Heuristic>,
        observer: &mut impl Observer<Event<Self::State>>,
    ) -> Result<Outcome<Self::State>, Error>;

    fn new_trace(&self, settings: Settings) -> Trace<Self::State> {
        Trace::new(settings)
    }

    /// The h of each state, for a problem whose solution is shown with them.
    fn estimates(&self, _method: &Method<Self::Heuristic>, _states: &[Self::State]) -> Vec<f64> {
        Vec::new()
    }

    /// What is known of the heuristic without trying it on every state of a puzzle.
    fn quality(&self, heuristic: &Self::Heuristic) -> Quality;

    /// Whether every move costs the same.
    fn has_even_costs(&self) -> bool;

    /// `None` where there is no choice of heuristic.
    fn heuristic_name(&self, _l: Language, _heuristic: &Self::Heuristic) -> Option<String> {
        None
    }

    /// The algorithm, and whichever of its settings are not the course's own.
    fn method_name(
        &self,
        l: Language,
        method: &Method<Self::Heuristic>,
        guarantee: Guarantee,
        course: Option<Course>,
    ) -> String {
        let settings = method.settings;
        let mut parts = vec![names::algorithm(
            l,
            settings.algorithm,
            guarantee.is_optimal(),
        )];
        if settings.algorithm.uses_heuristic() {
            parts.extend(self.heuristic_name(l, &method.heuristic));
        }
        if settings.algorithm.takes_weights() && settings.weights != Weights::EVEN {
            parts.push(format!("f = {}", terms(settings.weights, "g", "h")));
        }
        parts.extend(settings.max_depth.map(|depth| t!(l, "title-depth", depth)));
        parts.extend(settings.width.map(|width| t!(l, "title-width", width)));
        let unusual = Conventions::of(&settings, course);
        if settings.algorithm.is_best_first() && settings.drop_repeats == DropRepeats::Generated {
            parts.extend(unusual.revisit.map(|revisit| revisit.text(l)));
        }
        parts.extend(
            unusual
                .drop_repeats
                .map(|rule| names::kind_of_search(l, rule)),
        );
        if settings.goal_test == GoalTest::Early {
            parts.push(t!(l, "early-goal-test"));
        }
        parts.join(" · ")
    }

    /// Whether the depth stands in for g.
    fn counts_depth(&self) -> bool {
        false
    }

    fn guarantee(&self, method: &Method<Self::Heuristic>, quality: Quality) -> Guarantee {
        self.assurance(method).guarantee_with(quality)
    }

    fn assurance(&self, method: &Method<Self::Heuristic>) -> Assurance {
        Assurance {
            settings: method.settings,
            has_even_costs: self.has_even_costs(),
            counts_depth: self.counts_depth(),
            quality: None,
            cost: None,
            best_cost: None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PathSetup<T: PathTask> {
    pub task: T,
    pub method: Method<T::Heuristic>,
    /// A second method to race against the first.
    pub rival: Option<Method<T::Heuristic>>,
}

impl<T: PathTask> PathSetup<T> {
    pub fn new(task: T, method: Method<T::Heuristic>) -> Self {
        Self {
            task,
            method,
            rival: None,
        }
    }

    /// Makes a set-up like [`Self::new`], but refuses a method that does not suit the task.
    pub fn checked(task: T, method: Method<T::Heuristic>) -> Result<Self, Error> {
        let setup = Self::new(task, method);
        setup.check()?;
        Ok(setup)
    }

    pub fn check(&self) -> Result<(), Error> {
        self.task.check(&self.method)?;
        if let Some(rival) = &self.rival {
            self.task.check(rival)?;
        }
        Ok(())
    }
}
