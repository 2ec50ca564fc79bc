//! Small random mazes that are worth asking: a wall is in the way, and the search goes astray.

use std::{ops::RangeInclusive, sync::Arc};

use rand::{Rng, RngExt, seq::index};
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
    language::{Error, Language, definitions::definition_in_maze, t},
    picture::{Picture, maze::draw_grid, theme::Theme},
    problems::maze::{Maze, Terrain},
    replay::paper,
    setup::{MazeTask, PathSetup, Seeded},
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

impl Exercise for PathSetup<MazeTask> {
    fn check(&self) -> Result<(), Error> {
        check_algorithm(self)
    }

    fn forms(&self) -> &'static [Ask] {
        &[Ask::Table, Ask::Tree]
    }

    fn scale(&self) -> Option<Scale> {
        let maze = &self.task.maze;
        let is_as_large = |&scale: &Scale| size(scale) == [maze.width(), maze.height()];
        Scale::VARIANTS.iter().copied().find(is_as_large)
    }

    fn draw(&self, recipe: &Recipe, rng: &mut Seeded) -> Result<Option<Candidate>, Error> {
        let scale = recipe.scale;
        let task = MazeTask {
            maze: Arc::new(random_maze(size(scale), rng)?),
            diagonal: false,
        };
        let Some(searched) = by_hand(&task, &self.method, Ask::Table)? else {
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
            setup: PathSetup::new(task, self.method.clone()).into(),
            work,
            choice: 0,
        }))
    }

    fn question(&self, l: Language) -> Picture {
        let maze = &self.task.maze;
        let mut picture = paper::unsearched(l, &self.clone().into());
        draw_grid(
            &mut picture,
            &paper::style(l, &Theme::BLACK_AND_WHITE),
            maze,
        );
        // Without colour, water looks like mud.
        picture.is_incomplete |= maze
            .cells()
            .any(|cell| maze.terrain(cell) == Terrain::Water);
        picture
    }

    fn paper(&self, asking: Asking) -> Result<Paper, Error> {
        search_paper(self, asking, self.question(asking.l))
    }
}

impl PathExercise for PathSetup<MazeTask> {
    fn rules(&self, asking: Asking, needs: Needs) -> Vec<String> {
        maze_rules(asking.l, self, needs)
    }

    fn worked(&self, asking: Asking) -> Result<Picture, Error> {
        let l = asking.l;
        let mut picture = paper::worked(l, &self.clone().into(), 0.0)?;
        draw_grid(
            &mut picture,
            &paper::style(l, &Theme::ON_WHITE),
            &self.task.maze,
        );
        Ok(picture)
    }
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

fn maze_rules(l: Language, setup: &PathSetup<MazeTask>, needs: Needs) -> Vec<String> {
    let task = &setup.task;
    let mut sentences = vec![t!(l, "rule-maze")];
    if task.diagonal {
        sentences.push(t!(l, "rule-diagonals"));
    }
    if !task.maze.is_level() {
        sentences.push(t!(l, "rule-mud"));
    }
    if !task.maze.has_names() {
        sentences.push(t!(l, "rule-cells"));
    }
    let mut rules = vec![l.paragraph(&sentences)];
    if needs.h {
        rules.push(definition_in_maze(l, task.distance(setup.method.heuristic)));
    }
    rules
}
