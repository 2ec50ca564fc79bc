//! Random mazes.

use rand::{Rng, RngExt, seq::IndexedRandom};
use strum::VariantArray;

use super::{Cell, Maze, MazeFault, Terrain, walk::MOVES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Style {
    Corridors,
    Branches,
    Loops,
    Obstacles,
    Empty,
}

/// The start and the goal lie in opposite corners, and a path always joins them.
pub fn generate(
    style: Style,
    width: usize,
    height: usize,
    rng: &mut impl Rng,
) -> Result<Maze, MazeFault> {
    let is_open = matches!(style, Style::Obstacles | Style::Empty);
    // Rooms lie on odd cells with walls between and around them, which takes an odd size.
    let fit = |length: usize| {
        if is_open {
            length.max(2)
        } else {
            (length.max(5) - 1) | 1
        }
    };
    let mut maze = Maze::filled(
        fit(width),
        fit(height),
        if is_open {
            Terrain::PLAIN
        } else {
            Terrain::Wall
        },
    )?;
    let margin = u16::from(!is_open);
    let start = Cell {
        x: margin,
        y: margin,
    };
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

/// Grows a tree of rooms: from the newest for long corridors, from any for many short branches.
fn carve(maze: &mut Maze, start: Cell, style: Style, rng: &mut impl Rng) {
    const LOOP_CHANCE: f64 = 0.12;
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
        let ways: Vec<_> = MOVES[..4].iter().copied().filter(is_new).collect();
        if let Some(&step) = ways.choose(rng) {
            maze.set(room.offset(step), Terrain::PLAIN);
            maze.set(next_room(step), Terrain::PLAIN);
            growing.push(next_room(step));
            continue;
        }
        growing.swap_remove(chosen);
        for &step in &MOVES[..4] {
            if style == Style::Loops
                && maze.contains(next_room(step))
                && rng.random_bool(LOOP_CHANCE)
            {
                maze.set(room.offset(step), Terrain::PLAIN);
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
        cell = cell.offset(if rng.random_ratio(across, across + down) {
            (1, 0)
        } else {
            (0, 1)
        });
        maze.set(cell, Terrain::PLAIN);
    }
}
