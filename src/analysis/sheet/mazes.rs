//! Small random mazes that are worth asking: a wall is in the way, and the search goes astray.

use std::{ops::RangeInclusive, sync::Arc};

use rand::{Rng, RngExt, seq::index};

use super::{recipe::Scale, variants::Candidate, work::by_hand};
use crate::{
    language::Error,
    lesson::{MazeTask, PathSetup},
    problems::maze::Maze,
};

const WALL_CHANCE: f64 = 0.3;

/// The width and the height.
fn size(scale: Scale) -> [usize; 2] {
    match scale {
        Scale::Small => [4, 4],
        Scale::Medium => [5, 4],
        Scale::Large => [6, 5],
    }
}

fn expansions(scale: Scale) -> RangeInclusive<usize> {
    match scale {
        Scale::Small => 5..=7,
        Scale::Medium => 8..=10,
        Scale::Large => 11..=13,
    }
}

#[cfg(any(feature = "gui", test))]
pub fn scale_of(setup: &PathSetup<MazeTask>) -> Option<Scale> {
    use strum::VariantArray;

    let maze = &setup.task.maze;
    let is_as_large = |&scale: &Scale| size(scale) == [maze.width(), maze.height()];
    Scale::VARIANTS.iter().copied().find(is_as_large)
}

pub fn draw(
    model: &PathSetup<MazeTask>,
    scale: Scale,
    rng: &mut impl Rng,
) -> Result<Option<Candidate>, Error> {
    let task = MazeTask {
        maze: Arc::new(random_maze(size(scale), rng)?),
        diagonal: false,
    };
    let Some(searched) = by_hand(&task, &model.method)? else {
        return Ok(None);
    };
    let Some(path) = searched.outcome.path() else {
        return Ok(None);
    };
    let moves = path.states.len() - 1;
    let start = path.states[0];
    let goal = path.states[moves];
    let as_the_crow_flies = usize::from(start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y));
    let work = searched.expansions();
    if !expansions(scale).contains(&work) || moves == as_the_crow_flies || work == moves {
        return Ok(None);
    }
    Ok(Some(Candidate {
        setup: PathSetup::new(task, model.method.clone()).into(),
        work,
    }))
}

fn random_maze([width, height]: [usize; 2], rng: &mut impl Rng) -> Result<Maze, Error> {
    let mut marks = vec!['.'; width * height];
    for mark in &mut marks {
        if rng.random_bool(WALL_CHANCE) {
            *mark = '#';
        }
    }
    let ends = index::sample(rng, marks.len(), 2);
    marks[ends.index(0)] = 'S';
    marks[ends.index(1)] = 'G';
    let rows: Vec<String> = marks.chunks(width).map(String::from_iter).collect();
    Ok(rows.join("\n").parse()?)
}
