//! Boards that take 3 to 12 expansions.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::{recipe::Scale, variants::Candidate, work::by_hand};
use crate::{
    language::Error,
    lesson::{PathSetup, PuzzleTask},
    problems::puzzle::random_walk,
};

const FEWEST_MOVES: usize = 2;

fn expansions(scale: Scale) -> RangeInclusive<usize> {
    match scale {
        Scale::Small => 3..=5,
        Scale::Medium => 6..=8,
        Scale::Large => 9..=12,
    }
}

#[cfg(any(feature = "gui", test))]
pub fn scale_of(setup: &PathSetup<PuzzleTask>) -> Option<Scale> {
    use strum::VariantArray;

    let work = by_hand(&setup.task, &setup.method).ok()??.expansions();
    let takes_as_many = |&scale: &Scale| expansions(scale).contains(&work);
    Scale::VARIANTS.iter().copied().find(takes_as_many)
}

pub fn draw(
    model: &PathSetup<PuzzleTask>,
    scale: Scale,
    rng: &mut impl Rng,
) -> Result<Option<Candidate>, Error> {
    let goal = model.task.goal;
    let moves = rng.random_range(FEWEST_MOVES..=*expansions(scale).end());
    let task = PuzzleTask::new(random_walk(goal, moves as u8, rng), goal);
    let Some(searched) = by_hand(&task, &model.method)? else {
        return Ok(None);
    };
    let work = searched.expansions();
    if !expansions(scale).contains(&work) {
        return Ok(None);
    }
    Ok(Some(Candidate {
        setup: PathSetup::new(task, model.method.clone()).into(),
        work,
    }))
}
