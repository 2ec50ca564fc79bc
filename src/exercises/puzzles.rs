//! Boards that take 3 to 12 expansions.

use std::ops::RangeInclusive;

use rand::RngExt;
use strum::VariantArray;

use super::{
    by_hand::{Searched, by_hand},
    exercise::{Candidate, Exercise, check_algorithm},
    recipe::{Recipe, Scale},
    rules::{self, Needs, Statement},
};
use crate::{
    language::{Error, Language, Localize, t},
    picture::{Picture, path::Run},
    problems::puzzle::{Heuristic, Named, random_walk},
    replay::paper,
    search::course::Course,
    setup::{PathSetup, PuzzleTask, Seeded},
};

const FEWEST_MOVES: usize = 2;

fn expansions(scale: Scale) -> RangeInclusive<usize> {
    match scale {
        Scale::Small => 3..=5,
        Scale::Medium => 6..=8,
        Scale::Large => 9..=12,
    }
}

impl Exercise for PathSetup<PuzzleTask> {
    fn check(&self) -> Result<(), Error> {
        check_algorithm(self)
    }

    fn scale(&self) -> Option<Scale> {
        let work = by_hand(&self.task, &self.method).ok()??.expansions();
        let takes_as_many = |&scale: &Scale| expansions(scale).contains(&work);
        Scale::VARIANTS.iter().copied().find(takes_as_many)
    }

    fn draw(&self, recipe: &Recipe, rng: &mut Seeded) -> Result<Option<Candidate>, Error> {
        let scale = recipe.scale;
        let goal = self.task.goal;
        let moves = rng.random_range(FEWEST_MOVES..=*expansions(scale).end());
        let task = PuzzleTask::new(random_walk(goal, moves as u8, rng), goal);
        let Some(searched) = by_hand(&task, &self.method)? else {
            return Ok(None);
        };
        let work = searched.expansions();
        if !expansions(scale).contains(&work) {
            return Ok(None);
        }
        Ok(Some(Candidate {
            setup: PathSetup::new(task, self.method.clone()).into(),
            work,
        }))
    }

    fn statement(&self, l: Language, course: Option<Course>) -> Result<Option<Statement>, Error> {
        rules::of_path(l, self, course, |needs| puzzle_rules(l, self, needs))
    }

    fn question(&self, l: Language) -> Picture {
        paper::start_and_goal(l, &self.task)
    }

    fn worked(&self, l: Language) -> Result<Picture, Error> {
        let Searched { trace, outcome } = Searched::run(&self.task, &self.method)?;
        let run = Run {
            task: &self.task,
            method: &self.method,
            trace: &trace,
            outcome: Some(&outcome),
            is_running: false,
        };
        Ok(paper::search_tree(l, &run))
    }
}

fn puzzle_rules(l: Language, setup: &PathSetup<PuzzleTask>, needs: Needs) -> Vec<String> {
    let mut rules = vec![t!(l, "rule-puzzle")];
    if needs.h {
        rules.push(match &setup.method.heuristic {
            Heuristic::Named(Named::Manhattan) => t!(l, "rule-h-manhattan"),
            Heuristic::Named(Named::Misplaced) => t!(l, "rule-h-misplaced"),
            other => t!(l, "rule-h", name = other.text(l)),
        });
    }
    rules
}
