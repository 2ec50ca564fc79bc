//! Choosing variants: problems are drawn at random until enough good ones take the same work.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{
    exercise::{Candidate, Exercise},
    graphs,
    recipe::Recipe,
};
use crate::{
    language::{Error, Language, error_of},
    lesson::Lesson,
    search::{Algorithm, progress::Progress},
    setup::{Setup, seeded},
};

/// The search for variants is given up after this many draws in a row without a new one.
const PATIENCE: usize = 20_000;
/// And after this many in all, so that a refusal comes within seconds.
const MOST_DRAWS: usize = 200_000;

impl Recipe {
    /// Problems of the model's kind, to be searched as it is.
    pub fn variants(&self, model: &Setup, progress: &Progress) -> Result<Vec<Setup>, Error> {
        self.check(model)?;
        let kind = exercise(model)?;
        let rng = &mut seeded(self.seed);
        let mut seen = FxHashSet::default();
        let mut by_work: BTreeMap<usize, Vec<Setup>> = BTreeMap::new();
        let mut last_found = 0;
        for draw in 0..MOST_DRAWS {
            progress.check()?;
            if draw - last_found > PATIENCE {
                break;
            }
            let Some(Candidate { setup, work }) = kind.draw(self, rng)? else {
                continue;
            };
            let is_new = seen.insert(Lesson::from(setup.clone()).to_string());
            // The figure's words do not depend on the language.
            if !is_new || exercise(&setup)?.question(Language::English).is_incomplete {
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
        Err(error_of!("sheet-too-few", found, wanted = self.count))
    }

    pub fn can_force_reopening(model: &Setup) -> bool {
        matches!(model, Setup::Graph(graph) if graph.method.settings.algorithm == Algorithm::AStar)
    }

    fn check(&self, model: &Setup) -> Result<(), Error> {
        if !(1..=Self::MOST_VARIANTS).contains(&self.count) {
            return Err(error_of!("sheet-count", limit = Self::MOST_VARIANTS));
        }
        exercise(model)?;
        if self.forces_reopening && !Self::can_force_reopening(model) {
            return Err(error_of!("sheet-cannot-reopen"));
        }
        Ok(())
    }

    /// For one more problem of the model's own scale.
    pub fn another_like(model: &Setup, seed: u64) -> Self {
        let reopens = matches!(model, Setup::Graph(graph) if graphs::reopens(&graph.task));
        Self {
            count: 1,
            scale: of_kind(model).and_then(Exercise::scale).unwrap_or_default(),
            seed,
            forces_reopening: reopens && Self::can_force_reopening(model),
        }
    }
}

/// The set-up as an exercise, unless a sheet cannot state its rules.
pub(super) fn exercise(setup: &Setup) -> Result<&dyn Exercise, Error> {
    let exercise = of_kind(setup).ok_or_else(|| error_of!("sheet-kind"))?;
    exercise.check()?;
    Ok(exercise)
}

fn of_kind(setup: &Setup) -> Option<&dyn Exercise> {
    match setup {
        Setup::Puzzle(setup) => Some(setup),
        Setup::Maze(setup) => Some(setup),
        Setup::Graph(setup) => Some(setup),
        Setup::Rules(setup) => Some(setup),
        Setup::Tree(setup) => Some(setup),
        Setup::Queens(_) | Setup::Game(_) => None,
    }
}

/// Whether exercises of its kind can be made. Another algorithm can be chosen for them.
pub fn has_variants(setup: &Setup) -> bool {
    of_kind(setup).is_some_and(|exercise| {
        exercise.has_variants() && (setup.settings().is_some() || exercise.check().is_ok())
    })
}
