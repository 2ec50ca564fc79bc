//! Random mazes.

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Cell, Maze, MazeFault, Terrain, direction::Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Style {
    Corridors,
    Branches,
    Loops,
    Obstacles,
    Empty,
}

/// Makes a random maze. The start and the goal lie in opposite corners, and a path joins them.
pub fn generate(
    style: Style,
    width: usize,
    height: usize,
    rng: &mut impl Rng,
) -> Result<Maze, MazeFault> {
    let (mut maze, margin) = match style {
        Style::Corridors | Style::Branches | Style::Loops => (
            Maze::filled(fit_rooms(width), fit_rooms(height), Terrain::Wall)?,
            1,
        ),
        Style::Obstacles | Style::Empty => (
            Maze::filled(width.max(2), height.max(2), Terrain::PLAIN)?,
            0,
        ),
    };
    let start = Cell::new(margin, margin);
    let goal = Cell {
        x: maze.width as u16 - 1 - margin,
        y: maze.height as u16 - 1 - margin,
    };
    match style {
        Style::Corridors | Style::Branches | Style::Loops => carve(&mut maze, start, style, rng),
        Style::Obstacles => scatter(&mut maze, start, goal, rng),
        Style::Empty => {}
    }
    maze.start = Some(start);
    maze.goals = vec![goal];
    Ok(maze)
}

/// Makes a length odd and at least 5, as rooms lie on odd cells with walls between and around them.
fn fit_rooms(length: usize) -> usize {
    const TWO_ROOMS: usize = 5;
    let length = length.max(TWO_ROOMS);
    if length.is_multiple_of(2) {
        length - 1
    } else {
        length
    }
}

/// Grows a tree of rooms: from the newest for long corridors, from any for many short branches.
fn carve(maze: &mut Maze, start: Cell, style: Style, rng: &mut impl Rng) {
    const LOOP_CHANCE: f64 = 0.12;
    let steps = Direction::STRAIGHT.map(Direction::step);
    maze.set(start, Terrain::PLAIN);
    let mut growing = vec![start];
    while !growing.is_empty() {
        let chosen = if style == Style::Branches {
            rng.random_range(0..growing.len())
        } else {
            growing.len() - 1
        };
        let room = growing[chosen];
        let next_room = |step| room.offset(step).offset(step);
        let is_new = |&step: &(i16, i16)| {
            maze.contains(next_room(step)) && maze.terrain(next_room(step)) == Terrain::Wall
        };
        let ways: Vec<_> = steps.into_iter().filter(is_new).collect();
        if let Some(&step) = ways.choose(rng) {
            maze.set(room.offset(step), Terrain::PLAIN);
            maze.set(next_room(step), Terrain::PLAIN);
            growing.push(next_room(step));
            continue;
        }
        growing.swap_remove(chosen);
        if style == Style::Loops {
            for step in steps {
                if maze.contains(next_room(step)) && rng.random_bool(LOOP_CHANCE) {
                    maze.set(room.offset(step), Terrain::PLAIN);
                }
            }
        }
    }
}

fn scatter(maze: &mut Maze, start: Cell, goal: Cell, rng: &mut impl Rng) {
    const DENSITY: f64 = 0.28;
    for terrain in &mut maze.terrain {
        if rng.random_bool(DENSITY) {
            *terrain = Terrain::Wall;
        }
    }
    // A random staircase keeps the goal within reach.
    let mut cell = start;
    maze.set(cell, Terrain::PLAIN);
    while cell != goal {
        let across = u32::from(goal.x - cell.x);
        let down = u32::from(goal.y - cell.y);
        if rng.random_ratio(across, across + down) {
            cell.x += 1;
        } else {
            cell.y += 1;
        }
        maze.set(cell, Terrain::PLAIN);
    }
}
