//! Boards whose search can be drawn on one page.

use std::ops::RangeInclusive;

use rand::RngExt;
use strum::VariantArray;

use super::{
    ask::{Ask, Asking},
    by_hand::by_hand,
    exercise::{Candidate, Exercise},
    paper::Paper,
    paths::{PathExercise, check_algorithm, search_paper},
    recipe::{Recipe, Scale},
    statement::Needs,
};
use crate::{
    language::{Error, Language, Localize, definitions::definition, t},
    picture::Picture,
    problems::puzzle::{Heuristic, random_walk},
    replay::paper,
    setup::{PathSetup, PuzzleTask, Seeded},
};

const FEWEST_MOVES: usize = 2;
/// A blind search for a longer solution never fits on a page.
const MOST_BLIND_MOVES: usize = 5;
/// Few boards take a blind search exactly the same work.
const BLIND_SPREAD: f64 = 1.5;

impl PathSetup<PuzzleTask> {
    fn is_blind(&self) -> bool {
        !self.method.settings.algorithm.uses_heuristic()
    }

    /// The work of a variant. See [`Self::work_by_hand`].
    fn work_at(&self, scale: Scale) -> RangeInclusive<usize> {
        match scale {
            Scale::Small if self.is_blind() => 4..=9,
            Scale::Medium if self.is_blind() => 10..=Ask::Table.most_taken(),
            Scale::Large if self.is_blind() => 19..=Ask::Tree.most_taken(),
            Scale::Small => 3..=5,
            Scale::Medium => 6..=8,
            Scale::Large => 9..=12,
        }
    }

    /// The expansions on the way to the goal. A blind search counts every node that it takes,
    /// since a depth bound leaves many unexpanded.
    fn work_by_hand(&self) -> Result<Option<usize>, Error> {
        let Some(searched) = by_hand(&self.task, &self.method, Ask::Tree)? else {
            return Ok(None);
        };
        let work = if self.is_blind() {
            searched.taken()
        } else {
            searched.expansions()
        };
        Ok(searched.outcome.path().map(|_| work))
    }
}

impl Exercise for PathSetup<PuzzleTask> {
    fn check(&self) -> Result<(), Error> {
        check_algorithm(self)
    }

    fn forms(&self) -> &'static [Ask] {
        &[Ask::Tree, Ask::Table]
    }

    fn widest_spread(&self) -> f64 {
        if self.is_blind() { BLIND_SPREAD } else { 1.0 }
    }

    fn scale(&self) -> Option<Scale> {
        let work = self.work_by_hand().ok()??;
        let takes_as_much = |&scale: &Scale| self.work_at(scale).contains(&work);
        Scale::VARIANTS.iter().copied().find(takes_as_much)
    }

    fn draw(&self, recipe: &Recipe, rng: &mut Seeded) -> Result<Option<Candidate>, Error> {
        let wanted = self.work_at(recipe.scale);
        let most_moves = if self.is_blind() {
            MOST_BLIND_MOVES
        } else {
            *wanted.end()
        };
        let moves = rng.random_range(FEWEST_MOVES..=most_moves);
        let goal = self.task.goal;
        let task = PuzzleTask::new(random_walk(goal, moves as u8, rng), goal);
        let setup = PathSetup::new(task, self.method.clone());
        match setup.work_by_hand()? {
            Some(work) if wanted.contains(&work) => Ok(Some(Candidate {
                setup: setup.into(),
                work,
                choice: 0,
            })),
            _ => Ok(None),
        }
    }

    fn question(&self, l: Language) -> Picture {
        paper::start_and_goal(l, &self.task)
    }

    fn paper(&self, asking: Asking) -> Result<Paper, Error> {
        search_paper(self, asking, self.question(asking.l))
    }
}

impl PathExercise for PathSetup<PuzzleTask> {
    fn rules(&self, asking: Asking, needs: Needs) -> Vec<String> {
        let l = asking.l;
        let mut rules = vec![t!(l, "rule-puzzle")];
        if needs.h {
            rules.extend(heuristic_rules(l, &self.method.heuristic));
        }
        rules
    }

    fn worked(&self, asking: Asking) -> Result<Picture, Error> {
        paper::whole_tree(asking.l, &self.clone().into())
    }
}

/// Defines h, and each name that its formula uses.
fn heuristic_rules(l: Language, heuristic: &Heuristic) -> Vec<String> {
    if let Heuristic::Named(name) = *heuristic {
        return vec![definition(l, name)];
    }
    let mut rules = vec![t!(l, "rule-h", name = heuristic.text(l))];
    for &name in heuristic.names() {
        let word: &str = name.into();
        rules.push(t!(l, "rule-h-word", word, definition = definition(l, name)));
    }
    rules
}
