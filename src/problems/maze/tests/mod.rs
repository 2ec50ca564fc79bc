mod editing;
mod forms;
mod solving;
mod text;

use rand::{Rng, seq::IndexedRandom};

use super::{Cell, Distance, Exits, Jumps, Maze, Terrain, Walk};
use crate::search::{
    Algorithm, Ending, Outcome, Path, Settings, bidirectional::search_both_ways, search,
    tests::assert_close,
};

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

fn cell(x: u16, y: u16) -> Cell {
    Cell { x, y }
}

/// Each cell drawn by lot from `ground`, with a start and up to three goals. There may be no path.
fn random_maze(ground: &[Terrain], rng: &mut impl Rng) -> Maze {
    let mut maze = Maze::filled(14, 11, Terrain::PLAIN).unwrap();
    maze.terrain.fill_with(|| *ground.choose(rng).unwrap());
    let cells: Vec<Cell> = maze.cells().collect();
    let markers = *[2, 2, 4].choose(rng).unwrap();
    maze.goals = cells.sample(rng, markers).copied().collect();
    for marker in maze.goals.clone() {
        maze.set(marker, Terrain::PLAIN);
    }
    maze.start = maze.goals.pop();
    maze.goals.sort_by_key(|goal| (goal.y, goal.x));
    maze
}

/// The path lists every cell on it, also after jumps.
fn solve_with(
    maze: &Maze,
    diagonal: bool,
    heuristic: Distance,
    settings: Settings,
) -> Outcome<Cell> {
    let exits = Exits::of(maze, diagonal);
    let walk = Walk {
        maze,
        exits: &exits,
        start: maze.checked_start().unwrap(),
        goals: &maze.goals,
        heuristic,
    };
    let mut outcome = match settings.algorithm {
        Algorithm::Jps => search(&Jumps(walk), &settings, &mut ()),
        Algorithm::Bidirectional => search_both_ways(&walk, &settings, &mut ()),
        _ => search(&walk, &settings, &mut ()),
    };
    if let Ending::Solved(path) = &mut outcome.ending {
        // A step that the walk does not allow would cost infinitely much.
        let walked = Path::through(&walk, Jumps::fill_in(&path.states));
        assert_close(walked.cost, path.cost);
        *path = walked;
    }
    outcome
}

fn cost(maze: &Maze, diagonal: bool) -> Option<f64> {
    cost_with(
        maze,
        diagonal,
        Distance::best(diagonal),
        Settings::default(),
    )
}

fn cost_with(maze: &Maze, diagonal: bool, heuristic: Distance, settings: Settings) -> Option<f64> {
    let outcome = solve_with(maze, diagonal, heuristic, settings);
    outcome.path().map(|path| path.cost)
}
