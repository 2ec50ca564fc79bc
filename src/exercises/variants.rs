//! Choosing variants: problems are drawn at random until enough good ones take the same work.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::{
    ask::Ask,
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
        let choices = self.dealt_choices(kind.choices(self.scale));
        let mut seen = FxHashSet::default();
        let mut by_work: BTreeMap<usize, Vec<Setup>> = BTreeMap::new();
        let mut last_found = 0;
        for draw in 0..MOST_DRAWS {
            progress.check()?;
            if draw - last_found > PATIENCE {
                break;
            }
            let Some(Candidate {
                setup,
                work,
                choice,
            }) = kind.draw(self, rng)?
            else {
                continue;
            };
            let alike = by_work.entry(work).or_default();
            if choice != choices[alike.len()] {
                continue;
            }
            let is_new = seen.insert(Lesson::from(setup.clone()).to_string());
            // The figure's words do not depend on the language.
            if !is_new || exercise(&setup)?.question(Language::English).is_incomplete {
                continue;
            }
            last_found = draw;
            alike.push(setup);
            if alike.len() == self.count {
                return Ok(std::mem::take(alike));
            }
        }
        self.of_nearest_work(&by_work, kind.widest_spread())
    }

    /// The answer that each variant must have. Each of `choices` comes as often as the others.
    fn dealt_choices(&self, choices: usize) -> Vec<usize> {
        let rng = &mut seeded(self.seed);
        let mut dealt: Vec<usize> = (0..choices)
            .cycle()
            .take(self.count.next_multiple_of(choices))
            .collect();
        dealt.shuffle(rng);
        dealt
    }

    /// Takes the problems whose work differs least, if the most is within `spread` times the least.
    fn of_nearest_work(
        &self,
        by_work: &BTreeMap<usize, Vec<Setup>>,
        spread: f64,
    ) -> Result<Vec<Setup>, Error> {
        let mut all = Vec::new();
        for (&work, setups) in by_work {
            all.extend(setups.iter().map(|setup| (work as f64, setup)));
        }
        let spread_of = |set: &[(f64, &Setup)]| set[set.len() - 1].0 / set[0].0;
        let nearest = |count: usize| {
            let sets = all.windows(count).filter(|set| spread_of(set) <= spread);
            sets.min_by(|a, b| spread_of(a).total_cmp(&spread_of(b)))
        };
        if let Some(set) = nearest(self.count) {
            return Ok(set.iter().map(|&(_, setup)| setup.clone()).collect());
        }
        let found = (1..self.count)
            .rfind(|&count| nearest(count).is_some())
            .unwrap_or(0);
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

    /// Makes the recipe for one more problem of the model's own scale.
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

/// The forms in which the problem can be asked. The first is the usual one.
pub fn forms(setup: &Setup) -> &'static [Ask] {
    of_kind(setup).map_or(&[], Exercise::forms)
}
