//! The problems that are solved by a path are one [`Kind`], apart from a few facts of their own.

use super::{
    conventions::Conventions,
    kind::{Field, Kind, TextKind},
    method::Method,
    path::{PathSetup, PathTask},
};
use crate::{
    language::Error,
    search::{Algorithm, Settings, course::Course, progress::Progress},
};

/// A search for the best cost gives up beyond this many nodes.
const MOST_NODES_FOR_BEST_COST: u64 = 1_000_000;

/// Each item answers the method of [`Kind`] with the same name.
pub trait PathKind: PathTask {
    const IS_MAP: bool;
    const TEXT_KIND: Option<TextKind>;
    const LONG_FIELD: Option<Field>;

    fn take_problem(&mut self, other: Self);

    fn has_same_search(&self, other: &Self) -> bool {
        self == other
    }

    fn problem_bytes(&self) -> usize;

    fn spell(_setup: &PathSetup<Self>, _field: Field) -> Option<String> {
        None
    }

    fn read(_setup: &mut PathSetup<Self>, _field: Field, _text: &str) -> Result<(), Error> {
        Ok(())
    }

    /// Gives a new problem a better method, where the usual one would be hopeless.
    fn improve(&self, _method: &mut Method<Self::Heuristic>) {}

    /// A task and an algorithm that surely find a cheapest path with the usual heuristic.
    fn for_best_cost(&self) -> (Self, Algorithm) {
        (self.clone(), Algorithm::AStar)
    }
}

impl<T: PathKind> Kind for PathSetup<T> {
    fn take_problem(&mut self, other: Self) {
        self.task.take_problem(other.task);
    }

    fn has_same_search(&self, other: &Self) -> bool {
        self.method == other.method
            && self.rival == other.rival
            && self.task.has_same_search(&other.task)
    }

    fn follow(&mut self, course: Option<Course>) {
        for Method { settings, .. } in [&mut self.method].into_iter().chain(&mut self.rival) {
            *settings = Conventions::default().carried_over(settings, course, settings.order());
        }
    }

    fn problem_bytes(&self) -> usize {
        self.task.problem_bytes()
    }

    fn text_kind(&self) -> Option<TextKind> {
        T::TEXT_KIND
    }

    fn spell(&self, field: Field) -> Option<String> {
        T::spell(self, field)
    }

    fn read(&mut self, field: Field, text: &str) -> Result<(), Error> {
        T::read(self, field, text)
    }

    fn long_field(&self) -> Option<Field> {
        T::LONG_FIELD
    }

    fn is_map(&self) -> bool {
        T::IS_MAP
    }

    fn is_race(&self) -> bool {
        self.rival.is_some()
    }

    fn drop_rival(&mut self) {
        self.rival = None;
    }

    fn settings(&self) -> Option<Settings> {
        Some(self.method.settings)
    }

    fn set_settings(&mut self, settings: Settings) {
        self.method.settings = settings;
    }

    /// An edit can leave a method unsuited, as mud does jump point search.
    fn make_suited(&mut self, is_new_problem: bool) {
        for method in [&mut self.method].into_iter().chain(&mut self.rival) {
            if is_new_problem {
                self.task.improve(method);
            }
            if self.task.check(method).is_ok() {
                continue;
            }
            let mut with_astar = method.clone();
            with_astar.settings = method.settings.with_algorithm(Algorithm::AStar);
            if self.task.check(&with_astar).is_ok() {
                *method = with_astar;
            } else {
                method.heuristic = T::Heuristic::default();
            }
        }
    }

    fn best_cost(&self, mut progress: &Progress) -> Result<Option<f64>, Error> {
        let (task, algorithm) = self.task.for_best_cost();
        let method = Method::with(Settings::of(algorithm).limited_to(MOST_NODES_FOR_BEST_COST));
        let outcome = task.worked_out(progress)?.solve(&method, &mut progress)?;
        Ok(outcome.path().map(|path| path.cost))
    }
}
