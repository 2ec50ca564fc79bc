//! Choosing variants: problems are drawn at random until enough good ones take the same work.

use std::collections::BTreeMap;

use rand::Rng;
use rustc_hash::FxHashSet;

use super::{graphs, mazes, puzzles, recipe::Recipe, trees};
use crate::{
    language::{Error, Language, Localize, t},
    lesson::{Lesson, PathSetup, PathTask, Setup, seeded},
    picture::paper,
    search::{Algorithm, progress::Progress},
};

/// The search for variants is given up after this many draws in a row without a new one.
const PATIENCE: usize = 20_000;
/// And after this many in all, so that a refusal comes within seconds.
const MOST_DRAWS: usize = 200_000;

/// A problem that is worth asking.
pub(super) struct Candidate {
    pub setup: Setup,
    /// Its expansions, or the leaves that it reads.
    pub work: usize,
}

impl Recipe {
    /// Problems of the model's kind, to be searched as it is.
    pub fn variants(&self, model: &Setup, progress: &Progress) -> Result<Vec<Setup>, Error> {
        self.check(model)?;
        let rng = &mut seeded(self.seed);
        let mut seen = FxHashSet::default();
        let mut by_work: BTreeMap<usize, Vec<Setup>> = BTreeMap::new();
        let mut last_found = 0;
        for draw in 0..MOST_DRAWS {
            progress.check()?;
            if draw - last_found > PATIENCE {
                break;
            }
            let Some(Candidate { setup, work }) = self.draw(model, rng)? else {
                continue;
            };
            let is_new = seen.insert(Lesson::from(setup.clone()).to_string());
            // The figure's words do not depend on the language.
            if !is_new || paper::question(Language::English, &setup).is_none() {
                continue;
            }
            last_found = draw;
            let alike = by_work.entry(work).or_default();
            alike.push(setup);
            if alike.len() == self.count {
                return Ok(std::mem::take(alike));
            }
        }
        let found = by_work.values().map(Vec::len).max().unwrap_or(0);
        Err(Error::new(|l| {
            t!(l, "sheet-too-few", found = found, wanted = self.count)
        }))
    }

    pub fn can_force_reopening(model: &Setup) -> bool {
        matches!(model, Setup::Graph(graph) if graph.method.settings.algorithm == Algorithm::AStar)
    }

    fn check(&self, model: &Setup) -> Result<(), Error> {
        if !(1..=Self::MOST_VARIANTS).contains(&self.count) {
            return Err(Error::new(|l| {
                t!(l, "sheet-count", limit = Self::MOST_VARIANTS)
            }));
        }
        check_kind(model)?;
        if self.forces_reopening && !Self::can_force_reopening(model) {
            return Err(Error::new(|l| t!(l, "sheet-cannot-reopen")));
        }
        Ok(())
    }

    fn draw(&self, model: &Setup, rng: &mut impl Rng) -> Result<Option<Candidate>, Error> {
        match model {
            Setup::Puzzle(model) => puzzles::draw(model, self.scale, rng),
            Setup::Maze(model) => mazes::draw(model, self.scale, rng),
            Setup::Graph(model) => graphs::draw(model, self, rng),
            Setup::Tree(model) => trees::draw(model, self.scale, rng),
            Setup::Queens(_) | Setup::Game(_) => Err(other_kind()),
        }
    }

    /// For one more problem of the model's own scale.
    #[cfg(any(feature = "gui", test))]
    pub fn another_like(model: &Setup, seed: u64) -> Self {
        let mut recipe = Self {
            count: 1,
            scale: super::Scale::default(),
            seed,
            forces_reopening: false,
        };
        let scale = match model {
            Setup::Puzzle(model) => puzzles::scale_of(model),
            Setup::Maze(model) => mazes::scale_of(model),
            Setup::Graph(model) => graphs::scale_of(model),
            Setup::Tree(model) => trees::scale_of(model),
            Setup::Queens(_) | Setup::Game(_) => None,
        };
        recipe.scale = scale.unwrap_or_default();
        if let Setup::Graph(graph) = model {
            recipe.forces_reopening =
                Self::can_force_reopening(model) && graphs::reopens(&graph.task);
        }
        recipe
    }
}

fn other_kind() -> Error {
    Error::new(|l| t!(l, "sheet-kind"))
}

/// Refuses the problems and the algorithms whose rules a sheet cannot state.
pub(super) fn check_kind(setup: &Setup) -> Result<(), Error> {
    match setup {
        Setup::Puzzle(setup) => check_algorithm(setup),
        Setup::Maze(setup) => check_algorithm(setup),
        Setup::Graph(setup) => check_algorithm(setup),
        Setup::Tree(setup) if setup.levels.alternating_root().is_some() => Ok(()),
        Setup::Tree(_) => Err(Error::new(|l| t!(l, "sheet-levels"))),
        Setup::Queens(_) | Setup::Game(_) => Err(other_kind()),
    }
}

fn check_algorithm<T: PathTask>(setup: &PathSetup<T>) -> Result<(), Error> {
    let algorithm = setup.method.settings.algorithm;
    if !algorithm.has_conventions() {
        return Err(Error::new(|l| {
            t!(l, "sheet-algorithm", algorithm = algorithm.text(l))
        }));
    }
    setup.task.check(&setup.method)
}
