//! A* and jump point search on a Moving AI scenario file, against the `pathfinding` crate's A*.

use std::{fs, path::Path};

use searchlab::{
    internals::{Distance, Exits, Jumps, Maze, Scenario, Walk, read_scenarios},
    search::{Algorithm, Problem, Settings, search},
};

use crate::clock::race;

/// The lines are sorted by length, so an even sample of them has the whole file's mix.
const SAMPLE: usize = 200;

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn cost(problem: &impl Problem, algorithm: Algorithm) -> f64 {
    let outcome = search(problem, &Settings::of(algorithm), &mut ());
    outcome.path().expect("every scenario has a path").cost
}

/// The map lies beside `file`, under the same name without `.scen`.
pub fn run(file: &Path) {
    let maze: Maze = read(&file.with_extension(""))
        .parse()
        .expect("the map is well formed");
    let all = read_scenarios(&read(file), &maze).expect("the scenarios are well formed");
    let stride = all.len().div_ceil(SAMPLE);
    let trips: Vec<Scenario> = all.iter().copied().step_by(stride).collect();
    let exits = Exits::of(&maze, true);
    let walks = trips.iter().map(|trip| Walk {
        maze: &maze,
        exits: &exits,
        start: trip.start,
        goals: std::slice::from_ref(&trip.goal),
        heuristic: Distance::Octile,
    });
    let walks: Vec<Walk> = walks.collect();
    let peer = Peer::new(&maze);

    let step = |walk: &Walk| cost(walk, Algorithm::AStar);
    let jump = |walk: &Walk| cost(&Jumps(*walk), Algorithm::Jps);
    let mut stepped = Vec::new();
    let mut jumped = Vec::new();
    let mut expected = Vec::new();
    let mut astar = || stepped = walks.iter().map(step).collect();
    let mut jps = || jumped = walks.iter().map(jump).collect();
    let mut theirs = || expected = trips.iter().map(|&trip| peer.cost(trip)).collect();
    let [astar, jps, theirs] = race(5, [&mut astar, &mut jps, &mut theirs]);
    for costs in [stepped, jumped] {
        for (ours, theirs) in costs.iter().zip(&expected) {
            assert!((ours - theirs).abs() < 0.01);
        }
    }

    println!(
        "{} of {} scenarios: pathfinding's A* {:.0} ms",
        trips.len(),
        all.len(),
        theirs * 1e3
    );
    println!("  A*  {:.0} ms: {:.2}×", astar * 1e3, theirs / astar);
    println!("  JPS {:.0} ms: {:.2}×", jps * 1e3, theirs / jps);
}

/// The crate wants costs that can be ordered, so these are whole: their ratio is √2 to ten digits.
const STRAIGHT: u32 = 80_782;
const DIAGONAL: u32 = 114_243;

/// The floor with a wall all round it, so that no move needs a bounds check of its own.
struct Peer {
    is_floor: Vec<bool>,
    width: usize,
}

type Point = (u16, u16);

impl Peer {
    fn new(maze: &Maze) -> Self {
        let width = maze.width() + 2;
        let mut is_floor = vec![false; width * (maze.height() + 2)];
        for cell in maze.cells() {
            let x = usize::from(cell.x);
            let y = usize::from(cell.y);
            is_floor[(y + 1) * width + x + 1] = maze.floor_cell(x, y).is_ok();
        }
        Self { is_floor, width }
    }

    fn cost(&self, Scenario { start, goal }: Scenario) -> f64 {
        const MOVES: [(i16, i16); 8] = [
            (-1, 0),
            (0, -1),
            (1, 0),
            (0, 1),
            (-1, -1),
            (1, -1),
            (1, 1),
            (-1, 1),
        ];
        let [start, goal] = [start, goal].map(|cell| (cell.x + 1, cell.y + 1));
        let is_floor = |x: u16, y: u16| self.is_floor[usize::from(y) * self.width + usize::from(x)];
        let successors = |&(x, y): &Point| {
            MOVES.iter().filter_map(move |&(dx, dy)| {
                let to_x = x.wrapping_add_signed(dx);
                let to_y = y.wrapping_add_signed(dy);
                let is_clear = is_floor(to_x, to_y) && is_floor(to_x, y) && is_floor(x, to_y);
                let cost = if dx == 0 || dy == 0 {
                    STRAIGHT
                } else {
                    DIAGONAL
                };
                if is_clear {
                    Some(((to_x, to_y), cost))
                } else {
                    None
                }
            })
        };
        let octile = |&(x, y): &Point| {
            let dx = u32::from(x.abs_diff(goal.0));
            let dy = u32::from(y.abs_diff(goal.1));
            STRAIGHT * dx.abs_diff(dy) + DIAGONAL * dx.min(dy)
        };
        let found = pathfinding::prelude::astar(&start, successors, octile, |&point| point == goal);
        let (_, cost) = found.expect("every scenario has a path");
        f64::from(cost) / f64::from(STRAIGHT)
    }
}
